"""Cards, and sets of cards as bits: four 13-bit suits in one integer."""

from collections.abc import Iterable
from typing import TypeAlias

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, TEN, JACK, KING = 0, 9, 10, 12

Cards: TypeAlias = int

ONE_SUIT: Cards = (1 << 13) - 1
ONE_RANK: Cards = 1 | 1 << 13 | 1 << 26 | 1 << 39


class Card(int):
    """A card's place in the pack. The ace of spades is 0, so compare a card with None."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self % 13

    @property
    def suit(self) -> int:
        return self // 13

    def __repr__(self) -> str:
        return RANKS[self % 13] + SUITS[self // 13]


PACK = tuple(Card(place) for place in range(52))
_BY_NAME = {str(each): each for each in PACK}


class BadNotation(ValueError):
    """Text that is not a card or a move."""


def card(name: str) -> Card:
    try:
        return _BY_NAME[name.upper().replace("10", "T")]
    except KeyError:
        raise BadNotation(f"{name[:20]!r} is not a card") from None


def row(names: str) -> tuple[Card, ...]:
    """The cards named, in the order written."""
    return tuple(map(card, names.split()))


def together(cards: Iterable[int]) -> Cards:
    bits = 0
    for one in cards:
        bits |= 1 << one
    return bits


def each(cards: Cards) -> list[Card]:
    """The cards of a set, in the pack's order."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(PACK[lowest.bit_length() - 1])
        cards ^= lowest
    return found


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
