"""What the window keeps in a game's notes. They come from a file, so nothing in them is trusted."""

from contextlib import suppress
from typing import Any, Literal

from rummy.game.game import Game, Seat
from rummy.players.regulars import REGULARS
from rummy.rules.cards import BadNotation, Card, row, spell
from rummy.sitting.order import SORTS, Sort

# Up to version 1.1 this was the first person's id on every computer.
OLD_FIRST_PERSON = "first"


def humans(game: Game) -> list[int]:
    """Their seats. Raises ValueError if there is none."""
    seats = [n for n, seat in enumerate(game.seats) if seat.player == "human"]
    if not seats:
        raise ValueError("every seat of this game is a computer’s, and the window needs a human")
    return seats


def noted_by_seat(game: Game, key: Literal["portraits", "regulars"]) -> list[str]:
    """One for each seat, and empty where there is none."""
    noted = game.notes.get(key)
    words = dict(enumerate(noted)) if isinstance(noted, list) else {}
    return [word if isinstance(word := words.get(n), str) else "" for n in range(len(game.seats))]


def note_by_seat(game: Game, key: Literal["portraits", "regulars"], words: list[str]) -> None:
    if any(words):
        game.notes[key] = words


def regular_in(seat: Seat, noted: str) -> str:
    """Which regular sits there. Empty for a person, or for a plain computer."""
    # A seat named Mabel at Normal plays just as the regular does, so it counts even with no note.
    name = noted or ("mabel" if seat.name == "Mabel" else "")
    return name if name in REGULARS and REGULARS[name].level == seat.player else ""


def regulars_of(game: Game) -> tuple[str, ...]:
    return tuple(map(regular_in, game.seats, noted_by_seat(game, "regulars")))


class GameNotes:
    def __init__(self, game: Game) -> None:
        self._notes = game.notes

    @property
    def began(self) -> str:
        return str(self._notes.get("began"))

    @property
    def dealt_here(self) -> bool:
        return "began" in self._notes and not self.has("opened")

    def begin(self, when: str) -> None:
        self._notes["began"] = when

    def has(self, mark: Literal["replayed", "opened"]) -> bool:
        return bool(self._notes.get(mark))

    def mark(self, mark: Literal["replayed", "opened"]) -> None:
        self._notes[mark] = True


def disown(game: Game) -> None:
    """A game from elsewhere counts for no one, whatever its notes say."""
    GameNotes(game).mark("opened")
    for seat in humans(game):
        PersonNotes(game, seat).note_person("")


def claim(game: Game, seat: int, person: str, when: str) -> None:
    """From now on the game counts for that person, as if they had dealt it."""
    if game.notes.pop("opened", None):
        for other in humans(game):
            PersonNotes(game, other).note_person("")
    game.notes.setdefault("began", when)
    PersonNotes(game, seat).note_person(person)


class PersonNotes:
    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat, self._key = game, seat, f"seat {seat}"

    def _read(self) -> dict[str, Any]:
        notes = self._game.notes
        mine = notes.get(self._key)
        if mine is None and self._seat == humans(self._game)[0]:
            # Up to version 1.1 the first person's notes stood at the top.
            old = {
                key: notes[key] for key in ("person", "assisted", "sort", "order") if key in notes
            }
            mine = {"person": OLD_FIRST_PERSON} | old
        mine = dict(mine) if isinstance(mine, dict) else {}
        if mine.pop("assisted", None):  # those versions marked a whole game as helped
            mine["helped"] = list(range(len(self._game.hands)))
        return mine

    def _write(self, **changes: object) -> None:
        self._game.notes[self._key] = self._read() | changes

    @property
    def person(self) -> str:
        """The id of the person whose game it is. Empty for no one."""
        noted = self._read().get("person")
        return noted if isinstance(noted, str) and noted.isprintable() else ""

    def note_person(self, person: str) -> None:
        self._write(person=person)

    @property
    def helped_hands(self) -> list[int]:
        """The hands in which they had a hint or odds, or undid a move after seeing more. From 0."""
        noted = self._read().get("helped")
        return [n for n in range(len(self._game.hands)) if isinstance(noted, list) and n in noted]

    @property
    def helped(self) -> bool:
        return bool(self.helped_hands)

    def mark_helped(self) -> None:
        self._write(helped=sorted({*self.helped_hands, len(self._game.hands) - 1}))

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
