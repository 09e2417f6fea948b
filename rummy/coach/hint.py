"""Expert's next move, in words, with a reason. Importing this imports numpy."""

from msgspec import Struct

from rummy.coach.reasons import reason
from rummy.game.view import View
from rummy.players.expert import best_turn
from rummy.rules.moves import Move
from rummy.wording.moves import advice


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str


def hint(view: View) -> Hint:
    if not view.to_move:
        raise ValueError(f"it is not seat {view.seat}'s move")
    turn = best_turn(view)
    return Hint(turn[0], advice(turn[0], view.table), reason(view, turn))
