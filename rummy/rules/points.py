"""What cards count."""

from functools import cache

from rummy.rules.cards import ACE, PACK, TEN, Card, Cards, each
from rummy.rules.melds import TableMeld
from rummy.rules.options import Rules


@cache
def card_points(rules: Rules) -> tuple[int, ...]:
    """What each card of the pack counts when left in a hand."""

    def points(rank: int) -> int:
        if rank == ACE:
            return rules.ace_points
        if rank >= TEN:
            return 10
        return 5 if rules.card_values == "fives" else rank + 1

    return tuple(points(card.rank) for card in PACK)


def hand_points(cards: Cards, rules: Rules) -> int:
    points = card_points(rules)
    return sum([points[card] for card in each(cards)])


def played_points(card: Card, meld: TableMeld, rules: Rules) -> int:
    """What a card scores on the table in Rummy 500."""
    if meld.is_low_ace(card):
        return 5 if rules.card_values == "fives" else 1
    return card_points(rules)[card]


def table_points(melds: tuple[TableMeld, ...], seat: int, rules: Rules) -> int:
    return sum(
        played_points(card, meld, rules)
        for meld in melds
        for card, player in zip(meld.row, meld.played_by, strict=True)
        if player == seat
    )
