"""Pictures described by frozen values, in pixels. Equal values share one rendered surface."""

import io
from typing import TypeAlias

import pygame
from msgspec import Struct
from pygame import Surface

from rummy.assets import asset
from rummy.sitting.portraits import Mood
from rummy.ui.paint import glyphs, theme
from rummy.ui.paint.fonts import Typeface, font

# A tall box is rendered as its two ends and this many rows of its middle, to save memory.
BAND = 33


class Sprite(Struct, frozen=True, cache_hash=True):
    width: int
    height: int

    def render(self) -> Surface:
        raise NotImplementedError


# A sprite, and the x, y, width and height that it covers. It is stretched if it must be.
Placed: TypeAlias = tuple[Sprite, tuple[int, int, int, int]]


def rasterize(svg: str, width: int, height: int) -> Surface:
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height))
    # The loader keeps the drawing's proportions, and may be a pixel off on one side.
    exact = Surface((width, height), pygame.SRCALPHA)
    exact.blit(picture, (0, 0))
    return exact


def drawn(body: str, width: int, height: int, scale: float = 1) -> Surface:
    """SVG elements, at `scale` pixels to their unit."""
    svg = f'<svg width="{width}" height="{height}">{glyphs.placed(0, 0, scale, body)}</svg>'
    return rasterize(svg, width, height)


def paint(attribute: str, colour: str | None) -> str:
    """A fill or stroke from #RRGGBB or #RRGGBBAA."""
    if colour is None:
        return f'{attribute}="none"'
    opacity = int(colour[7:] or "FF", 16) / 255
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{opacity:.3f}"'


def widened(small: Surface, width: int, height: int) -> Surface:
    """Grow a picture by repeating its middle row and column, far quicker than drawing it large."""
    height = min(height, small.height - 1 + BAND)
    if small.size == (width, height):
        return small

    def thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half = have // 2
        rest = have - half - 1
        return [
            (0, half, 0, half),
            (half, 1, half, want - have + 1),
            (half + 1, rest, want - rest, rest),
        ]

    large = Surface((width, height), pygame.SRCALPHA, small)
    for x, w, to_x, to_w in thirds(small.width, width):
        for y, h, to_y, to_h in thirds(small.height, height):
            if w and h:
                place = large.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(small.subsurface(x, y, w, h), place.size, place)
    return large


class Box(Sprite, frozen=True):
    radius: float
    fill: str | tuple[str, str] | None  # a pair shades from top to bottom
    edge: str | None
    edge_width: float
    dashed: bool

    def render(self) -> Surface:
        corners = 2 * int(self.radius + self.edge_width) + 5
        width = self.width if self.dashed else min(self.width, corners)
        shaded = isinstance(self.fill, tuple)
        height = self.height if self.dashed or shaded else min(self.height, corners)
        if isinstance(self.fill, tuple):
            body = (
                '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
                f'y2="{height}"><stop offset="0" stop-color="{self.fill[0]}"/>'
                f'<stop offset="1" stop-color="{self.fill[1]}"/></linearGradient></defs>'
            )
            fill = 'fill="url(#g)"'
        else:
            body, fill = "", paint("fill", self.fill)
        inset = self.edge_width / 2 if self.edge else 0
        across, down = width - 2 * inset, height - 2 * inset
        outline = f'{paint("stroke", self.edge)} stroke-width="{self.edge_width}"'
        body += (
            f'<rect x="{inset}" y="{inset}" width="{across}" height="{down}" rx="{self.radius}" '
            f"{fill} {'' if self.dashed else outline}/>"
        )
        if self.dashed:
            path = _dashes(across, down, self.radius, 4 * self.edge_width)
            body += glyphs.placed(inset, inset, 1, f'<path d="{path}" fill="none" {outline}/>')
        return widened(drawn(body, width, height), self.width, self.height)


def _dashes(width: float, height: float, radius: float, dash: float) -> str:
    """A rounded box's outline. The SVG loader's own dashes come out differently each time."""

    def along(side: float) -> list[tuple[float, float]]:
        straight = side - 2 * radius
        count = max(0, round((straight / dash - 1) / 2))
        step = straight / (2 * count + 1)
        return [(radius + (2 * n + 1) * step, step) for n in range(count)]

    r, turn = radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M0 {r}{turn} {r} {-r}M{width - r} 0{turn} {r} {r}"
        f"M{width} {height - r}{turn} {-r} {r}M{r} {height}{turn} {-r} {-r}"
        + "".join(f"M{x} {y}h{step}" for y in (0, height) for x, step in along(width))
        + "".join(f"M{x} {y}v{step}" for x in (0, width) for y, step in along(height))
    )


