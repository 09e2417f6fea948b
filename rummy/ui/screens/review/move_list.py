"""A hand's decisions as a list, from which each can be opened."""

from collections.abc import Callable
from functools import partial

from rummy.coach.findings import Decision, HandReview
from rummy.coach.story import short_price
from rummy.ui.kit.blocks import (
    Block,
    Column,
    Grow,
    Panel,
    Row,
    Segments,
    Text,
    heading,
    icon,
    link,
)
from rummy.ui.kit.scroll import Scroll
from rummy.ui.paint import theme
from rummy.wording.moves import done


def colour_of(decision: Decision) -> str:
    return theme.WARNING if decision.is_slip else theme.BETTER if decision.is_right else theme.MUTED


class MoveList:
    """It begins with the slips, if there are any."""

    def __init__(self, open_: Callable[[int], object]) -> None:
        self._open, self._every = open_, False
        self._scroll = Scroll(id_="list")

    def _choose(self, every: bool) -> None:
        self._every, self._scroll.first = every, 0

    def block(self, reviewed: HandReview) -> Block:
        slips = reviewed.slips
        places = list(reviewed.decisions) if self._every or not slips else slips
        options = (False, f"Slips ({len(slips)})"), (True, "All your moves")
        tabs = Segments("moves", options, self._every, self._choose, "List")
        head = tabs if slips else Panel(heading("All your moves"), (12, 7), None)
        moves = Column([self._row(reviewed, place) for place in places], 0)
        return Column([head, Grow(self._scroll.of(moves))], 4)

    def _row(self, reviewed: HandReview, place: int) -> Block:
        decision, fault = reviewed.decisions[place], reviewed.faults.get(place)
        title = f"Turn {decision.turn}"
        if fault and decision.is_slip:
            title += f": {fault.name}"
        played = Text(done(decision.played, decision.view.table), 17, theme.MUTED)
        price = Text(short_price(decision), 17, colour_of(decision), "bold")
        words = Column([Text(title, 18, weight="bold"), Row([Grow(played), price], 6)], 0)
        row = Row([Grow(words), icon("right")], 2)
        return link(f"move:{place}", title, partial(self._open, place), row)
