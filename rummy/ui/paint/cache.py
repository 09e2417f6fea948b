"""Each sprite is rendered once, and kept until its memory is wanted."""

from collections import OrderedDict
from collections.abc import Iterable

from pygame import Surface

from rummy.ui.paint.sprites import Sprite


class SpriteCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Sprite, Surface] = OrderedDict()
        self._bytes = 0

    def surface(self, sprite: Sprite) -> Surface:
        if sprite not in self._surfaces:
            self._surfaces[sprite] = surface = sprite.render()
            self._bytes += _bytes(surface)
        self._surfaces.move_to_end(sprite)
        return self._surfaces[sprite]

    def trim(self, most_bytes: float, needed: Iterable[Sprite]) -> None:
        """Drop the longest unused, but nothing needed."""
        if self._bytes > most_bytes:
            kept = set(needed)
            for sprite in [sprite for sprite in self._surfaces if sprite not in kept]:
                if self._bytes > most_bytes:
                    self._bytes -= _bytes(self._surfaces.pop(sprite))


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
