"""Rows and columns that measure their text, so that one screen suits any page and any print.

A screen is a tree of blocks, built afresh for each frame and drawn into a rectangle.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Generic, TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from rummy.sitting.portraits import Mood
from rummy.ui.kit import widgets
from rummy.ui.kit.page import Action, Control, Page, Role, Words
from rummy.ui.kit.widgets import Kind, Value
from rummy.ui.paint import theme
from rummy.ui.paint.fonts import Weight
from rummy.ui.paint.lettering import ACROSS, Align

_LEADING = 1.35  # a line's height, as a multiple of its text's size

Line: TypeAlias = tuple[float, "Block"]  # with the gap above it


class Block(Struct, frozen=True):
    """The base of all blocks. By itself it is empty."""

    def width(self, page: Page) -> float:
        """What it asks for in a row. It may be given more, or less if the row is narrower."""
        return 0

    def height(self, page: Page, width: float) -> float:
        return 0

    def draw(self, page: Page, rect: FRect) -> None:
        """`rect` may be higher than was asked for."""

    def lines(self, page: Page, width: float) -> list[Line]:
        """The pieces that scrolling shows whole or not at all."""
        return [(0, self)]


class Text(Block, frozen=True):
    """It wraps. With `wrap` off it is shrunk and then cut instead, which suits a name."""

    text: str
    size: float = 20
    colour: str = theme.TEXT
    weight: Weight = "regular"
    align: Align = "left"
    wrap: bool = True
    spoken: str | None = None  # for a screen reader, in place of the text

    def _lines(self, page: Page, width: float) -> Sequence[str]:
        if not self.wrap:
            return [self.text]
        # A rectangle rounds its width, which must not push the last word onto another line.
        return page.wrap(self.text, round(width) + 1, self.size, self.weight)

    def width(self, page: Page) -> float:
        return page.measure(self.text, self.size, self.weight)

    def height(self, page: Page, width: float) -> float:
        return len(self._lines(page, width)) * self.size * _LEADING

    def draw(self, page: Page, rect: FRect) -> None:
        lines, pitch = self._lines(page, rect.w), self.size * _LEADING
        x, top = rect.x + rect.w * ACROSS[self.align], rect.centery - len(lines) * pitch / 2
        most = None if self.wrap else rect.w + 1
        for n, line in enumerate(lines):
            y = top + (n + 0.5) * pitch
            page.text(line, x, y, self.size, self.colour, self.weight, self.align, most, False)
        if said := self.text if self.spoken is None else self.spoken:
            across = min(rect.w, self.width(page))
            place = FRect(x - across * ACROSS[self.align], top, across, len(lines) * pitch)
            page.words.append(Words(said, place))

    def lines(self, page: Page, width: float) -> list[Line]:
        whole = self.text if self.spoken is None else self.spoken
        return [
            (0, replace(self, text=line, spoken="" if n else whole))
            for n, line in enumerate(self._lines(page, width))
        ]


def heading(text: str, size: float = 22, colour: str = theme.TEXT, align: Align = "left") -> Text:
    return Text(text, size, colour, "serif", align)


class Drawn(Block, frozen=True):
    """Room for whatever draws itself, such as cards or a chart."""

    paint: Callable[[Page, FRect], object]
    high: float = 0
    wide: float = 0

    def width(self, page: Page) -> float:
        return self.wide

    def height(self, page: Page, width: float) -> float:
        return self.high

    def draw(self, page: Page, rect: FRect) -> None:
        self.paint(page, rect)


def portrait(person: str, size: float, mood: Mood = "calm") -> Drawn:
    def paint(page: Page, rect: FRect) -> None:
        page.portrait(person, rect.centerx - size / 2, rect.centery - size / 2, size, mood)

    return Drawn(paint, size, size)


def divider(colour: str = theme.BORDER) -> Drawn:
    return Drawn(lambda page, rect: widgets.rule(page, rect.x, rect.y, rect.w, 1, colour), 1)


class Button(Block, frozen=True):
    """See `widgets.button`."""

    id: str
    label: str
    action: Action
    key: str = ""
    kind: Kind = "plain"
    icon: str = ""
    repeats: bool = False
    spoken: str = ""
    least: float = 0  # its width, if its label needs less

    def width(self, page: Page) -> float:
        label = widgets.label_width(page, self.label, self.key, self.icon)
        return max(self.least, label + 2 * page.wide(12, 22) if self.label else page.actions.h)

    def height(self, page: Page, width: float) -> float:
        return page.actions.h

    def draw(self, page: Page, rect: FRect) -> None:
        place = rect.inflate(0, min(0, page.actions.h - rect.h))
        how = self.action, self.key, self.kind, 20, self.icon, self.repeats, self.spoken
        widgets.button(page, self.id, place, self.label, *how)


class Segments(Block, Generic[Value], frozen=True):
    """A row of choices, of which one is in force."""

    id: str
    options: Sequence[tuple[Value, str]]
    chosen: Value
    choose: Callable[[Value], object]
    about: str = ""  # tells a screen reader what is being chosen

    def width(self, page: Page) -> float:
        return 6 + sum(page.measure(label, 20, "bold") + 24 for _, label in self.options)

    def height(self, page: Page, width: float) -> float:
        return page.actions.h

    def draw(self, page: Page, rect: FRect) -> None:
        place = rect.inflate(0, min(0, page.actions.h - rect.h))
        widgets.segments(page, place, self.id, self.options, self.chosen, self.choose, self.about)


class Grow(Block, frozen=True):
    """Takes a share of a row's spare width or a column's spare height. With no child, a spacer."""

    child: Block = Block()
    share: float = 1
    least: float = 0  # the width that it asks for in a row

    def width(self, page: Page) -> float:
        return self.least

    def height(self, page: Page, width: float) -> float:
        return self.child.height(page, width)

    def draw(self, page: Page, rect: FRect) -> None:
        self.child.draw(page, rect)

    def lines(self, page: Page, width: float) -> list[Line]:
        return self.child.lines(page, width)


def fixed(child: Block, width: float) -> Grow:
    """As wide as that, so that the cells of several rows line up."""
    return Grow(child, 0, width)


def _shared(blocks: Sequence[Block], asked: Sequence[float], spare: float) -> list[float]:
    shares = [block.share if isinstance(block, Grow) else 0 for block in blocks]
    each = max(0, spare) / (sum(shares) or 1)
    return [length + share * each for length, share in zip(asked, shares, strict=True)]


class Row(Block, frozen=True):
    """Side by side, all as high as the highest. What does not fit goes on another line."""

    children: Sequence[Block | None]
    gap: float = 12
    align: Align = "left"

    def width(self, page: Page) -> float:
        return sum(child.width(page) + self.gap for child in self.children if child) - self.gap

    def lines(self, page: Page, width: float) -> list[Line]:
        lines: list[list[Block]] = []
        used = 0.0
        for child in filter(None, self.children):
            asked = child.width(page)
            if not lines or used + asked > width + 0.5:
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += asked + self.gap
        return [
            (self.gap if n else 0, _Abreast(line, self.gap, self.align))
            for n, line in enumerate(lines)
        ]

    def height(self, page: Page, width: float) -> float:
        return sum(gap + line.height(page, width) for gap, line in self.lines(page, width))

    def draw(self, page: Page, rect: FRect) -> None:
        lines = [Grow(line) for _, line in self.lines(page, rect.w)]
        (lines[0] if len(lines) == 1 else Column(lines, self.gap)).draw(page, rect)


class _Abreast(Block, frozen=True):
    """One line of a row."""

    children: Sequence[Block]
    gap: float
    align: Align

    def _widths(self, page: Page, width: float) -> list[float]:
        asked = [min(width, child.width(page)) for child in self.children]
        return _shared(self.children, asked, width - sum(asked) - self.gap * (len(asked) - 1))

    def height(self, page: Page, width: float) -> float:
        cells = zip(self.children, self._widths(page, width), strict=True)
        return max(child.height(page, across) for child, across in cells)

    def draw(self, page: Page, rect: FRect) -> None:
        widths = self._widths(page, rect.w)
        x = rect.x + (rect.w - sum(widths) - self.gap * (len(widths) - 1)) * ACROSS[self.align]
        for child, across in zip(self.children, widths, strict=True):
            child.draw(page, FRect(x, rect.y, across, rect.h))
            x += across + self.gap


class Column(Block, frozen=True):
    """One under another, all as wide as the column."""

    children: Sequence[Block | None]
    gap: float = 8
    centred: bool = False  # otherwise spare height is left at the bottom

    def width(self, page: Page) -> float:
        return max((child.width(page) for child in self.children if child), default=0)

    def height(self, page: Page, width: float) -> float:
        heights = [child.height(page, width) for child in self.children if child]
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def draw(self, page: Page, rect: FRect) -> None:
        children = list(filter(None, self.children))
        asked = [child.height(page, rect.w) for child in children]
        room = rect.h - self.gap * (len(children) - 1)
        heights = _shared(children, asked, room - sum(asked))
        y = rect.y + (room - sum(heights)) / 2 * self.centred
        for child, height in zip(children, heights, strict=True):
            child.draw(page, FRect(rect.x, y, rect.w, height))
            y += height + self.gap

    def lines(self, page: Page, width: float) -> list[Line]:
        lines: list[Line] = []
        for child in filter(None, self.children):
            for n, (gap, line) in enumerate(child.lines(page, width)):
                lines.append((self.gap if lines and not n else gap, line))
        return lines


class Panel(Block, frozen=True):
    """A margin round a block, on a ground such as `widgets.well`."""

    child: Block
    pad: tuple[float, float] = (16, 12)  # at each side, and above and below
    ground: Callable[[Page, FRect], object] | None = widgets.panel

    def width(self, page: Page) -> float:
        return self.child.width(page) + 2 * self.pad[0]

    def height(self, page: Page, width: float) -> float:
        return self.child.height(page, width - 2 * self.pad[0]) + 2 * self.pad[1]

    def draw(self, page: Page, rect: FRect) -> None:
        if self.ground:
            self.ground(page, rect)
        self.child.draw(page, rect.inflate(-2 * self.pad[0], -2 * self.pad[1]))


def described(child: Block, words: str) -> Panel:
    """A screen reader is given these words, in place of the block's own."""
    return Panel(child, (0, 0), lambda page, rect: page.describe(rect, words))


