"""Frame times and memory in a real 1920 by 1080 window. Needs Xvfb: python -m tools.speed.frames"""

import gc
import math
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import pygame

from rummy.game.game import Game, Seat
from rummy.players.computer import computer
from rummy.rules.options import read_rules
from rummy.storage.summaries import Summaries
from rummy.ui.screens.history.statistics import Statistics
from tools.screens.user import User
from tools.shipping.screen import virtual_screen
from tools.speed.launch import saved_game

SIZE = (1920, 1080)
# An edge dragged in and out.
SIZES = [
    (int(SIZE[0] * share), int(SIZE[1] * share))
    for share in (0.775 + 0.225 * math.cos(step / 16) for step in range(200))
]


def _ticks() -> tuple[int, int]:
    """The time that a virtual machine's host has withheld from it, and all that it asked for."""
    user, nice, system, _, _, _, _, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return stolen, user + nice + system + stolen


class Bench:
    """Runs the window's loop in real time, and notes how long each frame's work takes."""

    def __init__(self, player: User) -> None:
        self.player, self.times = player, list[float]()
        self.openings: list[float] = []  # each screen's first frame, which draws the whole window
        self._scene = player.app.scene
        self._ticks = _ticks()

    def start(self) -> None:
        self.times, self._ticks = [], _ticks()

    def frame(self, gesture: Callable[[], object] = lambda: None) -> None:
        player, began = self.player, perf_counter()
        player.now += 1 / 60
        gesture()
        player.post(pygame.USEREVENT)
        same, self._scene = player.app.scene is self._scene, player.app.scene
        if player.app.frame(player.now):  # whether it drew, or rendered ahead
            (self.times if same else self.openings).append((perf_counter() - began) * 1000)
        sleep(max(0, began + 1 / 60 - perf_counter()))

    def frames(self, count: int) -> None:
        for _ in range(count):
            self.frame()

    def report(self, what: str) -> None:
        times = self.times
        stolen, busy = (now - then for now, then in zip(_ticks(), self._ticks, strict=True))
        nearly_all = quantiles(times, n=100, method="inclusive")[98]
        print(
            f"{what}: {len(times)} frames, median {median(times):.1f} ms, "
            f"99th percentile {nearly_all:.1f} ms, worst {max(times):.1f} ms, "
            f"{stolen / busy:.0%} stolen"
        )

    def deal(self, preset: str, players: int, level: str, seed: int) -> None:
        seats = [Seat("You", "human"), *[Seat("", level)] * (players - 1)]
        self.player.store.open(
            Game.dealt(read_rules({"preset": preset, "target": 10_000}), seats, seed)
        )
        self.player.app.go.game()

    def play_on(self) -> None:
        """The person's part: Normal's move, or the next hand."""
        player = self.player
        if player.scene == "HandEnd":
            player.press("enter")
        elif player.sitting.view.to_move:
            player.sitting.play(computer("normal").choose(player.sitting.view))
            player.app.redraw()


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure_frames(bench: Bench) -> None:
    player = bench.player
    bench.frames(90)  # at the setup, as a person would be before the first deal
    bench.start()
    for seed in range(10):
        bench.deal("rummy", 2, "normal", seed)
        bench.frames(78)
    bench.report("Dealing")

    bench.deal("rummy", 2, "normal", 0)
    bench.frames(90)
    bench.start()
    player.drag(f"hand:{player.sitting.order[3]}", "table", release=False)
    for step in range(600):
        point = 700 + 500 * math.sin(step / 40), 480 + 200 * math.cos(step / 23)
        bench.frame(partial(player.mouse, pygame.MOUSEMOTION, point))
    player.press("esc")
    bench.report("Dragging")

    for preset, players in (("rummy", 4), ("rummy500", 2), ("gin", 2)):
        bench.deal(preset, players, "expert", 1)
        bench.frames(90)
        bench.start()
        for step in range(1200):
            bench.frame(
                bench.play_on if step % 20 == 0 and player.scene == "TableScene" else lambda: None
            )
        bench.report(f"Expert playing {preset}")

    bench.deal("rummy", 2, "normal", 0)
    bench.frames(90)
    bench.start()
    for step, size in enumerate(SIZES):
        bench.frame(partial(player.resize, size))
        bench.frames(30 if step % 20 == 19 else 0)
        if step % 50 == 49:
            print(f"  after {step + 1} resizes: {resident_mib():.0f} MiB")
    bench.report("Resizing")
    openings = bench.openings
    print(f"Opening a screen: median {median(openings):.1f} ms, worst {max(openings):.1f} ms")


def measure_bare_resizing(bench: Bench) -> None:
    """What the system charges any program for the same resizes: one colour, and no game."""
    window = bench.player.app.window
    bench.start()
    for size in SIZES:
        began = perf_counter()
        window.size = size
        pygame.event.clear()
        window.get_surface().fill("darkgreen")
        window.flip()
        bench.times.append((perf_counter() - began) * 1000)
        sleep(max(0, began + 1 / 60 - perf_counter()))
    bench.report("Resizing an empty window")


def measure_memory(bench: Bench) -> None:
    player = bench.player
    player.resize(SIZE)
    bench.deal("rummy", 2, "expert", 2)
    for hands in range(50, 201, 50):
        while len(player.game.hands) <= hands:
            bench.play_on()
            player.wait(2, paint=True)
        print(f"  after {hands} hands against Expert: {resident_mib():.0f} MiB")


def measure_statistics(player: User) -> None:
    folder = player.store.folder
    saved_game(folder.root, kept=2000)
    for cache in ("no cache", "its cache"):
        began = perf_counter()
        player.app.open(Statistics(player.app, "rummy"))
        player.app.frame(player.now)
        opened = perf_counter() - began
        while Summaries(folder).unread:
            for _ in range(60):
                player.wait(0.1)
        print(
            f"Statistics of 2,000 games with {cache}: open in {opened:.2f} s, all read in "
            f"{perf_counter() - began:.1f} s"
        )
        player.press("esc")


def main() -> None:
    with TemporaryDirectory() as home, virtual_screen(*SIZE) as screen:
        os.environ["DISPLAY"] = screen.display
        bench = Bench(User(Path(home), size=SIZE))
        gc.freeze()  # as the window's own loop does
        measure_frames(bench)
        measure_bare_resizing(bench)
        measure_memory(bench)
        measure_statistics(bench.player)
        pygame.quit()


if __name__ == "__main__":
    main()
