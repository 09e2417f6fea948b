"""The table of a whole game: the top bar above it, and the score that follows each hand."""

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.screens.menus.bars import draw_menu_button, draw_top_bar
from rummy.ui.screens.menus.lists import Entry
from rummy.ui.screens.table.scene import TableScene
from rummy.ui.screens.table.talk import Talk


class GameTable(TableScene):
    def __init__(self, app: Host, sitting: Sitting, deal: bool = False) -> None:
        super().__init__(app, sitting, deal)
        self.sitting, self._talk = sitting, Talk(app, sitting)

    def update(self) -> bool:
        busy, talking = super().update(), self._talk.update()
        self.manners = self._talk.manners
        return busy or talking

    def draw_bar(self, page: Page) -> None:
        draw_top_bar(page, self.app, self.sitting, self._entries)

    def draw_menu_button(self, page: Page, rect: FRect) -> None:
        entries = self._entries
        if not self.turns.face_down:
            tracker = Entry("card-tracker", "Card tracker", self.toggle_tracker, "c")
            entries = [Entry("sort", "Sort", self.play.sort, "o"), *entries, tracker]
        draw_menu_button(page, rect, self.app, self.sitting, entries)

    @property
    def _entries(self) -> list[Entry]:
        """What the table adds to the Menu."""
        move = Entry("move-cards", "Move selected cards", self.play.ask_where_to)
        return [Entry("redo", "Redo", self.play.redo, "y"), *[move] * bool(self.play.selected)]

    def show_scores(self) -> None:
        self.app.go.score_sheet(self.sitting)

    def hand_over(self) -> None:
        self.app.go.hand_end(self.sitting)
