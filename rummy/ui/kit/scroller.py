"""A list too long for its place, moved a whole row at a time so that none is ever cut."""

from functools import partial

from pygame import FRect

from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.widgets import button
from rummy.ui.paint import theme

_BAR = 44


class Scroller:
    def __init__(self, at_end: bool = False, keys: bool = True) -> None:
        """Without `keys` it leaves Page Up and Page Down to its screen."""
        self._keys = keys
        self.first = 1_000_000 if at_end else 0

    def scroll(self, rows: int) -> None:
        self.first += rows

    @staticmethod
    def room(rect: FRect) -> float:
        """The width left for the rows."""
        return rect.w - _BAR - 12

    def place(self, page: Page, rect: FRect, count: int, height: float) -> list[tuple[int, FRect]]:
        """Draw the bar if one is needed, and return each row in sight with its place."""
        fit = max(1, int(rect.h // height))
        self.first = max(0, min(self.first, count - fit))
        if count > fit:
            self._bar(page, FRect(rect.right - _BAR, rect.y, _BAR, rect.h), fit, count)
        return [
            (row, FRect(rect.x, rect.y + n * height, self.room(rect), height))
            for n, row in enumerate(range(self.first, min(count, self.first + fit)))
        ]

    def _bar(self, page: Page, rect: FRect, fit: int, count: int) -> None:
        track = rect.inflate(0, -2 * _BAR - 12)
        thumb = FRect(track.centerx - 6, 0, 12, max(12, track.h * fit / count))
        thumb.y = track.y + (track.h - thumb.h) * self.first / (count - fit)
        page.box(track.inflate(12 - _BAR, 0), 6, theme.SUNK)
        page.box(thumb, 6, theme.DISABLED)
        ends = (
            ("up", 1 - fit, rect.y, self.first > 0, (track.y, thumb.y)),
            (
                "down",
                fit - 1,
                rect.bottom - _BAR,
                self.first < count - fit,
                (thumb.bottom, track.bottom),
            ),
        )
        for icon, rows, y, more, (top, bottom) in ends:
            turn, place = partial(self.scroll, rows), FRect(rect.x, y, _BAR, _BAR)
            name = "Page up" if icon == "up" else "Page down"
            button(
                page,
                f"scroll:{icon}",
                place,
                "",
                turn,
                kind="plain" if more else "off",
                icon=icon,
                spoken=name,
                repeats=True,
            )
            page.control(
                Control(
                    f"track:{icon}",
                    name,
                    FRect(rect.x, top, _BAR, bottom - top),
                    turn,
                    tab_stop=False,
                    repeats=True,
                )
            )
            if self._keys:
                page.shortcut(turn, f"page{icon}")
