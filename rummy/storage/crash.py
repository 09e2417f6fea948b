"""After an unexpected error: the log, and recovery from an error that recurs at every launch."""

import logging
import os
import platform
import shutil
from collections.abc import Callable
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from rummy import __version__
from rummy.storage.folder import Folder

LOG_BYTES = 200_000  # and as much again in one older file
_LONGEST_ENTRY = 20_000


def record(error: Exception, folder: Folder, start: Callable[[Folder], object]) -> list[str]:
    """Returns what the player needs to know, a paragraph at a time.

    `start` opens a data folder as a launch would, with no input, and raises if that fails.
    """
    try:
        details = f"The details are in {write_down(error, folder)}"
    except OSError:
        details = f"The details could not be written down. The error was {error!r}"
    return [*_what_was_kept(folder, start), details]


def write_down(error: BaseException, folder: Folder) -> Path:
    """Returns the log's place. Raises OSError if it can't be written."""
    log = folder.root / "errors.log"
    trace = logging.Formatter().formatException((type(error), error, error.__traceback__))
    system = f"Rummy {__version__}, Python {platform.python_version()}, {platform.platform()}"
    entry = logging.makeLogRecord({"msg": f"{system}\n{trace[:_LONGEST_ENTRY]}\n"})
    log.parent.mkdir(parents=True, exist_ok=True)
    with closing(
        RotatingFileHandler(log, "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")
    ) as handler:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.handle(entry)
    return log


def _what_was_kept(folder: Folder, start: Callable[[Folder], object]) -> list[str]:
    folder.catch_up()
    if folder.game_unsaved:
        return [f"Your last moves could not be saved: {folder.trouble}."]
    if (culprit := _culprit(folder, start)) and (aside := folder.set_aside(culprit)):
        return [
            "Your game would stop Rummy at every start, so it will start without it."
            if culprit == folder.current
            else "Your settings would stop Rummy at every start, so it will start without them.",
            f"The file is kept, untouched, as {aside}",
        ]
    if not os.path.isfile(folder.current):  # noqa: PTH113, since Path's own can raise
        return []
    return ["Start Rummy again to carry on.", f"Your game is saved in {folder.current}"]


def _culprit(folder: Folder, start: Callable[[Folder], object]) -> Path | None:
    """The file with which a start fails, and without which it does not. Copies are tried."""

    def fails(*files: Path) -> bool:
        with TemporaryDirectory() as copy:
            for file in files:
                if file.exists():
                    shutil.copy(file, copy)
            try:
                start(Folder(Path(copy)))
            except Exception:
                return True
        return False

    try:
        if not fails(folder.settings, folder.current):
            return None
        if not fails(folder.settings):
            return folder.current
        return None if fails() else folder.settings
    except OSError:  # a file that cannot be read is not to blame
        return None
