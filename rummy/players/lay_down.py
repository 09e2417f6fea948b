"""The most that a hand can put on the table in this turn."""

from msgspec import Struct

from rummy.rules.cards import Cards, each
from rummy.rules.melds import melds_in
from rummy.rules.moves import LayOff, Meld
from rummy.rules.points import hand_points
from rummy.rules.referee import referee
from rummy.rules.rummy import cards_played
from rummy.rules.state import Table

# An ordinary hand needs a few dozen positions; a set-up one of 40 cards could need billions.
MOST_POSITIONS = 600


class LayDown(Struct, frozen=True):
    moves: tuple[Meld | LayOff, ...]
    left: Cards
    table: Table  # after the moves


def fullest_lay_down(table: Table, cards: Cards) -> LayDown:
    """Goes out if it can; else the most cards, then the most points. The seat has drawn."""
    judge, rules = referee(table.rules), table.rules
    seen: set[tuple[Cards, Cards, bool]] = set()

    def burden(way: LayDown) -> tuple[bool, int, int]:
        return way.table.owed is not None, way.left.bit_count(), hand_points(way.left, rules)

    def search(way: LayDown) -> LayDown:
        best = way
        for move in _lay_downs(way.table, way.left):
            spent = len(seen) > MOST_POSITIONS and best is not way and best.table.owed is None
            if spent or not best.left:
                break
            if judge.refusal(way.table, way.left, move):
                continue
            after, left = judge.after_lay_down(way.table, move), way.left ^ cards_played(move)
            opening = 0
            for meld in after.melds:
                opening |= meld.fits
            if (key := (left, opening & left, after.melded)) not in seen:
                seen.add(key)
                best = min(best, search(LayDown((*way.moves, move), left, after)), key=burden)
        return best

    return search(LayDown((), cards, table))


def _lay_downs(table: Table, cards: Cards) -> list[Meld | LayOff]:
    melds = sorted(melds_in(cards, table.rules.aces), key=int.bit_count, reverse=True)
    lay_offs = [LayOff(c, n) for n, meld in enumerate(table.melds) for c in each(meld.fits & cards)]
    return [*map(Meld, melds), *lay_offs]
