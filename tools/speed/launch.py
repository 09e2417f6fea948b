"""Launch to cards on screen, beside KPat, then the cost of resting.

Needs Debian's xvfb, dbus, kpat and pulseaudio:
dbus-run-session python -m tools.speed.launch [PROGRAM ...]

Given built programs, each with its absolute path, it times only those and KPat.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import TypeAlias

from rummy.game.game import new_game
from rummy.storage.folder import Folder
from tools.shipping.screen import Screen, until, virtual_screen

RUNS = 15
RUMMY = [sys.executable, "-m", "rummy"]  # whichever is in the current folder
_ROOT = Path(__file__).parents[2]

Launch: TypeAlias = tuple[list[str], Path, Path]  # a command, the folder to run it in, and its home


@contextmanager
def running(
    command: list[str], source: Path, home: Path, screen: Screen
) -> Iterator[tuple[int, float]]:
    """The process's id, and the seconds until its cards were on the screen."""
    environment = os.environ | {
        "DISPLAY": screen.display,
        "HOME": str(home),
        "RUMMY_HOME": str(home),
        "TMPDIR": str(home),  # the portable program, when killed, leaves its files there
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # as on a player's machine
    until("an empty screen", lambda: not screen.shows_anything())
    began = perf_counter()
    with subprocess.Popen(
        command, env=environment, cwd=source, stderr=subprocess.DEVNULL, process_group=0
    ) as game:
        try:
            until("cards", lambda: screen.shows_anything() and screen.shows_cards())
            yield game.pid, perf_counter() - began
        finally:
            os.killpg(game.pid, signal.SIGKILL)  # the portable program is two processes


@contextmanager
def sound_device(folder: Path) -> Iterator[None]:
    """A sound server of its own, which takes samples at a real device's pace and drops them."""
    socket = folder / "sound"
    modules = "module-null-sink", f"module-native-protocol-unix socket={socket} auth-anonymous=1"
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
    private = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    with subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL) as server:
        try:
            until("the sound server", socket.exists)
            os.environ.update(PULSE_SERVER=f"unix:{socket}", SDL_AUDIODRIVER="pulseaudio")
            yield
        finally:
            server.terminate()


def saved_game(home: Path) -> Path:
    folder = Folder(home)
    folder.save(folder.current, new_game({"preset": "rummy"}, seed=0))
    return home


def busy_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def from_source(root: Path) -> dict[str, Launch]:
    return {
        "Resuming": (RUMMY, _ROOT, saved_game(root / "saved")),
        "The first launch": (RUMMY, _ROOT, root / "new"),
    }


def measure_launches(launches: dict[str, Launch], root: Path, screen: Screen) -> None:
    launches = {"KPat": (["/usr/games/kpat", "--gametype", "klondike"], root, root)} | launches
    times: dict[str, list[float]] = {name: [] for name in launches}
    for _ in range(RUNS + 1):
        for name, launch in launches.items():
            with running(*launch, screen) as (_, seconds):
                times[name].append(seconds)
    # The first run fills the caches.
    medians = {name: median(runs[1:]) for name, runs in times.items()}
    for name, seconds in medians.items():
        print(f"{name}: {seconds:.3f} s, {seconds / medians['KPat']:.2f} of KPat's")


def measure_rest(root: Path, screen: Screen) -> None:
    with sound_device(root), running(RUMMY, _ROOT, saved_game(root / "rest"), screen) as (pid, _):
        sleep(6)
        threads = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/comm")]
        if not any(name.startswith("SDLAudio") for name in threads):
            raise SystemExit("the game did not open the sound device")
        before = busy_seconds(pid)
        sleep(20)
        print(f"At rest: {(busy_seconds(pid) - before) / 20:.2%} of a core (limit 1%)")


def main() -> None:
    with TemporaryDirectory() as scratch, virtual_screen(1920, 1080) as screen:
        root = Path(scratch)
        built = {name: ([name], root, saved_game(root / "saved")) for name in sys.argv[1:]}
        measure_launches(built or from_source(root), root, screen)
        if not built:
            measure_rest(root, screen)


if __name__ == "__main__":
    main()
