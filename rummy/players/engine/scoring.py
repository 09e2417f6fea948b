"""The engine's one scorer. It does as the referee does, for many possible deals at once."""

import numpy as np
from numpy.typing import NDArray

from rummy.players.engine.house import RUMMY_500, House
from rummy.rules.gin import BIG_GIN_EXTRA

Points = NDArray[np.int64]
BLOCKED = -1


def scores(house: House, left: Points, laid: Points, out: int, clean: int) -> Points:
    """By seat and deal, given the points `left` in each hand in each deal.

    `laid` is each seat's points on the table. `out` is the seat that went out, or `BLOCKED`, and
    `clean` is 1 if that seat had put nothing down in an earlier turn.
    """
    if house.game == RUMMY_500:
        return laid.reshape(-1, 1) - left
    if out == BLOCKED and not house.lowest_wins:
        return 0 * left
    found = left
    if not house.penalty:
        lowest = left[0]
        for held in left:
            lowest = np.minimum(lowest, held)
        winners = (left == lowest).astype(np.int64)
        found = winners * (left.sum(0) - len(left) * lowest) * (winners.sum(0) == 1)
    bonus = clean * int(out != BLOCKED)
    added: Points = (found > 0) * 10 * bonus * house.rummy_adds
    return found * (1 + bonus * house.rummy_doubles) + added


def knock_gains(house: House, mine: int, theirs: Points, big: bool) -> Points:
    """For each of the defender's deadwoods, what the knocker scores, or minus what they do."""
    if not mine:
        return theirs + house.gin_bonus + (BIG_GIN_EXTRA if big else 0)
    return theirs - mine - house.undercut_bonus * (theirs <= mine)
