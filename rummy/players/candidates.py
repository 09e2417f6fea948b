"""The turns open in a view, each with what the network makes of it."""

from functools import lru_cache
from typing import NamedTuple

from rummy.game.view import View
from rummy.players.engine.plans import DISCARDED, DRAWING, WATCHING, Plan, takes
from rummy.players.engine.position import Position
from rummy.players.engine.search import Floats, judge, search
from rummy.players.reading import pile_in, position_in
from rummy.players.spelling import declining, may_take, moves_of, take_of
from rummy.players.stakes import stakes_in
from rummy.players.weights import network_for
from rummy.rules.moves import Move


class Candidate(NamedTuple):
    taken: int  # from the pile, where the turn has not begun
    position: Position  # after that
    plan: Plan | None  # None for a draw or a pass
    outputs: Floats

    def moves(self, view: View) -> tuple[Move, ...]:
        if self.plan is None:
            return (declining(view),)
        rest = moves_of(self.plan, self.position, view)
        return (take_of(self.taken, view), *rest) if self.taken else rest


def candidates(view: View) -> list[Candidate]:
    """For the seat to move."""
    position, table = position_in(view, stakes_in(view)), view.table
    if table.phase == "play":
        return _finishing(position, 0)
    found = [leaving_the_pile(view, position)]
    if may_take(view):
        for taken in takes(position, pile_in(view)):
            found += _finishing(taken, taken.hand & ~position.hand)
    return found


def leaving_the_pile(view: View, position: Position) -> Candidate:
    """The draw or the pass."""
    table = view.table
    stage = (
        DRAWING if table.phase == "draw" else WATCHING if view.seat == table.dealer else DISCARDED
    )
    return Candidate(0, position, None, judge(network_for(position.house), position, stage))


def waiting(view: View) -> Floats:
    """The network's outputs while another seat is to move."""
    position, table = position_in(view), view.table
    offered = table.phase != "play" and table.to_move == (view.seat + 1) % len(table.held)
    stage = DISCARDED if offered and may_take(view) else WATCHING
    return judge(network_for(position.house), position, stage)


def _finishing(position: Position, taken: int) -> list[Candidate]:
    return [Candidate(taken, position, *found) for found in zip(*_searched(position), strict=True)]


@lru_cache(maxsize=64)
def _searched(position: Position) -> tuple[list[Plan], Floats]:
    """Remembered, because the position after a take was searched when the take was chosen."""
    return search(network_for(position.house), position)
