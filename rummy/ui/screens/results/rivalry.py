"""How a person has fared against one opponent, worked out from the kept games."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.storage.statistics import chosen
from rummy.storage.store import Store
from rummy.storage.summaries import summarize
from rummy.storage.trophies import Trophy, brought_by
from rummy.ui.kit.blocks import Block, Column, Drawn, Panel, Row, Text, described
from rummy.ui.kit.page import Page
from rummy.ui.kit.reading import Reading
from rummy.ui.paint import theme
from rummy.wording.game_end import rivalry

_LATEST = 7  # games, each with its mark
_MARK = 27


class Rivalry:
    """Also finds the trophies that this game earned, since that needs the same stored games."""

    def __init__(self, store: Store, sitting: Sitting, seat: int) -> None:
        self._sitting, self._seat, self._reading = sitting, seat, Reading(store)
        self.wins: list[bool] | None = None  # for each game, oldest first, once all are read
        self.trophies: list[Trophy] = []
        self.update()

    def update(self) -> bool:
        """Returns whether anything is awaited, or has just changed."""
        if self.wins is not None:
            return False
        self._reading.update()
        if self._reading.done:
            self._count()
        return True

    def _count(self) -> None:
        this = next(s for s in summarize(self._sitting.game) if s.seat == self._seat)
        theirs = self._reading.games_of(this.person)
        self.trophies = brought_by(this, theirs.values())
        # This game counts even if it could not be saved.
        games = chosen(theirs | {"": replace(this, opened=False)}, this.preset).values()
        rivals = this.opponents, this.regular
        self.wins = [
            g.won for g in games if (g.opponents, g.regular) == rivals and g.won is not None
        ]

    def stop(self) -> None:
        self._reading.stop()

    def block(self, page: Page) -> Block:
        """It has the same height while the games are being read, so nothing moves afterwards."""
        wins, sitting = self.wins or [], self._sitting
        won, lost = sum(wins), len(wins) - sum(wins)
        words = rivalry(won, lost, self._seat, sitting.names) if wins else ""
        score = f"{won}–{lost}" if wins else ""
        marks = Row([Drawn(partial(_mark, w), _MARK, _MARK) for w in wins[-_LATEST:]], 5, "centre")
        lines = [
            Text(words, page.tall(22, 26), weight="serif", align="centre", wrap=False),
            Text(score, page.tall(32, 56), theme.GOLD, "bold", "centre"),
            Drawn(marks.draw, _MARK),
        ]
        said = f"{words}: won {won}, lost {lost}." if wins else "Counting your games."
        return described(Panel(Column(lines, 0, centred=True), (12, 8)), said)


def _mark(won: bool, page: Page, rect: FRect) -> None:
    page.box(rect, 7, theme.BETTER if won else None, None if won else theme.DISABLED, 1.5)
    page.icon("tick" if won else "minus", *rect.center, theme.BAR if won else theme.MUTED, 18)
