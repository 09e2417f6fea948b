"""How each computer player is made from the one engine: the four levels, and the ten regulars.

This is only data, so that naming a player loads none of the engine.
"""

from typing import NamedTuple

from rummy.rules.options import Rules


class Slips(NamedTuple):
    """The chance of each slip, when there is an opportunity to make it."""

    overlooks_discard: float = 0  # a useful one, on the pile
    overlooks_lay_off: float = 0
    throws_any_loose_card: float = 0  # and not its worst
    throws_a_lay_off: float = 0.1  # only where it can be called, which is the point of that rule
    misses_call: float = 0
    deepest_dig: int = 99  # in Rummy 500, for fear of a big hand


class Habit(NamedTuple):
    """How a player bends Hard's rules of thumb."""

    holding: float = 1  # multiplies the number of turns for which it holds melds back
    digging: float = 0  # what it adds to the appeal of any take in Rummy 500
    caution: float = 1  # multiplies its fear of throwing a card that the next seat can use
    hurry: float = 0  # in Gin, the extra turns for which it knocks as soon as it may


class Player(NamedTuple):
    """It thinks a share of its turns through as Expert or Hard would, and plays the rest simply."""

    level: str  # the nearest of the four
    slips: Slips = Slips()  # in the turns that it plays simply
    as_hard: float = 0
    habit: Habit = Habit()  # in the turns that it plays as Hard
    as_expert: float = 0


NORMAL = Player("normal")
EXPERT = Player("expert", as_expert=1)

# Weakest first. docs/measurements.md has the measurements behind the order.
REGULARS = {
    "finn": Player("easy", Slips(0.4, 0.15, 0.25, 0.3, 0.5, 3)),
    "june": Player("easy", Slips(0.05, 0.05, 0.28, 0.2, 0.3, 4)),
    "otto": Player("normal", Slips(0.05, 0.15, 0.1, 0.1, 0.1, 5)),
    "mabel": NORMAL,
    "kofi": Player("normal", as_hard=0.5, habit=Habit(holding=0, caution=3, hurry=99)),
    "noor": Player("hard", as_hard=0.8, habit=Habit(holding=0.5, hurry=2)),
    "ravi": Player("hard", as_hard=1, habit=Habit(digging=8)),
    "leo": Player("hard", as_hard=0.65, habit=Habit(holding=1.5), as_expert=0.35),
    "ines": Player("expert", as_hard=0.32, as_expert=0.68),
    "mei": EXPERT,
}
PLAYERS = {
    "easy": Player("easy", Slips(0.4, 0.3, 0.5, 0.36, 0.5, 3)),
    "normal": NORMAL,
    "hard": Player("hard", as_hard=1),
    "expert": EXPERT,
    **REGULARS,
}


def hands_studied(rules: Rules, seats: int) -> float:
    """The share of its hands that Hard plays as Expert does.

    In Rommé for four or more a hand lasts so few turns that rules of thumb hardly beat Normal.
    """
    return 0.5 if rules.variant.must_open and seats > 3 else 0


def regulars() -> list[str]:
    """The names of the ladder, weakest first."""
    return list(REGULARS)
