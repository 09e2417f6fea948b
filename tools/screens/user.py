"""A person at the window, for the tests and the tools: real events, and a clock of its own."""

import os
import threading
from pathlib import Path

import pygame

from rummy.game.game import Game
from rummy.sitting.notes import PersonNotes, humans
from rummy.sitting.sitting import Sitting
from rummy.storage.folder import Folder
from rummy.storage.store import Store
from rummy.ui.kit.page import Point
from rummy.ui.paint.sprites import Label
from rummy.ui.screens.table.scene import TableScene
from rummy.ui.shell.app import App
from rummy.ui.shell.system import start_pygame

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
_PYGAME_NAMES = {"esc": "escape", "enter": "return", "pageup": "page up", "pagedown": "page down"}


def _await_tasks() -> None:
    for thread in threading.enumerate():
        if thread.name == "task":
            thread.join()


class User:
    def __init__(
        self, home: Path, game: Game | None = None, size: tuple[int, int] = (1280, 800)
    ) -> None:
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        start_pygame()
        self.store = Store(Folder(home))
        if game:
            self.store.open(self._own(game), own=True)
        self.app = App(self.store, pygame.Window("Rummy", size, resizable=True))
        self.now = 0.0

    def _own(self, game: Game) -> Game:
        PersonNotes(game, humans(game)[0]).note_person(self.store.settings.player().id)
        return game

    def keep(self, game: Game) -> None:
        """Add a game to this person's past games."""
        self.store.folder.keep(self._own(game))

    def leave(self) -> None:
        self.store.folder.wait()
        self.app.leave()
        self.app.window.destroy()
        pygame.event.clear()

    @property
    def sitting(self) -> Sitting:
        assert self.store.sitting
        return self.store.sitting

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def scene(self) -> str:
        return type(self.app.scene).__name__

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        for event in pygame.event.get():
            self.app.handle(event)

    def wait(self, seconds: float = 0.5, paint: bool = False) -> None:
        """Let time pass in one step. Painting is the slow part, so it is done only if asked."""
        self.now += seconds
        _await_tasks()  # thinking takes none of this clock's time
        if paint:
            self.app.frame(self.now)
        else:
            self.app.pass_time(self.now)
        self.store.folder.wait()  # as the next frame would

    def rest(self) -> None:
        """Let the cards land and any thinking finish, with no computer's move in between."""
        self.reads()
        _await_tasks()
        while not isinstance(self.app.scene, TableScene) and self.app.scene.update():
            self.wait(1)
        self.app.now = self.now = self.now + 5
        self.app.redraw()

    def settle(self) -> pygame.Surface:
        """The window, at rest."""
        self.rest()
        surface = self.app.window.get_surface()
        self.app.painter.paint(self.app.page.placed, surface)
        return surface

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def where(self, name: str) -> Point:
        """A point on that control that nothing covers."""
        page = self.app.page
        control = page.find(name)
        assert control, f"no {name} among {[c.id for c in page.controls]}"
        while page.hides(control):
            place = next(rect for rect, _ in page.scrolled if control.rect.x < rect.right)
            self.mouse(pygame.MOUSEMOTION, place.center)
            self.post(pygame.MOUSEWHEEL, y=1 if control.rect.y < 0 else -1)
            page, before = self.app.page, control.rect
            control = page.find(name)
            assert control and control.rect != before, f"the wheel does not reach {name}"
        rect = control.rect
        points = (rect.center, (rect.x + 8, rect.y + rect.h / 3), (rect.right - 4, rect.bottom - 4))
        return next(
            point for point in points if page.control_at((point[0] + 2, point[1])) is control
        )

    def mouse(self, kind: int, point: Point) -> None:
        scale = self.app.scale
        self.post(kind, pos=(round(point[0] * scale), round(point[1] * scale)), button=1)

    def click(self, *names: str, pause: float = 0.5) -> None:
        for name in names:
            self.click_at(self.where(name))
            self.wait(pause)

    def click_at(self, point: Point) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)

    def drag(self, name: str, to: str | Point, release: bool = True) -> None:
        start, end = self.where(name), self.where(to) if isinstance(to, str) else to
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.mouse(pygame.MOUSEMOTION, end)
        if release:
            self.mouse(pygame.MOUSEBUTTONUP, end)
            self.store.folder.wait()

    def press(self, *keys: str) -> None:
        for key in keys:
            *held, name = key.split("+")
            code = pygame.key.key_code(_PYGAME_NAMES.get(name, name))
            scancode = pygame.KSCAN_1 + (int(name) - 1) % 10 if name.isdecimal() else 0
            mod = sum(_MODIFIERS[modifier] for modifier in held)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=code, scancode=scancode, mod=mod)
        self.store.folder.wait()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def reads(self) -> str:
        """All the words on the screen."""
        return " ".join(s.text.strip() for s, _ in self.app.page.placed if isinstance(s, Label))
