"""Each sprite is rendered once, and kept until its memory is wanted."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pygame import Surface

from rummy.task import Task
from rummy.ui.paint.sprites import Sprite


class SpriteCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Sprite, Surface] = OrderedDict()
        self._bytes = 0
        self._aside: dict[Sprite, Surface] = {}

    def surface(self, sprite: Sprite) -> Surface:
        if sprite not in self._surfaces:
            self._surfaces[sprite] = surface = self._aside.pop(sprite, None) or sprite.render()
            self._bytes += _bytes(surface)
        self._surfaces.move_to_end(sprite)
        return self._surfaces[sprite]

    @contextmanager
    def helped(self, sprites: Iterable[Sprite]) -> Iterator[None]:
        """Meanwhile a thread renders these. A font cannot be shared, so they must hold no text."""

        def render() -> None:
            for sprite in dict.fromkeys(sprites):
                if sprite not in self._surfaces:
                    self._aside[sprite] = sprite.render()

        task = Task(render)
        try:
            yield
        finally:
            task.result()
            self._aside.clear()

    def trim(self, most_bytes: float, needed: Iterable[Sprite]) -> None:
        """Drop the longest unused, but nothing needed."""
        if self._bytes > most_bytes:
            kept = set(needed)
            for sprite in [sprite for sprite in self._surfaces if sprite not in kept]:
                if self._bytes > most_bytes:
                    self._bytes -= _bytes(self._surfaces.pop(sprite))


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
