"""The link to the system's screen reader, through AccessKit. With none running it does nothing."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from rummy.storage.folder import Folder
from rummy.ui.kit.page import Page
from rummy.ui.shell.narrator import Screen

if TYPE_CHECKING:
    from rummy.ui.shell.reader_tree import Tree


class Reader:
    def __init__(self, window: pygame.Window, folder: Folder | None = None) -> None:
        """A failure is written down in that data folder."""
        self._window, self._folder = window, folder
        self._adapter: Any = None
        self._tree: Tree | None = None  # while a reader is running
        # AccessKit calls from a thread of its own, and may hold its lock meanwhile. So it is given
        # no Python function, in which this thread could run and wait for that lock for ever.
        self._inbox: deque[Any] = deque()
        self._page: Page | None = None
        self._window_state: object = None

    def connect(self) -> None:
        """On Windows and macOS this must come before the window is first shown."""
        started, stopped = (partial(self._inbox.append, active) for active in (True, False))
        handle, asked = self._window.handle, self._inbox.append
        with self._harmless():
            import accesskit  # kept off the launch path

            if sys.platform == "win32":
                self._adapter = accesskit.windows.SubclassingAdapter(handle, started, asked)
            elif sys.platform == "darwin":
                accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                adapter = accesskit.macos.SubclassingAdapter
                self._adapter = adapter.for_window(handle, started, asked)
            else:
                self._adapter = accesskit.unix.Adapter(started, asked, stopped)

    def disconnect(self) -> None:
        """Before the window is destroyed."""
        self._adapter = self._tree = None

    def requests(self, scene: Screen) -> Iterator[tuple[str, bool]]:
        """Each control that the reader has turned to, and whether it is to be pressed."""
        while self._inbox:
            message = self._inbox.popleft()
            if message is True and self._adapter:
                from rummy.ui.shell.reader_tree import Tree

                self._tree, self._page, self._window_state = Tree(), None, None
            elif isinstance(message, bool):
                self._tree = None
            elif self._tree and (meaning := self._tree.meaning(scene, message)):
                yield meaning

    def show(self, scene: Screen, page: Page, said: list[str]) -> None:
        if not self._tree:
            return
        with self._harmless():
            if self._page is None and sys.platform != "linux":
                from rummy.ui.shell.reader_tree import bare_window

                # Of its first update AccessKit reports only the focus, so speech needs a second.
                _raise(self._adapter.update_if_active(bare_window))
            if page is not self._page or said:
                self._page = page
                update = self._tree.update(scene, page, said)
                _raise(self._adapter.update_if_active(lambda: update))
            self._report_window()

    @contextmanager
    def _harmless(self) -> Iterator[None]:
        """A failure inside this block turns the screen reader off, and the game goes on."""
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            print(f"rummy: the screen reader was given up: {error!r}", file=sys.stderr)
            self.disconnect()
            if self._folder:
                from rummy.storage.crash import write_down  # kept off the launch path

                with suppress(OSError):
                    write_down(error, self._folder)

    def _report_window(self) -> None:
        window = self._window
        state = window.focused, window.position, window.size
        if state == self._window_state:
            return
        self._window_state = state
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(window.focused))
        elif sys.platform != "win32":
            from rummy.ui.shell.reader_tree import bounds

            place = bounds(pygame.FRect(window.position, window.size), 1)
            self._adapter.set_root_window_bounds(place, place)
            self._adapter.update_window_focus_state(window.focused)


def _raise(events: Any) -> None:
    if events:  # Linux has sent them already
        events.raise_events()
