"""Asks which of several people is meant."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Control, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroller import Scroller
from rummy.ui.paint import theme

_ROW = 64


class Someone(Struct, frozen=True):
    id: str
    name: str
    portrait: str  # empty for a person who is not here yet
    choose: Action


class WhoDialog(Dialog):
    width = 520

    def __init__(self, app: Host, title: str, people: Sequence[Someone]) -> None:
        super().__init__(app, title)
        self._people, self._scroller = people, Scroller()
        self.focus = f"person:{people[0].id}"

    def height(self, page: Page) -> float:
        return _ROW * min(6, len(self._people))

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def contents(self, page: Page, rect: FRect) -> None:
        for number, place in self._scroller.place(page, rect, len(self._people), _ROW):
            person = self._people[number]
            row = FRect(place.x, place.y + 3, place.w if len(self._people) > 6 else rect.w, 58)
            choose = partial(self._choose, person)
            page.control(Control(f"person:{person.id}", person.name, row, choose))
            page.box(row, 12, theme.BUTTON, theme.TEXT if page.hovers(row) else "#6FA999")
            if person.portrait:
                page.portrait(person.portrait, row.x + 8, row.y + 6, 46)
            else:
                page.icon("plus", row.x + 31, row.centery)
            page.text(person.name, row.x + 68, row.centery, 24, weight="serif", width=row.w - 80)

    def answers(self) -> list[Answer]:
        return [Answer("cancel", "Cancel", self.close, "esc")]

    def _choose(self, person: Someone) -> None:
        self.close()
        person.choose()
