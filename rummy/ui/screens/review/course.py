"""A hand's graph: expected points turn by turn, with a caption made from the same stops."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from rummy.coach.findings import HandReview
from rummy.ui.kit.blocks import (
    Block,
    Column,
    Drawn,
    Grow,
    Text,
)
from rummy.ui.paint import theme
from rummy.ui.screens.review.graph import Stop, draw_graph
from rummy.wording.phrases import signed


def stops(reviewed: HandReview, open_: Callable[[int], object]) -> list[Stop]:
    """The graph's points: one opens its turn's worst decision, or else that turn's last."""
    start, end = reviewed.expected(0), reviewed.result
    found = [Stop("Deal", f"At the deal: {signed(round(start))}.", start)]
    for turn, group in groupby(reviewed.decisions.items(), key=lambda item: item[1].turn):
        made = dict(group)
        *_, worst = max((d.loss, place) for place, d in made.items())
        points, slipped = made[max(made)].after, made[worst].is_slip
        said = f"Turn {turn}: {signed(round(points))}{', after a slip' * slipped}."
        lost = sum(decision.cost for decision in made.values())
        found.append(Stop(str(turn), said, points, lost, slipped, partial(open_, worst)))
    return [*found, Stop("End", f"At the end: {signed(round(end))}.", end)]


def caption(course: list[Stop]) -> str:
    start, end = (signed(round(stop.value)) for stop in (course[0], course[-1]))
    said = [f"The points you could expect after each turn: {start} at the deal, {end} at the end."]
    if any(stop.marked for stop in course):
        said.append("Red marks a slip.")
    return " ".join(said + ["Click a turn to open it."] * (len(course) > 2))


def course_graph(reviewed: HandReview, open_: Callable[[int], object]) -> Block:
    course = stops(reviewed, open_)
    graph = partial(draw_graph, course=course, written=signed, mark=theme.WARNING)
    return Column([Grow(Drawn(graph)), Text(caption(course), 17, theme.MUTED)], 0)
