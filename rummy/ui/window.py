"""Opens the window and runs its loop."""

import os
import sys
from time import monotonic

import pygame

from rummy.assets import asset
from rummy.game.game import Game
from rummy.sitting.folder import AlreadyRunning, Folder, data_folder
from rummy.sitting.room import Room
from rummy.sitting.settings import Settings
from rummy.ui import theme, timing
from rummy.ui.app import App
from rummy.ui.frame import USUAL
from rummy.ui.page import Page
from rummy.ui.painter import Painter

BUSY_FRAMES, RESTING_FRAMES = 60, 25  # a second
ATTENTIVE_SECONDS = 1.5  # after any input, more is likely


def start_pygame() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    # The picture is made in memory. Sending it through the GPU costs start-up time and gains none.
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    pygame.display.init()
    pygame.font.init()
    pygame.key.set_repeat(400, 90)
    # Otherwise a thinking thread holds up each frame.
    sys.setswitchinterval(0.0002)


def first_size(settings: Settings, desktop: tuple[int, int]) -> tuple[int, int]:
    """The remembered size, or one that suits the desktop with room for its bars."""
    if settings.window:
        return min(settings.window[0], desktop[0]), min(settings.window[1], desktop[1])
    grown = max(1, min(0.75 * desktop[0] / USUAL[0], 0.75 * desktop[1] / USUAL[1]))
    return min(round(USUAL[0] * grown), desktop[0]), min(round(USUAL[1] * grown), desktop[1] - 80)


def open_window(settings: Settings) -> pygame.Window:
    size = first_size(settings, pygame.display.get_desktop_sizes()[0])
    window = pygame.Window(
        "Rummy", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=settings.fullscreen
    )
    window.minimum_size = (480, 300)
    window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (64, 64)))
    return window


def play(game: Game | None) -> int:
    """Play `game`, or the saved one, until the window is closed. Returns the exit status."""
    start_pygame()
    folder = Folder(data_folder())
    try:
        folder.claim()
        room = Room(folder)
        if game:
            room.open(game)
        run(App(room, open_window(room.settings)))
    except AlreadyRunning:
        _say_already_running()
        return 1
    finally:
        folder.release()
        pygame.quit()
    return 0


def run(app: App) -> None:
    began = last_input = monotonic()
    app.frame(0)
    app.speaker.connect()
    clock = pygame.Clock()
    while app.running:
        app.now = monotonic() - began
        for event in pygame.event.get():
            app.handle(event)
            last_input = monotonic()
        busy = app.frame(monotonic() - began) or monotonic() - last_input < ATTENTIVE_SECONDS
        # Polling slowly costs less than SDL's own wait, which wakes every millisecond.
        clock.tick(BUSY_FRAMES if busy else RESTING_FRAMES)
    app.remember_window()


def _say_already_running() -> None:
    print("rummy: Rummy is already running", file=sys.stderr)
    window = pygame.Window("Rummy is already running", (560, 160))
    page = Page(window.size, 1, Settings())
    page.felt()
    page.text("Rummy is already running", 280, 60, 32, weight="serif", align="centre")
    page.text("Your game is in the other window.", 280, 106, 20, theme.MUTED, align="centre")
    Painter().paint(page.placed, window.get_surface())
    closing = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
    until = monotonic() + timing.SECOND_COPY
    while monotonic() < until and pygame.event.wait(100).type not in closing:
        window.flip()
