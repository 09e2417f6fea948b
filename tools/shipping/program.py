"""The game as a process on a virtual screen, watched through its data folder."""

import os
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rummy.game.file import load
from rummy.game.game import Game
from tools.shipping.screen import Screen, until


class Program:
    def __init__(self, command: Sequence[str], screen: Screen, folder: Path) -> None:
        self.command, self.screen, self.folder = command, screen, folder
        self.home, self.unpacked = folder / "données du jeu", folder / "unpacked"
        self.home.mkdir()
        self.unpacked.mkdir()

    def saved(self) -> Game | None:
        save = self.home / "current.rummy"
        return load(save) if save.exists() else None

    def processes(self) -> list[int]:
        """Every living process that was started for this data folder."""
        mark, found = os.fsencode(f"RUMMY_HOME={self.home}"), []
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if mark in environment.read_bytes().split(b"\0"):
                    found.append(int(environment.parent.name))
        return found

    @contextmanager
    def running(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        """Start it with no sound device. Whatever remains of it afterwards is killed."""
        environment = os.environ | {
            "DISPLAY": self.screen.display,
            "RUMMY_HOME": str(self.home),
            "TMPDIR": str(self.unpacked),
            "SDL_AUDIODRIVER": "absent",
            # A desktop has a session bus. With none, D-Bus starts one, which outlives the game.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        for name in ("SDL_VIDEODRIVER", "SDL_NO_SIGNAL_HANDLERS", "WAYLAND_DISPLAY"):
            environment.pop(name, None)
        with subprocess.Popen(
            [*self.command, *arguments],
            env=environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            # A background job inherits deafness to Ctrl+C, which a player's terminal has not.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                yield process
            finally:
                until("the kill to take effect", lambda: not self.processes(), self._kill)
        until("the window to go", lambda: not self.screen.window())

    def _kill(self) -> None:
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
