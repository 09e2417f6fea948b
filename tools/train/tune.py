"""Tune Hard's weights, printed for rummy/players/hard.py: python -m tools.train.tune gin

An evolution strategy: each trial plays the same deals with the weights nudged one way and then
the opposite way, against the greedy player or the style as it stands.
"""

import argparse

import numpy as np
from tqdm import trange

from rummy.players.engine.heuristic import Style
from rummy.players.engine.house import House
from rummy.players.engine.position import STRANGERS
from rummy.players.engine.reading import house_of
from rummy.players.hard import style_for
from rummy.players.weights import networks_for
from rummy.rules.options import VARIANTS
from tools.train.compiler import compiled
from tools.train.playing import GREEDY, HEURISTIC, Players
from tools.train.targets import examples

TRIALS, HANDS_A_TRIAL = 200, 5
NUDGE, STRIDE = 0.5, 1.6


def tune(house: House, size: int, steps: int, seed: int) -> Style:
    play, unused = compiled(examples), networks_for(house)
    chance = np.random.default_rng(seed)

    def lead(style: Style, other: Style, trial: int, deals: int) -> float:
        seat = trial % 2
        kinds = [GREEDY if trial % 4 < 2 else HEURISTIC] * 6
        kinds[seat] = HEURISTIC
        styles = (other, style) if seat else (style, other)
        players = Players(tuple(kinds), styles, (STRANGERS,) * 6, unused)
        total = 0.0
        for hand in range(HANDS_A_TRIAL):
            scores = play(house, size, players, np.random.default_rng((deals, hand)))[1]
            total += scores[seat] - sum(scores) / len(scores)
        return -total if house.penalty else total

    weights = np.array(style_for(house), dtype=float)
    for step in trange(steps):
        nudges = chance.standard_normal((TRIALS, len(weights)))
        gains = np.zeros(TRIALS)
        for trial, nudge in enumerate(np.exp(NUDGE * nudges)):
            deals, now = int(chance.integers(2**62)), Style(*weights)
            gains[trial] = lead(Style(*weights * nudge), now, trial, deals)
            gains[trial] -= lead(Style(*weights / nudge), now, trial, deals)
        weights *= np.exp(STRIDE * (1 - step / steps) * gains @ nudges / (TRIALS * gains.std()))
    return Style(*(float(f"{weight:.2g}") for weight in weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--steps", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    variant = VARIANTS[options.game]
    house = house_of(variant.defaults, options.seats, 10 if options.game == "gin" else 0)
    print(tune(house, variant.cards_dealt[options.seats], options.steps, options.seed))


if __name__ == "__main__":
    main()
