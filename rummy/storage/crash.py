"""After an unexpected error: the log, and the way out of an error that returns at every launch."""

import logging
import platform
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from rummy import __version__
from rummy.storage.folder import Folder, fingerprint

LOG_BYTES = 200_000  # and as much again in one older file
_LONGEST_ENTRY = 20_000


def record(error: Exception, folder: Folder) -> list[str]:
    """Returns what the player needs to know, a paragraph at a time."""
    log = folder.root / "errors.log"
    try:
        _write(log, error)
        details = f"The details are in {log}"
    except OSError:
        details = f"The details could not be written to {log}"
    return [*_what_was_kept(folder), details]


def _write(log: Path, error: Exception) -> None:
    trace = logging.Formatter().formatException((type(error), error, error.__traceback__))
    system = f"Rummy {__version__}, Python {platform.python_version()}, {platform.platform()}"
    entry = logging.makeLogRecord({"msg": f"{system}\n{trace[:_LONGEST_ENTRY]}\n"})
    log.parent.mkdir(parents=True, exist_ok=True)
    with closing(
        RotatingFileHandler(log, "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")
    ) as handler:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.handle(entry)


def _what_was_kept(folder: Folder) -> list[str]:
    """A second error at the same position sets the save aside; with no save, the settings."""
    marker, position = folder.root / "last-error", _position(folder)
    again = False
    with suppress(OSError):
        again = marker.read_bytes() == position
    saved = folder.holds(folder.current)
    suspect = folder.current if saved else folder.root / "settings.json"
    if again and folder.holds(suspect):
        aside = folder.set_aside(suspect)
        folder.change(marker, None)
        if not folder.trouble:
            what = "game" if saved else "settings file"
            return [
                "It has happened twice at the same point, so Rummy will start without your "
                f"{what}.",
                f"The file is kept, untouched, as {aside}",
            ]
    folder.change(marker, position)
    if not folder.current.exists():
        return []
    return ["Start Rummy again to carry on.", f"Your game is saved in {folder.current}"]


def _position(folder: Folder) -> bytes:
    if not folder.holds(folder.current):
        return b"no game"
    try:
        return fingerprint(folder.read(folder.current)).encode()
    except Exception:  # loading may be the very thing that fails
        return b"unreadable"
