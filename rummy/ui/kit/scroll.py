"""A block too high for its place, moved a whole line at a time so that none is ever cut."""

from bisect import bisect
from functools import partial
from itertools import accumulate
from typing import Any

from pygame import FRect

from rummy.ui.kit.blocks import Block
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.widgets import button
from rummy.ui.paint import theme

_BAR = 44
BAR_ROOM = _BAR + 12  # what the bar takes from the width


class Scroll:
    """How far something has been scrolled. It lasts from frame to frame, as blocks do not."""

    def __init__(self, at_end: bool = False, id_: str = "scroll") -> None:
        """If several on a page need scrolling, Page Up and Page Down move the first."""
        self.first = 1_000_000 if at_end else 0
        self._id = id_
        self._followed: str | None = None

    def by(self, lines: int) -> None:
        self.first += lines

    def of(self, child: Block, least: float = 110) -> Block:
        """The child, with a scroll bar if it does not fit. In a column, wrap this in `Grow`."""
        return _Scrolled(self, child, least)

    def draw(self, page: Page, rect: FRect, child: Block) -> None:
        if child.height(page, rect.w) <= rect.h + 0.5:
            self.first = 0
            child.draw(page, rect)
            return
        view = FRect(rect.x, rect.y, rect.w - BAR_ROOM, rect.h)
        lines = child.lines(page, view.w)
        heights = [line.height(page, view.w) for _, line in lines]
        bottoms = list(accumulate(gap + h for (gap, _), h in zip(lines, heights, strict=True)))
        tops = [bottom - height for bottom, height in zip(bottoms, heights, strict=True)]

        def start_for(last: int) -> int:
            """The earliest line from which that one is still in sight."""
            return next((n for n in range(last) if bottoms[last] - tops[n] <= view.h), last)

        end = start_for(len(lines) - 1)
        first = self.first = max(0, min(self.first, end))
        last = max(first, bisect(bottoms, tops[first] + view.h) - 1)
        drawn: list[list[Any]] = [page.placed, page.controls, page.words, page.shortcuts]
        marks = [len(kept) for kept in drawn]
        focused = None
        for n, (_, line) in enumerate(lines):
            # Lines out of sight lie off the page, where Tab and a screen reader still find them.
            away = page.height * ((n > last) - (n < first))
            placed, controls = len(page.placed), len(page.controls)
            y = view.y + tops[n] - tops[first] + away
            line.draw(page, FRect(view.x, y, view.w, heights[n]))
            if away:
                del page.placed[placed:]
                if any(control.id == page.focus for control in page.controls[controls:]):
                    focused = n
        follow, self._followed = page.focus != self._followed, page.focus
        if follow and focused is not None:
            self.first = focused if focused < first else start_for(focused)
            for kept, mark in zip(drawn, marks, strict=True):
                del kept[mark:]
            self.draw(page, rect, child)
            return
        page.scrolled.append((rect, self.by))

        def pull(down: float) -> None:
            self.first = min(range(end + 1), key=lambda n: abs(tops[first] - down - tops[n]))

        page.grips.append((view, pull))
        up = partial(self.by, start_for(max(0, first - 1)) - first)
        down = partial(self.by, min(last + 1, end) - first)
        bar = FRect(rect.right - _BAR, rect.y, _BAR, rect.h)
        self._bar(page, bar, view.h / bottoms[-1], max(1, end), up, down)

    def _bar(
        self, page: Page, rect: FRect, share: float, end: int, up: Action, down: Action
    ) -> None:
        """`end` is the furthest that it can be scrolled, and `share` is how much is in sight."""
        track, first, along = rect.inflate(0, -2 * _BAR - 12), self.first, self.first / end
        thumb = FRect(track.centerx - 6, 0, 12, min(track.h, max(12, track.h * share)))
        thumb.y = track.y + (track.h - thumb.h) * along

        def slide(down: float) -> None:
            self.first = first + round(end * down / max(1, track.h - thumb.h))

        page.grips.append((track, slide))
        page.box(track.inflate(12 - _BAR, 0), 6, theme.SUNK)
        page.box(thumb, 6, theme.DISABLED)
        ends = (
            ("up", up, rect.y, along > 0, track.y, thumb.y),
            ("down", down, rect.bottom - _BAR, along < 1, thumb.bottom, track.bottom),
        )
        for way, turn, y, more, top, bottom in ends:
            id_, name, place = f"{self._id}:{way}", f"Page {way}", FRect(rect.x, y, _BAR, _BAR)
            button(page, id_, place, "", turn, "", "plain" if more else "off", 20, way, True, name)
            beside = FRect(rect.x, top, _BAR, bottom - top)
            page.control(Control(f"{id_}:track", name, beside, turn, tab_stop=False, repeats=True))
            if f"page{way}" not in dict(page.shortcuts):
                page.shortcut(turn, f"page{way}")


class _Scrolled(Block, frozen=True):
    scroll: Scroll
    child: Block
    least: float

    def width(self, page: Page) -> float:
        return self.child.width(page)

    def height(self, page: Page, width: float) -> float:
        return min(self.least, self.child.height(page, width))

    def draw(self, page: Page, rect: FRect) -> None:
        self.scroll.draw(page, rect, self.child)
