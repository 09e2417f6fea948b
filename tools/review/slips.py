"""Plays out the moves that the review calls slips: python -m tools.review.slips

Easy, Normal and Hard take turns to play whole games against Expert, and one slip is picked at
random from each hand that has any. It is upheld if the better move has the higher mean chance of
winning the game, over the same re-dealt cards. In a decided game, as in the review, points count.
"""

import argparse
from itertools import cycle
from random import Random
from statistics import fmean
from time import process_time

from rummy.coach.decisions import decisions
from rummy.coach.loss import is_decided
from rummy.game.game import LEVELS
from rummy.players.analysis import turns
from tools.review.hands import TABLES, hands
from tools.review.playouts import Gain, gain


def measure(table: str, options: argparse.Namespace) -> None:
    chance, began = Random(options.seed), process_time()
    sources = cycle([hands(table, level, "expert", options.seed) for level in LEVELS[:3]])
    costs: list[float] = []
    gains: list[Gain] = []
    upheld = refuted = 0
    while len(gains) < options.count:
        hand = next(next(sources))
        if slips := [(place, d) for place, d in decisions(hand, 0) if d.is_slip]:
            place, slip = chance.choice(slips)
            found = gain(hand.after(place), slip.best, [slip.played], options.playouts, len(gains))
            costs.append(slip.cost)
            gains.append(found)
            decided = is_decided(turns(hand.after(place).view(0))[0])
            upheld += (found.points if decided else found.wins) > 0
            refuted += not decided and found.settled and found.wins < 0
            if options.each:
                print(slip.played, "/", *slip.best, f"{slip.cost:.1f} {slip.loss:.3f}", found)
    print(
        f"| {table} | {upheld} of {len(gains)} | {refuted} | {fmean(costs):.1f} "
        f"| {fmean(found.points for found in gains):.1f} | {process_time() - began:.0f} s |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES)[:7])
    parser.add_argument("--count", type=int, default=100, help="slips at each table")
    parser.add_argument("--playouts", type=int, default=600, help="at most, for each move")
    parser.add_argument("--each", action="store_true", help="print every slip")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    print("| Table | Upheld | Refuted | Mean cost | Mean gain | Time |")
    for table in options.tables:
        measure(table, options)


if __name__ == "__main__":
    main()
