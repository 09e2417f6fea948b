"""Wrappers for compiled functions that take lists, since numba cannot be passed an empty list.

Each takes the table as an array of its rows' numbers, and the pile as an array of cards.
"""

from numpy import ndarray

from rummy.players.engine import greedy, heuristic
from rummy.players.engine import search as searching
from rummy.players.engine.belief import Belief
from rummy.players.engine.heuristic import Style
from rummy.players.engine.network import Floats, Network
from rummy.players.engine.plans import Plan
from rummy.players.engine.position import Position
from rummy.players.engine.ways import Effort
from tools.train.finish import rows_in


def search(
    network: Network, position: Position, table: ndarray, belief: Belief, effort: Effort
) -> tuple[list[Plan], Floats, Floats]:
    return searching.search(network, position, rows_in(table), belief, effort)


def plan_turn(
    style: Style, position: Position, table: ndarray, may_go_out: bool, effort: Effort
) -> tuple[list[Plan], float]:
    return heuristic.plan_turn(style, position, rows_in(table), may_go_out, effort)


def plan_take(style: Style, position: Position, table: ndarray, pile: ndarray) -> int:
    return heuristic.plan_take(style, position, rows_in(table), list(pile))


def greedy_turn(position: Position, table: ndarray, effort: Effort) -> list[Plan]:
    return greedy.greedy_turn(position, rows_in(table), effort)


def greedy_take(position: Position, table: ndarray, pile: ndarray) -> int:
    return greedy.greedy_take(position, rows_in(table), list(pile))
