"""What cards count."""

from collections.abc import Iterable, Mapping
from functools import cache

from rummy.rules.cards import ACE, EVERY_CARD, TEN, Card
from rummy.rules.melds import TableMeld
from rummy.rules.options import Rules


@cache
def card_points(rules: Rules) -> Mapping[Card, int]:
    """What each card counts when left in a hand."""

    def points(card: Card) -> int:
        if card.is_joker:
            return rules.joker_points
        if card.rank == ACE:
            return rules.ace_points
        if card.rank >= TEN:
            return 10
        return 5 if rules.card_values == "fives" else card.rank + 1

    return {card: points(card) for card in EVERY_CARD}


def hand_points(cards: Iterable[Card], rules: Rules) -> int:
    return sum(map(card_points(rules).__getitem__, cards))


def played_points(card: Card, meld: TableMeld, rules: Rules) -> int:
    """What a card scores on the table in Rummy 500."""
    if meld.is_low_ace(card) and not card.is_joker:
        return 5 if rules.card_values == "fives" else 1
    return card_points(rules)[card]


def table_points(melds: tuple[TableMeld, ...], seat: int, rules: Rules) -> int:
    return sum(
        played_points(card, meld, rules)
        for meld in melds
        for card, player in zip(meld.row, meld.played_by, strict=True)
        if player == seat
    )
