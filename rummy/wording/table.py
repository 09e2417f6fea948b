"""What the setup says of a game before it is dealt."""

from collections.abc import Sequence

from rummy.rules.dealing import can_seat, cards_dealt
from rummy.rules.options import Rules
from rummy.wording.people import UNNAMED
from rummy.wording.phrases import listed
from rummy.wording.position import goal


def motto(rules: Rules) -> str:
    """The game's own, unless a house rule has made that untrue or says more."""
    if rules.melds_per_turn != rules.variant.defaults.melds_per_turn:
        return {"one": "One new meld a turn", "any": "Any number of melds"}[rules.melds_per_turn]
    if rules.opening != rules.variant.defaults.opening:
        return f"Two packs, {rules.opening or 'any meld'} to open"
    return "Hide melds, and go gin" if rules.knock_limit == 0 else rules.variant.motto


def company(seats: Sequence[tuple[str, bool]], rules: Rules) -> str:
    """Who is playing whom, and for how long. Each seat is a name, and whether it is a person's."""
    people, computers = ([name for name, human in seats if human == kind] for kind in (True, False))
    who = f"{people[0]} is" if len(people) == 1 else f"{_few(people, 'people')} are"
    who = "You are" if people == [UNNAMED] else who
    whom, length = _few(computers, "computers") or "each other", goal(rules)
    return f"{who} playing {whom}, {length[0].lower()}{length[1:]}."


def _few(names: Sequence[str], plural: str) -> str:
    """Their names, or their number where the names would fill the screen."""
    words = listed(names)
    return words if len(words) <= 36 else f"{len(names)} {plural}"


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
