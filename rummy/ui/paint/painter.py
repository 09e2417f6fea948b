"""Turns a list of placed sprites into pixels, touching only what has changed."""

import pygame
from pygame import Rect, Surface

from rummy.ui.paint.cache import SpriteCache
from rummy.ui.paint.damage import damage
from rummy.ui.paint.faces import Back, Face, Tilted
from rummy.ui.paint.sprites import BAND, Placed, Portrait

# The cache holds about this many windows' worth of pixels: the felt, the cards and the controls.
KEPT_WINDOWS = 2.2
_PICTURES = Face, Back, Tilted, Portrait


class Painter:
    def __init__(self) -> None:
        self._cache = SpriteCache()
        self._size = (0, 0)
        self._shown: list[Placed] = []

    def paint(self, placed: list[Placed], window: Surface) -> bool:
        """Returns whether any pixel may have changed."""
        if self._size == window.size:
            return self._repaint(placed, window)
        self._size, self._shown = window.size, []
        self._cache.trim(0, (sprite for sprite, _ in placed))
        # Cards and faces are most of the work, so a second core starts on them from the far end.
        with self._cache.helped(s for s, _ in reversed(placed) if isinstance(s, _PICTURES)):
            return self._repaint(placed, window)

    def _repaint(self, placed: list[Placed], window: Surface) -> bool:
        patches = damage(self._shown, placed, window.get_rect())
        self._shown = placed
        places = [Rect(place) for _, place in placed]
        pictures: dict[int, Surface] = {}
        for patch in patches:
            window.set_clip(patch)
            for layer in patch.collidelistall(places):
                if layer not in pictures:
                    pictures[layer] = self._picture(placed[layer])
                _blit(window, pictures[layer], places[layer])
        window.set_clip(None)
        most_bytes = KEPT_WINDOWS * window.get_pitch() * window.height
        self._cache.trim(most_bytes, (sprite for sprite, _ in placed))
        return bool(patches)

    def expose(self) -> None:
        """The system has lost the window's pixels."""
        self._shown = []

    def _picture(self, placed: Placed) -> Surface:
        sprite, (_, _, width, height) = placed
        surface = self._cache.surface(sprite)
        if (width, height) == (sprite.width, sprite.height):
            return surface
        # A card that is turning or shrinking is gone before smoothing would show.
        stretch = pygame.transform.scale if width < sprite.width else pygame.transform.smoothscale
        return stretch(surface, (width, height))


def _blit(window: Surface, picture: Surface, place: Rect) -> None:
    x, y, width, height = place
    if picture.height < height:
        # A tall box is stored short: draw its two ends, and repeat the middle band between them.
        end = (picture.height - BAND) // 2
        window.blit(picture, place, (0, 0, width, end))
        for top in range(y + end, place.bottom - end, BAND):
            window.blit(picture, (x, top), (0, end, width, min(BAND, place.bottom - end - top)))
        window.blit(picture, (x, place.bottom - end), (0, picture.height - end, width, end))
    else:
        window.blit(picture, place)
