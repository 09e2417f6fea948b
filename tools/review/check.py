"""Measures the review, as rows of Markdown: python -m tools.review.check luck"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from rummy.coach.average import average_hands
from rummy.coach.findings import MISTAKE
from rummy.coach.review import decisions, points_lost, review
from rummy.game.game import LEVELS, Game, Seat
from rummy.game.hand import Hand
from rummy.players.arena import Z_95
from rummy.players.computer import Computer
from rummy.rules.options import VARIANTS, Rules
from tools.review.playouts import gain
from tools.review.redeal import as_it_lay, dealt_again
from tools.strength.speedup import compile_players

SEED = 2026
REAL_PLAYOUTS = 20


def hands(rules: Rules, level: str, count: int, seed: int) -> Iterator[Hand]:
    """Seat 0 plays at that level, against Expert."""
    numbers, players = Random(seed), (Computer(level, 0), Computer("expert", 1))
    for _ in range(count):
        game = Game.dealt(rules, [Seat(p.level, p.level) for p in players], numbers.getrandbits(53))
        while not game.table.result:
            seat = game.table.to_move
            game.play(players[seat].choose(game.view(seat)))
        yield game.hand


def interval(values: Sequence[float]) -> str:
    return f"{fmean(values):+.1f} ± {Z_95 * stdev(values) / sqrt(len(values)):.1f}"


def luck(name: str, rules: Rules, options: argparse.Namespace) -> None:
    """The first player's luck only: over both seats it would cancel whatever the review did."""
    reviews = [
        review(hand, 1 - hand.deal.dealer)
        for hand in hands(rules, "expert", options.count or 2000, options.seed)
    ]
    parts = zip(
        *((r.luck.total, r.luck.deal, r.luck.draws, r.luck.others) for r in reviews), strict=True
    )
    worst = max(abs(r.average + r.luck.total + r.play - r.result) for r in reviews)
    print(f"| {name} | {' | '.join(map(interval, parts))} | {worst:.0e} |")
    # Every position: to pick one from each hand would favour hands that are about to end.
    positions = sorted((p, hand) for hand, r in enumerate(reviews) for p in r.course[:-1])
    count, results = len(positions), [r.result for r in reviews]
    tenths = [positions[n * count // 10 : (n + 1) * count // 10] for n in range(10)]
    print(f"| {name} | predicted |", *(f"{fmean(p for p, _ in t):+.1f} |" for t in tenths))
    print("| | actual |", *(f"{_by_hand(Counter(h for _, h in t), results)} |" for t in tenths))


def _by_hand(counts: Counter[int], results: Sequence[float]) -> str:
    """The mean result of some positions. Those of one hand share it, which widens the interval."""
    mean = fmean([results[hand] for hand in counts], [*counts.values()])
    spread = hypot(*(count * (results[hand] - mean) for hand, count in counts.items()))
    return f"{mean:+.1f} ± {Z_95 * spread / counts.total():.1f}"


def levels(name: str, rules: Rules, options: argparse.Namespace) -> None:
    lost = [
        [points_lost(hand, 0) for hand in hands(rules, level, options.count or 300, options.seed)]
        for level in LEVELS
    ]
    print(f"| {name} | {' | '.join(interval(each).lstrip('+') for each in lost)} |")


def mistakes(name: str, rules: Rules, options: argparse.Namespace) -> None:
    """At most one decision from a hand, of Easy, Normal and Hard in turn."""
    chance, unit = Random(options.seed), MISTAKE[rules.preset]
    low, high = (0.5 * unit, unit) if options.near_misses else (unit, float("inf"))
    found: list[tuple[float, float, float]] = []
    sources = [hands(rules, level, 10**9, options.seed + n) for n, level in enumerate(LEVELS[:3])]
    while len(found) < (options.count or 200):
        hand = next(sources[len(found) % len(sources)])
        # Once the stock has been renewed, the unseen cards are not all equally likely to be in it.
        flagged = [
            (place, decision)
            for place, decision in decisions(hand, 0)
            if low <= decision.cost < high and not decision.view.table.renewals
        ]
        if flagged:
            place, decision = chance.choice(flagged)
            moves = decision.best[0], decision.played
            then = hand.after(place)
            deals = partial(dealt_again, then, chance, options.blind)
            gained = gain(then, *moves, options.playouts, deals)
            really = gain(then, *moves, REAL_PLAYOUTS, partial(as_it_lay, then, chance))
            found.append((decision.cost, gained, really))
    costs, gains, real = zip(*found, strict=True)
    upheld = f"{sum(gained > 0 for gained in gains)} of {len(found)}"
    print(f"| {name} | {upheld} | {fmean(costs):.1f} | {interval(gains)} | {interval(real)} |")


def seconds(name: str, rules: Rules, options: argparse.Namespace) -> None:
    """As in the game: nothing compiled, and nothing remembered from an earlier hand."""
    times = []
    for hand in hands(rules, "easy", options.count or 50, options.seed):
        average_hands.cache_clear()
        began = process_time()
        review(hand, 0)
        times.append(process_time() - began)
    print(f"| {name} | {fmean(times):.2f} | {max(times):.2f} |")


def main() -> None:
    tables = {table.__name__: table for table in (luck, levels, mistakes, seconds)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--count", type=int, help="hands, or mistakes, for each game")
    parser.add_argument("--playouts", type=int, default=400, help="at most, for each move")
    parser.add_argument(
        "--near-misses", action="store_true", help="costs from half a mistake up to a mistake"
    )
    parser.add_argument("--blind", action="store_true", help="give a Gin rival no draws")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    if options.table != "seconds":
        compile_players()
    for preset in options.games:
        tables[options.table](VARIANTS[preset].name, VARIANTS[preset].defaults, options)


if __name__ == "__main__":
    main()
