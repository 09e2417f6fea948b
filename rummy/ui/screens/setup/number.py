"""Asks for an option's number, by typing or by plus and minus."""

from collections.abc import Callable

from pygame import FRect

from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import stepper
from rummy.ui.paint import theme


def stepped(number: int, way: int, numbers: range, step: int) -> int:
    """The next multiple of `step` in that direction, kept within `numbers`."""
    multiple = number // step + 1 if way > 0 else (number - 1) // step
    return min(numbers[-1], max(numbers[0], multiple * step))


class NumberDialog(Dialog):
    width = 480

    def __init__(
        self,
        app: Host,
        title: str,
        number: int,
        numbers: range,
        step: int,
        choose: Callable[[int], None],
    ) -> None:
        super().__init__(app, title)
        self._numbers, self._by, self._choose = numbers, step, choose
        self._field = Field("number", title, str(number), 6, digits=True)
        self.fields, self.focus = (self._field,), self._field.id

    @property
    def _number(self) -> int:
        return int(self._field.text or 0)

    def height(self, page: Page) -> float:
        return 88

    def contents(self, page: Page, rect: FRect) -> None:
        place = stepper(page, FRect(rect.x, rect.y, rect.w, 52), "number", self._nudge, self.title)
        self.draw_field(page, place, self._field)
        colour = theme.MUTED if self._number in self._numbers else theme.WARNING
        words = f"Choose a number from {self._numbers[0]} to {self._numbers[-1]:,}."
        page.text(words, rect.centerx, rect.y + 76, 18, colour, align="centre")

    def answers(self) -> list[Answer]:
        return [
            Answer("cancel", "Cancel", self.close, "esc"),
            Answer("ok", "OK", self._accept, "enter"),
        ]

    def _nudge(self, way: int) -> None:
        self._field.text = str(stepped(self._number, way, self._numbers, self._by))

    def _accept(self) -> None:
        if self._number in self._numbers:
            self.close()
            self._choose(self._number)
        else:
            self.app.sound("refused")
