"""The points lost in each of the latest hands."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from pygame import FRect

from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Panel, Row, Text, described, heading
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import rule
from rummy.ui.paint import glyphs, theme
from rummy.wording.phrases import counted

_TREND_HANDS = 10


def _in_words(lost: Sequence[float]) -> str:
    said = [
        "Points lost in each hand, against Expert’s choices. Lower is better.",
        f"In the latest hand, {lost[-1]:.1f}.",
    ]
    if len(lost) > _TREND_HANDS:
        said.append(f"The mean of the latest {_TREND_HANDS} is {fmean(lost[-_TREND_HANDS:]):.1f}.")
    if len(lost) > 1:
        said.append(
            f"The mean of all {len(lost)} is {fmean(lost):.1f}, and the most {max(lost):.1f}."
        )
    return " ".join(said)


def chart(lost: Sequence[float], empty: str) -> Block:
    """The latest hand is the last, and stands at the right-hand end."""
    title = heading("Points lost in each hand")
    if not lost:
        return Panel(Column([title, Grow(Text(empty, 20, theme.MUTED, align="centre"))]), (20, 10))
    words = "Against Expert’s choices: lower is better."
    if len(lost) > 1:
        words += f" The line is the mean of {_TREND_HANDS}."
    top = Row([title, Grow(Text(words, 17, theme.MUTED))], 18)
    whole = Column([top, Grow(Drawn(partial(_draw_plot, lost=lost), 130))])
    return described(Panel(whole, (20, 10)), _in_words(lost))


def _draw_plot(page: Page, rect: FRect, lost: Sequence[float]) -> None:
    plot = FRect(rect.x + 44, rect.y + 10, rect.w - 50, rect.h - 38)
    top = max(10, math.ceil(max(lost) / 10) * 10)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        rule(page, plot.x, y, plot.w)
        page.text(f"{top * share:.0f}", plot.x - 10, y, 17, theme.MUTED, align="right")
    step = plot.w / max(len(lost), _TREND_HANDS)
    start, trend = plot.w - step * len(lost), []
    for n, points in enumerate(lost):
        height, recent = max(2, plot.h * points / top), lost[max(0, n + 1 - _TREND_HANDS) : n + 1]
        bar = FRect(plot.x + start + (n + 0.15) * step, plot.bottom - height, step * 0.7, height)
        page.box(bar, 2, theme.BUTTON[0])
        trend.append(f"{start + (n + 0.5) * step:.1f} {4 + plot.h * (1 - fmean(recent) / top):.1f}")
    y = plot.bottom + 18
    page.text("Latest", plot.right - step * 0.15, y, 17, theme.MUTED, align="right")
    if len(lost) > 1:
        page.drawing(glyphs.line("M" + "L".join(trend), theme.BETTER, 3), plot.inflate(0, 8))
        words = f"{counted(len(lost) - 1, 'hand')} before"
        page.text(words, plot.x + start, y, 17, theme.MUTED)
