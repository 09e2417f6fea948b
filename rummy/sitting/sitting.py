"""A game being played: the moves of its people and computers, undo, and whose cards are up."""

from collections.abc import Callable, Collection
from datetime import date

from msgspec.structs import replace

from rummy.game.game import LEVELS, Game
from rummy.game.view import View
from rummy.players.computer import computer
from rummy.rules.cards import NO_CARDS
from rummy.rules.events import seen_by
from rummy.rules.moves import Draw, Move, Pass
from rummy.rules.opening import is_opening
from rummy.sitting.notes import PersonNotes, humans, regulars_of
from rummy.sitting.order import Sort
from rummy.sitting.person import Person, Seating
from rummy.sitting.pieces import Piece
from rummy.sitting.portraits import portraits
from rummy.task import Task


def human_seat(game: Game) -> int:
    return humans(game)[0]


class Sitting:
    """`save` is called after every change. Practice has none, and so leaves no trace.

    Given `alone`, only the person in that seat plays, and the computer stands in for any others.
    Given `day`, it is that day's deal: one hand, played beside the game in progress.
    """

    def __init__(
        self,
        game: Game,
        save: Callable[[Game], None] | None = None,
        sort: Sort = "suit",
        alone: int | None = None,
        day: date | None = None,
    ) -> None:
        self.game, self._save, self.day = game, save, day
        seats = humans(game) if alone is None else [alone]
        self.seat = seats[0]
        self.portraits, self.regulars = portraits(game), regulars_of(game)
        self.people = {seat: self._sit(seat, sort) for seat in seats}
        self._face_up = self.seat if len(seats) == 1 else None  # whose cards
        self.names = game.names(self._face_up)
        public = self._public_view(self.seat)
        self._onlooker = Person(public, self._seating(None), sort, id_="onlooker")
        self._undone: list[list[Move]] = []
        self._thought: Task[Move] | None = None
        self.undo_stop = 0  # the moves of this hand that cannot be taken back

    def _seating(self, you: int | None) -> Seating:
        return Seating(self.game.seats, self.game.names(you), self.portraits, self.regulars)

    def _sit(self, seat: int, sort: Sort) -> Person:
        notes = PersonNotes(self.game, seat)
        sort = notes.sort or ("melds" if self.game.rules.variant.knocking else sort)
        view, seating = self.game.view(seat), self._seating(seat)
        # People with no id still need distinct ones at a shared screen, as each has their own
        # tracker.
        id_ = notes.person or (f"seat {seat}" if len(humans(self.game)) > 1 else "")
        return Person(view, seating, sort, notes.order, lambda _: self.keep(), id_)

    @property
    def practice(self) -> bool:
        return self._save is None

    @property
    def person(self) -> Person:
        """Whose side of the game is on the screen. With the cards face down, no one's."""
        return self._onlooker if self._face_up is None else self.people[self._face_up]

    @property
    def face_down(self) -> bool:
        return self._face_up is None

    @property
    def must_cover(self) -> bool:
        """Whether the cards on show belong to one of several people, whose turn is over."""
        shared = len(self.people) > 1 and not self.face_down
        return shared and not self.game.table.result and not self.person.view.to_move

    @property
    def curtained(self) -> bool:
        """Whether someone must ask for their cards before play can go on. A call needs none."""
        view = self.person.view
        return self.face_down and view.to_move and view.table.phase != "call"

    def cover(self) -> None:
        self._onlooker.see(self._public_view(self.person.seat))
        self._face_up = None
        self._undone.clear()

    def uncover(self) -> None:
        self._face_up, self.undo_stop = self.person.seat, len(self.game.hand.moves)
        # An opening can be taken back until it is complete, even after the window was closed.
        while is_opening(self.game.hand.after(self.undo_stop).state.table):
            self.undo_stop -= 1

    def _public_view(self, last: int) -> View:
        """What all may see, from the seat of the person to move, or else of the `last` one."""
        table = self.game.table
        view = self.game.view(table.to_move if table.to_move in self.people else last)
        return replace(view, cards=NO_CARDS, events=tuple(seen_by(None, e) for e in view.events))

    @property
    def helped(self) -> bool:
        return not self.face_down and PersonNotes(self.game, self.person.seat).helped

    def mark_helped(self) -> None:
        if not self.face_down:
            PersonNotes(self.game, self.person.seat).mark_helped()
            self.keep()

    def play(self, *moves: Move, pieces: Collection[Piece] = ()) -> None:
        """`pieces` are the cards that the person chose, where they hold twins."""
        for move in moves:
            self.game.play(move)
        self._undone.clear()
        self._changed(pieces)

    def next_hand(self) -> None:
        self.game.next_hand()
        self._undone.clear()
        self.undo_stop = 0
        for seat, person in self.people.items():
            person.pick_up(self.game.view(seat))
        if len(self.people) > 1:
            self.cover()
        self._changed()

    def computer_move(self) -> Move | None:
        """The move of the computer whose turn it is, once it has thought. Never waits."""
        if self._thought is None:
            seat = self.game.table.to_move
            level = self.game.seats[seat].player
            level = self.regulars[seat] or (level if level in LEVELS else "expert")
            # Seeded by the seat: the game's number never reaches a computer player.
            player, view = computer(level, seat), self.game.view(seat)
            self._thought = Task(lambda: player.choose(view))
            return None
        return self._thought.peek()

    def stop_thinking(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None

    def _last_own_move(self) -> int | None:
        hand = self.game.hand
        own = [n for n, seat in enumerate(hand.movers) if seat == self._face_up]
        return own[-1] if own and own[-1] >= self.undo_stop and not self.game.table.result else None

    @property
    def can_undo(self) -> bool:
        return self._last_own_move() is not None

    @property
    def undo_is_free(self) -> bool:
        """Whether nothing hidden has been seen since the player's last move."""
        place, moves = self._last_own_move(), self.game.hand.moves
        return place is not None and moves[place] != Draw() and set(moves[place + 1 :]) <= {Pass()}

    def undo(self) -> None:
        """Take back the player's last move, and whatever the computers did after it."""
        place = self._last_own_move()
        if place is None:
            return
        if not self.undo_is_free:
            self.mark_helped()
        self._undone.append(self.game.hand.moves[place:])
        self.game.take_back(place)
        self._changed()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if not self._undone:
            return
        for move in self._undone.pop():
            # A file's recorded reshuffle is dropped on undo, so other cards may come this time.
            if self.game.refusal(move):
                self._undone.clear()
                break
            self.game.play(move)
        self._changed()

    def _changed(self, played: Collection[Piece] = ()) -> None:
        self.stop_thinking()
        for seat, person in self.people.items():
            person.see(self.game.view(seat), played if seat == self._face_up else ())
        if self.face_down:
            self._onlooker.see(self._public_view(self._onlooker.seat))
        self.keep()

    def keep(self) -> None:
        if self._save:
            for seat, person in self.people.items():
                PersonNotes(self.game, seat).keep_arrangement(person.sort, person.own_order)
            self._save(self.game)
