"""How far each person has got with their puzzles, kept in practice.json.

A slip is known by its place in a game, so nothing here depends on how the networks judge it.
"""

from collections.abc import Mapping
from datetime import date

import msgspec
from msgspec import Struct

from rummy.game.json_text import read_json
from rummy.storage.folder import Folder, cause, patiently
from rummy.storage.summaries import Summary

FORMAT = 1
DAYS_TO_LEARN = 2


class Slip(Struct, frozen=True):
    game: str  # its identity
    hand: int
    place: int


class Tries(Struct):
    slip: Slip
    last: date
    solved: list[date] = []


class Progress(Struct):
    starters: list[str] = []  # the ids of those solved
    slips: list[Tries] = []


class _Version(Struct):
    format: int


class _Written(Struct):
    format: int
    people: dict[str, Progress]


class Pile(Struct):
    """A person's slips. Each is due with the name of its game's file."""

    due: list[tuple[str, Slip]] = []
    resting: int = 0  # tried today
    learnt: int = 0


class Practice:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._file = folder, folder.root / "practice.json"
        self._people: dict[str, Progress] = {}
        self._remark, self._may_write = "", True
        if folder.holds(self._file):
            self._read()

    def _read(self) -> None:
        try:
            written = read_json(patiently(self._file.read_bytes))
            if msgspec.convert(written, _Version).format > FORMAT:
                self._leave_alone("it comes from a newer Rummy")
            else:
                self._people = msgspec.convert(written, _Written).people
                msgspec.json.encode(self._people)  # half a character can be read, but not saved
        except OSError as error:
            self._leave_alone(cause(error))
        except (ValueError, msgspec.ValidationError):
            self._people = {}
            self._folder.set_aside(self._file)
            self._remark = "Your practice record was damaged. It is kept in the folder “damaged”."

    def _leave_alone(self, why: str) -> None:
        self._may_write = False
        self._remark = f"Your practice record can’t be read, so today’s is not kept: {why}."

    @property
    def trouble(self) -> str:
        """A sentence for the player, if there is any."""
        unsaved = self._folder.trouble
        return f"Your practice can’t be saved yet: {unsaved}." if unsaved else self._remark

    def of(self, person: str) -> Progress:
        return self._people.get(person, Progress())

    def note_starter(self, person: str, id_: str) -> None:
        solved = self._people.setdefault(person, Progress()).starters
        if id_ not in solved:
            solved.append(id_)
            self._save()

    def note_try(self, person: str, slip: Slip, right: bool, today: date) -> int | None:
        """Only a day's first try counts. For that, returns on how many days it has been solved."""
        begun = self._people.setdefault(person, Progress()).slips
        tries = next((tries for tries in begun if tries.slip == slip), None)
        if tries is None:
            begun.append(tries := Tries(slip, today))
        elif tries.last == today:
            return None
        tries.last = today
        if right and today not in tries.solved:
            tries.solved.append(today)
        self._save()
        return len(tries.solved)

    def pile(self, person: str, games: Mapping[str, Summary], today: date) -> Pile:
        """Those that were begun on an earlier day are due first, and then the latest."""
        names = {game.identity: name for name, game in games.items()}
        begun = [tries for tries in self.of(person).slips if tries.slip.game in names]
        pile = Pile()
        for tries in begun:
            if len(tries.solved) >= DAYS_TO_LEARN:
                pile.learnt += 1
            elif tries.last == today:
                pile.resting += 1
            else:
                pile.due.append((names[tries.slip.game], tries.slip))
        used = {(tries.slip.game, tries.slip.hand) for tries in begun}
        for identity, name in reversed(names.items()):
            for hand, grade in sorted(games[name].grades.items(), reverse=True):
                if grade.slip is not None and (identity, hand) not in used:
                    pile.due.append((name, Slip(identity, hand, grade.slip)))
        return pile

    def _save(self) -> None:
        if self._may_write:
            written = msgspec.json.encode(_Written(FORMAT, self._people))
            self._folder.change(self._file, msgspec.json.format(written, indent=1) + b"\n")
