"""Asks for an option's number, by typing or by plus and minus."""

from collections.abc import Callable
from functools import partial

from rummy.ui.kit.blocks import Block, Button, Column, Grow, Row, Text
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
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

    def body(self, page: Page) -> Block:
        less, more = (
            Button(
                f"number:{icon}",
                "",
                partial(self._nudge, way),
                icon=icon,
                repeats=True,
                spoken=said,
            )
            for way, icon, said in ((-1, "minus", "Less"), (1, "plus", "More"))
        )
        colour = theme.MUTED if self._number in self._numbers else theme.WARNING
        words = f"Choose a number from {self._numbers[0]} to {self._numbers[-1]:,}."
        line = Row([less, Grow(self.field(self._field)), more], 8)
        return Column([line, Text(words, 18, colour, align="centre")], 12)

    def answers(self) -> list[Answer]:
        return [
            Answer("cancel", "Cancel", self.close, "esc"),
            Answer("ok", "OK", self._accept, "enter"),
        ]

    def _nudge(self, way: int) -> None:
        self._field.fill(str(stepped(self._number, way, self._numbers, self._by)))

    def _accept(self) -> None:
        if self._number in self._numbers:
            self.close()
            self._choose(self._number)
        else:
            self.app.sound("refused")
