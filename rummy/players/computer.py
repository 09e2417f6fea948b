"""A computer player of a given level."""

from random import Random

from rummy.game.game import LEVELS
from rummy.game.view import View
from rummy.rules.moves import Move


class Computer:
    """Public: `choose`."""

    def __init__(self, level: str, seed: int) -> None:
        self.level = level
        self.seed = seed

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise TypeError(f"choose wants game.view(seat), not a {type(view).__name__}")
        if not view.to_move:
            raise ValueError(f"it is not seat {view.seat}'s move")
        # Imported at the first move, to keep them, and numpy above all, off the launch path.
        if self.level in ("easy", "normal"):
            from rummy.players import slips

            chance = Random(f"{self.seed} {view.cards.bits} {len(view.events)}")
            return slips.choose(view, slips.EASY if self.level == "easy" else slips.NORMAL, chance)
        if self.level == "hard":
            from rummy.players import hard

            return hard.choose(view)
        from rummy.players import analysis

        return analysis.turns(view)[0].moves[0]


def computer(level: str, seed: int = 0) -> Computer:
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    return Computer(level, seed)
