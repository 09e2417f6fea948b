"""The cards as sprites: full faces, compact ones, index tiles, backs and fans."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import Surface

from rummy.assets import asset
from rummy.rules.cards import JACK, Card
from rummy.task import stop_if_cancelled
from rummy.ui.paint import glyphs, theme
from rummy.ui.paint.sprites import Sprite, drawn, rasterize

Style: TypeAlias = Literal["full", "compact", "tile"]

# A card is drawn 250 units wide and 350 high, with an index 69 wide.
SHAPE = 1.4
INDEX = 69 / 250
CORNER = 17 / 250


class Back(Sprite, frozen=True):
    colours: tuple[str, str]

    def render(self) -> Surface:
        svg = asset("cards", "back.svg").read_text()
        for drawn_in, wanted in zip(theme.BACKS["red"], self.colours, strict=True):
            svg = svg.replace(drawn_in, wanted)
        return _smooth(svg, self.width, self.height)


class Face(Sprite, frozen=True):
    card: Card
    colour: str
    style: Style = "full"
    enlarged: float = 1  # a compact face's index
    uncovered: bool = True  # a compact face adds a large pip only where it would be seen whole

    def render(self) -> Surface:
        if self.style == "full":
            colours = theme.TWO_COLOURS[self.card.suit], self.colour
            return _Artwork(f"{self.card}.svg", (250, 350), *colours).at(self.width, self.height)
        return self._compact() if self.style == "compact" else self._tile()

    def _blank(self, width: float, radius: float) -> str:
        edge = width / self.width
        return (
            f'<rect x="{edge / 2}" y="{edge / 2}" width="{width - edge}" rx="{radius}" '
            f'height="{self.height * edge - edge}" fill="{theme.CARD}" '
            f'stroke="{theme.CARD_EDGE}" stroke-width="{edge}"/>'
        )

    def _index(self) -> str:
        return glyphs.index(self.card.rank, self.card.suit, self.colour)

    def _tile(self) -> Surface:
        units = 148 * self.width / self.height
        body = self._blank(units, 14) + glyphs.placed(units / 2 - 34.5, 0, 1, self._index())
        return drawn(body, self.width, self.height, self.height / 148)

    def _compact(self) -> Surface:
        unit = self.width / 250
        body = self._blank(250, 17) + glyphs.placed(0, 0, self.enlarged, self._index())
        if self.uncovered and self.card.rank < JACK:
            body += glyphs.pip(self.card.suit, 172, 270, 112, self.colour)
        face = drawn(body, self.width, self.height, unit)
        if self.card.rank >= JACK:
            size = 1.03 if self.uncovered else min(self.enlarged * 0.47, 0.7)
            middle = 177 if self.uncovered else 34.5 * self.enlarged + 1
            width, height = max(1, round(120 * size * unit)), max(1, round(160 * size * unit))
            bust = _Artwork(f"busts/{self.card}.svg", (150, 200)).at(width, height)
            face.blit(bust, bust.get_rect(midbottom=(round(middle * unit), round(339 * unit))))
        return face


class Tilted(Sprite, frozen=True):
    """A card turned about its centre, in a square that any angle fits."""

    upright: Face | Back
    degrees: float

    def render(self) -> Surface:
        turned = pygame.transform.rotozoom(_doubled(self.upright), self.degrees, 1)
        square = Surface((self.width * 2, self.height * 2), pygame.SRCALPHA)
        square.blit(turned, turned.get_rect(center=(self.width, self.height)))
        return pygame.transform.smoothscale(square, (self.width, self.height))


@lru_cache(maxsize=1)  # a fan of backs turns the same card many ways
def _doubled(upright: Face | Back) -> Surface:
    double = replace(upright, width=upright.width * 2, height=upright.height * 2)
    padded = Surface((double.width + 8, double.height + 8), pygame.SRCALPHA)
    padded.fill(theme.CARD_EDGE + "00")
    padded.blit(double.render(), (4, 4))
    return padded


def _smooth(svg: str, width: int, height: int) -> Surface:
    """Fine lines break up at small sizes, so those are drawn double and reduced."""
    if width >= 160:
        return rasterize(svg, width, height)
    return pygame.transform.smoothscale(rasterize(svg, width * 2, height * 2), (width, height))


class _Artwork(Struct, frozen=True):
    """A drawing from assets/cards, with one colour changed."""

    file: str
    size: tuple[int, int]  # in pixels, as it is kept
    old_colour: str = ""
    new_colour: str = ""

    def at(self, width: int, height: int) -> Surface:
        """A court card takes longer to draw than a frame lasts, and changes size whenever a hand
        or a meld grows. So it is drawn once, and reduced.
        """
        if width > 0.8 * self.size[0]:  # a slight reduction looks soft
            return self.drawn(width, height)
        return pygame.transform.smoothscale(_kept(self), (width, height))

    def drawn(self, width: int, height: int) -> Surface:
        svg = asset("cards", self.file).read_text()
        return rasterize(svg.replace(self.old_colour, self.new_colour), width, height)


@lru_cache(maxsize=70)  # the pack, and its busts
def _kept(artwork: _Artwork) -> Surface:
    return artwork.drawn(*artwork.size)


def draw_ahead(faces: Iterable[Face]) -> None:
    """Have their artwork ready before a frame needs it. Meant for a task."""
    for face in faces:
        stop_if_cancelled()
        face.render()
