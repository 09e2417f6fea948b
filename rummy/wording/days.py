"""What is said of a day's deal."""

from datetime import date

from rummy.rules.moves import Move
from rummy.rules.state import Table
from rummy.wording.moves import done
from rummy.wording.phrases import counted, signed

NEVER_PARTED = "You never parted ways: every move of yours was Expert’s too."


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def invitation(game: str, begun: bool) -> tuple[str, ...]:
    return (
        f"One hand of {game} against Mabel, with the same cards for everyone.",
        "Afterwards Expert plays your cards, and you can compare.",
        "Your hand is waiting as you left it." if begun else "Only your first try counts.",
    )


def outcome(lead: int) -> str:
    """The words that follow "You finished"."""
    if not lead:
        return "level with Mabel"
    return f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'} Mabel"


def verdict(lead: int, experts: int) -> str:
    gap = counted(abs(lead - experts), "point")
    if lead > experts:
        return f"You beat Expert by {gap}! One hand is mostly luck, but enjoy it."
    if lead < experts:
        return f"Expert did {gap} better. One hand is mostly luck, so it proves little."
    return "You matched Expert. One hand is mostly luck, but that is good company."


def parting(table: Table, own: Move, experts: Move) -> str:
    """`table` is how things stood before either move."""
    theirs = done(experts, table).replace("You", "Expert", 1)
    return f"You parted ways on your turn {table.turns // 2 + 1}. {done(own, table)} {theirs}"


def for_a_friend(day: date, game: str, lead: int, experts: int, helped: bool) -> str:
    """It names no card, and so spoils nothing."""
    mine = f"I scored {signed(lead)} against Mabel{' with help' * helped}"
    return f"{game}, the deal of {day.day} {day:%B %Y}: {mine}, and Expert {signed(experts)}."
