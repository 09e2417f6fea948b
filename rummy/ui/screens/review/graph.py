"""The course of a hand or a game as a line, on which any stop can be clicked."""

from collections.abc import Callable, Sequence
from itertools import count
from math import ceil, floor

from msgspec import Struct
from pygame import FRect

from rummy.ui.kit.page import Action, Control, Page, Point
from rummy.ui.kit.widgets import rule
from rummy.ui.paint import glyphs, theme

_MARGIN = 12  # round the plot, for the dots on its edge


class Stop(Struct, frozen=True):
    label: str  # under the plot
    said: str  # for a screen reader
    value: float
    lost: float = 0  # the line comes in this much higher, and steps down
    marked: bool = False
    open: Action | None = None


def ticks(low: float, high: float, most: int) -> range:
    """Round numbers that span these, and zero."""
    low, high = min(low, 0), max(high, 1)
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(s for s in steps if ceil(high / s) - floor(low / s) < most)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def draw_graph(
    page: Page,
    rect: FRect,
    course: Sequence[Stop],
    written: Callable[[int], str],
    mark: str,
    levels: range | None = None,
) -> None:
    """`written` gives a level's label, and `mark` is the colour of the marked stops."""
    page.describe(rect, " ".join(stop.said for stop in course))
    plot = FRect(rect.x + 50, rect.y + 10, rect.w - 50, rect.h - 40)
    low, high = min(s.value for s in course), max(s.value + s.lost for s in course)
    scale = levels or ticks(low, high, max(4, min(7, int(plot.h // 24))))

    def y_of(value: float) -> float:
        return plot.bottom - plot.h * (value - scale[0]) / (scale[-1] - scale[0])

    step = (plot.w - 48) / (len(course) - 1)
    xs = [plot.x + 24 + n * step for n in range(len(course))]
    _bind(page, course, xs, plot)
    for level in scale:
        rule(page, plot.x, y_of(level), plot.w, colour=theme.BORDER if level else theme.DISABLED)
        page.text(written(level), plot.x - 8, y_of(level), 16, theme.MUTED, align="right")
    _label(page, course, xs, plot.bottom + 20)
    dots = [(x, y_of(stop.value)) for x, stop in zip(xs, course, strict=True)]
    tops = [y_of(stop.value + stop.lost) for stop in course]
    shapes = _line(dots, tops, y_of(0), plot)
    for stop, (x, y), top in zip(course, dots, tops, strict=True):
        if stop.marked:
            shapes += glyphs.line(f"M{x:.1f} {top:.1f}V{y:.1f}", mark, 6) + _dot(x, y, 7.5, mark)
        elif step > 14 or stop is course[-1]:
            shapes += _dot(x, y, 5, theme.BETTER)
    canvas = plot.inflate(2 * _MARGIN, 2 * _MARGIN)
    page.drawing(glyphs.placed(-canvas.x, -canvas.y, 1, shapes), canvas)


def _bind(page: Page, course: Sequence[Stop], xs: list[float], plot: FRect) -> None:
    """The keyboard reaches the same places by the list beside the graph."""
    width = min(48, xs[1] - xs[0])
    for n, (stop, x) in enumerate(zip(course, xs, strict=True)):
        if stop.open:
            strip = FRect(x - width / 2, plot.y - 8, width, plot.h + 38)
            page.control(Control(f"stop:{n}", stop.said, strip, stop.open, tab_stop=False))
            if page.hovers(strip):
                page.box(strip, min(8, width / 2), theme.BUTTON[1])


def _label(page: Page, course: Sequence[Stop], xs: list[float], y: float) -> None:
    step = xs[1] - xs[0]
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 1000) if n * step >= 28)
    for n, (stop, x) in enumerate(zip(course, xs, strict=True)):
        if n in (0, len(course) - 1) or (n % every == 0 and xs[0] + 32 <= x <= xs[-1] - 32):
            page.text(stop.label, x, y, 16, theme.MUTED, align="centre")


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
