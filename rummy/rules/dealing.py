"""The pack that the rules call for, and how many players it can be dealt to."""

from rummy.rules.cards import JOKER, PACK, Card
from rummy.rules.options import Rules, Variant

SMALLEST_STOCK = 10  # after the deal


def whole_pack(rules: Rules) -> tuple[Card, ...]:
    return PACK * rules.packs + (JOKER,) * rules.jokers_in_pack


def cards_dealt(rules: Rules, players: int) -> int:
    return rules.hand_size or rules.variant.cards_dealt[players]


def stock_dealt(rules: Rules, players: int) -> int:
    return len(whole_pack(rules)) - players * cards_dealt(rules, players) - 1


def can_seat(rules: Rules, players: int) -> bool:
    return (
        players in rules.variant.cards_dealt
        and (rules.packs > 1 or players <= rules.variant.one_pack_seats)
        and stock_dealt(rules, players) >= SMALLEST_STOCK
    )


def check_players(rules: Rules, players: int) -> None:
    """A ValueError says why these rules cannot seat that many."""
    variant = rules.variant
    if type(players) is not int or players not in variant.cards_dealt:
        raise ValueError(f"{variant.name} is for {seating(variant)}, not {players!r:.40}")
    if rules.packs == 1 and players > variant.one_pack_seats:
        raise ValueError(
            f"{variant.name} is for 2 to {variant.one_pack_seats} players with one pack: "
            f"{players} need packs to be 2"
        )
    if not can_seat(rules, players):
        raise ValueError(
            f"hand_size {rules.hand_size} for {players} players would leave fewer than "
            f"{SMALLEST_STOCK} cards in the stock"
        )


def seating(variant: Variant) -> str:
    most = max(variant.cards_dealt)
    return "2 players" if most == 2 else f"2 to {most} players"
