"""A level's lead over the one below at a table of Rommé: python -m tools.strength.leads

At a full table a hand lasts about four turns each, and skill counts for too little to show in a few
thousand games. So this counts points a hand, over many more hands, in the simulator.
"""

import argparse
from math import sqrt

import numpy as np

from rummy.players.arena import Z_95
from rummy.players.engine.position import STRANGERS
from rummy.players.engine.reading import house_of
from rummy.players.hard import style_for
from rummy.players.weights import networks_for
from rummy.rules.dealing import cards_dealt
from rummy.rules.options import VARIANTS, Rules
from rummy.rules.standings import better
from tools.train.compiler import compiled
from tools.train.playing import GREEDY, HEURISTIC, LEARNER, Players
from tools.train.targets import examples

PAIRS = {"Hard v Normal": (HEURISTIC, GREEDY), "Expert v Hard": (LEARNER, HEURISTIC)}
SEED = 2026


def lead(rules: Rules, seats: int, player: int, rivals: int, deals: int) -> tuple[float, float]:
    """In points a hand over the others' mean, with its standard error.

    Each deal is played from every seat, which cancels most of the luck.
    """
    house, leads = house_of(rules, seats, 10 * rules.variant.knocking), np.zeros(deals)
    styles, size = (style_for(house),) * 2, cards_dealt(rules, seats)
    for seat in range(seats):
        kinds = tuple(player if each == seat else rivals for each in range(6))
        players = Players(kinds, styles, (STRANGERS,) * 6, networks_for(house))
        for deal in range(deals):
            scores = compiled(examples)(house, size, players, np.random.default_rng((SEED, deal)))[
                1
            ]
            leads[deal] += better(rules) * (scores[seat] - scores.mean()) / (seats - 1)
    return float(leads.mean()), float(leads.std() / sqrt(deals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[3, 4, 5, 6])
    parser.add_argument("--hands", type=int, default=12_000, help="for each pair of levels")
    options = parser.parse_args()
    for seats in options.seats:
        rules, deals = VARIANTS["romme"].defaults, options.hands // seats
        found = [lead(rules, seats, *pair, deals) for pair in PAIRS.values()]
        cells = (f"{mean:+.1f} ± {Z_95 * error:.1f}" for mean, error in found)
        print(f"| {seats} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
