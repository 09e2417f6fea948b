"""Every move of the hand, a turn to a line."""

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroller import Scroller
from rummy.ui.paint import theme
from rummy.wording.recap import turn_sentences

_LINE = 34


class MoveLog(Dialog):
    width = 860

    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app, f"The moves of hand {len(sitting.game.hands)}")
        dealt = f"{sitting.names.subject(sitting.person.view.table.dealer)} dealt."
        self._turns = [dealt, *turn_sentences(sitting.person.view.events, sitting.names)]
        self._scroller = Scroller(at_end=True)

    def _lines(self, page: Page) -> list[tuple[str, str]]:
        return [
            (str(number) if number and not part else "", line)
            for number, turn in enumerate(self._turns)
            for part, line in enumerate(page.wrap(turn, self.width - 164, 20))
        ]

    def height(self, page: Page) -> float:
        return _LINE * min(16, max(4, len(self._lines(page))))

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def contents(self, page: Page, rect: FRect) -> None:
        lines = self._lines(page)
        for row, place in self._scroller.place(page, rect, len(lines), _LINE):
            page.text(lines[row][0], place.x + 30, place.centery, 18, theme.MUTED, align="right")
            page.text(lines[row][1], place.x + 48, place.centery, 20, weight="regular")
