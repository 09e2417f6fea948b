"""Checks every sentence of many hints: python -m tools.hints.check --positions 600

Each position is asked twice: for a plain hint, and with a random legal move in mind.
"""

import argparse
import sys
from collections import Counter
from itertools import islice
from random import Random
from statistics import mean

import tools.hints.playing  # noqa: F401  (with what it imports, this lists the claims)
from rummy.coach.hint import Hint, hint
from rummy.game.game import Game
from rummy.players.analysis import turns
from rummy.rules.cards import spell
from rummy.wording.phrases import plain
from tools.hints.claims import Facts, every_claim
from tools.hints.positions import TABLES, positions


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.claims: Counter[str] = Counter()
        self.forecasts: list[tuple[float, bool]] = []
        self.faults: list[str] = []
        self.fallbacks: list[str] = []

    def ask(self, game: Game, chance: Random) -> None:
        view = game.view(game.table.to_move)
        self._add(game, hint(view, explain_holding=True), "plain")
        self._add(game, hint(view, chance.choice(view.legal_moves())), "chosen")

    def _add(self, game: Game, given: Hint, how: str) -> None:
        view = game.view(game.table.to_move)
        words, best = plain(given.words), turns(view)[0]
        where = (
            f"{words}\n    hand {spell(view.cards)}; pile {spell(view.table.pile)}; melds "
            f"{', '.join(spell(meld.row) for meld in view.table.melds)}; held {view.table.held}; "
            f"stock {view.table.stock}\n    {'; '.join(map(str, best.moves))}, against "
            f"{' and '.join('; '.join(map(str, said.against.moves)) for said in given.said)}"
        )
        for said in given.said:
            facts = Facts(game, best, said.against)
            for sentence, form, holds in facts.read(
                plain(f"{said.opening} {said.reason.words}".strip())
            ):
                self.claims[form] += 1
                self.faults += [f"“{sentence}” in: {where}"] * (not holds)
            self.forecasts += facts.forecasts * (how == "plain")
        self.counts[how] += 1
        self.counts[f"{how} close"] += "either will do" in words or "about as good" in words
        self.counts[f"{how} bare"] += given.said[0].reason.words.endswith(": either will do.") and (
            ". " not in given.said[0].reason.words
        )
        if "Expert expects" in words:
            self.counts[f"{how} fallback"] += 1
            self.fallbacks.append(f"{how}: {where}")

    def shares(self, what: str) -> str:
        plain, chosen = (self.counts[f"{h} {what}"] / self.counts[h] for h in ("plain", "chosen"))
        return f"{plain:.1%}, or {chosen:.1%} with a move in mind"


def tallied(table: str, count: int, seed: int) -> Tally:
    tally, chance = Tally(), Random(f"{table} {seed}")
    for game in islice(positions(table, chance), count):
        tally.ask(game, chance)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--positions", type=int, default=600, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fallbacks", action="store_true", help="print each of them")
    options = parser.parse_args()
    claims: Counter[str] = Counter()
    forecasts, faults = [], 0
    for table in options.tables:
        tally = tallied(table, options.positions, options.seed)
        print(
            f"{table}: {tally.claims.total()} sentences, {len(tally.faults)} wrong",
            f"falls back: {tally.shares('fallback')}",
            f"either will do: {tally.shares('close')}; with no fact: {tally.shares('bare')}",
            *tally.faults,
            *tally.fallbacks * options.fallbacks,
            sep="\n  ",
            flush=True,
        )
        claims, faults = claims + tally.claims, faults + len(tally.faults)
        forecasts += tally.forecasts
    for said in sorted({chance for chance, _ in forecasts}):
        real = [usable for chance, usable in forecasts if chance == said]
        print(f"Said to be of use {said:.0%} of the time: {mean(real):.0%} of {len(real)} were")
    print("Never said:", *(form for form in every_claim() if not claims[form]), sep="\n  ")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