class Shadow(Sprite, frozen=True):
    """A blurred box, which stands `2 * blur` in from each side."""

    radius: int
    blur: int
    colour: str

    def render(self) -> Surface:
        corners = 2 * (self.radius + 4 * self.blur) + 1
        size = min(self.width, corners), min(self.height, corners)
        # Blurring costs the cube of its reach, and looks the same done small and enlarged.
        shrink = max(1, self.blur // 3)
        small = Surface((size[0] // shrink + 1, size[1] // shrink + 1), pygame.SRCALPHA)
        small.fill(self.colour[:7] + "00")
        inside = small.get_rect().inflate(-4 * self.blur // shrink, -4 * self.blur // shrink)
        pygame.draw.rect(small, self.colour, inside, border_radius=self.radius // shrink)
        blurred = pygame.transform.gaussian_blur(small, max(1, self.blur // shrink))
        return widened(pygame.transform.smoothscale(blurred, size), self.width, self.height)


class Label(Sprite, frozen=True):
    text: str
    typeface: Typeface
    size: int
    colour: str

    def render(self) -> Surface:
        return font(self.typeface, self.size).render(self.text, True, self.colour)


class Drawing(Sprite, frozen=True):
    body: str
    scale: float

    def render(self) -> Surface:
        return drawn(self.body, self.width, self.height, self.scale)


class Portrait(Sprite, frozen=True):
    person: str
    mood: Mood = "calm"  # only the regulars are drawn in more than one

    def render(self) -> Surface:
        colour, size = theme.PEOPLE[self.person][0], self.width * 2
        disc = '<circle cx="50" cy="50" r="47.6" {}/>'
        if self.person == "you":
            spade = disc.format('fill="#14284B"') + glyphs.pip(0, 50, 48, 50, colour)
            face = drawn(spade, size, size, size / 100)
        else:
            picture = asset("portraits", f"{self.person}-{self.mood}.svg")
            if not picture.exists():
                picture = asset("portraits", f"{self.person}.svg")
            face = rasterize(picture.read_text(), size, size)
            mask = drawn(disc.format('fill="#FFFFFF"'), size, size, size / 100)
            face.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        ring = disc.format(f'fill="none" stroke="{colour}" stroke-width="4.4"')
        face.blit(drawn(ring, size, size, size / 100), (0, 0))
        return pygame.transform.smoothscale(face, (self.width, self.height))


class Felt(Sprite, frozen=True):
    """The strip of the cloth that starts `top` down a window `whole` high.

    It comes in strips because making one takes several times the memory that keeping it does.
    """

    top: int
    whole: int
    colours: tuple[str, str]

    def render(self) -> Surface:
        # A byte a pixel, to save memory: six bits for the shade, and two for the weave's thread.
        light = Surface((33, 5), depth=32)
        for x in range(33):
            for y in range(5):
                down = (self.top + self.height * y / 4 - self.whole * 0.46) / self.width
                away = (abs(complex(x / 32 - 0.5, down)) / 0.64 - 0.3) / 0.7
                light.set_at((x, y), (round(63 * min(1, max(0, away))), 0, 0))
        shades = pygame.transform.smoothscale(light, (self.width, self.height))
        weave = Surface((4, 4), depth=32)
        for x in range(4):
            for y in range(4):
                weave.set_at((x, y), (128 * ((x + y) % 4 == 0) + 64 * (x == y), 0, 0))
        row = Surface((self.width, 4), depth=32)
        row.fblits([(weave, (x, 0)) for x in range(0, self.width, 4)])
        shades.fblits([(row, (0, y)) for y in range(0, self.height, 4)], pygame.BLEND_RGB_ADD)
        cloth = pygame.image.frombytes(pygame.image.tobytes(shades, "RGB")[::3], shades.size, "P")
        centre, edge = map(pygame.Color, self.colours)
        threads = [pygame.Color(n, 2 * n, 2 * n) for n in range(4)]
        cloth.set_palette([centre.lerp(edge, n / 63) + lit for lit in threads for n in range(64)])
        return cloth
