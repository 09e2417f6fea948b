"""Expected points, for hints and review: a seat's gain from the hand less the others' mean gain.

They assume that Expert plays every seat from here on. Importing this imports numpy.
"""

from msgspec import Struct

from rummy.game.view import View
from rummy.players.candidates import candidates, waiting
from rummy.players.engine.search import EQUAL
from rummy.players.expert import favourite
from rummy.rules.moves import Move
from rummy.rules.standings import better


class Turn(Struct, frozen=True):
    """Moves up to the end of the turn. A draw or a pass stands alone."""

    moves: tuple[Move, ...]
    points: float


def turns(view: View) -> list[Turn]:
    """The turns worth considering for the seat to move, best first.

    Before the draw there is one for each legal move. After it, plainly bad turns are left out:
    `expected_points` of the view after any turn gives its value on the same scale.
    """
    if not view.to_move:
        raise ValueError(f"it is not seat {view.seat}'s move")
    ranked = sorted(candidates(view), key=lambda c: -c.outputs[EQUAL])
    if view.table.phase != "play":
        ranked = [c for n, c in enumerate(ranked) if all(c.taken != b.taken for b in ranked[:n])]
    return [Turn(candidate.moves(view), float(candidate.outputs[EQUAL])) for candidate in ranked]


def expected_points(view: View) -> float:
    """For any view. Once the hand is over, the actual result."""
    if result := view.table.result:
        mine = result.scores[view.seat]
        others = (sum(result.scores) - mine) / (len(result.scores) - 1)
        return better(view.rules) * (mine - others)
    if view.to_move:
        return float(favourite(view).outputs[EQUAL])
    return float(waiting(view)[EQUAL])
