"""Expected points, turn by turn, with a step down for what each turn cost."""

from itertools import count, groupby
from math import ceil, floor

from msgspec import Struct
from pygame import FRect

from rummy.coach.findings import HandReview
from rummy.ui.kit.page import Page, Point
from rummy.ui.kit.widgets import pill, rule
from rummy.ui.paint import glyphs, theme
from rummy.wording.phrases import figure, signed

_BADGE = 28
_MARGIN = 12  # round the plot, for the dots on its edge


class Stop(Struct, frozen=True):
    label: str
    points: float
    lost: float = 0
    mistaken: bool = False
    slips: tuple[int, ...] = ()  # the numbers of those among the costliest


def stops(reviewed: HandReview) -> list[Stop]:
    found, slips = [Stop("Deal", reviewed.course[0])], reviewed.slips
    for turn, group in groupby(reviewed.decisions.items(), key=lambda item: item[1].turn):
        made = dict(group)
        numbers = tuple(n for n, place in enumerate(slips, 1) if place in made)
        lost = sum(decision.cost for decision in made.values())
        mistaken = any(decision.is_mistake for decision in made.values())
        found.append(Stop(str(turn), made[max(made)].after, lost, mistaken, numbers))
    return [*found, Stop("End", reviewed.result)]


def ticks(low: float, high: float, most: int) -> range:
    """Round numbers that span these, and zero."""
    low, high = min(low, 0), max(high, 1)
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(s for s in steps if ceil(high / s) - floor(low / s) < most)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def _in_words(course: list[Stop]) -> str:
    def said(stop: Stop) -> str:
        when = stop.label if stop in (course[0], course[-1]) else f"Turn {stop.label}"
        return f"{when}: {signed(round(stop.points))}{', after a slip' * stop.mistaken}."

    return " ".join(map(said, course))


def draw_graph(page: Page, rect: FRect, reviewed: HandReview) -> None:
    course = stops(reviewed)
    page.describe(rect, _in_words(course))
    plot = FRect(rect.x + 46, rect.y + 10, rect.w - 46, rect.h - 42)
    low, high = min(s.points for s in course), max(s.points + s.lost for s in course)
    levels = ticks(low, high, max(4, min(7, int(plot.h // 26))))

    def y_of(points: float) -> float:
        return plot.bottom - plot.h * (points - levels[0]) / (levels[-1] - levels[0])

    for level in levels:
        rule(page, plot.x, y_of(level), plot.w, colour=theme.BORDER if level else theme.DISABLED)
        page.text(figure(level), plot.x - 10, y_of(level), 16, theme.MUTED, align="right")
    step = (plot.w - 48) / (len(course) - 1)
    xs = [plot.x + 24 + n * step for n in range(len(course))]
    _label_turns(page, course, xs, plot.bottom + 21)
    dots = [(x, y_of(stop.points)) for x, stop in zip(xs, course, strict=True)]
    tops = [y_of(stop.points + stop.lost) for stop in course]
    badges = _badges(course, dots, tops, plot)

    shapes = _line(dots, tops, y_of(0), plot)
    for _, (x, y), (to_x, to_y) in badges:
        shapes += glyphs.line(f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}", theme.WARNING, 1.2)
    for stop, (x, y), top in zip(course, dots, tops, strict=True):
        if stop.mistaken:
            shapes += glyphs.line(
                f"M{x:.1f} {top:.1f}V{y:.1f}", theme.WARNING, 7 if stop.slips else 4
            )
        elif stop is course[-1]:
            shapes += _dot(x, y, 7.5, theme.GOLD)
        elif step > 14:
            shapes += _dot(x, y, 5, theme.BETTER)
    canvas = plot.inflate(2 * _MARGIN, 2 * _MARGIN)
    page.drawing(glyphs.placed(-canvas.x, -canvas.y, 1, shapes), canvas)
    for number, (x, y), _ in badges:
        pill(page, str(number), x, y, theme.WARNING, height=_BADGE)


def _label_turns(page: Page, course: list[Stop], xs: list[float], y: float) -> None:
    step = xs[1] - xs[0]
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 1000) if n * step >= 32)
    for n, (stop, x) in enumerate(zip(course, xs, strict=True)):
        if n in (0, len(course) - 1):
            page.text(stop.label, x, y, 16, theme.MUTED, align="centre")
        elif n % every == 0 and xs[0] + 32 <= x <= xs[-1] - 32:
            page.text("Turn " * (step >= 64) + stop.label, x, y, 16, theme.MUTED, align="centre")


def _badges(
    course: list[Stop], dots: list[Point], tops: list[float], plot: FRect
) -> list[tuple[int, Point, Point]]:
    """Each slip's number, where it is shown, and what it points to. They keep apart sideways."""
    badges = []
    free, left = plot.x, sum(len(stop.slips) for stop in course)
    for stop, (x, y), top in zip(course, dots, tops, strict=True):
        for number in stop.slips:
            across = min(max(x, free), plot.right - (left - 0.5) * (_BADGE + 4))
            free, left = across + _BADGE + 4, left - 1
            height = top - 34 if top - 34 >= plot.y + 8 else min(y + 34, plot.bottom - 8)
            badges.append((number, (across, height), (x, top)))
    return badges


def _line(dots: list[Point], tops: list[float], zero: float, plot: FRect) -> str:
    path = "M" + "L".join(
        f"{x:.1f} {top:.1f}V{y:.1f}" for (x, y), top in zip(dots, tops, strict=True)
    )
    shades = ((0, 0.36), ((zero - plot.y) / plot.h, 0.05), (1, 0.3 if zero < plot.bottom else 0.05))
    fade = "".join(
        f'<stop offset="{at:.3f}" stop-color="{theme.BETTER}" stop-opacity="{opacity}"/>'
        for at, opacity in shades
    )
    return (
        f'<linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{plot.y}" '
        f'y2="{plot.bottom}">{fade}</linearGradient>'
        f'<path d="{path}V{zero:.1f}H{dots[0][0]:.1f}Z" fill="url(#fade)"/>'
    ) + glyphs.line(path, theme.BETTER, 3)


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour}" '
        f'stroke="{theme.PANEL}" stroke-width="2"/>'
    )
