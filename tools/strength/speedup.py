"""Swap the players' reckoning for its compiled form, to play the same games several times faster.

The referee, the views and everything else stay as they are in the game.
"""

from functools import cache

from rummy.players import candidates, hard
from tools.train.compiler import compiled


@cache
def compile_players() -> None:
    for module, names in ((candidates, ("search", "judge")), (hard, ("plan_turn", "plan_take"))):
        for name in names:
            setattr(module, name, compiled(getattr(module, name)))
