"""Measures the coach, as rows of Markdown: python -m tools.review.check slips"""

import argparse
from collections.abc import Callable
from itertools import cycle, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

import numpy as np

from rummy.coach.decisions import decisions
from rummy.coach.grading import graded
from rummy.coach.hint import hint
from rummy.coach.level import RATED_HANDS, level_at, rating
from rummy.coach.loss import is_decided
from rummy.coach.review import average_hands, review
from rummy.game.game import LEVELS, new_game
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.arena import Z_95
from rummy.players.computer import computer
from rummy.players.winning import points_of
from rummy.rules.moves import Move
from tools.review.hands import TABLES, hands
from tools.review.playouts import Gain, gain
from tools.strength.speedup import compile_players

PLAYOUTS = 600  # at most, for each move


def seconds(name: str, options: argparse.Namespace) -> None:
    """Times uncompiled reviews, as in the game, of Easy's hands: the longest, with most slips."""

    def timed(hand: Hand) -> float:
        began = process_time()
        review(hand, 0)
        return process_time() - began

    played = list(islice(hands(name, "easy", "hard", options.seed), options.count or 20))
    average_hands.cache_clear()
    first, *later = map(timed, played)
    print(f"| {name} | {first:.2f} | {fmean(later):.2f} | {max(later):.2f} |", flush=True)


def slips(name: str, options: argparse.Namespace) -> None:
    """Plays out one slip from each hand: upheld, refuted, mean cost and mean gain."""
    chance = Random(options.seed)
    sources = cycle([hands(name, level, "expert", options.seed) for level in LEVELS[:3]])
    costs: list[float] = []
    gains: list[Gain] = []
    upheld = refuted = 0
    while len(gains) < (options.count or 100):
        hand = next(next(sources))
        if made := [(place, d) for place, d in decisions(hand, 0) if d.is_slip]:
            place, slip = chance.choice(made)
            found = gain(hand.after(place), slip.best, [slip.played], PLAYOUTS, len(gains))
            costs.append(slip.cost)
            gains.append(found)
            decided = is_decided(turns(hand.after(place).view(0))[0])
            upheld += (found.points if decided else found.wins) > 0
            refuted += not decided and found.settled and found.wins < 0
    cost, won = fmean(costs), fmean(found.points for found in gains)
    print(f"| {name} | {upheld} of {len(gains)} | {refuted} | {cost:.1f} | {won:.1f} |", flush=True)


def level(name: str, options: argparse.Namespace) -> None:
    """How often "Your level" names the level that played. The opponents take turns, set by set."""

    def named(player: str, number: int) -> str:
        played = hands(name, player, LEVELS[number % len(LEVELS)], f"{options.seed} {number}")
        grades = (grade for hand in played if (grade := graded(hand, 0)).turns)
        return level_at(rating(list(islice(grades, RATED_HANDS))).value)

    sets = options.count or 12
    right = (sum(named(player, n) == player for n in range(sets)) for player in LEVELS)
    print(f"| {name} |", *(f"{count} of {sets} |" for count in right), flush=True)


def hints(name: str, options: argparse.Namespace) -> None:
    """Points a hand against Expert, on mirrored deals: for following every hint, and for Hard."""

    def lead(choose: Callable[[View], Move], number: int, seat: int) -> float:
        game, expert = new_game(*TABLES[name], seed=options.seed + number), computer("expert")
        while not (result := game.table.result):
            view = game.view(game.table.to_move)
            game.play(choose(view) if view.seat == seat else expert.choose(view))
        return float(points_of(game.view(seat), np.array(result.scores)))

    print(f"| {name} |", end="")
    for choose in (lambda view: hint(view).move, computer("hard").choose):
        leads = [
            fmean(lead(choose, n, seat) for seat in (0, 1)) for n in range(options.count or 300)
        ]
        print(f" {fmean(leads):.1f} ± {Z_95 * stdev(leads) / sqrt(len(leads)):.1f} |", end="")
    print(flush=True)


def main() -> None:
    measures = {measure.__name__: measure for measure in (seconds, slips, level, hints)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES)[:7])
    parser.add_argument("--count", type=int, help="of hands, slips or sets of hands, at each table")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if options.measure == "level":
        compile_players()
    for name in options.tables:
        measures[options.measure](name, options)


if __name__ == "__main__":
    main()
