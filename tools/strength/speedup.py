"""Swap the engine's slowest functions for their compiled form, to play the same games sooner.

The referee, the views and everything else stay as they are in the game.
"""

from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

import rummy
from rummy.game.view import View
from rummy.players import analysis, estimates, finishes, hard, holdings, normal, showdown
from rummy.players.engine.rows import Row
from rummy.players.regulars import Habit
from rummy.rules.moves import Move
from tools.strength import doors
from tools.strength.set_ups import SET_UPS
from tools.train.compiler import compiled

SWAPPED: dict[ModuleType, tuple[str, ...]] = {
    analysis: ("judge_one",),
    estimates: ("belief_in",),
    holdings: ("guessed",),
    showdown: ("defences",),
}
# These take lists, which go through a function of the same name in `doors`.
SWAPPED_AT_A_DOOR = {
    finishes: ("search",),
    hard: ("plan_turn", "plan_take"),
    normal: ("greedy_turn", "greedy_take"),
}
COMPARED_ON = ("High aces", "Penalties", "Strict 500", "Oklahoma", "Jokers")
# Single precision, summed in another order, now and then tips a close choice or a rounded input.
MOST_CHANGED, ROUNDING = 0.02, 0.01


@cache
def compile_players() -> None:
    """Stops the program unless the compiled players choose and value as the plain ones do."""
    views = _some_views()
    plain = list(map(_choices, views))
    for module, names in SWAPPED.items():
        for name in names:
            setattr(module, name, compiled(getattr(module, name)))
    for module, names in SWAPPED_AT_A_DOOR.items():
        for name in names:
            setattr(module, name, _with_arrays(compiled(getattr(doors, name))))
    for module in SWAPPED:
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    changed = sum(
        before[0] != now[0] or abs(before[1] - now[1]) > ROUNDING
        for before, now in zip(plain, map(_choices, views), strict=True)
    )
    if changed > MOST_CHANGED * len(views):
        raise SystemExit(f"Compiled play differs from plain in {changed} of {len(views)} positions")


def _with_arrays(door: Callable[..., Any]) -> Callable[..., Any]:
    def flat(items: list[Row] | list[int]) -> np.ndarray:
        return np.array(items, np.int64).ravel()

    return lambda *given: door(*(flat(each) if type(each) is list else each for each in given))


def _some_views() -> list[View]:
    views, player = [], rummy.computer("hard")
    for seats, rules in map(SET_UPS.__getitem__, COMPARED_ON):
        game = rummy.new_game(rules, seats, seed=1)
        while not game.table.result:
            views.append(game.view(game.table.to_move))
            game.play(player.choose(views[-1]))
    return views


def _choices(view: View) -> tuple[tuple[Move, ...], float]:
    best = analysis.turns(view)[0]
    return (normal.choose(view), hard.choose(view, Habit()), best.moves[0]), best.points
