"""How far each person has got with their puzzles, kept in practice.json.

A slip is identified by its place in a game, so nothing here depends on how the networks judge it.
"""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

import msgspec
from msgspec import Struct

from rummy.storage.folder import Folder, cause, patiently
from rummy.storage.salvage import is_newer, read_object, salvage, write_over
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
    hinted: dict[str, date] = {}  # when each starter's hint was last seen

    def add(self, other: "Progress") -> None:
        """Where both have tried a slip, the one who got further counts."""
        self.starters = list(dict.fromkeys(self.starters + other.starters))
        both = sorted(self.slips + other.slips, key=lambda tries: len(tries.solved))
        self.slips = list({tries.slip: tries for tries in both}.values())
        self.hinted |= other.hinted


class _Written(Struct):
    people: dict[str, Progress]


class Pile(Struct):
    """A person's slips. Each one that is due comes with the name of its game's file."""

    due: list[tuple[str, Slip]] = []
    resting: int = 0  # tried today
    learnt: int = 0


class Practice:
    """`owner` gives today's id for one that a person had before, or nothing."""

    def __init__(self, folder: Folder, owner: Callable[[str], str] = str) -> None:
        self._folder, self._file, self._owner = folder, folder.root / "practice.json", owner
        self._as_read: dict[str, Any] = {}
        self._people: dict[str, Progress] = {}
        self._remark, self._may_write = "", True
        if folder.holds(self._file):
            self._read()

    def _read(self) -> None:
        dropped: list[str] = []
        try:
            written = read_object(patiently(self._file.read_bytes))
            if is_newer(written, FORMAT):
                self._leave_alone("it comes from a newer Rummy")
                return
            self._as_read = salvage(written, _Written, dropped)
        except OSError as error:
            self._leave_alone(cause(error))
        except (ValueError, msgspec.ValidationError):
            self._set_aside("Your practice record was damaged.")
        else:
            self._people = msgspec.convert(self._as_read, _Written).people
            self.regroup()
            if dropped:
                self._set_aside("A damaged part of your practice record was left out.")
                self._save()

    def _set_aside(self, why: str) -> None:
        self._folder.set_aside(self._file)
        self._remark = f"{why} The old file is kept in the folder “damaged”."

    def regroup(self) -> None:
        """Move what was done under a former id to its person."""
        for id_ in list(self._people):
            if (owner := self._owner(id_)) not in (id_, ""):
                self._people.setdefault(owner, Progress()).add(self._people.pop(id_))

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

    def note_hint(self, person: str, id_: str, today: date) -> None:
        self._people.setdefault(person, Progress()).hinted[id_] = today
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
        """Slips tried on an earlier day come first, and then new ones, the latest first."""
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
            written = write_over(self._as_read, _Written(self._people), FORMAT)
            self._folder.change(self._file, written)
