"""The data folder: locked to one program, with each file replaced whole and in a safe order."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from time import sleep
from typing import TypeAlias, TypeVar

from filelock import FileLock, Timeout

from rummy.game.file import dumps, encode, load, loads
from rummy.game.game import Game
from rummy.places import user_data_dir
from rummy.sitting.notes import GameNotes
from rummy.task import Task

Answer = TypeVar("Answer")
# A file's next content: bytes, the file to move there, or None to remove it.
Content: TypeAlias = bytes | Path | None

_TRIES, _PAUSE = 6, 0.08


class AlreadyRunning(Exception):
    pass


def data_folder() -> Path:
    return Path(os.environ.get("RUMMY_HOME") or user_data_dir("Rummy")).absolute()


def fingerprint(game: Game) -> str:
    """The same for two games with the same cards and moves, whatever their notes."""
    return sha256(encode(game, notes={})).hexdigest()[:10]


def identity(game: Game) -> str:
    """The same for one game at every stage."""
    return f"{game.seed} {GameNotes(game).began}"


class Folder:
    """Changes are made in the order asked. One that fails waits, and holds up those behind it.

    So the save is never replaced before the game it held has reached `games/`, and when a full
    disk has room again `catch_up` makes them all.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.current = root / "current.rummy"
        self.games = root / "games"
        self.days = root / "days"
        self.settings = root / "settings.json"
        self._failure: str | None = None  # why the first waiting change is not made
        self._too_large = False
        self._lock = FileLock(root / "lock", blocking=False)
        self._lock_file: int | None = None  # its inode, while it is ours
        self._rival = False  # another copy took the folder while it had no lock file
        self._spared: set[Path] = set()
        self._waiting: list[tuple[Path, Content]] = []
        self._writing: Task[None] | None = None

    @property
    def trouble(self) -> str | None:
        """Why something is not saved."""
        return self._failure or ("its notes are too large" if self._too_large else None)

    @property
    def game_unsaved(self) -> bool:
        self.wait()
        return self._too_large or any(
            path.suffix == ".rummy" and isinstance(content, bytes)
            for path, content in self._waiting
        )

    def claim(self) -> None:
        try:
            self._lock.acquire()
            self._lock_file = _inode(self._lock.lock_file)
        except Timeout:
            raise AlreadyRunning from None
        except OSError as error:
            self._failure = cause(error)

    @property
    def lock_is_gone(self) -> bool:
        """As when the folder is deleted, after which a second copy could start."""
        return self._lock_file is not None and self._lock_file != _inode(self._lock.lock_file)

    def reclaim(self) -> None:
        """Take the lock, if it is no longer ours or never was."""
        self.wait()
        if self._lock_file is None or self.lock_is_gone:
            self.release()
            try:
                self.claim()
                self._rival = False
            except AlreadyRunning:
                self._rival = True
                self.spare(self.current)

    def release(self) -> None:
        self.wait()
        self._lock_file = None
        with suppress(OSError):
            self._lock.release()

    def wait(self) -> None:
        """Until the change being made in a thread, if there is one, is made or has failed."""
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def paused(self, preset: str) -> Path:
        return self.root / "paused" / f"{preset}.rummy"

    def day(self, day: date, preset: str, person: str) -> Path:
        """A person's id comes from a file, so only a digest of it goes into the name."""
        whose = sha256(ascii(person).encode()).hexdigest()[:10]
        return self.days / f"{day} {preset} {whose}.rummy"

    def holds(self, path: Path) -> bool:
        """Whether the file exists, counting waiting changes. True if access is denied."""
        self.wait()
        for target, content in reversed(self._waiting):
            if path in (target, content):
                return path == target and content is not None
        try:
            path.lstat()
        except OSError as error:
            return isinstance(error, PermissionError)
        return True

    def read(self, path: Path) -> Game:
        self.wait()
        waiting = dict(self._waiting).get(path)
        return loads(waiting) if isinstance(waiting, bytes) else patiently(lambda: load(path))

    def save(self, path: Path, game: Game, in_thread: bool = False) -> None:
        try:
            written = dumps(game).encode()
        except ValueError:
            self._too_large = True
            self.spare(self.current)  # keep the last save that did fit
        else:
            self._too_large = False
            self.change(path, written, in_thread)

    def keep(self, game: Game) -> None:
        """Put a game in `games/`, unless it is there already."""
        ending = f" {game.rules.preset} {fingerprint(game)}.rummy"
        if not any(path.name.endswith(ending) for path in (*self.kept(), *dict(self._waiting))):
            self.save(self.games / f"{_now()}{ending}", game)

    def kept(self, place: Path | None = None) -> list[Path]:
        """The games in `games/`, or in that place, oldest first. None, if they cannot be listed."""
        self.wait()
        try:
            return sorted((place or self.games).glob("*.rummy"))
        except OSError:
            return []

    def spare(self, path: Path) -> None:
        """Marks a game file to be moved to `games/` before anything overwrites it."""
        self._spared.add(path)

    def know(self, path: Path) -> None:
        self._spared.discard(path)

    def set_aside(self, path: Path) -> Path | None:
        """Move a damaged file to `damaged/`, untouched. Returns its place, once it is there."""
        aside = self.root / "damaged" / _new_name(path)
        self.change(aside, path)
        return None if self._waiting else aside

    def change(self, path: Path, content: Content, in_thread: bool = False) -> None:
        self.wait()
        # Only the last can be superseded: any earlier one may be what makes a later one safe.
        if self._waiting and self._waiting[-1][0] == path:
            self._waiting.pop()
        self._waiting.append((path, content))
        if in_thread:
            self._writing = Task(self._make_all)
        else:
            self._make_all()

    def catch_up(self) -> None:
        self.wait()
        self._make_all()

    def _make_all(self) -> None:
        if self._rival:
            self._failure = "another Rummy is using it"
            return
        try:
            while self._waiting:
                path, content = self._waiting[0]
                if path in self._spared:
                    _make(self.games / _new_name(path), path)
                    self._spared.remove(path)
                _make(path, content)
                del self._waiting[0]
            self._failure = None
        except OSError as error:
            self._failure = cause(error)


def patiently(work: Callable[[], Answer]) -> Answer:
    """On Windows a virus scanner or an indexer may hold any file for a moment."""
    for _ in range(_TRIES - 1):
        with suppress(PermissionError):
            return work()
        sleep(_PAUSE)
    return work()


def cause(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "the disk is full"
    if error.errno == errno.EROFS:
        return "the disk is read-only"
    if isinstance(error, PermissionError):
        return "permission is denied"
    return (error.strerror or str(error)).lower()


def _make(path: Path, content: Content) -> None:
    if content is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        with suppress(FileNotFoundError):
            content.replace(path)
        return
    draft = path.with_name("saving.tmp")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
            import fcntl

            with suppress(OSError):  # which a network drive may refuse
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    patiently(lambda: draft.replace(path))


def _inode(file: str) -> int | None:
    try:
        return Path(file).stat().st_ino
    except OSError:
        return None


def _new_name(path: Path) -> str:
    return f"{_now()} {os.urandom(2).hex()} {path.name}"


def _now() -> str:
    return datetime.now().strftime("%Y-%m-%d %H.%M.%S")
