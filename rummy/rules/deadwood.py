"""Gin's arithmetic: the least deadwood in a hand, and the showdown after a knock."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from msgspec import Struct

from rummy.rules.cards import ONE_SUIT, Card, Cards, each
from rummy.rules.melds import fits, melds_in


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
    return (
        _count_suit(cards & ONE_SUIT)
        + _count_suit(cards >> 13 & ONE_SUIT)
        + _count_suit(cards >> 26 & ONE_SUIT)
        + _count_suit(cards >> 39)
    )


def layouts(cards: Cards) -> Iterator[Layout]:
    """Every way to lay the cards out, down to showing no meld at all."""

    def grow(shown: tuple[Cards, ...], loose: Cards, melds: list[Cards]) -> Iterator[Layout]:
        yield Layout(shown, loose)
        for place, meld in enumerate(melds):
            rest = [other for other in melds[place + 1 :] if not other & meld]
            yield from grow((*shown, meld), loose ^ meld, rest)

    return grow((), cards, melds_in(cards, "low"))


@lru_cache(maxsize=4096)
def least_deadwood(cards: Cards) -> int:
    return min(count(layout.loose) for layout in layouts(cards))


def ranked_layouts(cards: Cards, discard: Card | None = None) -> list[Layout]:
    """Least deadwood first, then the least open to lay-offs, judged by the knocker's own cards."""
    own = cards if discard is None else cards | 1 << discard

    def merit(layout: Layout) -> tuple[int, int, int]:
        open_to = 0
        for meld in layout.melds:
            open_to |= fits(meld, "low")
        return layout.deadwood, (open_to & ~own).bit_count(), len(layout.melds)

    return sorted(layouts(cards), key=merit)


def best_layout(cards: Cards, discard: Card | None = None) -> Layout:
    return ranked_layouts(cards, discard)[0]


def showdown(knocker: Layout, cards: Cards) -> Showdown:
    """The defender's melds and lay-offs, solved together for the least deadwood."""
    open_cards = cards if knocker.loose else 0
    best = (count(cards) + 1, 0)
    chosen: tuple[Cards, ...] = ()
    for laid_off in product(*(_extensions(meld, open_cards) for meld in knocker.melds)):
        gone = 0
        for extension in laid_off:
            gone |= extension
        if gone == sum(laid_off):  # no card on two melds
            merit = (least_deadwood(cards ^ gone), gone.bit_count())
            if merit < best:
                best, chosen = merit, laid_off
    return Showdown(knocker, best_layout(cards ^ sum(chosen)), chosen)


def _extensions(meld: Cards, cards: Cards) -> list[Cards]:
    """Each group of `cards` that can be laid off on a meld one after another, or none."""
    found = [0]
    for added in found:
        for card in each(fits(meld | added, "low") & cards):
            if added | 1 << card not in found:
                found.append(added | 1 << card)
    return found
