"""The way from a key, a click or typed text to the scene on top."""

import math
from collections.abc import Callable
from typing import Protocol

import pygame

from rummy.ui.kit import timing
from rummy.ui.kit.outline import outline, sentences
from rummy.ui.kit.page import Page, Point
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.shell.keys import REPEATING, key_name

_STILL = 8  # page units that the pointer may slip in a click
# An input method passes on the key that ends a word, just before or just after the word itself.
_ECHO = 0.05


class Stage(Host, Protocol):
    @property
    def page(self) -> Page: ...
    @property
    def scale(self) -> float: ...


class Input:
    def __init__(self, app: Stage) -> None:
        self._app = app
        self.keyboard = False  # whether it was used last, and not a mouse button
        self.typing = False  # whether a field has the focus
        self._held: set[int] = set()
        self._last_click: tuple[float, Point, Scene] | None = None
        self._grip: Callable[[float], None] | None = None  # moves the list under the held button
        self._dragging = False
        self._composing, self._composed_at = "", -math.inf

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether it was an event of the keyboard's or the mouse's."""
        app, scene = self._app, self._app.scene
        match event.type:
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                self._compose("")
                scene.typed(event.text)
            case pygame.TEXTEDITING if self.typing:
                self._compose(event.text)
            case pygame.MOUSEMOTION:
                self._move(self._follow(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._follow(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._grip = None
                scene.release(app.page, self._follow(event))
            case pygame.MOUSEWHEEL:
                (app.page.wheel if app.page.scrolled else scene.scroll)(-event.y)
            case pygame.WINDOWLEAVE:
                app.pointer = None
            case pygame.WINDOWFOCUSGAINED if not self.typing:
                # Windows takes an input method only from a window that has the focus.
                pygame.key.stop_text_input()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._held.clear()
                self._grip = None
                self._compose("")
                scene.interrupt()
            case _:
                return False
        return True

    def follow_typing(self, page: Page) -> None:
        """Text input is on only in a field: an input method would swallow the letter keys."""
        control = page.find(page.focus)
        field = control if control and control.role == "field" else None
        if field:
            place = pygame.Rect([side * self._app.scale for side in field.rect])
            pygame.key.set_text_input_rect(place)
        if self.typing != bool(field):
            self.typing, self._composing = bool(field), ""
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()

    def _compose(self, text: str) -> None:
        if self._composing:
            self._composed_at = self._app.now
        self._composing = text
        self._app.scene.composed(text)

    def _finish_composing(self) -> None:
        """A click keeps the letters as they stand, and has the input method forget them."""
        if text := self._composing:
            self._compose("")
            self._app.scene.typed(text)
            pygame.key.stop_text_input()
            self.typing = False

    def _follow(self, event: pygame.Event) -> Point:
        scale = self._app.scale
        self._app.pointer = event.pos[0] / scale, event.pos[1] / scale
        return self._app.pointer

    def _press(self, point: Point) -> None:
        app = self._app
        self._finish_composing()
        when, where, scene = self._last_click or (-math.inf, point, app.scene)
        self._last_click, self.keyboard = (app.now, point, app.scene), False
        app.double_click = app.now - when < timing.DOUBLE_CLICK and math.dist(point, where) < _STILL
        # The second half of a double click must not land on the screen that the first half opened.
        if scene is app.scene or not app.double_click:
            self._grip, self._dragging = app.page.grip(point), False
            app.scene.press(app.page, point)

    def _move(self, point: Point) -> None:
        if self._grip and self._last_click:
            down = point[1] - self._last_click[1][1]
            if not self._dragging and abs(down) > 2 * _STILL:
                self._dragging = True
                self._app.scene.interrupt()  # so that it presses nothing when it is let go
            if self._dragging:
                self._grip(down)
        self._app.scene.point(point)

    def _key(self, event: pygame.Event) -> None:
        app, key = self._app, key_name(event)
        if not key or (event.key in self._held and not key.endswith(REPEATING)):
            return
        self._held.add(event.key)
        if self._composing or app.now - self._composed_at < _ECHO:
            return
        app.double_click, self.keyboard = False, True
        if key == "f11":
            app.toggle_fullscreen()
        elif key == "f4":
            shown = outline(app.page)
            app.say(sentences([shown.title, shown.whole]))
        elif key == "ctrl+q":
            app.quit()
        else:
            app.scene.key(app.page, key)
