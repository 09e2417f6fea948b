"""What each of a seat's moves cost, from its own views alone. Importing this imports numpy.

Between two things that a seat cannot control (a card drawn, an opponent's move) lies a stretch of
its own moves. The stretch is worth what the analysis makes of where it ended. Working back from
there, the best turn open at each decision is Expert's, or the player's own where that proved as
good for the game. A move gives up the step from one such value to the next, so none gives up less
than nothing, and a move of Expert's gives up nothing.
"""

from collections.abc import Sequence

from rummy.coach.findings import Decision
from rummy.game.view import View
from rummy.players.analysis import appraise, turns
from rummy.rules.moves import Move

# The same position, judged in two batches, can differ by this much in single precision.
_ROUNDING = 1e-6


def judge_stretch(stretch: Sequence[tuple[View, Move]]) -> list[Decision]:
    """One seat's moves in a row, each with the view it was made in. The last ends the stretch."""
    decisions = []
    after = appraise(*stretch[-1])
    for view, move in reversed(stretch):
        best = turns(view)[0]
        if move == best.moves[0] or best.wins <= after.wins + _ROUNDING:
            decisions.append(Decision(view, move, (move,), after.points, after.points, 0.0))
            continue
        lost = best.wins - after.wins
        decisions.append(Decision(view, move, best.moves, best.points, after.points, lost))
        after = best
    return decisions[::-1]
