"""A table at which nothing is saved, with a way back in place of the top bar's links."""

from pygame import FRect

from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import button
from rummy.ui.screens.review.chrome import draw_bar
from rummy.ui.screens.table.game import GameTable


class PracticeTable(GameTable):
    def task(self) -> str:
        """What the player is here to do."""
        raise NotImplementedError

    def draw_bar(self, page: Page) -> None:
        page.title = "Practice"
        x = draw_bar(page, self.sitting.game, "Practice") + 24
        place = FRect(page.width - 222, 4, 210, page.bar.h - 8)
        page.text(self.task(), x, place.centery, width=place.x - 12 - x)
        button(
            page, "leave-practice", place, "Leave practice", self.close, "F2", size=18, icon="left"
        )
