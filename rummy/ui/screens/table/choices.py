"""Turns in a ranked list, each with its points and its chance of winning the game."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from rummy.coach.odds import percent
from rummy.coach.story import turn_in_words
from rummy.players.turn import Turn
from rummy.rules.state import Table
from rummy.ui.kit.blocks import Block, Column, Drawn, Text
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import pill, rule
from rummy.ui.paint import theme

if TYPE_CHECKING:
    from rummy.coach.hint import Shortlist

ROW, _COLUMN = 44, 80


def draw_headings(page: Page, right: float, y: float) -> None:
    for words, x in (("Points", right - 8 - _COLUMN), ("Win game", right - 8)):
        page.text(words, x, y, 16, theme.MUTED, align="right", spoken=False)


def draw_choice(
    page: Page, row: FRect, rank: int, turn: Turn, table: Table, yours: str = ""
) -> None:
    """`yours` is the colour that marks the player's own move."""
    x, y, words = row.x + 36, row.centery, turn_in_words(turn.moves, table)
    points, wins = f"{turn.points:+z.1f}".replace("-", "−"), percent(turn.wins)
    said = f"{rank}. {words} Points {points}, chance of winning the game {wins}."
    room = row.right - _COLUMN - 72 - x
    rule(page, row.x + 8, row.y, row.w - 16)
    if yours:
        page.box(row.inflate(0, -2), 8, theme.SUNK, yours, 1.5)
        room -= pill(page, "You", x + room, y, yours, "right").w + 6
        said += " Your move."
    page.describe(row, said)
    page.text(str(rank), x - 10, y, 16, theme.MUTED, align="right")
    lines = page.wrap(words, room, 16)
    if len(lines) == 1:
        page.text(words, x, y, 18, weight="regular", width=room)
    else:
        for drop, line in ((-10, lines[0]), (10, " ".join(lines[1:]))):
            page.text(line, x, y + drop, 16, weight="regular", width=room)
    page.text(points, row.right - 8 - _COLUMN, y, 18, align="right")
    page.text(wins, row.right - 8, y, 18, align="right")


class BestChoices(Dialog):
    width = 700

    def __init__(self, app: Host, table: Table, few: "Shortlist") -> None:
        super().__init__(app, "The best choices")
        self._table, self._choices, self._own = table, few.ranked, few.own

    def body(self, page: Page) -> Block:
        page.shortcut(self.close, "h")
        choices = [
            Drawn(partial(self._draw, rank=rank, turn=turn), ROW) for rank, turn in self._choices
        ]
        headings = Drawn(lambda page, rect: draw_headings(page, rect.right, rect.centery), 24)
        words = (
            "Points are how far ahead you can expect to end this hand. "
            "The order is by your chance of winning the whole game."
        )
        return Column([headings, *choices, Text(words, 17, theme.MUTED)], 0)

    def _draw(self, page: Page, row: FRect, rank: int, turn: Turn) -> None:
        draw_choice(page, row, rank, turn, self._table, theme.NEW * (turn == self._own))
