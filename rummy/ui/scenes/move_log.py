"""Every move of the hand, a turn to a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui import theme
from rummy.ui.page import Page
from rummy.ui.scenes.dialog import Dialog
from rummy.ui.scroller import Scroller
from rummy.wording.events import turn_sentences

if TYPE_CHECKING:
    from rummy.ui.app import App


class MoveLog(Dialog):
    width = 860

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app, f"The moves of hand {len(sitting.game.hands)}")
        dealt = f"{sitting.company.subject(sitting.view.table.dealer)} dealt"
        self._turns = [dealt, *turn_sentences(sitting.view.events, sitting.company)]
        self._scroller = Scroller(at_end=True)

    def height(self, page: Page) -> float:
        return min(544, max(136, 34 * len(self._turns)))

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def contents(self, page: Page, rect: FRect) -> None:
        lines = [
            (str(number) if number and not part else "", line)
            for number, turn in enumerate(self._turns)
            for part, line in enumerate(page.wrap(f"{turn}.", Scroller.room(rect) - 48, 20))
        ]
        for row, place in self._scroller.place(page, rect, len(lines), 34):
            page.text(lines[row][0], place.x + 30, place.centery, 18, theme.MUTED, align="right")
            page.text(lines[row][1], place.x + 48, place.centery, 20, weight="regular")
