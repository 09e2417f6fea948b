"""What is made of a practice answer or a hand played on: a few labelled lines, over the table."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Scene
from rummy.ui.kit.widgets import rule
from rummy.ui.paint import theme

_LABEL, _FIGURE, _PAD = 116, 116, 10


class Line(Struct, frozen=True):
    label: str
    words: str
    figure: str = ""
    colour: str = theme.TEXT


class Verdict(Dialog):
    """Any answer first leaves the table beneath, as closing does.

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

    def _room(self, line: Line) -> float:
        return self.width - 56 - _LABEL - _FIGURE * bool(line.figure)

    def height(self, page: Page) -> float:
        return sum(2 * _PAD + 28 * len(page.wrap(n.words, self._room(n), 20)) for n in self._lines)

    def contents(self, page: Page, rect: FRect) -> None:
        top = rect.y
        for line in self._lines:
            rule(page, rect.x, top, rect.w)
            y = top + _PAD + 14
            page.text(line.label, rect.x, y, 20, theme.MUTED)
            top = page.paragraph(line.words, rect.x + _LABEL, y - 14, self._room(line), 20) + _PAD
            page.text(line.figure, rect.right, y, 20, line.colour, "bold", "right")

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
