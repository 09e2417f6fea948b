"""The verdict on a practice answer or a replayed hand: a few labelled lines, over the table."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rummy.ui.kit.blocks import (
    Block,
    Column,
    Grow,
    Labelled,
    Row,
    Text,
    divider,
)
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Scene
from rummy.ui.paint import theme


class Line(Struct, frozen=True):
    label: str
    words: str
    figure: str = ""
    colour: str = theme.TEXT


class Verdict(Dialog):
    """Closing it, or choosing one of `ways`, also closes the practice table beneath.

    The `hidden` lines give the answer away, so they wait to be asked for.
    """

    width = 820

    def __init__(
        self,
        table: Scene,
        title: str,
        lines: Sequence[Line],
        ways: Sequence[Answer],
        hidden: Sequence[Line] = (),
    ) -> None:
        super().__init__(table.app, title)
        self._table, self._lines, self._ways, self._hidden = table, lines, ways, hidden

    def body(self, page: Page) -> Block:
        parts: list[Block] = []
        for line in self._lines:
            words = Labelled(Text(line.label, 20, theme.MUTED, "semibold"), 110, Text(line.words))
            figure = Column([Text(line.figure, 20, line.colour, "bold")])
            parts += [divider(), Row([Grow(words), figure]) if line.figure else words]
        return Column(parts, page.tall(6, 10))

    def answers(self) -> list[Answer]:
        ways = [replace(way, action=partial(self._go, way.action)) for way in self._ways]
        return [Answer("show", "Show me", self._show, "s"), *ways] if self._hidden else ways

    def _show(self) -> None:
        self.app.say(" ".join(f"{line.label}: {line.words}" for line in self._hidden))
        self._lines, self._hidden, self.focus = [*self._lines, *self._hidden], (), None

    def close(self) -> None:
        super().close()
        self._table.close()

    def _go(self, action: Action) -> None:
        self.close()
        action()
