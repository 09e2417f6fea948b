"""Measures the review, as rows of Markdown: python -m tools.review.check luck"""

import argparse
from collections.abc import Sequence
from itertools import islice
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from rummy.coach.average import average_hands
from rummy.coach.review import review
from rummy.game.hand import Hand
from rummy.players.arena import Z_95
from tools.review.hands import TABLES, hands
from tools.strength.speedup import compile_players


def interval(values: Sequence[float]) -> str:
    return f"{fmean(values):+.1f} ± {Z_95 * stdev(values) / sqrt(len(values)):.1f}"


def luck(name: str, options: argparse.Namespace) -> None:
    """Measures only the first player's luck, since the two seats' luck always sums to zero."""
    reviews = [
        review(hand, (hand.deal.dealer + 1) % len(hand.deal.cards))
        for hand in islice(hands(name, "expert", "expert", options.seed), options.count or 2000)
    ]
    parts = zip(
        *((r.luck.total, r.luck.deal, r.luck.draws, r.luck.others) for r in reviews), strict=True
    )
    worst = max(abs(r.average + r.luck.total + r.play - r.result) for r in reviews)
    print(f"| {name} | {' | '.join(map(interval, parts))} | {worst:.0e} |")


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


def main() -> None:
    measures = {measure.__name__: measure for measure in (luck, seconds)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--count", type=int, help="hands at each table")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if options.measure != "seconds":
        compile_players()
    for name in options.tables:
        measures[options.measure](name, options)


if __name__ == "__main__":
    main()
