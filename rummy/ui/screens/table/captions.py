"""The words on the table: the prompt, and in its place the banner as a hand ends."""

from typing import TypeAlias

from pygame import FRect

from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import glow
from rummy.ui.paint import theme
from rummy.ui.paint.fonts import Weight
from rummy.ui.screens.table.prompt import Prompt

_LEADING = 1.25
# Text sizes for the headline and for the rest, in order of preference.
_SIZES = ((27, 21), (24, 20), (22, 19), (20, 18), (19, 17), (17, 16))

_Line: TypeAlias = tuple[str, float, Weight]


def draw_prompt(page: Page, rect: FRect, prompt: Prompt, your_turn: bool) -> None:
    """In the largest letters that fit. The box is the same whatever it says."""
    edge = theme.WARNING if prompt.warning else theme.GOLD + "C0" if your_turn else theme.BORDER
    page.box(rect, min(16, rect.h / 4), theme.BAR + "F0", edge, 1.5)
    page.describe(rect, prompt.whole)
    room = rect.inflate(-2 * page.wide(12, 20), -10 if rect.h > 80 else -2)
    if prompt.warning:
        page.icon("warning", room.x + 11, room.centery, theme.WARNING)
        room.update(room.x + 32, room.y, room.w - 32, room.h)
    lines = _lines(page, room, prompt)
    height = sum(size * _LEADING for _, size, _ in lines)
    air = min(4, (room.h - height) / (len(lines) + 1))
    y = room.centery - (height + air * (len(lines) - 1)) / 2
    for text, size, weight in lines:
        colour = theme.GOLD if prompt.above and weight == "bold" else theme.TEXT
        page.text(text, room.x, y + size * _LEADING / 2, size, colour, weight, width=room.w)
        y += size * _LEADING + air


def _lines(page: Page, room: FRect, prompt: Prompt) -> list[_Line]:
    def wrapped(text: str, size: float, weight: Weight = "regular") -> list[_Line]:
        return [(line, size, weight) for line in page.wrap(text, room.w, size, weight) if line]

    # A headline is better a little smaller than broken in two.
    unbroken = [each for each in _SIZES[:4] if page.measure(prompt.text, each[0], "bold") <= room.w]
    for large, small in (*unbroken, *_SIZES[1:]):
        headline = wrapped(prompt.text, large, "bold")
        lines = [*wrapped(prompt.above, small), *headline, *wrapped(prompt.why, small)]
        if sum(size * _LEADING for _, size, _ in lines) <= room.h - 4:
            return lines
    lines, most = wrapped(prompt.whole, 16), int(room.h // (16 * _LEADING))
    rest = " ".join(text for text, _, _ in lines[most - 1 :])
    return [*lines[: most - 1], (rest, 16, "regular")][: len(lines)]


def draw_moment(page: Page, rect: FRect, words: str) -> None:
    radius = min(24, rect.h / 3)
    glow(page, rect, radius)
    page.box(rect, radius, theme.MAIN_BUTTON, "#FFEDB5", 2)
    page.describe(rect, words)
    for size in range(40, 19, -4):
        lines = page.wrap(words, rect.w - 40, size, "serif")
        if len(lines) * size * 1.15 <= rect.h - 8:
            break
    for n, line in enumerate(lines):
        y = rect.centery + (n - (len(lines) - 1) / 2) * size * 1.15
        page.text(line, rect.centerx, y, size, theme.ON_GOLD, "serif", "centre")
