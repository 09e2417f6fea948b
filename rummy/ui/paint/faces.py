"""The cards as sprites: full faces, compact ones, index tiles, backs and fans."""

from functools import lru_cache
from typing import Literal, TypeAlias

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import Surface

from rummy.assets import asset
from rummy.rules.cards import JACK, NO_SUIT, PACK, Card
from rummy.task import stop_if_cancelled
from rummy.ui.paint import glyphs, theme
from rummy.ui.paint.sprites import Sprite, drawn, rasterize

Style: TypeAlias = Literal["full", "compact", "tile", "chip"]

# A card is drawn 250 units wide and 350 high, with an index 69 wide.
SHAPE = 1.4
CHIP_SHAPE = 0.72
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
        ways = {
            "full": self._full,
            "compact": self._compact,
            "tile": self._tile,
            "chip": self._chip,
        }
        return ways[self.style]()

    def _full(self) -> Surface:
        colours = theme.TWO_COLOURS[self.card.suit], self.colour
        if not self.card.is_joker:
            return _Artwork(f"{self.card}.svg", (250, 350), *colours).at(self.width, self.height)
        # A joker's index is not in its artwork, because it shows what the joker stands for.
        face = _Artwork("JK.svg", (250, 350)).at(self.width, self.height)
        both = f'{self._index()}<g transform="rotate(180 125 175)">{self._index()}</g>'
        face.blit(drawn(both, self.width, self.height, self.width / 250))
        return face

    def _blank(self, width: float, radius: float) -> str:
        edge, ground = width / self.width, theme.JOKER_CARD if self.card.is_joker else theme.CARD
        return (
            f'<rect x="{edge / 2}" y="{edge / 2}" width="{width - edge}" rx="{radius}" '
            f'height="{self.height * edge - edge}" fill="{ground}" '
            f'stroke="{theme.CARD_EDGE}" stroke-width="{edge}"/>'
        )

    def _index(self) -> str:
        return glyphs.index(self.card.rank, self.card.suit, self.colour)

    def _tile(self) -> Surface:
        units = 148 * self.width / self.height
        body = self._blank(units, 14) + glyphs.placed(units / 2 - 34.5, 0, 1, self._index())
        body += self._joker_mark(units, 148, 34)
        return drawn(body, self.width, self.height, self.height / 148)

    def _chip(self) -> Surface:
        """Rank beside suit."""
        units, card = 100 * self.width / self.height, self.card
        body = self._blank(units, 16) + self._joker_mark(units, 100, 36)
        body += glyphs.placed(units * 0.28 - 18, 21, 1, glyphs.figure(card.rank, self.colour))
        body += glyphs.pip(card.suit, units * 0.75, 52, min(54, units * 0.42), self.colour)
        return drawn(body, self.width, self.height, self.height / 100)

    def _joker_mark(self, width: float, height: float, size: float) -> str:
        """Where there is no room for the jester: a plum border, and a corner turned down."""
        if not self.card.is_joker:
            return ""
        return (
            f'<rect x="3" y="3" width="{width - 6}" height="{height - 6}" rx="12" fill="none" '
            f'stroke="{theme.PLUM}" stroke-width="6"/><path fill="{theme.PLUM}" '
            f'd="M{width - size} 2H{width - 12}L{width - 2} 12V{size}Z"/>'
        )

    def _compact(self) -> Surface:
        unit = self.width / 250
        body = self._blank(250, 17) + glyphs.placed(0, 0, self.enlarged, self._index())
        pictured = self.card.is_joker or self.card.rank >= JACK
        if self.uncovered and not pictured:
            body += glyphs.pip(self.card.suit, 172, 270, 112, self.colour)
        largest = self.enlarged > 1.6  # such an index leaves no room under it, and less beside it
        if self.card.is_joker and self.card.suit != NO_SUIT and largest and not self.uncovered:
            body += glyphs.pip(NO_SUIT, 62, 308, 64, theme.PLUM)
        face = drawn(body, self.width, self.height, unit)
        if pictured and (self.uncovered or not largest):
            size = 1.03 - 0.13 * largest if self.uncovered else min(self.enlarged * 0.47, 0.7)
            middle = 177 + 6 * largest if self.uncovered else 34.5 * self.enlarged + 1
            width, height = max(1, round(120 * size * unit)), max(1, round(160 * size * unit))
            bust = _Artwork(f"busts/{self.card.held}.svg", (150, 200)).at(width, height)
            face.blit(bust, bust.get_rect(midbottom=(round(middle * unit), round(339 * unit))))
        return face


class Tilted(Sprite, frozen=True):
    """A card turned about its centre, in a square that any angle fits."""

    upright: Face | Back
    degrees: float

    def render(self) -> Surface:
        # Turning blurs a small card unless it is drawn double. A large one would take too long.
        times = 2 if self.upright.width < 80 else 1
        turned = pygame.transform.rotozoom(_padded(self.upright, times), self.degrees, 1)
        square = Surface((self.width * times, self.height * times), pygame.SRCALPHA)
        square.blit(turned, turned.get_rect(center=square.get_rect().center))
        return pygame.transform.smoothscale_by(square, 0.5) if times == 2 else square


@lru_cache(maxsize=1)  # a fan of backs turns the same card many ways
def _padded(upright: Face | Back, times: int) -> Surface:
    card = replace(upright, width=upright.width * times, height=upright.height * times)
    padded = Surface((card.width + 8, card.height + 8), pygame.SRCALPHA)
    padded.fill(theme.CARD_EDGE + "00")
    padded.blit(card.render(), (4, 4))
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
        reduced = pygame.transform.smoothscale(_kept(self), (width, height))
        reduced.blit(reduced.copy(), (0, 0))  # reducing rounds down, and leaves it see-through
        return reduced

    def drawn(self, width: int, height: int) -> Surface:
        svg = asset("cards", self.file).read_text()
        return rasterize(svg.replace(self.old_colour, self.new_colour), width, height)


@lru_cache(maxsize=70)  # the pack, and its busts
def _kept(artwork: _Artwork) -> Surface:
    return artwork.drawn(*artwork.size)


def draw_ahead(suit_colours: tuple[str, ...]) -> None:
    """Have the pack's artwork ready before a frame needs it. Meant for a task."""
    for card in PACK:
        stop_if_cancelled()
        Face(5, 7, card, suit_colours[card.suit]).render()
        Face(5, 7, card, suit_colours[card.suit], "compact").render()
