"""A virtual X screen with no window manager, worked through xdotool."""

import os
import struct
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from mmap import ACCESS_READ, mmap
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import TypeVar

import pygame

Found = TypeVar("Found")

PATIENCE = 180  # seconds. Only a failure waits this long, however loaded the machine.
_NUDGE_EVERY = 4
_DISPLAYS = range(70, 80)
_SAMPLED = 397  # one pixel in this many: a prime, so that the samples form no column


def until(
    what: str, found: Callable[[], Found | None], nudge: Callable[[], object] = lambda: None
) -> Found:
    """Wait for something. `nudge` is repeated, since a window may drop input while it opens."""
    began, nudged = monotonic(), -float("inf")
    while not (result := found()):
        if monotonic() - began > PATIENCE:
            raise TimeoutError(f"gave up waiting for {what}")
        if monotonic() - nudged > _NUDGE_EVERY:
            nudge()
            nudged = monotonic()
        sleep(0.01)
    return result


def check(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


class Screen:
    def __init__(self, display: str, dump: Path) -> None:
        self.display, self._dump = display, dump

    def xdotool(self, *words: object) -> str:
        """Its output; empty if the window that it names has gone."""
        command = ["xdotool", *map(str, words)]
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def window(self) -> str | None:
        return next(iter(self.xdotool("search", "--onlyvisible", "--class", ".").split()), None)

    def size(self) -> tuple[int, int]:
        lines = self.xdotool("getwindowgeometry", "--shell", until("a window", self.window))
        geometry = dict(line.split("=") for line in lines.split())
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def press(self, *keys: str) -> None:
        if window := self.window():
            self.xdotool("windowfocus", window, "key", "--delay", 40, *keys)

    def click(self, x: float, y: float) -> None:
        if window := self.window():
            self.xdotool(
                "windowfocus", window, "mousemove", "--window", window, int(x), int(y), "click", 1
            )

    def picture(self) -> pygame.Surface:
        # Xvfb keeps the screen in a file: an X window dump, whose pixels come last.
        dump = self._dump.read_bytes()
        size = struct.unpack_from(">2I", dump, 16)
        pixels = pygame.image.frombuffer(dump[-4 * size[0] * size[1] :], size, "BGRA")
        return pygame.image.frombytes(pygame.image.tobytes(pixels, "RGB"), size, "RGB")

    def is_still(self) -> bool:
        before = self._blues()
        sleep(0.5)
        return self._blues() == before

    def shows_anything(self) -> bool:
        return len(set(self._blues())) > 30

    def shows_cards(self) -> bool:
        """Whether about as much of the window is white as a hand of cards covers."""
        lit = self._blues().replace(b"\0", b"")
        return len(lit) > 500 and 0.02 < sum(blue > 230 for blue in lit) / len(lit) < 0.4

    def _blues(self) -> bytes:
        with self._dump.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as dump:
            width, height = struct.unpack_from(">2I", dump, 16)
            return dump[-4 * width * height :: 4 * _SAMPLED]


@contextmanager
def virtual_screen(width: int = 1920, height: int = 1080) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        options = f"-screen 0 {width}x{height}x24 -nolisten tcp -noreset -displayfd 1".split()
        for number in _DISPLAYS:
            command = ["Xvfb", f":{number}", *options, "-fbdir", folder]
            with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL) as server:
                try:
                    # It prints its number once it is ready, and exits if that one is taken.
                    if server.stdout and server.stdout.readline():
                        yield Screen(f":{number}", Path(folder, "Xvfb_screen0"))
                        return
                finally:
                    server.terminate()
    raise RuntimeError(f"Xvfb did not start: {' '.join(command)}")
