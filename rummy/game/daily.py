"""The deal of the day, which is the same on every computer."""

import datetime

from rummy.game import shuffle
from rummy.game.game import Game, new_game
from rummy.rules.options import read_rules


def daily(date: datetime.date, preset: str) -> Game:
    """That day's game, as `new_game` would deal it: two seats, and the standard rules."""
    if not isinstance(date, datetime.date):
        raise TypeError(f"daily wants a datetime.date, not a {type(date).__name__}")
    preset = read_rules({"preset": preset}).preset
    return new_game({"preset": preset}, 2, shuffle.number_of_day(date.toordinal(), preset))
