"""A hand's decisions as a list, from which each can be opened."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rummy.coach.findings import Decision, HandReview
from rummy.coach.story import short_price
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.widgets import rule, segments
from rummy.ui.paint import theme
from rummy.wording.moves import done

_ROW = 52


def colour_of(decision: Decision) -> str:
    return (
        theme.WARNING if decision.is_mistake else theme.BETTER if decision.is_right else theme.MUTED
    )


class MoveList:
    """It begins with the slips, if there are any."""

    def __init__(self, open_: Callable[[int], object]) -> None:
        self._open, self._every = open_, False
        self.scroller = Scroller(keys=False)

    def _choose(self, every: bool) -> None:
        self._every, self.scroller.first = every, 0

    def draw(self, page: Page, rect: FRect, reviewed: HandReview) -> None:
        slips, head = reviewed.slips, FRect(rect.topleft, (rect.w, 44))
        places = list(reviewed.decisions) if self._every or not slips else slips
        if slips:
            options = (False, f"Slips ({len(slips)})"), (True, "All your moves")
            segments(page, head, "moves", options, self._every, self._choose, "List")
        else:
            page.text("All your moves", head.x + 8, head.centery, 22, weight="serif")
        area = FRect(rect.x, head.bottom + 4, rect.w, rect.h - 48)
        for row, place in self.scroller.place(page, area, len(places), _ROW):
            if len(places) * _ROW <= area.h:
                place.w = area.w
            if row > self.scroller.first:
                rule(page, place.x + 8, place.y, place.w - 16)
            self._row(page, place, reviewed, places[row])

    def _row(self, page: Page, rect: FRect, reviewed: HandReview, place: int) -> None:
        decision, fault = reviewed.decisions[place], reviewed.faults.get(place)
        played, price = done(decision.played, decision.view.table), short_price(decision)
        heading = f"Turn {decision.turn}"
        if fault and decision.is_mistake:
            heading += f": {fault.name}"
        page.control(Control(f"move:{place}", heading, rect, partial(self._open, place)))
        if page.hovers(rect):
            page.box(rect, 8, theme.BUTTON[1])
        x, right, upper = rect.x + 8, rect.right - 26, rect.centery - 12
        page.text(heading, x, upper, 17, weight="bold", width=right - x)
        room = right - x - page.measure(price, 17, "bold") - 8
        page.text(played, x, upper + 24, 17, theme.MUTED, "regular", width=room)
        page.text(price, right, upper + 24, 17, colour_of(decision), "bold", "right")
        page.icon("right", rect.right - 12, rect.centery, theme.GOLD, 18)
