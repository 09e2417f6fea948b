"""Normal: the plain play of engine/greedy.py. It calls "Rummy!" whenever it may."""

from rummy.game.view import View
from rummy.players.engine.greedy import greedy_take, greedy_turn
from rummy.players.engine.laydowns import CAREFUL
from rummy.players.engine.moves import declining, may_take, moves_of, paying, take_of
from rummy.players.engine.reading import pile_in, position_in, table_in
from rummy.rules.moves import Move


def choose(view: View) -> Move:
    return turn(view)[0]


def turn(view: View) -> tuple[Move, ...]:
    """The moves that it means to make next: after the draw, the rest of the turn."""
    if view.table.phase == "call":
        return (view.legal_moves()[0],)
    position, table = position_in(view), table_in(view)
    if view.table.phase == "play":
        plans = greedy_turn(position, table, CAREFUL)
        return moves_of(plans[0], view) if plans else (paying(view),)
    count = greedy_take(position, table, pile_in(view)) if may_take(view) else 0
    return (take_of(count, view) if count else declining(view),)
