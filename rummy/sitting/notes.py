"""What the window keeps in a game's notes. They come from a file, so nothing in them is trusted."""

from contextlib import suppress
from typing import Any, Literal

from rummy.game.game import Game
from rummy.rules.cards import BadNotation, Card, row, spell
from rummy.sitting.order import SORTS, Sort

FIRST_PERSON = "first"  # whose every game was, before there were several


def humans(game: Game) -> list[int]:
    """Their seats. Raises ValueError if there is none."""
    seats = [n for n, seat in enumerate(game.seats) if seat.player == "human"]
    if not seats:
        raise ValueError("every seat of this game is a computer’s, and the window needs a human")
    return seats


def noted_portraits(game: Game) -> list[str]:
    """By seat, as far as they go."""
    noted = game.notes.get("portraits")
    return (
        [face if isinstance(face, str) else "" for face in noted] if isinstance(noted, list) else []
    )


def note_portraits(game: Game, portraits: list[str]) -> None:
    if any(portraits):
        game.notes["portraits"] = portraits


class GameNotes:
    def __init__(self, game: Game) -> None:
        self._notes = game.notes

    @property
    def began(self) -> str:
        return str(self._notes.get("began"))

    def begin(self, when: str) -> None:
        self._notes["began"] = when

    def has(self, mark: Literal["replayed", "opened"]) -> bool:
        return bool(self._notes.get(mark))

    def mark(self, mark: Literal["replayed", "opened"]) -> None:
        self._notes[mark] = True


class PersonNotes:
    """The first person's are at the top of the notes, as they are when no one else plays."""

    def __init__(self, game: Game, seat: int) -> None:
        self._notes = game.notes
        self._name = game.names().by_seat[seat]
        self._key = None if seat == humans(game)[0] else f"seat {seat}"

    def _read(self) -> dict[str, Any]:
        mine = self._notes.get(self._key) if self._key else self._notes
        return mine if isinstance(mine, dict) else {}

    def _write(self, **changes: object) -> None:
        self._notes.update({self._key: self._read() | changes} if self._key else changes)

    @property
    def person(self) -> str:
        """Whose statistics it counts for. A further human in a file goes by their name."""
        noted = self._read().get("person")
        if isinstance(noted, str) and noted.isprintable() and noted:
            return noted
        return f"{self._key}, {self._name}" if self._key else FIRST_PERSON

    def note_person(self, person: str) -> None:
        self._write(person=person)

    @property
    def helped(self) -> bool:
        """By a hint, or by taking back a move after seeing more."""
        return bool(self._read().get("assisted"))

    def mark_helped(self) -> None:
        self._write(assisted=True)

    @property
    def sort(self) -> Sort | None:
        return next((sort for sort in SORTS if sort == self._read().get("sort")), None)

    @property
    def order(self) -> tuple[Card, ...]:
        with suppress(BadNotation):
            return row(str(self._read().get("order", "")))
        return ()

    def keep_arrangement(self, sort: Sort, order: list[Card]) -> None:
        self._write(sort=sort, order=spell(order))
