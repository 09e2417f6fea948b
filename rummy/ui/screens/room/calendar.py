"""A month on paper, with the days whose deals have been played."""

from calendar import Calendar, day_abbr
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import Literal, TypeAlias

from pygame import FRect

from rummy.ui.kit.blocks import Block, Button, Column, Drawn, Grow, Panel, Row, Text, icon
from rummy.ui.kit.page import Control, Page
from rummy.ui.paint import theme
from rummy.wording.days import long_date
from rummy.wording.phrases import counted

Mark: TypeAlias = Literal["begun", "played", "starred"]

_GREEN, _BRASS = "#146B4C", "#8A5D00"
# Each mark's ground, icon, icon's colour and words.
_LOOKS: dict[Mark, tuple[str | None, str, str, str]] = {
    "begun": (None, "minus", theme.FAINT_INK, "begun"),
    "played": ("#D3E8D0", "tick", _GREEN, "played"),
    "starred": (theme.HIGHLIGHT, "star", _BRASS, "matched or beat Expert"),
}


class Month:
    def __init__(self, day: date, choose: Callable[[date], object]) -> None:
        self._first, self._choose = day.replace(day=1), choose

    def _turn(self, way: int) -> None:
        first = (self._first + timedelta(31 if way > 0 else -1)).replace(day=1)
        if first <= date.today():
            self._first = first

    def block(self, page: Page, marks: Mapping[date, Mark], chosen: date) -> Block:
        first = self._first
        back, on = (
            Button(f"month:{arrow}", "", partial(self._turn, way), "", "plain", arrow, True, said)
            for way, arrow, said in ((-1, "left", "Earlier month"), (1, "right", "Later month"))
        )
        later = (
            on if first < date.today().replace(day=1) else Drawn(Block().draw, 0, on.width(page))
        )
        title = Text(f"{first:%B %Y}", page.wide(22, 26), theme.INK, "serif", "centre")
        names = (Text(name, 16, theme.FAINT_INK, align="centre", spoken="") for name in day_abbr)

        def cell(day: date) -> Block:
            paint = partial(self._draw_day, day, marks.get(day), day == chosen)
            return Grow(Drawn(paint) if day.month == first.month else Block())

        weeks = Calendar().monthdatescalendar(first.year, first.month)
        parts = [
            Row([back, Grow(title), later], 4),
            Row([Grow(name) for name in names], 3),
            *(Grow(Row([cell(day) for day in week], 3)) for week in weeks),
            _legend(page, marks),
        ]
        return Panel(Column(parts, 3), (page.wide(8, 16), page.tall(6, 14)), _paper)

    def _draw_day(
        self, day: date, mark: Mark | None, chosen: bool, page: Page, rect: FRect
    ) -> None:
        ground, sign, colour, words = _LOOKS[mark] if mark else (None, "", "", "not played")
        is_open = day <= date.today()
        if is_open:
            label, choose = f"{long_date(day)}: {words}", partial(self._choose, day)
            page.control(
                Control(
                    f"day:{day}",
                    label,
                    rect,
                    choose,
                    takes_enter=not chosen,
                    role="choice",
                    chosen=chosen,
                )
            )
            edge = theme.INK if chosen or page.hovers(rect) else theme.RULED
            page.box(rect, 8, ground, edge, 3 if chosen else 1)
        # Where a cell is too low for both, the mark goes beside the number.
        stacked = rect.h >= 44
        x = rect.centerx - 8 * (bool(sign) and not stacked)
        y = rect.centery - 10 * stacked
        ink = theme.INK if is_open else theme.FAINT_INK
        size = 19 if stacked else 16
        page.text(
            str(day.day), x, y, size, ink, "bold" if is_open else "regular", "centre", None, False
        )
        if sign:
            page.icon(sign, *((x, y + 22) if stacked else (x + 18, y)), colour, size)


def _legend(page: Page, marks: Mapping[date, Mark]) -> Block:
    stars = sum(mark == "starred" for mark in marks.values())
    played = stars + sum(mark == "played" for mark in marks.values())
    size = page.tall(16, 18)
    lines = (
        ("tick", _GREEN, f"{counted(played, 'day')} played. Earlier days stay open."),
        ("star", _BRASS, f"{counted(stars, 'star')}, for matching or beating Expert."),
    )
    rows = [
        Row([icon(sign, colour), Grow(Text(words, size, theme.INK))], 4)
        for sign, colour, words in lines
    ]
    return Column(rows, 0)


def _paper(page: Page, rect: FRect) -> None:
    page.shadow(rect.move(0, 4), 16)
    page.box(rect, 16, theme.PAPER)
