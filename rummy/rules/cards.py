"""Cards, and groups of cards. Twins from two packs are the same card."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, TEN, JACK, QUEEN, KING, NO_RANK = 0, 9, 10, 11, 12, 13
SPADES, HEARTS, DIAMONDS, CLUBS, NO_SUIT = range(5)

# Jokers are numbered in multiples of 13, so that rank and suit are found as a real card's are.
_JOKER, _AS_CARD, _AS_RANK = 104, 156, 208
_ONE_PACK = (1 << 52) - 1


class Card(int):
    """A real card's place in the pack, or a joker. The ace of spades is 0: compare with None.

    A joker on the table has the rank and suit that it stands for. In a set it has no suit.
    """

    __slots__ = ()

    @property
    def rank(self) -> int:
        return NO_RANK if self == _JOKER else self % 13

    @property
    def suit(self) -> int:
        return min(NO_SUIT, self % _AS_CARD // 13)

    @property
    def is_joker(self) -> bool:
        return self >= _JOKER

    @property
    def held(self) -> "Card":
        """The card as it is in a hand, where a joker stands for nothing."""
        return JOKER if self >= _JOKER else self

    @property
    def place(self) -> int:
        """That of the card it stands for. Past the pack, where it stands for no one card."""
        return self % _AS_CARD

    def __repr__(self) -> str:
        if self < _JOKER:
            return RANKS[self % 13] + SUITS[self // 13]
        return "JK" if self == _JOKER else f"JK={RANKS[self.rank]}{SUITS[self.suit :][:1]}"


PACK = tuple(Card(place) for place in range(52))
JOKER = Card(_JOKER)
EVERY_CARD = (*PACK, JOKER, *map(Card, range(_AS_CARD, _AS_RANK + 13)))
_BY_NAME = {str(each): each for each in EVERY_CARD}


def joker_as(card: Card) -> Card:
    return Card(_AS_CARD + card)


def joker_as_rank(rank: int) -> Card:
    return Card(_AS_RANK + rank)


class Cards(Struct, frozen=True, gc=False):
    """Cards in no order. A real card is here twice at most: a third is not counted.

    `bits` is for the rules and the engine: four 13-bit suits for the cards that are here, four
    more for those that are here twice, and then a bit for each joker.
    """

    bits: int = 0

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Cards":
        bits = jokers = 0
        for one in cards:
            if one >= _JOKER:
                jokers += 1
            else:
                bits |= 1 << (one + 52 if bits >> one & 1 else one)
        return cls(bits | (1 << jokers) - 1 << _JOKER if jokers else bits)

    @property
    def once(self) -> int:
        return self.bits & _ONE_PACK

    @property
    def twice(self) -> int:
        return self.bits >> 52 & _ONE_PACK

    @property
    def jokers(self) -> int:
        return (self.bits >> _JOKER).bit_count()

    @property
    def real(self) -> "Cards":
        """Without the jokers."""
        return Cards(self.bits & (1 << _JOKER) - 1)

    @property
    def distinct(self) -> list[Card]:
        """Each card once, in the pack's order."""
        real = each(self.bits & _ONE_PACK)
        return [*real, JOKER] if self.bits >> _JOKER else real

    def count(self, card: Card) -> int:
        if card >= _JOKER:
            return self.jokers
        return (self.bits >> card & 1) + (self.bits >> card + 52 & 1)

    def __contains__(self, card: object) -> bool:
        return isinstance(card, int) and self.bits >> card & 1 == 1

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __iter__(self) -> Iterator[Card]:
        if self.bits <= _ONE_PACK:
            return iter(each(self.bits))
        return iter(sorted(each(self.once) + each(self.twice)) + [JOKER] * self.jokers)

    def __add__(self, other: "Cards | Card") -> "Cards":
        mine, more = self.bits, other.bits if isinstance(other, Cards) else 1 << other
        if not mine & more:
            return Cards(mine | more)
        jokers = self.jokers + (more >> _JOKER).bit_count()
        return Cards(mine | more | (mine & more & _ONE_PACK) << 52 | (1 << jokers) - 1 << _JOKER)

    def __sub__(self, other: "Cards | Card") -> "Cards":
        """What is not here to take away is ignored."""
        mine, less = self.bits, other.bits if isinstance(other, Cards) else 1 << other
        if mine <= _ONE_PACK:
            return Cards(mine & ~less)
        twice, jokers = self.twice, max(0, self.jokers - (less >> _JOKER).bit_count())
        once = self.once & ~less | twice & ~(less >> 52)
        return Cards(once | (twice & ~less) << 52 | (1 << jokers) - 1 << _JOKER)

    def __and__(self, other: "Cards") -> "Cards":
        return Cards(self.bits & other.bits)

    def __or__(self, other: "Cards") -> "Cards":
        """Each card as often as either has it."""
        return Cards(self.bits | other.bits)

    def includes(self, other: "Cards") -> bool:
        return not other.bits & ~self.bits

    def __repr__(self) -> str:
        return f"<{spell(self)}>"


NO_CARDS = Cards()


def each(bits: int) -> list[Card]:
    """The cards of four 13-bit suits, in the pack's order."""
    found: list[Card] = []
    first = 0
    while bits:
        found += _of_suit(bits & 0x1FFF, first)
        bits, first = bits >> 13, first + 13
    return found


@lru_cache(maxsize=4096)
def _of_suit(ranks: int, first: int) -> tuple[Card, ...]:
    return tuple(PACK[first + rank] for rank in range(13) if ranks >> rank & 1)


def of_rank(rank: int) -> Cards:
    return Cards.of(PACK[rank::13])


def together(groups: Iterable[Cards]) -> Cards:
    return sum(groups, NO_CARDS)


class BadNotation(ValueError):
    """Text that is not a card or a move."""


def card(name: str) -> Card:
    try:
        return _BY_NAME[name.upper().replace("10", "T")]
    except KeyError:
        raise BadNotation(f"{name[:20]!r} is not a card") from None


def words(text: str) -> list[str]:
    """`JK = 6D` is one word."""
    return re.sub(" ?= ?", "=", " ".join(text.split())).split()


def row(names: str) -> tuple[Card, ...]:
    """The cards named, in the order written."""
    return tuple(map(card, words(names)))


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
