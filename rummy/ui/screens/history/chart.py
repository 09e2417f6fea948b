"""The share of good moves in each of the latest hands."""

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


def _in_words(good: Sequence[float]) -> str:
    said = ["Good moves in each hand.", f"In the latest hand, {good[-1]:.0%}."]
    if len(good) > _TREND_HANDS:
        said.append(f"Over the latest {_TREND_HANDS}, {fmean(good[-_TREND_HANDS:]):.0%}.")
    if len(good) > 1:
        said.append(f"Over all {len(good)}, {fmean(good):.0%}, and at best {max(good):.0%}.")
    return " ".join(said)


def chart(good: Sequence[float], empty: str) -> Block:
    """The latest hand is the last, and stands at the right-hand end."""
    title = heading("Good moves in each hand")
    if not good:
        return Panel(Column([title, Grow(Text(empty, 20, theme.MUTED, align="centre"))]), (20, 10))
    words = "How often you chose as well as Expert."
    if len(good) > 1:
        words += " The line is your trend."
    top = Row([title, Grow(Text(words, 17, theme.MUTED))], 18)
    whole = Column([top, Grow(Drawn(partial(_draw_plot, good=good), 130))])
    return described(Panel(whole, (20, 10)), _in_words(good))


def _draw_plot(page: Page, rect: FRect, good: Sequence[float]) -> None:
    plot = FRect(rect.x + 54, rect.y + 10, rect.w - 60, rect.h - 38)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        rule(page, plot.x, y, plot.w)
        page.text(f"{share:.0%}", plot.x - 10, y, 17, theme.MUTED, align="right")
    step = plot.w / max(len(good), _TREND_HANDS)
    start, trend = plot.w - step * len(good), []
    for n, share in enumerate(good):
        height, recent = max(2, plot.h * share), good[max(0, n + 1 - _TREND_HANDS) : n + 1]
        bar = FRect(plot.x + start + (n + 0.15) * step, plot.bottom - height, step * 0.7, height)
        page.box(bar, 2, theme.BUTTON[0])
        trend.append(f"{start + (n + 0.5) * step:.1f} {4 + plot.h * (1 - fmean(recent)):.1f}")
    y = plot.bottom + 18
    page.text("Latest", plot.right - step * 0.15, y, 17, theme.MUTED, align="right")
    if len(good) > 1:
        page.drawing(glyphs.line("M" + "L".join(trend), theme.BETTER, 3), plot.inflate(0, 8))
        words = f"{counted(len(good) - 1, 'hand')} before"
        page.text(words, plot.x + start, y, 17, theme.MUTED)
