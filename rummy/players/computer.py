"""A computer player: one of the four levels, or a regular."""

from random import Random

from rummy.game.view import View
from rummy.players.regulars import PLAYERS, hands_studied
from rummy.rules.events import Discarded
from rummy.rules.moves import Move


class Computer:
    """Public: `choose`."""

    def __init__(self, name: str, seed: int) -> None:
        self._player = PLAYERS[name]
        self._seed = seed

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise TypeError(f"choose wants game.view(seat), not a {type(view).__name__}")
        if not view.to_move:
            raise ValueError(f"it is not seat {view.seat}'s move")
        player, thought = self._player, self._chance_for_turn(view)
        # Imported at the first move, to keep them, and numpy above all, off the launch path.
        if thought < player.as_expert + player.as_hard * self._studies_this_hand(view):
            from rummy.players import analysis

            return analysis.turns(view)[0].moves[0]
        if thought < player.as_expert + player.as_hard:
            from rummy.players import hard

            return hard.choose(view, player.habit)
        from rummy.players import slips

        chance = Random(f"{self._seed} {view.cards.bits} {len(view.events)}")
        return slips.choose(view, player.slips, chance)

    def _studies_this_hand(self, view: View) -> bool:
        """Whether it plays as Expert in place of Hard. The answer holds all through a hand."""
        chance = Random(f"{self._seed} {view.standings.totals} {view.table.dealer}").random()
        return chance < hands_studied(view.rules, len(view.table.held))

    def _chance_for_turn(self, view: View) -> float:
        """A random number that stays the same through a turn, so that one level plays all of it."""
        thrown = [int(event.card) for event in view.events if isinstance(event, Discarded)]
        return Random(f"{self._seed} {len(view.earlier)} {view.table.dealer} {thrown}").random()


def computer(level: str, seed: int = 0) -> Computer:
    if not isinstance(level, str) or level not in PLAYERS:
        raise ValueError(f"the level must be one of {', '.join(PLAYERS)}, not {level!r}")
    return Computer(level, seed)
