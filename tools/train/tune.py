"""Tune Hard's weights, printed for rummy/players/hard.py: python -m tools.train.tune gin

An evolution strategy: each trial plays the same deals with the weights nudged one way and then
the opposite way, against the greedy player or the style as it stands.
"""

import argparse

import numpy as np
from tqdm import trange

from rummy.players.engine.heuristic import Style
from rummy.rules.options import VARIANTS, Rules
from tools.train.curriculum import set_up
from tools.train.playing import GREEDY, HEURISTIC

TRIALS, HANDS_A_TRIAL = 200, 5
NUDGE, STRIDE = 0.5, 1.6


def tune(rules: Rules, seats: int, steps: int, seed: int) -> Style:
    chance = np.random.default_rng(seed)

    def lead(style: Style, other: Style, trial: int, deals: int) -> float:
        seat, rivals = trial % 2, GREEDY if trial % 4 < 2 else HEURISTIC
        styles = (other, style) if seat else (style, other)
        table = set_up(rules, seats, HEURISTIC, rivals, seat).with_players(styles=styles)
        return sum(table.lead(seat, (deals, hand)) for hand in range(HANDS_A_TRIAL))

    weights = np.array(set_up(rules, seats, HEURISTIC, GREEDY).players.styles[0], dtype=float)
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
    print(tune(VARIANTS[options.game].defaults, options.seats, options.steps, options.seed))


if __name__ == "__main__":
    main()
