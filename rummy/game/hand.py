"""The record of one hand: its deal, its moves, and where they have led."""

from collections.abc import Iterator

from rummy.game.view import HANDS_RECALLED, Earlier, View
from rummy.rules.cards import Card
from rummy.rules.events import Event, seen_by
from rummy.rules.moves import Move
from rummy.rules.referee import referee
from rummy.rules.rummy import Shuffle
from rummy.rules.standings import Standings
from rummy.rules.state import Deal, State


class Hand:
    def __init__(self, deal: Deal, standings: Standings, earlier: Earlier = ()) -> None:
        self.deal = deal
        self.standings = standings  # before this hand
        self.earlier = earlier
        self.referee = referee(standings.rules)
        self.state: State = self.referee.start(standings.rules, deal)
        self.moves: list[Move] = []
        self.movers: list[int] = []  # the seat behind each move
        self.reshuffles: list[tuple[Card, ...]] = []
        self.events: list[Event] = []

    def play(self, move: Move, shuffle: Shuffle) -> None:
        """Make a move that is known to be legal."""

        def recorded(pile: tuple[Card, ...]) -> tuple[Card, ...]:
            self.reshuffles.append(shuffle(pile))
            return self.reshuffles[-1]

        seat = self.state.table.to_move
        move = self.referee.in_full(self.state.table, self.state.cards[seat], move)
        self.state, events = self.referee.apply(self.state, move, recorded)
        self.moves.append(move)
        self.movers.append(seat)
        self.events += events

    def replay(self) -> Iterator["Hand"]:
        """One copy of this hand, yielded as dealt and again after each move."""
        again = Hand(self.deal, self.standings, self.earlier)
        yield again
        for move in self.moves:
            again.play(move, lambda _: self.reshuffles[len(again.reshuffles)])
            yield again

    def after(self, moves: int) -> "Hand":
        """A copy of this hand as it stood after that many moves."""
        return next(hand for hand in self.replay() if len(hand.moves) == moves)

    def view(self, seat: int) -> View:
        events = tuple([seen_by(seat, event) for event in self.events])
        return View(
            seat, self.state.cards[seat], self.state.table, self.standings, events, self.earlier
        )

    def recalled(self) -> Earlier:
        """What the next hand remembers."""
        return (*self.earlier, tuple([seen_by(None, e) for e in self.events]))[-HANDS_RECALLED:]
