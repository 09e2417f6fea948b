"""Gin's arithmetic: the least deadwood in a hand, and the showdown after a knock."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import Card, Cards, each
from rummy.rules.patterns import ONE_SUIT, fits, melds_in

_Bits: TypeAlias = tuple[tuple[int, ...], int]  # the melds and loose cards of a layout


class Layout(Struct, frozen=True):
    melds: tuple[Cards, ...]
    loose: Cards

    @property
    def deadwood(self) -> int:
        return count(self.loose)


class Showdown(Struct, frozen=True):
    knocker: Layout
    defender: Layout
    laid_off: tuple[Cards, ...]  # by the defender, on each of the knocker's melds


def value(card: Card) -> int:
    return min(10, card % 13 + 1)


@lru_cache(maxsize=ONE_SUIT + 1)
def _count_suit(suit: int) -> int:
    return sum(map(value, each(suit)))


def count(cards: Cards) -> int:
    return _count(cards.bits)


def _count(bits: int) -> int:
    return (
        _count_suit(bits & ONE_SUIT)
        + _count_suit(bits >> 13 & ONE_SUIT)
        + _count_suit(bits >> 26 & ONE_SUIT)
        + _count_suit(bits >> 39)
    )


def _layouts(bits: int) -> Iterator[_Bits]:
    """Every way to lay the cards out, down to showing no meld at all."""

    def grow(shown: tuple[int, ...], loose: int, melds: list[int]) -> Iterator[_Bits]:
        yield shown, loose
        for place, meld in enumerate(melds):
            rest = [other for other in melds[place + 1 :] if not other & meld]
            yield from grow((*shown, meld), loose ^ meld, rest)

    return grow((), bits, melds_in(bits, "low"))


@lru_cache(maxsize=4096)
def least_deadwood(cards: Cards) -> int:
    return min(_count(loose) for _, loose in _layouts(cards.bits))


def ranked_layouts(cards: Cards, discard: Card | None = None) -> list[Layout]:
    """Least deadwood first, then the least open to lay-offs, judged by the knocker's own cards."""
    own = cards if discard is None else cards + discard

    def merit(layout: _Bits) -> tuple[int, int, int]:
        (melds, loose), open_to = layout, 0
        for meld in melds:
            open_to |= fits(meld, "low")
        return _count(loose), (open_to & ~own.bits).bit_count(), len(melds)

    ranked = sorted(_layouts(cards.bits), key=merit)
    return [Layout(tuple(map(Cards, melds)), Cards(loose)) for melds, loose in ranked]


def best_layout(cards: Cards, discard: Card | None = None) -> Layout:
    return ranked_layouts(cards, discard)[0]


def showdown(knocker: Layout, cards: Cards) -> Showdown:
    """The defender's melds and lay-offs, solved together for the least deadwood."""
    open_cards = cards.bits if knocker.loose else 0
    best = (count(cards) + 1, 0)
    chosen: tuple[int, ...] = ()
    for laid_off in product(*(_extensions(meld.bits, open_cards) for meld in knocker.melds)):
        gone = 0
        for extension in laid_off:
            gone |= extension
        if gone == sum(laid_off):  # no card on two melds
            merit = (least_deadwood(cards - Cards(gone)), gone.bit_count())
            if merit < best:
                best, chosen = merit, laid_off
    return Showdown(knocker, best_layout(cards - Cards(sum(chosen))), tuple(map(Cards, chosen)))


def _extensions(meld: int, bits: int) -> list[int]:
    """Each group of these cards that can be laid off on a meld one after another, or none."""
    found = [0]
    for added in found:
        for card in each(fits(meld | added, "low") & bits):
            if added | 1 << card not in found:
                found.append(added | 1 << card)
    return found
