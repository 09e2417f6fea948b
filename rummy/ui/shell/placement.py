"""The window's size and place, and how they come back at the next launch."""

import sys
from contextlib import suppress

import pygame

from rummy.storage.settings import Settings
from rummy.ui.kit.frame import USUAL

Pair = tuple[int, int]

# pygame cannot ask where the desktop's own bars are, so room is left for them and for the title.
_ABOVE, _BELOW = 32, 48
_FIRST_SHARE = 0.85  # of the desktop, each way
_LAPTOP = 1366  # a screen no wider than this is filled
# The system reports a new size a moment before it says that the window was maximised.
_SETTLING = 0.4


def desktop_size() -> Pair:
    """In points, as a window's size is. Windows alone gives it in pixels."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        gauge = pygame.Window(size=(400, 400), hidden=True, allow_high_dpi=True)
        density = gauge.get_surface().width / 400
        gauge.destroy()
        return round(width / density), round(height / density)
    return width, height


def first_size(settings: Settings, desktop: Pair) -> Pair:
    """The remembered size, or one that suits the desktop. Either leaves room for its bars."""
    height = max(USUAL[1], round(_FIRST_SHARE * desktop[1]))
    width = min(max(_LAPTOP, round(_FIRST_SHARE * desktop[0])), round(height * 16 / 9))
    width, height = settings.window or (width, height)
    return min(width, desktop[0]), min(height, desktop[1] - _ABOVE - _BELOW)


def first_position(settings: Settings, size: Pair, desktop: Pair) -> Pair | int:
    """Where it was, moved onto the main screen: where the others lie cannot be asked."""
    if settings.position is None:
        return pygame.WINDOWPOS_CENTERED
    x, y = settings.position
    return (
        max(0, min(x, desktop[0] - size[0])),
        max(_ABOVE, min(y, desktop[1] - _BELOW - size[1])),
    )


class Placement:
    """Records the window's size and position, except while it is maximised or full screen."""

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._changed_at: float | None = None
        self._minimised = False
        self._due = settings.fullscreen  # to be put back as it was, once full screen is over

    def show(self) -> None:
        settings, window = self._settings, self._window
        wanted = window.position
        window.show()
        if settings.fullscreen:
            return
        if settings.maximised:
            # Maximise only now: on Windows it shows the window, and a reader must connect first.
            window.maximize()
        elif settings.position:
            # X11 has put the frame's corner there, and the window would creep at each launch.
            pygame.event.pump()
            with suppress(pygame.error):  # Wayland lets no program place itself
                window.position = wanted

    def follow(self, kind: int, now: float) -> None:
        """Take note of one of the window's events."""
        settings = self._settings
        if kind in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._changed_at = now
        elif kind == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            # Coming back from the task bar is reported as being restored, maximised or not.
            if not (self._minimised or settings.fullscreen or self._due):
                settings.maximised = kind == pygame.WINDOWMAXIMIZED
            self._minimised = False

    def settle(self, now: float) -> None:
        if self._changed_at is None or now - self._changed_at < _SETTLING:
            return
        self._changed_at = None
        if self._due and not self._settings.fullscreen:
            self._due = False
            self._restore()
        else:
            self.note()

    def note(self) -> None:
        settings = self._settings
        if not (settings.fullscreen or settings.maximised or self._minimised or self._due):
            settings.window, settings.position = self._window.size, self._window.position

    def toggle_fullscreen(self, now: float) -> None:
        self.note()
        self._settings.fullscreen = not self._settings.fullscreen
        self._due, self._changed_at = True, now
        if self._settings.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _restore(self) -> None:
        """Not every window manager remembers what full screen replaced."""
        settings, window = self._settings, self._window
        desktop = desktop_size()
        size = first_size(settings, desktop)
        if settings.maximised:
            window.maximize()
        elif (window.size, window.position) != (settings.window, settings.position):
            window.size = size
            with suppress(pygame.error):
                window.position = first_position(settings, size, desktop)
