"""Turns a list of placed sprites into pixels, touching only what has changed.

A frame never waits for a card that it has some other picture of. It stretches that one, and a
later frame puts it right.
"""

from collections.abc import Iterable
from itertools import chain
from time import perf_counter

import pygame
from pygame import Rect, Surface

from rummy.task import Task
from rummy.ui.paint.cache import SpriteCache
from rummy.ui.paint.damage import damage
from rummy.ui.paint.sprites import BAND, Placed, Sprite

# For a new size's furniture, in each frame that shows the last size's picture instead.
RENDER_SECONDS = 0.004
# The surfaces kept come to about this many windowfuls: the felt, the deck and a screen's furniture.
KEPT_WINDOWS = 2.6


class Painter:
    def __init__(self) -> None:
        self._cache = SpriteCache()
        self._size = (0, 0)
        self._shown: list[Placed] = []
        self._rough: set[Placed] = set()  # shown by a stand-in
        # A resize takes the window's pixels away, so quiet frames keep a copy.
        self._copy: Surface | None = None
        self._uncopied: Rect | None = None
        self._stretched = False  # the window shows that copy
        self._cleared = True  # of the last size's sprites

    @property
    def behind(self) -> bool:
        """Whether painting again would improve the picture, now or soon."""
        return self._stretched or bool(self._rough)

    def stretch(self, window: Surface) -> list[Rect]:
        """If the window has a new size, fill it with the last picture. Returns what changed."""
        if self._size == window.size:
            return []
        self._size, self._shown, self._rough = window.size, [], set()
        self._cleared = False
        if self._copy:
            _fill(window, self._copy)
        self._stretched = bool(self._copy)
        return [window.get_rect()] if self._stretched else []

    def paint(self, placed: list[Placed], window: Surface) -> list[Rect]:
        """Returns the patches that have changed."""
        cache = self._cache
        cache.collect()
        if whole := self.stretch(window):
            return whole
        if self._stretched and not self._furnish(placed):
            return []
        self._rough.intersection_update(placed)
        ready = {each for each in self._rough if each[0] in cache}
        shown = [each for each in self._shown if each not in ready]
        patches = damage(shown, placed, window.get_rect())
        self._shown, self._stretched = placed, False
        self._rough -= ready
        if not shown:  # as at launch, when no card has a stand-in
            cache.hurry(s for s, _ in placed if s.likeness and not cache.stand_in(s))
        if patches:
            self._draw(window, patches)
            self._uncopied = (self._uncopied or patches[0]).unionall(patches)
            self._trim()
        if self._rough:
            cache.order(each[0] for each in placed if each in self._rough)
        return patches

    def _furnish(self, placed: list[Placed]) -> bool:
        """Render a few of the sprites that have no stand-in. Returns whether none was missing."""
        cache, deadline = self._cache, perf_counter() + RENDER_SECONDS
        if not self._cleared:  # and no more: this frame has also measured a new size's text
            self._cleared = True
            cache.trim(0, (sprite for sprite, _ in placed))
            return False
        missing = [s for s, _ in placed if s not in cache and not cache.stand_in(s)]
        for sprite in missing:
            cache.surface(sprite)
            if perf_counter() > deadline:
                break
        return not missing

    def _draw(self, window: Surface, patches: list[Rect]) -> None:
        places = [Rect(place) for _, place in self._shown]
        pictures: dict[int, Surface] = {}
        for patch in patches:
            window.set_clip(patch)
            for layer in patch.collidelistall(places):
                if layer not in pictures:
                    pictures[layer] = self._picture(self._shown[layer])
                _blit(window, pictures[layer], places[layer])
        window.set_clip(None)

    def _picture(self, placed: Placed) -> Surface:
        (sprite, place), cache = placed, self._cache
        if sprite not in cache and (other := cache.stand_in(sprite)):
            self._rough.add(placed)
            sprite = other
        surface = cache.surface(sprite)
        if place[2:] == (sprite.width, sprite.height):
            return surface
        # A stand-in, or a card that is turning or shrinking, is gone before smoothing would show.
        fleeting = sprite is not placed[0] or place[2] < sprite.width
        stretch = pygame.transform.scale if fleeting else pygame.transform.smoothscale
        return stretch(surface, place[2:])

    def expose(self) -> None:
        """The system has lost the window's pixels."""
        self._shown = []

    def prepare(self, window: Surface, wanted_soon: Iterable[Sprite] = ()) -> bool:
        """Spend a quiet frame on what later ones will need. Returns whether nothing is left."""
        if self._uncopied and not self._stretched and window.size == self._size:
            if self._copy and self._copy.size == window.size:
                self._copy.blit(window, self._uncopied, self._uncopied)
            else:
                self._copy = None  # freed before the next is made
                self._copy = window.copy()
            self._uncopied = None
        self._cache.collect()
        self._trim()
        return self._cache.order(chain((sprite for sprite, _ in self._rough), wanted_soon))

    def _trim(self) -> None:
        most_bytes = KEPT_WINDOWS * 4 * self._size[0] * self._size[1]
        self._cache.trim(most_bytes, (sprite for sprite, _ in self._shown))


def _fill(window: Surface, picture: Surface) -> None:
    """Half in a thread: a new window's memory is slow the first time it is touched."""

    def halves(surface: Surface) -> tuple[Surface, Surface]:
        (width, height), half = surface.size, surface.height // 2
        upper, lower = Rect(0, 0, width, half), Rect(0, half, width, height - half)
        return surface.subsurface(upper), surface.subsurface(lower)

    (top, bottom), (to_top, to_bottom) = halves(picture), halves(window)
    theirs = Task(lambda: pygame.transform.scale(bottom, to_bottom.size, to_bottom))
    pygame.transform.scale(top, to_top.size, to_top)
    theirs.result()


def _blit(window: Surface, picture: Surface, place: Rect) -> None:
    x, y, width, height = place
    if picture.height < height:
        # Its two ends, and the band between them as often as it takes.
        end = (picture.height - BAND) // 2
        window.blit(picture, place, (0, 0, width, end))
        for top in range(y + end, place.bottom - end, BAND):
            window.blit(picture, (x, top), (0, end, width, min(BAND, place.bottom - end - top)))
        window.blit(picture, (x, place.bottom - end), (0, picture.height - end, width, end))
    else:
        window.blit(picture, place)
