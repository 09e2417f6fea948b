"""A level's lead over the one below at a table of Rommé: python -m tools.strength.leads

At a full table a hand lasts about four turns each, and skill counts for too little to show in a few
thousand games. So this counts points a hand, over many more hands, in the simulator.
"""

import argparse
from math import sqrt
from random import Random

import numpy as np

from rummy.players.arena import Z_95
from rummy.players.regulars import hands_studied
from rummy.rules.options import VARIANTS, Rules
from tools.train.curriculum import set_up
from tools.train.playing import GREEDY, HEURISTIC, LEARNER

PAIRS, SEED = (("hard", "normal"), ("expert", "hard")), 2026


def lead(rules: Rules, seats: int, level: str, against: str, deals: int) -> tuple[float, float]:
    """In points a hand over the others' mean, with its standard error.

    Each deal is played from every seat, which cancels most of the luck.
    """
    table, chance, leads = set_up(rules, seats, GREEDY, GREEDY), Random(SEED), np.zeros(deals)
    for deal in range(deals):
        hard = [chance.random() < hands_studied(rules, seats) for _ in range(6)]
        kinds = {"normal": [GREEDY] * 6, "expert": [LEARNER] * 6}
        kinds["hard"] = [LEARNER if studies else HEURISTIC for studies in hard]
        for seat in range(seats):
            seated = tuple(kinds[level if each == seat else against][each] for each in range(6))
            leads[deal] += table.with_players(kinds=seated).lead(seat, (SEED, deal)) / seats
    return float(leads.mean()), float(leads.std() / sqrt(deals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[3, 4, 5, 6])
    parser.add_argument("--hands", type=int, default=18_000, help="for each pair of levels")
    options = parser.parse_args()
    for seats in options.seats:
        rules, deals = VARIANTS["romme"].defaults, options.hands // seats
        found = [lead(rules, seats, *pair, deals) for pair in PAIRS]
        cells = (f"{mean:+.1f} ± {Z_95 * error:.1f}" for mean, error in found)
        print(f"| {seats} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
