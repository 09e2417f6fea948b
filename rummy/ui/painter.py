"""Turns a list of placed sprites into pixels, touching only what has changed.

A court card takes longer to render than a frame lasts. So a frame renders for a few milliseconds,
then makes do with stretched pictures that it already has, and quiet frames put them right.
"""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from itertools import chain
from time import perf_counter
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from rummy.ui.sprites import BAND, Sprite

# A sprite, and the x, y, width and height that it covers. It is stretched if it must be.
Placed: TypeAlias = tuple[Sprite, tuple[int, int, int, int]]

RENDER_SECONDS = 0.004
# The surfaces kept come to about this many windowfuls: the felt, the deck and a screen's furniture.
KEPT_WINDOWS = 3.5


class Painter:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Sprite, Surface] = OrderedDict()
        self._alike: dict[Hashable, Sprite] = {}  # the latest of each likeness
        self._pixels = 0
        self._size = (0, 0)
        self._canvas: Surface | None = None
        self._shown: list[Placed] = []
        self._rough: set[Placed] = set()  # shown by a stand-in
        self._stretched = False  # the window shows the last size's picture

    @property
    def behind(self) -> bool:
        """Whether painting again would improve the picture."""
        return self._stretched or any(sprite in self._surfaces for sprite, _ in self._rough)

    def paint(self, placed: list[Placed], window: Surface) -> bool:
        """Returns whether the window has changed."""
        if self._size != window.size:
            self._size = window.size
            self._forget(placed, everything=True)
        if self._canvas and self._canvas.size != window.size:
            self._stretched = not self._render(s for s, _ in placed if not self._stand_in(s))
            if self._stretched:
                pygame.transform.scale(self._canvas, window.size, window)
                return True
        if not self._canvas or self._canvas.size != window.size:
            self._canvas = None  # freed before the next is made
            self._canvas, self._shown = Surface(window.size, 0, window), []
        ready = {each for each in self._rough if each[0] in self._surfaces}
        shown = [] if self._stretched else [each for each in self._shown if each not in ready]
        changed = _changed(shown, placed, window.get_rect())
        self._shown, self._stretched = placed, False
        self._rough = self._rough.intersection(placed) - ready
        if changed:
            self._draw(self._canvas, changed)
            window.blit(self._canvas, changed, changed)
            self._forget(placed)
        return bool(changed)

    def _draw(self, canvas: Surface, changed: Rect) -> None:
        canvas.set_clip(changed)
        deadline = perf_counter() + RENDER_SECONDS
        for sprite, place in self._shown:
            if (
                sprite not in self._surfaces
                and perf_counter() > deadline
                and (other := self._stand_in(sprite))
            ):
                self._rough.add((sprite, place))
                sprite = other
            surface = self._surface(sprite)
            if not changed.colliderect(place):
                continue
            if place[2:] != (sprite.width, sprite.height):
                canvas.blit(pygame.transform.smoothscale(surface, place[2:]), place[:2])
            elif surface.height < sprite.height:
                _blit_tall(canvas, surface, Rect(place))
            else:
                canvas.blit(surface, place[:2])

    def expose(self) -> None:
        """The system has lost the window's pixels."""
        self._shown = []

    def prepare(self, wanted_soon: Iterable[Sprite] = ()) -> bool:
        """Spend a quiet frame on rendering. Returns whether nothing is left to do."""
        done = self._render(chain((sprite for sprite, _ in self._rough), wanted_soon))
        self._forget(self._shown)
        return done

    def _render(self, sprites: Iterable[Sprite]) -> bool:
        deadline = perf_counter() + RENDER_SECONDS
        for sprite in sprites:
            if sprite not in self._surfaces and perf_counter() > deadline:
                return False
            self._surface(sprite)
        return True

    def _stand_in(self, sprite: Sprite) -> Sprite | None:
        return self._alike.get(sprite.likeness)

    def _surface(self, sprite: Sprite) -> Surface:
        surface = self._surfaces.get(sprite)
        if surface is None:
            surface = self._surfaces[sprite] = sprite.render()
            self._pixels += surface.width * surface.height
        self._surfaces.move_to_end(sprite)
        if (likeness := sprite.likeness) is not None:
            self._alike[likeness] = sprite
        return surface

    def _forget(self, placed: list[Placed], everything: bool = False) -> None:
        """Drop the longest unused, but nothing on show and no card's last picture."""
        most = 0 if everything else KEPT_WINDOWS * self._size[0] * self._size[1]
        if self._pixels > most:
            needed = {sprite for sprite, _ in placed}.union(self._alike.values())
            for sprite in [sprite for sprite in self._surfaces if sprite not in needed]:
                if self._pixels > most:
                    surface = self._surfaces.pop(sprite)
                    self._pixels -= surface.width * surface.height


def _blit_tall(canvas: Surface, short: Surface, place: Rect) -> None:
    """Draw the two ends, and the band between them as often as it takes."""
    end = (short.height - BAND) // 2
    canvas.blit(short, place, (0, 0, place.w, end))
    for y in range(place.y + end, place.bottom - end, BAND):
        canvas.blit(short, (place.x, y), (0, end, place.w, min(BAND, place.bottom - end - y)))
    canvas.blit(short, (place.x, place.bottom - end), (0, short.height - end, place.w, end))


def _changed(before: list[Placed], after: list[Placed], whole: Rect) -> Rect | None:
    differing = set(before) ^ set(after)
    if [p for p in before if p not in differing] != [p for p in after if p not in differing]:
        return whole  # something has moved in front of something else
    rects = [Rect(place) for _, place in differing]
    return rects[0].unionall(rects).clip(whole) if rects else None
