"""One frame's description: what is drawn where, and what can be pressed."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from pygame import FRect

from rummy.rules.cards import RANKS, Card
from rummy.sitting.settings import Settings
from rummy.ui import faces, glyphs, sprites, theme
from rummy.ui.fonts import Weight, extent, font
from rummy.ui.frame import Frame
from rummy.ui.painter import Placed
from rummy.wording.phrases import chip_card

SMALLEST_TEXT = 16
_FELT_STRIP = 128
_CHIP = re.compile("([\ue000-\ue033])")

Action: TypeAlias = Callable[[], object]
Align: TypeAlias = Literal["left", "centre", "right"]
Point: TypeAlias = tuple[float, float]


class Control(Struct, frozen=True):
    """Something to click, or to reach with the keyboard. Its name is the same in every frame."""

    name: str
    rect: FRect
    action: Action
    tab_stop: bool = True
    repeats: bool = False  # otherwise a double click, a habit with many players, is one click
    takes_enter: bool = True  # otherwise Enter still presses the gold button


class Page(Frame):
    def __init__(self, pixels: tuple[int, int], scale: float, settings: Settings) -> None:
        super().__init__(pixels[0] / scale, pixels[1] / scale)
        self.pixels, self.scale, self.settings = pixels, scale, settings
        self.placed: list[Placed] = []
        self.controls: list[Control] = []
        self.shortcuts: list[tuple[str, Action]] = []
        # Set by the scene that is being composed.
        self.pointer: Point | None = None
        self.focus: str | None = None

    def control(self, control: Control) -> None:
        self.controls.append(control)

    def shortcut(self, action: Action, *keys: str) -> None:
        self.shortcuts += [(key, action) for key in keys]

    def control_at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.controls) if c.rect.collidepoint(point)), None)

    def named(self, name: str | None) -> Control | None:
        return next((c for c in self.controls if c.name == name), None)

    def hovers(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def put(self, sprite: sprites.Sprite, x: float, y: float) -> None:
        place = round(x * self.scale), round(y * self.scale), sprite.width, sprite.height
        self.placed.append((sprite, place))

    def stretch(self, sprite: sprites.Sprite, rect: FRect) -> None:
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        self.placed.append((sprite, (x, y, self.px(rect.w), self.px(rect.h))))

    def felt(self) -> None:
        (width, height), colours = self.pixels, theme.FELTS[self.settings.felt]
        for top in range(0, height, _FELT_STRIP):
            strip = sprites.Felt(width, _FELT_STRIP, top, height, colours)
            self.placed.append((strip, (0, top, width, _FELT_STRIP)))

    def veil(self) -> None:
        """Dim all that has been drawn so far."""
        width, height = self.pixels
        strip = sprites.Box(width, _FELT_STRIP, 0, theme.SHADE + "A0", None, 0, False)
        self.placed += [(strip, (0, y, width, _FELT_STRIP)) for y in range(0, height, _FELT_STRIP)]

    def box(
        self,
        rect: FRect,
        radius: float = 0,
        fill: str | tuple[str, str] | None = None,
        edge: str | None = None,
        edge_width: float = 1,
        dashed: bool = False,
    ) -> None:
        size, radius = (self.px(rect.w), self.px(rect.h)), round(radius * self.scale, 1)
        box = sprites.Box(*size, radius, fill, edge, self.px(edge_width * 2) / 2, dashed)
        self.put(box, rect.x, rect.y)

    def shadow(
        self, rect: FRect, radius: float, blur: float = 8, colour: str = theme.SHADE + "66"
    ) -> None:
        reach = self.px(blur)
        size = self.px(rect.w) + 4 * reach, self.px(rect.h) + 4 * reach
        margin = 2 * reach / self.scale
        self.put(
            sprites.Shadow(*size, self.px(radius), reach, colour), rect.x - margin, rect.y - margin
        )

    def drawing(self, body: str, rect: FRect, unit: float = 1) -> None:
        """SVG elements, whose origin is the rect's corner and whose unit is `unit` page units."""
        size = self.px(rect.w), self.px(rect.h)
        self.put(sprites.Drawing(*size, body, unit * self.scale), rect.x, rect.y)

    def icon(
        self, name: str, x: float, y: float, colour: str = theme.TEXT, size: float = 22
    ) -> None:
        self.drawing(
            glyphs.icon(name, colour), FRect(x - size / 2, y - size / 2, size, size), size / 24
        )

    def portrait(self, person: str, x: float, y: float, size: float) -> None:
        self.put(sprites.Portrait(self.px(size), self.px(size), person), x, y)

    def suit_colour(self, card: Card) -> str:
        return (theme.FOUR_COLOURS if self.settings.four_colour else theme.TWO_COLOURS)[card.suit]

    def face(
        self, card: Card | None, size: Point, style: faces.Style = "full", showing: float = 1
    ) -> faces.Face | faces.Back:
        """The sprite of a card with that share of its width in sight; of a back, for None."""
        width, height = self.px(size[0]), self.px(size[1])
        if card is None:
            return faces.Back(width, height, theme.BACKS[self.settings.back])
        if style == "tile" or (style == "full" and not self.settings.large_index):
            return faces.Face(width, height, card, self.suit_colour(card), style)
        # In steps, so that a gap closing doesn't redraw every card.
        enlarged = min(1.6, max(1.1, int(showing / faces.INDEX * 10 + 0.5) / 10))
        return faces.Face(
            width, height, card, self.suit_colour(card), "compact", enlarged, showing > 0.93
        )

    def measure(self, text: str, size: float = 18, weight: Weight = "semibold") -> float:
        return _width(text, size, weight, self.scale)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 18,
        colour: str = theme.TEXT,
        weight: Weight = "semibold",
        align: Align = "left",
        width: float | None = None,
    ) -> float:
        """One line centred on `y`, shrunk and then cut to fit `width`. Returns its right edge."""
        if width is not None:
            while size > SMALLEST_TEXT and self.measure(text, size, weight) > width:
                size -= 1
            while len(text) > 1 and self.measure(text, size, weight) > width:
                text = text[:-2].rstrip() + "…"
        x -= self.measure(text, size, weight) * {"left": 0, "centre": 0.5, "right": 1}[align]
        for piece in filter(None, _CHIP.split(text)):
            length = self.measure(piece, size, weight)
            if (card := chip_card(piece[0])) is not None:
                self._chip(card, FRect(x + 1, y - size * 0.62, length - 2, size * 1.24), size)
            elif length and not piece.isspace():
                pixels = self.px(size)
                label = sprites.Label(*extent(piece, weight, pixels), piece, weight, pixels, colour)
                self.put(label, x, y + size * 0.33 - font(weight, pixels).get_ascent() / self.scale)
            x += length
        return x

    def _chip(self, card: Card, rect: FRect, size: float) -> None:
        colour = self.suit_colour(card)
        self.box(rect, 5, theme.CARD)
        x = self.text(rank_name(card), rect.x + size * 0.24, rect.centery, size, colour, "bold")
        suit = glyphs.pip(card.suit, 0.5, 0.5, 0.74, colour)
        self.drawing(suit, FRect(x - size * 0.03, rect.centery - size / 2, size, size), size)

    def wrap(
        self, text: str, width: float, size: float = 18, weight: Weight = "regular"
    ) -> list[str]:
        lines = [""]
        for word in text.split(" "):
            if lines[-1] and self.measure(f"{lines[-1]} {word}", size, weight) <= width:
                lines[-1] += f" {word}"
                continue
            if lines[-1]:
                lines.append("")
            if self.measure(word, size, weight) <= width:
                lines[-1] = word
                continue
            for character in word:  # a long path has no spaces to break at
                if self.measure(lines[-1] + character, size, weight) > width:
                    lines.append("")
                lines[-1] += character
        return lines

    def paragraph(
        self,
        text: str,
        x: float,
        top: float,
        width: float,
        size: float = 18,
        colour: str = theme.TEXT,
    ) -> float:
        """Returns its bottom."""
        for line in self.wrap(text, width, size):
            self.text(line, x, top + size * 0.7, size, colour, "regular")
            top += size * 1.4
        return top


@lru_cache(maxsize=4096)
def _width(text: str, size: float, weight: Weight, scale: float) -> float:
    """Remembered, because every frame measures the same words again."""
    width = 0.0
    for piece in filter(None, _CHIP.split(text)):
        if (card := chip_card(piece[0])) is None:
            width += extent(piece, weight, max(1, round(size * scale)))[0] / scale
        else:
            width += _width(rank_name(card), size, "bold", scale) + size * 1.3 + 2
    return width


def rank_name(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10")
