"""Launch to cards on screen, beside KPat and Aisleriot, then the cost of resting.

Needs Debian's xvfb, dbus, kpat and aisleriot: dbus-run-session python -m tools.speed.launch
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from rummy.game.game import new_game
from rummy.storage.folder import Folder
from tools.screens.positions import play_game
from tools.shipping.screen import Screen, until, virtual_screen

RUNS = 9
RUMMY = [sys.executable, "-m", "rummy"]


@contextmanager
def running(command: list[str], home: Path, screen: Screen) -> Iterator[tuple[int, float]]:
    """The process's id, and the seconds until its cards were on the screen."""
    environment = os.environ | {
        "DISPLAY": screen.display,
        "HOME": str(home),
        "RUMMY_HOME": str(home),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # as on a player's machine
    until("an empty screen", lambda: not screen.shows_anything())
    began = perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            until("cards", lambda: screen.shows_anything() and screen.shows_cards())
            yield process.pid, perf_counter() - began
        finally:
            process.kill()


def saved_game(home: Path, kept: int) -> Path:
    folder, past = Folder(home), play_game(new_game({"preset": "rummy"}, seed=1))
    folder.save(folder.current, new_game({"preset": "rummy"}, seed=0))
    for number in range(kept):
        folder.save(folder.games / f"{number}.rummy", past)
    return home


def busy_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def main() -> None:
    with TemporaryDirectory() as scratch, virtual_screen(1920, 1080) as screen:
        root = Path(scratch)
        launches = {
            "KPat": (["/usr/games/kpat", "--gametype", "klondike"], root),
            "Aisleriot": (["/usr/games/sol"], root),
            "Rummy, resuming": (RUMMY, saved_game(root / "saved", kept=0)),
            "Rummy, with 2,000 kept games": (RUMMY, saved_game(root / "many", kept=2000)),
            "Rummy, first launch": (RUMMY, root / "new"),
        }
        times: dict[str, list[float]] = {name: [] for name in launches}
        for _ in range(RUNS + 1):
            for name, (command, home) in launches.items():
                with running(command, home, screen) as (_, seconds):
                    times[name].append(seconds)
        # The first run fills the caches.
        medians = {name: median(runs[1:]) for name, runs in times.items()}
        for name, seconds in medians.items():
            print(f"{name}: {seconds:.2f} s, {seconds / medians['KPat']:.2f} of KPat's")
        with running(RUMMY, root / "saved", screen) as (pid, _):
            sleep(5)
            before = busy_seconds(pid)
            sleep(20)
            print(f"At rest: {(busy_seconds(pid) - before) / 20:.2%} of a core")


if __name__ == "__main__":
    main()
