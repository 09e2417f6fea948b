"""The table for a day's deal, which is one hand and no more."""

from rummy.rules.moves import Take
from rummy.sitting.days import lead
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Page
from rummy.ui.screens.table.game import GameTable
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.days import outcome
from rummy.wording.events import cry


class DayTable(GameTable):
    def prompt(self, page: Page, pointed: Take | None) -> Prompt:
        """However many points the hand brings, no game is won by it."""
        table = self.person.view.table
        if table.result:
            return Prompt(cry(table, self.person.names))
        return super().prompt(page, pointed)

    def hand_over(self) -> None:
        self.close()
        if self.sitting.practice:
            words = f"This time you finished {outcome(lead(self.sitting.game))}."
            self.app.open(Notice(self.app, "Just for practice", f"{words} Your first try stands."))
