"""What one seat has seen. There is no path from here to a hidden card or the game's number."""

from msgspec import Struct

from rummy.rules.cards import Cards
from rummy.rules.events import Event
from rummy.rules.moves import Move
from rummy.rules.options import Rules
from rummy.rules.referee import referee
from rummy.rules.refusals import Refusal
from rummy.rules.standings import Standings
from rummy.rules.state import Table

# The events of the last few hands, as anyone at the table saw them.
Earlier = tuple[tuple[Event, ...], ...]
HANDS_RECALLED = 4


class View(Struct, frozen=True):
    seat: int
    cards: Cards
    table: Table
    standings: Standings  # before this hand
    events: tuple[Event, ...]  # this hand's
    earlier: Earlier

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def to_move(self) -> bool:
        return self.table.phase != "over" and self.table.to_move == self.seat

    def legal_moves(self) -> list[Move]:
        return referee(self.rules).legal_moves(self.table, self.cards) if self.to_move else []

    def refusal(self, move: Move) -> Refusal | None:
        """Why this seat, being the one to move, may not make this move."""
        return referee(self.rules).refusal(self.table, self.cards, move)