def link(
    id_: str,
    label: str,
    action: Action,
    child: Block,
    key: str = "",
    chosen: bool | None = None,
) -> Panel:
    """A block that can be pressed. With `chosen` true or false, it is one of several choices."""
    role: Role = "button" if chosen is None else "choice"

    def ground(page: Page, rect: FRect) -> None:
        page.control(Control(id_, label, rect, action, role=role, chosen=bool(chosen), key=key))
        if page.hovers(rect):
            page.box(rect, 10, theme.BUTTON[1])

    return Panel(child, (12, 4), ground)


def icon(name: str, colour: str = theme.GOLD) -> Drawn:
    return Drawn(lambda page, rect: page.icon(name, *rect.center, colour), 22, 22)


class Labelled(Block, frozen=True):
    """A paragraph with its label in a margin. Unlike a row, it scrolls line by line."""

    label: Text
    margin: float
    text: Text

    def lines(self, page: Page, width: float) -> list[Line]:
        said = f"{self.label.text}: {self.text.text}" if self.label.text else self.text.text
        labels = replace(self.label, spoken="").lines(page, self.margin)
        texts = replace(self.text, spoken=said).lines(page, width - self.margin - 16)
        return [
            (0, _Abreast([fixed(label, self.margin), Grow(text)], 16, "left"))
            for (_, label), (_, text) in zip_longest(labels, texts, fillvalue=(0, Block()))
        ]

    def height(self, page: Page, width: float) -> float:
        return sum(line.height(page, width) for _, line in self.lines(page, width))

    def draw(self, page: Page, rect: FRect) -> None:
        Column([line for _, line in self.lines(page, rect.w)], 0).draw(page, rect)
