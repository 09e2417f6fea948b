"""Watches Expert play, and reports whether the chances that it gave came true."""

from functools import reduce

import numpy as np

from rummy.game.game import Game
from rummy.players.analysis import turns
from rummy.players.engine import imagine
from rummy.players.engine.laydowns import could_use
from rummy.players.engine.memory import bag_of, bit_of
from rummy.players.engine.reading import position_in, table_in
from rummy.players.risk import risk_of
from rummy.players.turn import Turn
from rummy.rules.moves import Discard

# Fewer cases than this in a tenth say nothing.
FEWEST = 200
# Each discard is a case of its own, so this many are enough. A game's chances share one result.
MOST_RISKS = 20_000


def by_tenths(said: np.ndarray, happened: np.ndarray) -> str:
    """The chance given less the share that came true, in points, from the lowest tenth up."""
    tenths = np.minimum(9, (10 * said).astype(int))
    gaps = [(said - happened)[tenths == tenth] for tenth in range(10)]
    return " | ".join(f"{100 * gap.mean():+.1f}" if len(gap) >= FEWEST else "" for gap in gaps)


class Odds:
    def __init__(self) -> None:
        self._wins: list[tuple[float, bool]] = []
        self._risks: list[tuple[float, bool]] = []
        self._said: list[tuple[float, int]] = []  # in the game being played, with the seat

    def watch(self, game: Game) -> None:
        """Expert is about to move."""
        view = game.view(game.table.to_move)
        listed = turns(view)
        if view.table.phase != "play":
            self._said.append((listed[0].wins, view.seat))
        elif isinstance(listed[0].moves[0], Discard) and len(self._risks) < MOST_RISKS:
            # The best turn, and one of the others by turns.
            for turn in dict.fromkeys((listed[0], listed[len(self._risks) % len(listed)])):
                self._note_risk(game, turn)

    def settle(self, game: Game) -> None:
        """The game is over. With two seats, each chance counts as the other's too."""
        found = [(chance, seat == game.standings.winner) for chance, seat in self._said]
        others = [(1 - chance, not won) for chance, won in found] if len(game.seats) == 2 else []
        self._wins += found + others
        self._said = []

    def rows(self) -> dict[str, str]:
        cases = {"wins": self._wins, "risk": self._risks}
        return {name: by_tenths(*np.array(some).T) for name, some in cases.items() if some}

    def _note_risk(self, game: Game, turn: Turn) -> None:
        """With whether the next seat's real hand could use the card."""
        view, (*puts, last) = game.view(game.table.to_move), turn.moves
        if isinstance(last, Discard) and (risk := risk_of(view, turn.moves)):
            theirs = bag_of(game.hand.state.cards[(view.seat + 1) % len(view.table.held)])
            after = reduce(imagine.after, puts, view)
            at, card = position_in(after), bit_of(last.card)
            used = could_use(card, theirs, at.rivals.next, table_in(after), at.house)
            self._risks.append((risk, used))
