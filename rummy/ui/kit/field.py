"""A line of text to type in, and a scene that has some."""

from functools import partial

from pygame import FRect

from rummy.ui.kit.clipboard import paste
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.scene import Scene
from rummy.ui.paint import theme
from rummy.wording.phrases import printable


class Field:
    def __init__(self, id_: str, label: str, text: str, longest: int, digits: bool = False) -> None:
        self.id, self.label = id_, label
        self.text, self.longest, self.digits = text, longest, digits
        self.replacing = True  # the text is selected, so typing replaces it

    def type(self, text: str) -> None:
        allowed = (c for c in text if (c in "0123456789" if self.digits else printable(c) == c))
        if typed := "".join(allowed):
            self.text = (typed if self.replacing else self.text + typed)[: self.longest]
            self.replacing = False

    def rub_out(self) -> None:
        self.text = "" if self.replacing else self.text[:-1]
        self.replacing = False


class FormScene(Scene):
    fields: tuple[Field, ...] = ()

    @property
    def editing(self) -> Field | None:
        return next((field for field in self.fields if field.id == self.focus), None)

    def draw_field(self, page: Page, rect: FRect, field: Field, empty: str = "") -> None:
        page.control(
            Control(
                field.id,
                field.label,
                rect,
                partial(self._edit, field),
                takes_enter=False,
                role="field",
                value=field.text,
            )
        )
        page.box(rect, 10, theme.SUNK, "#6FA999")
        x, editing = rect.x + 12, field is self.editing
        shown = field.text
        while shown and page.measure(shown, 20) > rect.w - 26:
            shown = shown[1:]
        if not editing:
            field.replacing = True
        elif field.replacing and shown:
            page.box(
                FRect(x - 2, rect.y + 8, page.measure(shown, 20) + 4, rect.h - 16),
                4,
                theme.BUTTON[0],
            )
        end = page.text(shown, x, rect.centery, 20, spoken=False)
        if editing:
            page.box(FRect(end + 2, rect.y + 10, 2, rect.h - 20), fill=theme.GOLD)
        elif not shown:
            page.text(empty, x, rect.centery, 18, theme.DISABLED, "regular", width=rect.w - 24)

    def _edit(self, field: Field) -> None:
        self.focus = field.id

    def typed(self, text: str) -> None:
        if self.editing:
            self.editing.type(text)

    def key(self, page: Page, key: str) -> None:
        field = self.editing
        if field and key == "backspace":
            field.rub_out()
        elif field and key == "ctrl+a":
            field.replacing = True
        elif field and key == "ctrl+v":
            field.type(paste())
        else:
            super().key(page, key)
