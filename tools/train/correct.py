"""Fit the weights for rummy/players/engine/correction.py: python -m tools.train.correct

Least-squares TD on real hands. New weights change the play, so paste them in and run it again,
until they settle.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from tqdm import trange

import rummy
from rummy.game.view import View
from rummy.players.engine import mixed
from rummy.players.engine.correction import WEIGHTS, terms
from rummy.players.engine.network import results_of
from rummy.players.engine.plans import DISCARDED, DRAWING
from rummy.players.engine.reading import position_in
from rummy.players.estimates import judged
from rummy.rules.moves import Discard, Draw
from tools.strength.speedup import compile_players

RULES = {"preset": "rummy500", "jokers": True, "packs": 2}
RIVALS = ("normal", "normal", "hard")
# How far back a surprise is blamed, and how firmly a weight holds to its old value.
TRACE, FIRMNESS = 0.6, 30


def steps(number: int) -> Iterator[tuple[np.ndarray, float]]:
    """The terms and the value at each of Expert's draws and discards, and then the result."""
    game, seat = rummy.new_game(RULES, seed=number), number % 2
    expert, rival = rummy.computer("expert"), rummy.computer(RIVALS[number % len(RIVALS)])
    while not (result := game.table.result):
        view = game.view(game.table.to_move)
        move = (expert if view.seat == seat else rival).choose(view)
        game.play(move)
        if view.seat == seat and isinstance(move, Draw | Discard) and not game.table.result:
            yield _valued(view, move)
    yield np.zeros(2 * len(WEIGHTS)), result.scores[seat] - result.scores[1 - seat]


def _valued(view: View, move: Draw | Discard) -> tuple[np.ndarray, float]:
    position, stage, kept = position_in(view), DRAWING, view.cards
    if isinstance(move, Discard):
        position = mixed.thrown(mixed.Showing((), kept, position, 0, None), move.card)
        stage, kept = DISCARDED, kept - move.card
    option = judged(view, (move,), position, stage, kept)
    expected = float(option.spread @ results_of(position.house.game))
    return np.array(terms(view, position, stage, kept, expected)), expected + option.sure


def fitted(hands: int, seed: int) -> np.ndarray:
    old = np.array([*WEIGHTS.values()])
    slopes, surprises = FIRMNESS * np.eye(old.size), np.zeros(old.size)
    for number in trange(seed, seed + hands, disable=None):
        found, trace = list(steps(number)), np.zeros(old.size)
        for (now, value), (then, later) in pairwise(found):
            trace = TRACE * trace + now
            slopes += np.outer(trace, now - then)
            surprises += trace * (later - value)
    new: np.ndarray = old + np.linalg.solve(slopes, surprises).reshape(old.shape)
    return new


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2500)
    parser.add_argument("--seed", type=int, default=100_000)
    options = parser.parse_args()
    compile_players()
    for name, pair in zip(WEIGHTS, fitted(options.hands, options.seed), strict=True):
        print(f'    "{name}": ({pair[0]:.2f}, {pair[1]:.2f}),')


if __name__ == "__main__":
    main()
