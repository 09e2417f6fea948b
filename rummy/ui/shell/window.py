"""Opens the window and runs its loop."""

import gc
import signal
import sys
from collections.abc import Iterator
from time import perf_counter, sleep

import pygame

from rummy.game.game import Game
from rummy.storage.folder import AlreadyRunning, Folder, data_folder
from rummy.storage.settings import Settings
from rummy.storage.store import Store
from rummy.ui.kit import timing
from rummy.ui.kit.frame import SMALLEST
from rummy.ui.shell.app import App
from rummy.ui.shell.message import tell
from rummy.ui.shell.placement import desktop_size, first_position, first_size
from rummy.ui.shell.system import new_window, start_pygame

BUSY_FRAMES, RESTING_FRAMES = 60, 15  # a second
ATTENTIVE_SECONDS = 1.5  # after any input, more is likely
_TRIAL_SECONDS = 5
_STIRRING = (pygame.MOUSEMOTION, pygame.KEYDOWN)


def open_window(settings: Settings) -> pygame.Window:
    """Hidden, until `run` shows it."""
    desktop = desktop_size()
    size = first_size(settings, desktop)
    window = new_window(
        "Rummy",
        size,
        position=first_position(settings, size, desktop),
        hidden=True,
        resizable=True,
        fullscreen_desktop=settings.fullscreen,
    )
    window.minimum_size = (480, 300)
    return window


def _found_a_screen() -> bool:
    try:
        start_pygame()
    except pygame.error:
        return False
    return True


def play(game: Game | None, file: str = "") -> int:
    """Play the game from that file, or the saved one, until closed. Returns the exit status."""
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
        _already_running(file)
        return 1
    except Exception as error:
        _after_an_error(error, folder)
        return 1
    finally:
        folder.release()
        pygame.quit()
    return 0


def run(app: App) -> None:
    # The system is shutting down, and will not wait for a question to be answered.
    signal.signal(signal.SIGTERM, lambda *_: app.stop())
    # On Windows, monotonic() moves in steps as long as a frame.
    began = last_input = perf_counter()
    try:
        if sys.platform != "linux":
            app.reader.connect()
        app.placement.show()
        app.frame(0)
        if sys.platform == "linux":  # here it can wait until the cards are shown
            app.reader.connect()
        app.speaker.wake(0)
        gc.freeze()  # a collection that went through every module would hold up a frame
        gc.enable()
        clock = pygame.Clock()
        while app.running:
            app.now, stirred = perf_counter() - began, False
            for event in _events():
                app.handle(event)
                last_input = perf_counter()
                stirred = stirred or event.type in _STIRRING
            busy = app.frame(perf_counter() - began)
            if stirred:
                app.speaker.wake(app.now)
            busy = busy or perf_counter() - last_input < ATTENTIVE_SECONDS
            # Polling slowly costs less than SDL's own wait, which wakes every millisecond.
            clock.tick(BUSY_FRAMES if busy else RESTING_FRAMES)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        app.leave()


def _events() -> Iterator[pygame.Event]:
    """One at a time, since pygame raises at a dropped file whose name is not UTF-8."""
    while True:
        try:
            event = pygame.event.poll()
        except (UnicodeError, SystemError):
            event = pygame.Event(pygame.DROPFILE, file=None)
        if event.type == pygame.NOEVENT:
            return
        yield event


def _already_running(file: str) -> None:
    if file:
        words = (
            f"{file} was not opened. Drag it onto the other window, or close that and try again."
        )
        print(f"rummy: Rummy is already running. {words}", file=sys.stderr)
    else:
        words = "Your game is in the other window."
        print("rummy: Rummy is already running", file=sys.stderr)
    tell("Rummy is already running", [words], timing.SECOND_COPY * (2 if file else 1))


def _after_an_error(error: Exception, folder: Folder) -> None:
    from rummy.storage.crash import record  # its logging is not worth loading at every launch

    paragraphs = record(error, folder, start_unseen)
    # The player may start again while this is still on the screen.
    folder.release()
    print(f"rummy: {error!r}", *paragraphs, sep="\n", file=sys.stderr)
    tell("Sorry, something went wrong", paragraphs)


def start_unseen(folder: Folder) -> None:
    """All that a launch on that folder does by itself, until it waits for the player."""
    window = pygame.Window(size=SMALLEST, hidden=True)
    try:
        app, now, until = App(Store(folder), window), 0.0, perf_counter() + _TRIAL_SECONDS
        try:
            while app.frame(now) and perf_counter() < until:
                now += 0.5
                sleep(0.01)
        finally:
            app.leave()
    finally:
        window.destroy()


def refuse(why: str) -> None:
    """Tell a player who has no console why the program won't start."""
    if _found_a_screen():
        tell("Rummy can’t open that", [why])
        pygame.quit()
