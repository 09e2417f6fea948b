"""The data folder: one program at a time, whole files only, and nothing ever overwritten early."""

import errno
import os
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import appdirs
from filelock import FileLock, Timeout

from rummy.game.file import dumps, encode, load, loads
from rummy.game.game import Game
from rummy.task import Task


class AlreadyRunning(Exception):
    pass


def data_folder() -> Path:
    return Path(os.environ.get("RUMMY_HOME") or appdirs.user_data_dir("Rummy", False)).absolute()


def fingerprint(game: Game) -> str:
    """The same for two games with the same cards and moves, whatever their notes."""
    return sha256(encode(game, notes={})).hexdigest()[:10]


def identity(game: Game) -> str:
    """The same for one game at every stage."""
    return f"{game.seed} {game.notes.get('began')}"


class Folder:
    """Changes are made in the order asked. One that fails waits, and holds up those behind it.

    So the save is never replaced before the game it held has reached `games/`, and when a full
    disk has room again the next move catches everything up.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.current = root / "current.rummy"
        self.games = root / "games"
        self.trouble: str | None = None  # why the last change failed
        self._lock = FileLock(root / "lock", blocking=False)
        # Each file's next content: bytes, the file to move there, or None to remove it.
        self._waiting: dict[Path, bytes | Path | None] = {}
        self._writing: Task[None] | None = None

    def claim(self) -> None:
        try:
            self._lock.acquire()
        except Timeout:
            raise AlreadyRunning from None
        except OSError as error:
            self.trouble = _cause(error)

    def release(self) -> None:
        self.wait()
        self._lock.release()

    def wait(self) -> None:
        """Until the change being made in a thread, if there is one, is made or has failed."""
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def paused(self, preset: str) -> Path:
        return self.root / "paused" / f"{preset}.rummy"

    def holds(self, path: Path) -> bool:
        self.wait()
        if path in self._waiting:
            return self._waiting[path] is not None
        return path not in self._waiting.values() and os.path.lexists(path)

    def read(self, path: Path) -> Game:
        self.wait()
        waiting = self._waiting.get(path)
        return loads(waiting) if isinstance(waiting, bytes) else load(path)

    def save(self, path: Path, game: Game, in_thread: bool = False) -> None:
        self.change(path, dumps(game).encode(), in_thread)

    def keep(self, game: Game) -> None:
        """Put a game in `games/`, unless it is there already."""
        ending = f" {game.rules.preset} {fingerprint(game)}.rummy"
        if not any(path.name.endswith(ending) for path in (*self.kept(), *self._waiting)):
            self.save(self.games / f"{_now()}{ending}", game)

    def kept(self) -> list[Path]:
        """The finished and displaced games, oldest first."""
        self.wait()
        return sorted(self.games.glob("*.rummy"))

    def set_aside(self, path: Path) -> Path:
        """Move a file that would not load to `damaged/`, untouched."""
        aside = self.root / "damaged" / f"{_now()} {os.urandom(2).hex()} {path.name}"
        self.change(aside, path)
        return aside

    def change(self, path: Path, content: bytes | Path | None, in_thread: bool = False) -> None:
        self.wait()
        self._waiting.pop(path, None)
        self._waiting[path] = content
        if in_thread:
            self._writing = Task(self._catch_up)
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        try:
            for target in list(self._waiting):
                _make(target, self._waiting[target])
                del self._waiting[target]
            self.trouble = None
        except OSError as error:
            self.trouble = _cause(error)


def _make(path: Path, content: bytes | Path | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        draft = path.with_name("saving.tmp")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        content = draft
    content.replace(path)


def _now() -> str:
    return datetime.now().strftime("%Y-%m-%d %H.%M.%S")


def _cause(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "the disk is full"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "the folder is read-only"
    return (error.strerror or str(error)).lower()
