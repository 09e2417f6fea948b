"""The most that a hand can put on the table in this turn."""

from collections.abc import Iterator

from msgspec import Struct

from rummy.rules.cards import JOKER, Cards
from rummy.rules.jokers import trios
from rummy.rules.melds import melds_in
from rummy.rules.moves import LayOff, Meld, PutDown, Swap
from rummy.rules.points import hand_points
from rummy.rules.referee import referee
from rummy.rules.rummy import hand_after
from rummy.rules.state import Table

# An ordinary hand needs a few dozen positions; a set-up one of 40 cards could need billions.
MOST_POSITIONS = 600


class LayDown(Struct, frozen=True):
    moves: tuple[PutDown, ...]
    left: Cards
    table: Table  # after the moves


def fullest_lay_down(
    table: Table, cards: Cards, thrifty: bool = False, most: int = MOST_POSITIONS
) -> LayDown:
    """Goes out if it can; else the most cards, then the most points. The seat has drawn.

    A `thrifty` one spends a joker only to make a meld of two real cards. After `most` positions
    it settles for the best so far.
    """
    judge, rules = referee(table.rules), table.rules
    seen: set[tuple[Cards, Cards, bool]] = set()

    def burden(way: LayDown) -> tuple[bool, int, int, int]:
        owing, real = way.table.owed is not None, way.left.real
        return owing, len(way.left), len(real), hand_points(real, rules)

    def search(way: LayDown) -> LayDown:
        best = way
        for move in _put_downs(way.table, way.left, thrifty and way.table.owed is None):
            spent = len(seen) > most and best is not way and best.table.owed is None
            if spent or not best.left:
                break
            if judge.refusal(way.table, way.left, move):
                continue
            after, left = judge.after_put_down(way.table, move), hand_after(way.left, move)
            opening = Cards.of({card for meld in after.melds for card in meld.fits & left})
            if (key := (left, opening, after.melded)) not in seen:
                seen.add(key)
                best = min(best, search(LayDown((*way.moves, move), left, after)), key=burden)
        return best

    return search(LayDown((), cards, table))


def _put_downs(table: Table, cards: Cards, thrifty: bool) -> Iterator[PutDown]:
    """With jokers only melds of three are tried: lay-offs can lengthen them."""
    aces, melds, real = table.rules.aces, list(enumerate(table.melds)), cards.real.distinct
    if table.rules.joker_swap:
        yield from (Swap(c, n) for n, meld in melds for c in real if meld.joker_for(c) is not None)
    yield from map(Meld.of, sorted(melds_in(cards, aces), key=len, reverse=True))
    yield from (LayOff(card, n) for n, meld in melds for card in meld.fits & cards)
    if JOKER in cards:
        yield from dict.fromkeys(Meld(trio) for c in real for trio in trios(c, cards, 1, aces))
        if not thrifty:
            yield from (Meld(trio) for card in real for trio in trios(card, cards, 2, aces))
            yield from (LayOff(way, n) for n, meld in melds for way in meld.ways_to_take(JOKER))
