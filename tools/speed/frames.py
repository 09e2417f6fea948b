"""Frame times, resizes and memory in a real window. Needs Xvfb: python -m tools.speed.frames"""

import argparse
import gc
import math
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep, thread_time

import pygame

from rummy.game.game import Game, Seat
from rummy.players.computer import computer
from rummy.rules.options import read_rules
from tools.screens.catalog import SCREENS, at
from tools.screens.user import User
from tools.shipping.screen import virtual_screen

SIZE = (1920, 1080)
RESIZES = ((640, 400), (1024, 640), (1366, 768), SIZE)
FRAME_LIMIT, RESIZE_LIMIT, MEMORY_LIMIT = 16, 250, 150  # ms, ms and MiB


class Bench:
    """Runs the window's loop in real time, and notes how long each frame's work takes."""

    def __init__(self, user: User) -> None:
        self.user, self.times = user, list[float]()

    def frame(self, gesture: Callable[[], object] = lambda: None) -> None:
        user, due, began = self.user, perf_counter() + 1 / 60, thread_time()
        user.now += 1 / 60
        gesture()
        user.post(pygame.USEREVENT)
        before = user.app.shown
        user.app.frame(user.now)
        # A frame with nothing to draw would flatter the figures.
        if before is None or (user.app.shown and user.app.shown.placed != before.placed):
            self.times.append((thread_time() - began) * 1000)
        sleep(max(0, due - perf_counter()))

    def frames(self, count: int) -> None:
        for _ in range(count):
            self.frame()

    def report(self, what: str) -> None:
        times, self.times = self.times, []
        nearly_all = quantiles(times, n=100, method="inclusive")[98]
        print(
            f"{what}: {len(times)} frames, median {median(times):.1f} ms, "
            f"99% within {nearly_all:.1f} ms (limit {FRAME_LIMIT}), worst {max(times):.1f} ms"
        )

    def deal(self, preset: str, players: int, level: str, seed: int) -> None:
        seats = [Seat("You", "human"), *[Seat("", level)] * (players - 1)]
        rules = read_rules({"preset": preset, "target": 10_000})
        self.user.store.open(Game.dealt(rules, seats, seed))
        self.user.app.go.game()
        self.user.app.frame(self.user.now)  # a screen's first frame moves nothing

    def play_on(self) -> None:
        """Acts for the person: plays Normal's move, or deals the next hand."""
        user, game = self.user, self.user.game
        if user.scene == "HandEnd":
            user.press("enter")
        elif (view := game.view(0)).to_move:
            user.sitting.play(computer("normal").choose(view))
            user.app.redraw()


def peak_mib() -> float:
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def measure_play(home: Path) -> None:
    bench = Bench(user := User(home, size=SIZE))
    bench.frames(90)  # at the setup, as a person would be before the first deal
    gc.freeze()  # as the window's own loop does
    bench.times = []
    for preset, players in (("rummy", 4), ("rummy500", 2), ("gin", 2)):
        bench.deal(preset, players, "expert", 1)
        for step in range(1200):
            moves = step > 90 and step % 30 == 0 and user.scene == "GameTable"
            bench.frame(bench.play_on if moves else lambda: None)
    bench.report("In play")

    bench.deal("rummy", 2, "normal", 0)
    bench.frames(90)
    bench.times = []
    held = [c.id for c in user.app.page.controls if c.id.startswith("hand:")]
    user.drag(held[3], "table", release=False)
    for step in range(600):
        point = 700 + 500 * math.sin(step / 40), 480 + 200 * math.cos(step / 23)
        bench.frame(partial(user.mouse, pygame.MOUSEMOTION, point))
    user.press("esc")
    bench.report("In a drag")
    user.leave()


def measure_memory(home: Path) -> None:
    bench = Bench(user := User(home, size=SIZE))
    bench.deal("rummy", 2, "expert", 2)
    for step in range(61):  # an edge dragged in and out
        share = 0.775 + 0.225 * math.cos(step * math.pi / 15)
        user.resize((round(SIZE[0] * share), round(SIZE[1] * share)))
        user.wait(0.1, paint=True)
    while len(user.game.hands) <= 20:
        bench.play_on()
        user.wait(2, paint=True)
    print(f"Memory at its peak: {peak_mib():.0f} MiB (limit {MEMORY_LIMIT})")
    user.leave()


def measure_resizes(_: Path) -> None:
    times = {}
    for name, screen in SCREENS.items():
        with at(screen, (1280, 800)) as user:
            user.settle()
            for size in RESIZES:
                began = process_time()  # a second thread helps to draw
                user.resize(size)
                user.app.frame(user.now)
                times[f"{name} at {size[0]} by {size[1]}"] = (process_time() - began) * 1000
    worst = max(times, key=times.__getitem__)
    print(
        f"After a resize: {len(times)} resizes, median {median(times.values()):.0f} ms, "
        f"worst {times[worst]:.0f} ms (limit {RESIZE_LIMIT}), for {worst}"
    )


PARTS = {"play": measure_play, "memory": measure_memory, "resizes": measure_resizes}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    with TemporaryDirectory() as homes, virtual_screen(*SIZE) as screen:
        os.environ["DISPLAY"] = screen.display
        for name in [only] if only else PARTS:
            PARTS[name](Path(homes, name))
        pygame.quit()


if __name__ == "__main__":
    main()
