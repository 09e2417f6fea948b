"""The order of the cards in the player's hand."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from rummy.game.view import View
from rummy.rules.cards import ACE, KING, QUEEN, Card, Cards, together
from rummy.rules.deadwood import best_layout
from rummy.rules.melds import in_order, melds_in
from rummy.rules.opening import best_opening, has_opened
from rummy.rules.options import Rules
from rummy.sitting.pieces import Piece

Sort: TypeAlias = Literal["suit", "rank", "melds"]
SORTS: tuple[Sort, ...] = ("suit", "rank", "melds")

# Spades, hearts, clubs, diamonds, so that no two suits of one colour are neighbours. Then jokers.
_SUIT_PLACE = (0, 1, 3, 2, 4)


def sorted_cards(cards: Cards, sort: Sort, rules: Rules) -> list[Card]:
    if sort == "melds":
        return melds_first(cards, [in_order(m, rules.aces) for m in grouped(cards, rules)], rules)

    def place(card: Card) -> tuple[int, int]:
        court = {other.rank for other in cards if other.suit == card.suit}
        beside_king = {QUEEN, KING} <= court and rules.aces != "low"
        if sort == "rank":
            return card.rank, _SUIT_PLACE[card.suit]
        return _SUIT_PLACE[card.suit], 13 if card.rank == ACE and beside_king else card.rank

    return sorted(cards, key=place)


def melds_first(cards: Cards, melds: Sequence[Sequence[Card]], rules: Rules) -> list[Card]:
    melded = [card.held for meld in melds for card in meld]
    return melded + sorted_cards(cards - Cards.of(melded), "rank", rules)


def melds_held(view: View) -> list[tuple[Card, ...]]:
    """The melds to sort a hand by, each in order. Until a player opens, their best opening."""
    table, rules = view.table, view.rules
    melds: Sequence[Collection[Card]] = grouped(view.cards, rules)
    if rules.variant.must_open and not has_opened(table, view.seat):
        drawn = view.to_move and table.phase == "play"
        melds = best_opening(view.cards, rules, table.owed if drawn else None, keep=drawn).melds
    return [in_order(meld, rules.aces) for meld in melds]


@lru_cache(maxsize=8)
def grouped(cards: Cards, rules: Rules) -> tuple[Cards, ...]:
    """Melds that share no card: Gin's best layout, and elsewhere the most cards."""
    if rules.variant.knocking:
        return best_layout(cards).melds

    def fullest(melds: list[Cards]) -> tuple[Cards, ...]:
        # The best layout has the first meld or one that overlaps it. A huge hand tries only the
        # first.
        tries = [meld for meld in melds if meld & melds[0]] if len(melds) <= 16 else melds[:1]
        ways = [(meld, *fullest([m for m in melds if not m & meld])) for meld in tries]
        return max(ways, key=lambda way: sum(map(len, way)), default=())

    first = fullest(sorted(melds_in(cards, rules.aces), key=len, reverse=True))
    # Twins can make a meld again from what is left.
    return (*first, *grouped(cards - together(first), rules)) if first else ()


def moved(order: Sequence[Piece], cards: Sequence[Piece], place: int) -> list[Piece]:
    """The order with `cards` lifted out, and put back with `place` other cards to their left."""
    rest = [card for card in order if card not in cards]
    place = max(0, place)
    return [*rest[:place], *cards, *rest[place:]]
