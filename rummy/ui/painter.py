"""Turns a list of placed sprites into pixels, touching only what has changed."""

from collections import OrderedDict
from collections.abc import Iterable
from time import perf_counter
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from rummy.ui.sprites import Sprite

# A sprite, and the x, y, width and height that it covers. It is stretched if it must be.
Placed: TypeAlias = tuple[Sprite, tuple[int, int, int, int]]

# While the window changes size, each frame renders for this long and stretches the old picture.
RESIZE_SECONDS = 0.006
# The surfaces kept come to about this many windowfuls.
KEPT_WINDOWS = 4


class Painter:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Sprite, Surface] = OrderedDict()
        self._pixels = 0
        self._canvas: Surface | None = None
        self._shown: list[Placed] = []
        self.behind = False  # the window shows a stretched picture, and wants another frame

    def paint(self, placed: list[Placed], window: Surface) -> bool:
        """Returns whether the window has changed."""
        was_behind = self.behind
        if self._canvas and self._canvas.size != window.size:
            self.behind = not self.prepare((sprite for sprite, _ in placed), RESIZE_SECONDS)
            if self.behind:
                pygame.transform.scale(self._canvas, window.size, window)
                self._forget(window, len(placed))
                return True
        self.behind = False
        if not self._canvas or self._canvas.size != window.size:
            self._canvas, self._shown = Surface(window.size, 0, window), []
        whole = window.get_rect()
        changed = whole if was_behind else _changed(self._shown, placed, whole)
        self._shown = placed
        if not changed:
            return False
        self._canvas.set_clip(changed)
        for sprite, place in placed:
            surface = self._surface(sprite)
            if changed.colliderect(place):
                if place[2:] != (sprite.width, sprite.height):
                    surface = pygame.transform.smoothscale(surface, place[2:])
                self._canvas.blit(surface, place[:2])
        window.blit(self._canvas, changed, changed)
        self._forget(window, len(placed))
        return True

    def expose(self) -> None:
        """The system has lost the window's pixels."""
        self._shown = []

    def prepare(self, sprites: Iterable[Sprite], seconds: float) -> bool:
        """Render sprites ahead of need, for about this long. Returns whether all are ready."""
        deadline = perf_counter() + seconds
        for sprite in sprites:
            self._surface(sprite)
            if perf_counter() > deadline:
                return False
        return True

    def _surface(self, sprite: Sprite) -> Surface:
        surface = self._surfaces.get(sprite)
        if surface is None:
            surface = self._surfaces[sprite] = sprite.render()
            self._pixels += sprite.width * sprite.height
        else:
            self._surfaces.move_to_end(sprite)
        return surface

    def _forget(self, window: Surface, in_use: int) -> None:
        most = KEPT_WINDOWS * window.width * window.height
        while self._pixels > most and len(self._surfaces) > in_use:
            oldest, _ = self._surfaces.popitem(last=False)
            self._pixels -= oldest.width * oldest.height


def _changed(before: list[Placed], after: list[Placed], whole: Rect) -> Rect | None:
    differing = set(before) ^ set(after)
    if [p for p in before if p not in differing] != [p for p in after if p not in differing]:
        return whole  # something has moved in front of something else
    rects = [Rect(place) for _, place in differing]
    return rects[0].unionall(rects).clip(whole) if rects else None
