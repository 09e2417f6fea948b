"""A line of text to type in, and a scene that has some."""

import unicodedata
from functools import partial

from pygame import FRect

from rummy.ui.kit.blocks import Drawn
from rummy.ui.kit.clipboard import paste
from rummy.ui.kit.page import Control, Page, Point
from rummy.ui.kit.scene import Scene
from rummy.ui.paint import theme
from rummy.wording.phrases import printable

_SIZE, _PAD = 20, 12


class Field:
    def __init__(self, id_: str, label: str, text: str, longest: int, digits: bool = False) -> None:
        self.id, self.label, self.longest, self.digits = id_, label, longest, digits
        self._first = 0  # of the letters in sight
        self.fill(text)

    def fill(self, text: str) -> None:
        """The text is selected, so that typing replaces it."""
        self.text, self.caret, self.selected = text, len(text), True
        self.composing = ""  # what an input method has not yet made final

    def type(self, text: str) -> None:
        self.composing = ""
        allowed = (c for c in text if (c in "0123456789" if self.digits else printable(c) == c))
        if typed := "".join(allowed):
            before, after = self._around()
            before = (before + typed)[: self.longest - len(after)]
            self.text, self.caret, self.selected = before + after, len(before), False

    def key(self, key: str) -> bool:
        """Returns whether the key has a meaning here."""
        stops = self._stops()
        back = max((n for n in stops if n < self.caret), default=0)
        on = min((n for n in stops if n > self.caret), default=len(self.text))
        if self.selected:
            back, on = 0, len(self.text)
        match key.removeprefix("shift+"):
            case "left" | "right" | "home" | "end" as way:
                self.caret = {"left": back, "right": on, "home": 0, "end": len(self.text)}[way]
            case "backspace" | "delete" if self.selected:
                self.fill("")
            case "backspace":
                self.text, self.caret = self.text[:back] + self.text[self.caret :], back
            case "delete":
                self.text = self.text[: self.caret] + self.text[on:]
            case "ctrl+a":
                self.fill(self.text)
                return True
            case "ctrl+v":
                self.type(paste())
                return True
            case _:
                return False
        self.selected = False
        return True

    def point_at(self, page: Page, x: float) -> None:
        """Put the caret at that distance from the field's left edge."""

        def miss(stop: int) -> float:
            return abs(_PAD + page.measure(self.text[self._first : stop], _SIZE) - x)

        self.caret, self.selected = min(self._stops(), key=miss), False

    def _stops(self) -> list[int]:
        """Where the caret may stand: never between a letter and its accent."""
        letters = [n for n, c in enumerate(self.text) if unicodedata.category(c)[0] != "M"]
        return [*letters, len(self.text)]

    def _around(self) -> tuple[str, str]:
        """What stays before and after the next letter typed."""
        return ("", "") if self.selected else (self.text[: self.caret], self.text[self.caret :])

    def draw(self, page: Page, rect: FRect, editing: bool) -> None:
        before, after = self._around() if self.composing or not self.selected else (self.text, "")
        upto, room = before + self.composing, max(0, rect.w - 2 * _PAD - 2)
        self._first = sum(page.measure(upto[n:], _SIZE) > room for n in range(len(upto)))
        shown = (upto + after)[self._first :]
        while shown and page.measure(shown, _SIZE) > room:
            shown = shown[:-1]
        x, y = rect.x + _PAD, rect.centery
        start, caret = (x + page.measure(part[self._first :], _SIZE) for part in (before, upto))
        if editing and self.composing:
            page.box(FRect(start, y + 13, caret - start, 2), fill=theme.TEXT)
        elif editing and self.selected and shown:
            page.box(FRect(x - 2, y - 15, caret - x + 4, 30), 4, theme.BUTTON[0])
        page.text(shown, x, y, _SIZE, spoken=False)
        if editing:
            page.box(FRect(caret, y - 13, 2, 26), fill=theme.GOLD)


class FormScene(Scene):
    fields: tuple[Field, ...] = ()

    @property
    def editing(self) -> Field | None:
        return next((field for field in self.fields if field.id == self.focus), None)

    def field(self, field: Field, empty: str = "", width: float = 220) -> Drawn:
        """`empty` is shown while it holds nothing."""
        return Drawn(partial(self._draw_field, field=field, empty=empty), 50, width)

    def _draw_field(self, page: Page, rect: FRect, field: Field, empty: str) -> None:
        edit, editing = partial(self._edit, field), field is self.editing
        if not editing:
            field.fill(field.text)
        page.control(
            Control(
                field.id,
                field.label,
                rect,
                edit,
                takes_enter=False,
                role="field",
                value=field.text,
                caret=field.caret,
            )
        )
        page.box(rect, 10, theme.SUNK, "#6FA999")
        field.draw(page, rect, editing)
        if not field.text and not field.composing:
            x, room = rect.x + _PAD + 4, rect.w - 2 * _PAD
            page.text(empty, x, rect.centery, 18, theme.DISABLED, "regular", width=room)

    def _edit(self, field: Field) -> None:
        self.focus = field.id

    def press(self, page: Page, point: Point) -> None:
        super().press(page, point)
        control = page.control_at(point)
        for field in self.fields:
            if control and control.id == field.id:
                self._edit(field)
                if self.app.double_click:
                    field.fill(field.text)
                else:
                    field.point_at(page, point[0] - control.rect.x)

    def typed(self, text: str) -> None:
        if self.editing:
            self.editing.type(text)

    def composed(self, text: str) -> None:
        if self.editing:
            self.editing.composing = printable(text)

    def key(self, page: Page, key: str) -> None:
        if not (self.editing and self.editing.key(key)):
            super().key(page, key)
