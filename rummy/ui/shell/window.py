"""Opens the window and runs its loop."""

import gc
import os
import sys
from time import monotonic

import pygame

from rummy.assets import asset
from rummy.game.game import Game
from rummy.storage.folder import AlreadyRunning, Folder, data_folder
from rummy.storage.settings import Settings
from rummy.storage.store import Store
from rummy.ui.kit import timing
from rummy.ui.kit.frame import USUAL
from rummy.ui.shell.app import App
from rummy.ui.shell.message import tell

BUSY_FRAMES, RESTING_FRAMES = 60, 25  # a second
ATTENTIVE_SECONDS = 1.5  # after any input, more is likely


def start_pygame() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if sys.platform == "linux":
        wayland = "WAYLAND_DISPLAY" in os.environ
        # Left to choose, SDL would in the end settle for a screen that nobody can see.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,wayland" if wayland else "x11")
        # The picture is made in memory. Sending it through the GPU slows the start for nothing.
        if not wayland:
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # The name by which the desktop matches the window to its menu entry.
        for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
            os.environ[name] = "rummy-table"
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


def desktop_size() -> tuple[int, int]:
    """In points, as a window's size is. Windows alone gives it in pixels."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        gauge = pygame.Window(size=(400, 400), hidden=True, allow_high_dpi=True)
        density = gauge.get_surface().width / 400
        gauge.destroy()
        return round(width / density), round(height / density)
    return width, height


def open_window(settings: Settings) -> pygame.Window:
    size = first_size(settings, desktop_size())
    window = pygame.Window(
        "Rummy", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=settings.fullscreen
    )
    window.minimum_size = (480, 300)
    window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (64, 64)))
    return window


def _found_a_screen() -> bool:
    try:
        start_pygame()
    except pygame.error:
        return False
    return True


def play(game: Game | None) -> int:
    """Play `game`, or the saved one, until the window is closed. Returns the exit status."""
    if not _found_a_screen():
        print("rummy: there is no display to open a window on", file=sys.stderr)
        return 1
    folder = Folder(data_folder())
    try:
        folder.claim()
        store = Store(folder)
        if game:
            store.open(game)
        window = open_window(store.settings)
        try:
            run(App(store, window))
        finally:
            window.destroy()
    except AlreadyRunning:
        print("rummy: Rummy is already running", file=sys.stderr)
        tell("Rummy is already running", ["Your game is in the other window."], timing.SECOND_COPY)
        return 1
    except Exception as error:
        _after_an_error(error, folder)
        return 1
    finally:
        folder.release()
        pygame.quit()
    return 0


def run(app: App) -> None:
    began = last_input = monotonic()
    app.frame(0)
    app.speaker.connect()
    gc.freeze()  # a collection that went through every module would hold up a frame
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
    app.leave()


def _after_an_error(error: Exception, folder: Folder) -> None:
    from rummy.storage.crash import record  # its logging is not worth loading at every launch

    paragraphs = record(error, folder)
    # The player may start again while this is still on the screen.
    folder.release()
    print(f"rummy: {error!r}", *paragraphs, sep="\n", file=sys.stderr)
    tell("Sorry, something went wrong", paragraphs)


def refuse(why: str) -> None:
    """Tell a player who has no console why the program won't start."""
    if _found_a_screen():
        tell("Rummy can’t open that", [why])
        pygame.quit()
