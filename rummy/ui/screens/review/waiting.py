"""The reviews of one person's hands, worked out in a thread, and how far that has got."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import HandReview
from rummy.sitting.sitting import Sitting
from rummy.task import Task
from rummy.ui.kit.blocks import (
    Block,
    Column,
    Drawn,
    Panel,
    Text,
)
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme


class Reviews:
    """One is worked on at a time, so asking for another drops it. Hands count from 0."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.share = 0.0  # of the one being worked on
        self._finished: dict[int, HandReview] = {}
        self._working: tuple[int, Task[HandReview]] | None = None

    def of(self, number: int) -> HandReview | None:
        """Never waits."""
        if number in self._finished:
            return self._finished[number]
        if not self._working or self._working[0] != number:
            self.stop()
            self._working = number, Task(partial(self._review, number))
        elif reviewed := self._working[1].peek():
            self._finished[number], self._working = reviewed, None
        return self._finished.get(number)

    def stop(self) -> None:
        if self._working:
            self._working[1].cancel()
        self._working, self.share = None, 0.0

    def _review(self, number: int) -> HandReview:
        from rummy.coach.review import review  # numpy loads in this thread, not the window's

        sitting, tell = self.sitting, partial(setattr, self, "share")
        return review(sitting.game.hands[number], sitting.seat, sitting.names, tell)


def waiting(words: str, share: float) -> Block:
    def draw_track(page: Page, rect: FRect) -> None:
        track = FRect(rect.centerx - 200, rect.y, 400, rect.h)
        page.box(track, 7, theme.SUNK, theme.BORDER)
        page.box(FRect(track.topleft, (max(14, 20 * int(20 * share)), track.h)), 7, theme.BETTER)
        page.describe(track, f"{10 * int(10 * share)}% done.")

    return Panel(Column([Text(words, 22, align="centre"), Drawn(draw_track, 14)], 18, centred=True))
