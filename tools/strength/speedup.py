"""Swap the engine's slowest functions for their compiled form, to play the same games sooner.

The referee, the views and everything else stay as they are in the game.
"""

from functools import cache

import rummy
from rummy.game.view import View
from rummy.players import analysis, estimates, hard, holdings, showdown
from rummy.rules.moves import Move
from tools.strength.set_ups import SET_UPS
from tools.train.compiler import compiled

SWAPPED = {
    estimates: ("search", "judge_one", "belief_in"),
    holdings: ("guessed",),
    showdown: ("possible_hands", "defences"),
    hard: ("plan_turn", "plan_take"),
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
    for module in (analysis, *SWAPPED):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    changed = sum(
        before[:2] != now[:2] or abs(before[2] - now[2]) > ROUNDING
        for before, now in zip(plain, map(_choices, views), strict=True)
    )
    if changed > MOST_CHANGED * len(views):
        raise SystemExit(f"Compiled play differs from plain in {changed} of {len(views)} positions")


def _some_views() -> list[View]:
    views, player = [], rummy.computer("hard")
    for seats, rules in map(SET_UPS.__getitem__, COMPARED_ON):
        game = rummy.new_game(rules, seats, seed=1)
        while not game.table.result:
            views.append(game.view(game.table.to_move))
            game.play(player.choose(views[-1]))
    return views


def _choices(view: View) -> tuple[Move, Move, float]:
    best = analysis.turns(view)[0]
    return hard.choose(view), best.moves[0], best.points
