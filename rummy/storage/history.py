"""The summaries of all the stored games. summaries.json is only a cache, rebuilt from them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy import __version__
from rummy.assets import asset
from rummy.game.file import load
from rummy.rules.options import VARIANTS
from rummy.storage.folder import Folder
from rummy.storage.summaries import Summary, summarize
from rummy.task import stop_if_cancelled

BATCH = 40  # the games read by each background task

_Stamp: TypeAlias = tuple[int, int]  # a file's size and time, to notice a change


class _Entry(Struct, frozen=True):
    stamp: _Stamp
    sides: tuple[Summary, ...]  # none, for a damaged file


class _Cache(Struct):
    seal: str
    games: msgspec.Raw


@cache
def _makers() -> bytes:
    """What a summary depends on besides its game: this program, and its networks."""
    files = sorted(path for path in asset("weights").rglob("*") if path.is_file())
    return sha256(b"".join([__version__.encode(), *(path.read_bytes() for path in files)])).digest()


def _seal(games: bytes) -> str:
    """A checksum of the version, weights and entries, to detect a stale or damaged cache."""
    return sha256(_makers() + games).hexdigest()


def _read_cache(file: Path) -> dict[str, _Entry]:
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        kept = msgspec.json.decode(file.read_bytes(), type=_Cache)
        if kept.seal == _seal(bytes(kept.games)):
            return msgspec.json.decode(kept.games, type=dict[str, _Entry])
    return {}


Found: TypeAlias = dict[str, _Entry | None]  # None for a file that could not be read


class History:
    """Games are keyed by their paths in the data folder: in date order, then those in progress."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._file = folder, folder.root / "summaries.json"
        self.trouble = ""  # why the games could not be listed
        self.unreadable: list[str] = []
        self._stamps, cached = self._list(), _read_cache(self._file)
        self._entries = {n: e for n, e in cached.items() if e.stamp == self._stamps.get(n)}
        self._unread = [name for name in self._stamps if name not in self._entries]
        self._unsaved = False

    def _list(self) -> dict[str, _Stamp]:
        folder, stamps = self._folder, {}
        kept: list[Path] = []
        folder.wait()
        try:
            # Not glob, which takes a folder that it may not read for an empty one.
            for place in (folder.games, folder.days):
                with suppress(FileNotFoundError):
                    kept += [path for path in place.iterdir() if path.suffix == ".rummy"]
        except OSError as error:
            self.trouble = (error.strerror or str(error)).lower()
        going_on = (*map(folder.paused, VARIANTS), folder.current)
        for path in (*sorted(kept, key=lambda path: path.name), *going_on):
            name = path.relative_to(folder.root).as_posix()
            with suppress(OSError):
                status = path.lstat()
                stamps[name] = status.st_size, status.st_mtime_ns
        return stamps

    def is_kept(self, name: str) -> bool:
        return name.startswith(f"{self._folder.games.name}/")

    def games_of(self, person: str, owner: Callable[[str], str]) -> dict[str, Summary]:
        """Oldest first. `owner` gives today's id for the one in a game's notes."""
        games = {}
        for name in self._stamps:
            for side in reversed(self._entries[name].sides if name in self._entries else ()):
                if owner(side.person) == person:
                    games[name] = side
        return games

    def sides(self, name: str) -> tuple[Summary, ...]:
        return self._entries[name].sides

    @property
    def damaged(self) -> list[str]:
        return sorted(name for name, entry in self._entries.items() if not entry.sides)

    @property
    def read(self) -> int:
        return len(self._entries)

    @property
    def unread(self) -> int:
        return len(self._unread)

    def reading(self) -> Callable[[], Found]:
        """Slow work for another thread: the newest of the games that are not yet read."""
        return partial(self._read, self._unread[-BATCH:])

    def _read(self, names: Sequence[str]) -> Found:
        found: Found = {}
        for name in names:
            stop_if_cancelled()
            try:
                found[name] = _Entry(self._stamps[name], summarize(load(self._folder.root / name)))
            except ValueError:
                found[name] = _Entry(self._stamps[name], ())
            except OSError:
                found[name] = None
        return found

    def reviewing(self, name: str, seat: int, hands: Sequence[int]) -> Callable[[], Found]:
        """Slow work for another thread: this seat's grades in those hands."""
        return partial(self._review, name, self._entries[name], seat, hands)

    def _review(self, name: str, entry: _Entry, seat: int, hands: Sequence[int]) -> Found:
        from rummy.coach.grading import graded  # numpy, which only the grades need

        try:
            game = load(self._folder.root / name)
            finished = dict(enumerate(game.hands[: len(game.results)]))
            chosen = {number: finished[number] for number in hands}
        except (ValueError, OSError, KeyError):  # the file has changed since it was read
            return {name: None}
        grades = {}
        for number, hand in chosen.items():
            stop_if_cancelled()
            grades[number] = graded(hand, seat)
        sides = (replace(s, grades=s.grades | grades) if s.seat == seat else s for s in entry.sides)
        return {name: _Entry(entry.stamp, tuple(sides))}

    def add(self, found: Mapping[str, _Entry | None]) -> None:
        while self._unread and self._unread[-1] in found:
            self._unread.pop()
        for name, entry in found.items():
            if entry is None:
                self._entries.pop(name, None)
                self.unreadable.append(name)
            else:
                self._entries[name] = entry
        self._unsaved = True

    def save(self) -> None:
        if self._unsaved:
            # A file's name need not be text that JSON can hold. Such a game is read each time.
            games = {name: entry for name, entry in self._entries.items() if name.isprintable()}
            written = msgspec.json.encode(games)
            sealed = _Cache(_seal(written), msgspec.Raw(written))
            self._folder.change(self._file, msgspec.json.encode(sealed))
            self._unsaved = False
