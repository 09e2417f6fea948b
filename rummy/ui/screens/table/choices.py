"""Turns in a ranked list, each with its points and its chance of winning the game."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from rummy.coach.findings import Choice
from rummy.coach.story import turn_in_words
from rummy.rules.state import Table
from rummy.ui.kit.blocks import Block, Column, Drawn, Text
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import rule
from rummy.ui.paint import theme
from rummy.wording.odds import percent

if TYPE_CHECKING:
    from rummy.coach.shortlist import Shortlist

ROW, _COLUMN = 48, 80


def draw_headings(page: Page, right: float, y: float) -> None:
    for words, x in (("Points", right - 8 - _COLUMN), ("Win game", right - 8)):
        page.text(words, x, y, 16, theme.MUTED, align="right", spoken=False)


def _draw_choice(page: Page, row: FRect, choice: Choice, table: Table, yours: str) -> None:
    """`yours` is the colour that marks the player's own move."""
    turn, x, y = choice.turn, row.x + 36, row.centery
    words = turn_in_words(turn.moves, table)
    points, wins = f"{turn.points:+z.1f}".replace("-", "−"), percent(turn.wins)
    label = f"{choice.label}. " * bool(choice.label)
    said = f"{choice.rank}. {words} {label}Points {points}, chance of winning the game {wins}."
    room = row.right - _COLUMN - 72 - x
    rule(page, row.x + 8, row.y, row.w - 16)
    if yours:
        page.box(row.inflate(0, -2), 8, theme.SUNK, yours, 1.5)
    lines = page.wrap(words, room, 16)
    lines = (lines[0], " ".join(lines[1:])) if lines[1:] else lines
    top = y - 10 * len(lines)
    for number, line in enumerate(lines):
        page.text(line, x, top + 20 * number, 16, weight="regular", width=room)
    label = ": ".join(filter(None, ("Yours" * bool(yours), choice.label)))
    colour = yours or (theme.BETTER if choice.rank == 1 else theme.MUTED)
    page.text(label, x, top + 20 * len(lines) + 1, 16, colour, width=room)
    page.describe(row, said + " Your move." * bool(yours))
    page.text(str(choice.rank), x - 10, y, 16, theme.MUTED, align="right")
    page.text(points, row.right - 8 - _COLUMN, y, 18, align="right")
    page.text(wins, row.right - 8, y, 18, align="right")


def choice_row(page: Page, choice: Choice, table: Table, yours: str, width: float) -> Block:
    """`width` is the least that the row will be given."""
    long = page.wrap(turn_in_words(choice.turn.moves, table), width - _COLUMN - 108, 16)[1:]
    draw = partial(_draw_choice, choice=choice, table=table, yours=yours)
    return Drawn(draw, ROW + 20 * bool(long))


class BestChoices(Dialog):
    width = 700

    def __init__(self, app: Host, table: Table, few: "Shortlist") -> None:
        super().__init__(app, "The best choices")
        self._table, self._choices, self._own = table, few.choices, few.own

    def body(self, page: Page) -> Block:
        page.shortcut(self.close, "h")
        choices = [
            choice_row(page, choice, self._table, theme.NEW * (choice.turn == self._own), 600)
            for choice in self._choices
        ]
        headings = Drawn(lambda page, rect: draw_headings(page, rect.right, rect.centery), 24)
        words = (
            "Points are how far ahead you can expect to end this hand. "
            "Choices that are too close to tell apart share first place."
        )
        return Column([Column([headings, *choices], 0), Text(words, 17, theme.MUTED)], 8)
