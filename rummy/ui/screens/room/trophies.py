"""Every trophy, won or still to win."""

from collections.abc import Sequence

from rummy.storage.trophies import TROPHIES, Trophy, earned
from rummy.ui.kit.blocks import Block, Column, Grow, Panel, Row, Text, described
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.trophy import trophy_picture
from rummy.ui.kit.widgets import panel, well
from rummy.ui.paint import theme
from rummy.ui.screens.room.sheet import RoomSheet


class Trophies(RoomSheet):
    def __init__(self, app: Host, preset: str, person: str) -> None:
        super().__init__(app, preset, person)
        self.count()

    def count(self) -> None:
        super().count()
        self._won = earned(self.games.values())

    def compose(self, page: Page) -> None:
        tally = Text(f"{len(self._won)} of {len(TROPHIES)} won", 22, theme.MUTED, "semibold")
        body = self.heading(page, "Trophies", "Back", tally, self.person_chooser())
        across = 4 if body.w >= 1100 else 3
        cases: list[Block] = [Grow(self._case(page, trophy)) for trophy in won_first(self._won)]
        cases += [Grow()] * (-len(cases) % across)
        rows = [Grow(Row(cases[n : n + across], 10)) for n in range(0, len(cases), across)]
        self.scrolling.draw(page, body, Column(rows, 10))

    def _case(self, page: Page, trophy: Trophy) -> Block:
        won = trophy in self._won
        name = Text(trophy.name, page.wide(20, 22), theme.GOLD if won else theme.TEXT, "serif")
        words = Column([name, Text(trophy.task, 17, theme.MUTED)], -2, centred=True)
        row = Row([trophy_picture(trophy, page.tall(64, 88), won), Grow(words)], 6)
        said = f"{trophy.name}, {'won' if won else 'not yet won'}: {trophy.task}."
        return described(Panel(row, (8, 6), panel if won else well), said)


def won_first(won: Sequence[Trophy]) -> list[Trophy]:
    return sorted(TROPHIES, key=lambda trophy: trophy not in won)
