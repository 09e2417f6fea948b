"""The facts of a position and a turn, from which reasons are drawn."""

from collections.abc import Sequence
from functools import cached_property

from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.players.engine.outs import outs
from rummy.rules.cards import JOKER, NO_CARDS, Card, Cards, together
from rummy.rules.melds import melds_in
from rummy.rules.moves import Discard, Knock, LayOff, Meld, Move, Swap, Take, cards_played
from rummy.rules.points import card_points
from rummy.rules.referee import referee
from rummy.rules.rummy import RENEWALS

_ROUNDS_AHEAD = 4


class Case:
    """A view, and the turn to be explained: its moves to the end, or a draw or pass alone."""

    def __init__(self, view: View, turn: Sequence[Move]) -> None:
        self.view, self.turn, self.move = view, turn, turn[0]
        self.table, self.rules = view.table, view.rules
        self.tracked = track(view)
        self.points = card_points(view.rules)
        self.rival = "Your opponent" if len(view.table.held) == 2 else "An opponent"
        self.fewest = min(n for seat, n in enumerate(view.table.held) if seat != view.seat)
        self.hidden = self.tracked.unseen + together(self.tracked.known)
        # With the stock nearly out, the pile's cards are about to come round again.
        renewable = view.table.renewals < RENEWALS[view.rules.stock_end]
        if renewable and view.table.stock < _ROUNDS_AHEAD * len(view.table.held):
            self.hidden += self.tracked.pile
        # Rummy 500's pile can be dug into; elsewhere a covered card is gone.
        self.diggable = self.tracked.pile if view.rules.variant.spread_pile else NO_CARDS
        self.taken, self.after = NO_CARDS, view.table
        judge = referee(view.rules)
        if isinstance(self.move, Take):
            self.after = judge.after_take(view.table, self.move)
            self.taken = self.tracked.pile - Cards.of(self.after.pile)
        self.put_down = NO_CARDS
        for move in turn:
            if isinstance(move, Meld | LayOff | Swap):
                self.after = judge.after_put_down(self.after, move)
                self.put_down += cards_played(move)
        last = turn[-1]
        self.thrown = last.card if isinstance(last, Discard | Knock) else None
        gone = self.put_down if self.thrown is None else self.put_down + self.thrown
        self.left = (
            view.cards + self.taken + Cards.of(JOKER for m in turn if isinstance(m, Swap)) - gone
        )

    @property
    def card(self) -> Card:
        """The card taken or discarded; for a draw or a pass, the one left on the pile."""
        return self.move.card if isinstance(self.move, Take | Discard) else self.table.pile[-1]

    @cached_property
    def legal(self) -> list[Move]:
        return self.view.legal_moves()

    @cached_property
    def held_back(self) -> list[Meld | LayOff]:
        """What could go down now, and would still be in the hand after the discard."""
        moves = [move for move in self.legal if isinstance(move, Meld | LayOff)]
        return [move for move in moves if self.left.includes(cards_played(move))]

    @property
    def holding(self) -> str:
        melds = [cards_played(move) for move in self.held_back if isinstance(move, Meld)]
        if any(not one & other for one in melds for other in melds):
            return "Hold your melds"
        return "Hold your meld" if melds else "Don’t lay off yet"

    def trios(self, card: Card, among: Cards) -> list[Cards]:
        """The melds of three that the card makes with these."""
        melds = melds_in(among + card, self.rules.aces)
        return [meld for meld in melds if card in meld and len(meld) == 3]

    def lays_off(self, card: Card) -> bool:
        return any(card in meld.fits for meld in self.table.melds)

    def outs(self, hand: Cards) -> Cards:
        return outs(self.view, hand)
