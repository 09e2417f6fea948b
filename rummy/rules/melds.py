"""Sets and runs: which a hand holds, and what fits those on the table."""

from functools import cache, lru_cache

from msgspec import Struct

from rummy.rules.cards import ACE, KING, ONE_RANK, ONE_SUIT, PACK, Card, Cards, each, together
from rummy.rules.options import Aces


@cache
def _runs(aces: Aces) -> dict[int, tuple[int, ...]]:
    """Every run in one suit, as 13 bits, with its ranks from left to right."""
    runs = {}
    reach = {"low": 13, "high_or_low": 14, "around": 25}[aces]
    for first in range(13):
        for last in range(first + 2, min(first + 13, reach)):
            ranks = tuple(rank % 13 for rank in range(first, last + 1))
            # All 13 cards read from the two where the ace may be high.
            if len(ranks) < 13 or first <= 1:
                runs[together(ranks)] = ranks
    return runs


@cache
def _runs_within(suit: int, aces: Aces) -> tuple[int, ...]:
    return tuple(run for run in _runs(aces) if run & suit == run)


def is_set(cards: Cards) -> bool:
    return cards.bit_count() >= 3 and not cards & ~(ONE_RANK << (cards.bit_length() - 1) % 13)


def is_run(cards: Cards, aces: Aces) -> bool:
    shift = max(0, cards.bit_length() - 1) // 13 * 13
    return not cards & ~(ONE_SUIT << shift) and cards >> shift in _runs(aces)


def is_meld(cards: Cards, aces: Aces) -> bool:
    return is_set(cards) or is_run(cards, aces)


def melds_in(cards: Cards, aces: Aces) -> list[Cards]:
    """Every set and run that can be made from these cards, overlapping ones included."""
    suits = a, b, c, d = [cards >> shift & ONE_SUIT for shift in (0, 13, 26, 39)]
    found = [run << 13 * i for i, suit in enumerate(suits) for run in _runs_within(suit, aces)]
    for rank in each(a & b & (c | d) | c & d & (a | b)):
        of_rank = cards & ONE_RANK << rank
        found.append(of_rank)
        if of_rank.bit_count() == 4:
            found += [of_rank ^ 1 << left_out for left_out in each(of_rank)]
    return found


@lru_cache(maxsize=2048)
def fits(meld: Cards, aces: Aces) -> Cards:
    """The cards that could be laid off on this meld as it stands."""
    return together(c for c in PACK if not meld >> c & 1 and is_meld(meld | 1 << c, aces))


@cache
def near(card: Card) -> Cards:
    """The card and all that could share a meld of three with it, were runs to turn the corner."""
    in_suit = together(13 * card.suit + (card.rank + step) % 13 for step in (-2, -1, 1, 2))
    return in_suit | ONE_RANK << card.rank


def in_order(meld: Cards, aces: Aces) -> tuple[Card, ...]:
    """A meld's cards as they lie on the table."""
    if is_set(meld):
        return tuple(each(meld))
    shift = (meld.bit_length() - 1) // 13 * 13
    return tuple(PACK[shift + rank] for rank in _runs(aces)[meld >> shift])


class TableMeld(Struct, frozen=True):
    """A meld on the table. Its order is kept, because an ace stays at the end it was played to."""

    owner: int
    cards: Cards
    row: tuple[Card, ...]
    played_by: tuple[int, ...]  # the seat behind each card of the row
    fits: Cards

    @classmethod
    def put_down(cls, cards: Cards, seat: int, aces: Aces) -> "TableMeld":
        return cls(
            seat, cards, in_order(cards, aces), (seat,) * cards.bit_count(), fits(cards, aces)
        )

    def with_card(self, card: Card, seat: int, aces: Aces) -> "TableMeld":
        cards = self.cards | 1 << card
        if self.goes_last(card, aces):
            row, played_by = (*self.row, card), (*self.played_by, seat)
        else:
            row, played_by = (card, *self.row), (seat, *self.played_by)
        return TableMeld(self.owner, cards, row, played_by, fits(cards, aces))

    def goes_last(self, card: Card, aces: Aces) -> bool:
        """Whether a card that fits joins the right-hand end."""
        last = self.row[-1].rank
        if card.rank == last:
            return True
        if last == KING:
            return card.rank == ACE and aces != "low"
        return card.rank == last + 1 and (last != ACE or aces == "around")

    def is_low_ace(self, card: Card) -> bool:
        return card.rank == ACE and card == self.row[0] and not is_set(self.cards)
