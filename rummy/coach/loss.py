"""How much worse one turn is than another, as a chance of winning the game. Imports numpy."""

from functools import lru_cache

import numpy as np

from rummy.game.view import View
from rummy.players.choosing import DECIDED
from rummy.players.engine.network import TYPICAL
from rummy.players.engine.reading import game_of
from rummy.players.turn import Turn
from rummy.players.winning import Scoreboard, scoreboard, wins_at

# The allowance for noise: an estimate may be out by this share of a typical hand's result.
NOISE = 0.1
# Once the game is all but won or lost, points decide: losing as many as a typical hand brings then
# counts as losing this much of the chance of winning.
_TYPICAL_SWING = 0.2
# The same position, judged in two batches, can differ by this much in single precision.
_ROUNDING = 1e-6


def is_decided(best: Turn) -> bool:
    return not DECIDED < best.wins < 1 - DECIDED


def is_worse(other: Turn, best: Turn) -> bool:
    """Whether `other` is worse than `best` at all, with no allowance for noise."""
    fewer_points = is_decided(best) and best.points - other.points > _ROUNDING
    return best.wins - other.wins > _ROUNDING or fewer_points


def loss(view: View, best: Turn, other: Turn, allowed: float = NOISE) -> float:
    """The chance of winning that `other` gives up, less the noise. At 0 the two are alike."""
    typical = TYPICAL[game_of(view.rules)]
    noise = 0 if (best.exact and other.exact) or _end_alike(best, other) else allowed
    # The nearer that both turns come to deciding the game, the less an error in points can matter.
    doubt = max(turn.wins * (1 - turn.wins) for turn in (best, other))
    lost = best.wins - other.wins - noise * min(_swing(scoreboard(view), typical), 3 * doubt)
    if is_decided(best):
        lost = max(lost, _TYPICAL_SWING * ((best.points - other.points) / typical - noise))
    return lost if lost > _ROUNDING else 0.0


def _end_alike(best: Turn, other: Turn) -> bool:
    """Two ways out, or two knocks, rest on the same guess at the other hands. Its error cancels."""
    return (best.safe and other.safe) or None not in (best.undercut, other.undercut)


@lru_cache(maxsize=32)
def _swing(board: Scoreboard, typical: float) -> float:
    """What a typical result does to the chance of winning, at this score."""
    lost, won = wins_at(board, np.array([-typical, typical]))
    return abs(float(won - lost)) / 2
