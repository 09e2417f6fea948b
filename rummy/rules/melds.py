"""Sets and runs, jokers and all: what is one, how it lies, and what fits it."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rummy.rules import patterns
from rummy.rules.cards import (
    ACE,
    JOKER,
    KING,
    NO_CARDS,
    NO_SUIT,
    Card,
    Cards,
    joker_as,
    joker_as_rank,
)
from rummy.rules.options import Aces

LARGEST_SET = 4


def _places(cards: Iterable[Card]) -> int:
    """The cards, and those that jokers stand for, as bits."""
    bits = 0
    for card in cards:
        bits |= 1 << (card if card < JOKER else card.place)
    return bits


def is_meld(cards: Collection[Card], aces: Aces) -> bool:
    real = [card for card in cards if card < JOKER]
    if not real or len(cards) < 3 or len(set(real)) < len(real):
        return False
    if is_set(cards):
        fellows = {joker_as_rank(real[0].rank)} | {c for c in real if c.rank == real[0].rank}
        return len(cards) <= LARGEST_SET and fellows.issuperset(cards)
    places = _places(cards)
    return places.bit_count() == len(cards) and patterns.is_run(places, aces)


def is_set(meld: Iterable[Card]) -> bool:
    """Otherwise the meld is a run."""
    first, second, *_ = meld
    return first.rank == second.rank


def melds_in(cards: Cards, aces: Aces) -> list[Cards]:
    """Every meld of real cards that can be made from these, overlapping ones included."""
    return list(map(Cards, patterns.melds_in(cards.once, aces)))


def fits(meld: Collection[Card], aces: Aces) -> Cards:
    """The real cards that could be laid off on this meld. Where one can, so can a joker."""
    if not is_set(meld):
        return Cards(patterns.fits(_places(meld), aces))
    if len(meld) == LARGEST_SET:
        return NO_CARDS
    return Cards(patterns.ONE_RANK << next(iter(meld)).rank & ~_places(meld))


def in_order(meld: Collection[Card], aces: Aces) -> tuple[Card, ...]:
    """A meld's cards as they lie on the table."""
    if is_set(meld):
        return tuple(sorted(meld))
    by_rank = {card.rank: card for card in meld}
    return tuple(by_rank[rank] for rank in patterns.runs(aces)[sum(1 << r for r in by_rank)])


def within_joker_limit(meld: Collection[Card], aces: Aces) -> bool:
    """Whether it has no more jokers than real cards and, if it is a run, no two side by side."""
    jokers = sum(card >= JOKER for card in meld)
    if jokers < 2 or is_set(meld):
        return 2 * jokers <= len(meld)
    touching = any(a >= JOKER and b >= JOKER for a, b in pairwise(in_order(meld, aces)))
    return 2 * jokers <= len(meld) and not touching


class TableMeld(Struct, frozen=True):
    """A meld on the table. Its order is kept, because an ace stays at the end it was played to."""

    owner: int
    row: tuple[Card, ...]
    played_by: tuple[int, ...]  # the seat behind each card of the row
    fits: Cards  # the real cards that it would take

    @classmethod
    def put_down(cls, cards: Collection[Card], seat: int, aces: Aces) -> "TableMeld":
        return cls(seat, in_order(cards, aces), (seat,) * len(cards), fits(cards, aces))

    @property
    def cards(self) -> Cards:
        return Cards.of(self.row)

    def ways_to_take(self, card: Card) -> list[Card]:
        """The card, if it fits. For a joker that has no meaning yet, each that would fit."""
        if not card.is_joker:
            return [card] if card in self.fits else []
        if self.fits and is_set(self.row):
            meanings = [joker_as_rank(self.row[0].rank)]
        else:
            meanings = list(map(joker_as, self.fits))
        return [meaning for meaning in meanings if card in (JOKER, meaning)]

    def with_card(self, card: Card, seat: int, aces: Aces) -> "TableMeld":
        if self.goes_last(card, aces):
            row, played_by = (*self.row, card), (*self.played_by, seat)
        else:
            row, played_by = (card, *self.row), (seat, *self.played_by)
        return TableMeld(self.owner, row, played_by, fits(row, aces))

    def goes_last(self, card: Card, aces: Aces) -> bool:
        """Whether a card that fits joins the right-hand end."""
        last = self.row[-1].rank
        if card.rank == last:
            return True
        if last == KING:
            return card.rank == ACE and aces != "low"
        return card.rank == last + 1 and (last != ACE or aces == "around")

    def joker_for(self, card: Card) -> int | None:
        """The place in the row of a joker that this real card could replace."""
        if card.is_joker or card in self.row:
            return None
        for place, joker in enumerate(self.row):
            if joker.is_joker and joker.rank == card.rank and joker.suit in (card.suit, NO_SUIT):
                return place
        return None

    def with_swap(self, card: Card, seat: int, aces: Aces) -> "TableMeld":
        place = self.joker_for(card)
        assert place is not None
        row = (*self.row[:place], card, *self.row[place + 1 :])
        played_by = (*self.played_by[:place], seat, *self.played_by[place + 1 :])
        return replace(self, row=row, played_by=played_by, fits=fits(row, aces))

    def is_low_ace(self, card: Card) -> bool:
        return card.rank == ACE and card == self.row[0] and not is_set(self.row)
