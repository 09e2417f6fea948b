"""One hand's state, frozen: the table that everyone sees, and the cards that they don't."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.rules.cards import JOKER, Card, Cards
from rummy.rules.deadwood import Showdown
from rummy.rules.melds import TableMeld
from rummy.rules.moves import Take
from rummy.rules.options import Rules

Phase: TypeAlias = Literal["offer", "draw", "play", "call", "over"]
Outcome: TypeAlias = Literal["out", "rummy", "blocked", "knock", "undercut", "gin", "big_gin"]


class Deal(Struct, frozen=True):
    dealer: int
    cards: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]  # top card last
    stock: tuple[Card, ...]  # top card first


class Result(Struct, frozen=True):
    outcome: Outcome
    seat: int  # who made the last move
    scores: tuple[int, ...]
    cards: tuple[Cards, ...]  # every hand, now face up
    counts: bool = True  # towards a fixed number of deals
    showdown: Showdown | None = None


class Table(Struct, frozen=True):
    """All that is public. With one seat's cards it decides that seat's legal moves."""

    rules: Rules
    dealer: int
    to_move: int
    phase: Phase
    held: tuple[int, ...]  # how many cards each seat has
    pile: tuple[Card, ...]
    stock: int
    melds: tuple[TableMeld, ...] = ()
    turns: int = 0  # finished so far
    idle_turns: int = 0  # in a row, this one included, without a draw from the stock
    renewals: int = 0  # times the pile has become the stock
    opened: frozenset[int] = frozenset()  # seats that put cards down in an earlier turn
    put_down: bool = False  # in this turn
    melded: bool = False  # in this turn
    taken: Card | None = None  # from the top of the pile in this turn, and still held
    owed: Card | None = None  # taken from the pile, and must reach the table before the discard
    joker_won: bool = False  # Rommé: by a swap, so a joker must go down before the discard
    discarder: int | None = None  # Rummy 500: whose discard may now be called
    knock_limit: int = 0
    doubled: bool = False  # Gin: by a spade as the first upcard
    result: Result | None = None

    @property
    def debts(self) -> tuple[Card, ...]:
        """The cards that the seat to move must put down before it discards."""
        owed = () if self.owed is None else (self.owed,)
        return (*owed, JOKER) if self.joker_won else owed

    def taken_by(self, take: Take) -> tuple[Card, ...]:
        """The deepest first."""
        return self.pile[take.place(self.pile) :]

    def melds_with(self, number: int, meld: TableMeld) -> tuple[TableMeld, ...]:
        return (*self.melds[:number], meld, *self.melds[number + 1 :])


class State(Struct, frozen=True):
    table: Table
    cards: tuple[Cards, ...]
    stock: tuple[Card, ...]
