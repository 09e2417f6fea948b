"""A game with one person at the table: their moves, their card order, undo, and the computers."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from rummy.game.game import Game
from rummy.game.view import View
from rummy.players.computer import computer
from rummy.rules.cards import BadNotation, Card, row, spell
from rummy.rules.moves import Draw, Move, Pass
from rummy.sitting.order import SORTS, Sort, sorted_cards
from rummy.task import Task


def human_seat(game: Game) -> int:
    humans = [n for n, seat in enumerate(game.seats) if seat.player == "human"]
    if len(humans) != 1:
        raise ValueError(f"the window needs exactly one human seat, and this has {len(humans)}")
    return humans[0]


class Sitting:
    """`save` is called after every change. Practice has none, and so leaves no trace."""

    def __init__(
        self, game: Game, save: Callable[[Game], None] | None = None, sort: Sort = "suit"
    ) -> None:
        self.game = game
        self.seat = human_seat(game)
        self.names = game.names(self.seat)
        self.view: View = game.view(self.seat)
        self._save = save
        self._undone: list[list[Move]] = []
        self._thought: Task[Move] | None = None
        # Notes come from a file, so nothing in them is trusted.
        usual: Sort = "melds" if game.rules.variant.knocking else sort
        self.sort: Sort = next((s for s in SORTS if s == game.notes.get("sort")), usual)
        # Once the player has moved a card, the order is theirs until they sort or the hand ends.
        self._own_order: list[Card] = []
        with suppress(BadNotation):
            self._own_order = list(dict.fromkeys(row(str(game.notes.get("order", "")))))
        self.order = self._ordered()

    @property
    def practice(self) -> bool:
        return self._save is None

    @property
    def arranged(self) -> bool:
        return bool(self._own_order)

    @property
    def assisted(self) -> bool:
        return self.game.notes.get("assisted") is True

    def play(self, *moves: Move) -> None:
        for move in moves:
            self.game.play(move)
        self._undone.clear()
        if self.view.to_move and self.view.table.phase != "play":
            # A card that comes back after a whole round is new, and goes to the end.
            self._own_order = self.order if self._own_order else []
        self._changed()

    def next_hand(self) -> None:
        self.game.next_hand()
        self._undone.clear()
        self._own_order = []
        self._changed()

    def computer_move(self) -> Move | None:
        """The move of the computer whose turn it is, once it has thought. Never waits."""
        if self._thought is None:
            seat = self.game.table.to_move
            # Seeded by the seat: the game's number never reaches a computer player.
            player, view = computer(self.game.seats[seat].player, seat), self.game.view(seat)
            self._thought = Task(lambda: player.choose(view))
            return None
        return self._thought.result() if self._thought.done else None

    def arrange(self, order: Sequence[Card]) -> None:
        self._own_order = list(order)
        self._reordered()

    def sort_next(self) -> None:
        """Sort the next way; from the player's own order, the way it was last sorted."""
        if not self._own_order:
            self.sort = SORTS[(SORTS.index(self.sort) + 1) % len(SORTS)]
        self._own_order = []
        self._reordered()

    def _last_own_move(self) -> int | None:
        hand = self.game.hand
        own = [n for n, seat in enumerate(hand.movers) if seat == self.seat]
        return own[-1] if own and not hand.state.table.result else None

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
            self.game.notes["assisted"] = True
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

    def _changed(self) -> None:
        self._thought = None
        self.view = self.game.view(self.seat)
        self._reordered()

    def _ordered(self) -> list[Card]:
        held = self.view.cards
        if not self._own_order:
            return sorted_cards(held, self.sort, self.game.rules)
        # Cards that have left keep their places, so that undo returns each to where it was.
        self._own_order += [card for card in held if card not in self._own_order]
        return [card for card in self._own_order if card in held]

    def _reordered(self) -> None:
        self.order = self._ordered()
        self.game.notes.update(sort=self.sort, order=spell(self._own_order))
        if self._save:
            self._save(self.game)
