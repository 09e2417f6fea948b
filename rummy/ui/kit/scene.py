"""A screen of the game. By default it is a set of controls, worked by mouse or keyboard."""

from typing import Protocol

from pygame import Vector2

from rummy.storage.settings import Settings
from rummy.storage.store import Store
from rummy.ui.kit.page import Control, Page, Point
from rummy.ui.kit.routes import Routes
from rummy.ui.kit.scroll import BAR_ROOM, Scroll
from rummy.ui.paint import theme

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Host(Protocol):
    """All that a scene may ask of the window."""

    store: Store
    settings: Settings
    go: Routes
    now: float
    pointer: Point | None  # in page units
    double_click: bool  # whether the button is down for the second time in a moment

    @property
    def scene(self) -> "Scene": ...
    def open(self, scene: "Scene") -> None: ...
    def close(self, scene: "Scene") -> None: ...
    def replace(self, scene: "Scene") -> None: ...
    def start_over(self, scene: "Scene") -> None: ...
    def redraw(self) -> None: ...
    def sound(self, name: str) -> None: ...
    def say(self, sentence: str) -> None:
        """To a screen reader, if there is one. Cards may be chips."""

    def toggle_fullscreen(self) -> None: ...
    def quit(self) -> None: ...


class Scene:
    overlay = False  # drawn over the scene beneath, which waits

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus: str | None = None
        self.scrolling = Scroll()  # for the part of the screen that may not fit
        self._pressed: str | None = None

    @property
    def extra_width(self) -> int:
        """What this scene needs beyond the smallest page."""
        return 0

    def compose(self, page: Page) -> None:
        """Describe the screen as it is now."""
        raise NotImplementedError

    def update(self) -> bool:
        """Let time pass. Returns whether anything is moving or awaited."""
        return False

    def resume(self) -> None:
        """The scene above has closed."""

    def interrupt(self) -> None:
        """The window has lost the mouse or the keyboard, so no release will come."""
        self._pressed = None

    def leave(self) -> None:
        """This scene is gone for good, and must cancel whatever it was waiting for."""

    def close(self) -> None:
        self.app.close(self)

    def draw_focus(self, page: Page) -> None:
        if control := page.find(self.focus):
            page.box(control.rect.inflate(6, 6), 13, edge=theme.SHADE, edge_width=5)
            page.box(control.rect.inflate(8, 8), 14, edge=theme.FOCUS, edge_width=3)

    def press(self, page: Page, point: Point) -> None:
        control = page.control_at(point)
        self._pressed = control.id if control else None
        self.focus = None

    def point(self, point: Point) -> None:
        """The pointer has moved. A mouse can say so many times a frame, so no page is composed."""

    def release(self, page: Page, point: Point) -> None:
        control, pressed = page.control_at(point), self._pressed
        self._pressed = None
        if control and control.id == pressed and (control.repeats or not self.app.double_click):
            control.action()

    def scroll(self, steps: int) -> None:
        """The wheel has turned; down is positive. Only called if nothing on the page scrolls."""

    def typed(self, text: str) -> None:
        """Text has come from the keyboard."""

    def composed(self, text: str) -> None:
        """An input method is putting this text together, and has not made it final."""

    def key(self, page: Page, key: str) -> None:
        focused = page.find(self.focus)
        shortcut = next((action for name, action in page.shortcuts if name == key), None)
        if focused and (key == "space" or (key == "enter" and focused.takes_enter)):
            focused.action()
        elif shortcut:
            shortcut()
        elif key in ("tab", "shift+tab"):
            self._tab(page, 1 if key == "tab" else -1)
        elif key in _DIRECTIONS:
            if focused:
                self._step(page, focused, Vector2(_DIRECTIONS[key]))
            else:
                self._tab(page, 1)

    def _tab(self, page: Page, way: int) -> None:
        names = [c.id for c in page.controls if c.tab_stop or c.id == self.focus]
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + way) % len(names)]
        elif names:
            self.focus = names[0 if way > 0 else -1]

    def _step(self, page: Page, start: Control, way: Vector2) -> None:
        """Move to the nearest control in that direction, preferring one straight ahead."""

        def distance(control: Control) -> float:
            a, b = start.rect, control.rect
            across = (
                max(0, a.top - b.bottom, b.top - a.bottom)
                if way.x
                else max(0, a.left - b.right, b.left - a.right)
            )
            return Vector2(a.center).distance_to(b.center) + 6 * across

        reach = abs(Vector2(start.rect.size).dot(way)) / 2
        ahead = [
            control
            for control in page.controls
            if control.tab_stop
            and (Vector2(control.rect.center) - start.rect.center).dot(way) > reach
        ]
        # What is scrolled out of sight comes before what lies beyond the place that it scrolls in.
        if view := next((rect for rect, _ in page.scrolled if rect.colliderect(start.rect)), None):
            within = [c for c in ahead if view.colliderect(c.rect) or page.hides(c)]
            within = [c for c in within if c.rect.right <= view.right - BAR_ROOM + 1]
            ahead = within if within and way.y else [c for c in ahead if not page.hides(c)]
        if ahead:
            self.focus = min(ahead, key=distance).id
