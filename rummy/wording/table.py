"""What the setup says of a game before it is dealt."""

from rummy.rules.dealing import can_seat, cards_dealt
from rummy.rules.options import Rules


def motto(rules: Rules) -> str:
    """The game's own, unless a house rule has made that untrue or says more."""
    if rules.melds_per_turn != rules.variant.defaults.melds_per_turn:
        return {"one": "One new meld each turn", "any": "Any number of melds a turn"}[
            rules.melds_per_turn
        ]
    if rules.opening != rules.variant.defaults.opening:
        return f"Two packs, and {rules.opening or 'any meld'} to open"
    return "Hide your melds, and go gin" if rules.knock_limit == 0 else rules.variant.motto


def obstacle(rules: Rules, players: int) -> str:
    """Why this table can't be dealt, if it can't."""
    if can_seat(rules, players):
        return ""
    if rules.packs == 1 and players > rules.variant.one_pack_seats:
        return f"{rules.variant.name} for {players} players needs two packs."
    return (
        f"{cards_dealt(rules, players)} cards each for {players} players leaves too small a stock. "
        "Deal fewer, or use two packs."
    )
