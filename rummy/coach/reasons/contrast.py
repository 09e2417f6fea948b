"""Two turns side by side, and what can be said of them."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from rummy.coach.case import Case
from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.players.engine.house import GIN, RUMMY, RUMMY_500
from rummy.players.engine.reading import game_of
from rummy.players.risk import risk_of
from rummy.players.turn import Turn
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.melds import in_order
from rummy.rules.moves import Meld, PutDown
from rummy.rules.points import card_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS, RENEWALS
from rummy.wording.phrases import Names, chip, listed, meld_chips

MOST_NAMED = 4  # cards in one list
FEW_CARDS = 4  # a hand so small may go out at any turn
CLOSE_IN_WINS = 0.005


class Worth(Struct, frozen=True):
    """Roughly what each thing is worth in points, so that the largest difference is named."""

    gift: float  # a discard that the next player is sure to use
    out: float  # one more card to draw for
    way: float  # one more meld that is two cards off
    point: float  # of deadwood
    card: float  # in a meld, not loose
    close: float  # two turns that differ by less are alike


WORTHS = {
    RUMMY: Worth(5, 1, 0.15, 0.17, 3, 0.4),
    RUMMY_500: Worth(15, 1.5, 0.45, 0.2, 5, 1.2),
    GIN: Worth(8, 1, 0.15, 0.45, 3, 0.5),
}


class Reason(Struct, frozen=True):
    kind: str
    words: str
    weight: float = 0


class Contrast:
    """`ours` is the advice, and `theirs` what the player would otherwise do."""

    def __init__(self, view: View, ours: Turn, theirs: Turn, names: Names | None) -> None:
        self.view, self.table, self.rules = view, view.table, view.rules
        self.ours, self.theirs = Case(view, ours), Case(view, theirs)
        self.tracked, self.worth = track(view), WORTHS[game_of(view.rules)]
        self._names, self.points, self.seats = names, card_points(view.rules), len(self.table.held)
        self.next = (view.seat + 1) % self.seats
        others = [(view.seat + n) % self.seats for n in range(1, self.seats)]
        self.nearest = min(others, key=self.table.held.__getitem__)
        self.fewest = self.table.held[self.nearest]
        self.gap = ours.points - theirs.points
        self.draws_left = referee(self.rules).draws_left(self.table)

    @property
    def close(self) -> bool:
        ours, theirs = self.ours.turn, self.theirs.turn
        margin = 0.5 if ours.exact and theirs.exact else self.worth.close
        alike = self.gap < margin and ours.wins - theirs.wins < CLOSE_IN_WINS
        return alike and self.ours.out == self.theirs.out

    @property
    def fairly_close(self) -> bool:
        """Near enough to be called close, where nothing plain parts them."""
        more_wins = self.ours.turn.wins - self.theirs.turn.wins
        return self.gap < 2.5 * self.worth.close and more_wins < 2 * CLOSE_IN_WINS

    @property
    def last_turn(self) -> bool:
        """The discard will end the hand."""
        return self.draws_left == 0 or self.ours.after.idle_turns >= MOST_IDLE_TURNS

    @property
    def draws_again(self) -> bool:
        """Whether the stock will last until the player's next turn, if all draw from it."""
        left = self.table.stock if self.draws_left is None else self.draws_left
        return left >= self.seats and not self.last_turn

    @property
    def pile_returns(self) -> bool:
        """It will become the stock, and soon enough to matter."""
        renewable = self.table.renewals < RENEWALS[self.rules.stock_end]
        return renewable and self.table.stock < 4 * self.seats

    @property
    def to_come(self) -> Cards:
        """Every card that might yet reach the player."""
        dug = self.pile_returns or self.rules.variant.spread_pile
        hidden = sum(self.tracked.known, self.tracked.unseen)
        return hidden + (self.tracked.pile if dug else NO_CARDS)

    def name(self, seat: int, first: bool = False) -> str:
        """With `first`, as it begins a sentence."""
        if self._names:
            return self._names.by_seat[seat]
        several = "the next player" if seat == self.next else "another player"
        words = "your opponent" if self.seats == 2 else several
        return words.capitalize() if first else words

    def shown(self, move: PutDown) -> str:
        if isinstance(move, Meld):
            return meld_chips(in_order(move.cards, self.rules.aces), most=4)
        return chip(move.card)

    @cached_property
    def our_risk(self) -> float:
        return risk_of(self.view, self.ours.turn.moves) or 0

    @cached_property
    def their_risk(self) -> float:
        return risk_of(self.view, self.theirs.turn.moves) or 0


def either(cards: Iterable[Card]) -> str:
    """The first few of them."""
    return listed([chip(card) for card in dict.fromkeys(cards)][:MOST_NAMED], "or")
