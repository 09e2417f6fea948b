"""The rendered sprites. A court card takes longer than a frame lasts, so some are made aside."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from time import perf_counter

from pygame import Surface

from rummy.task import Task
from rummy.ui.paint.sprites import Sprite

BATCH_SECONDS = 0.012  # so that a batch is usually ready for the next frame


class SpriteCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Sprite, Surface] = OrderedDict()
        self._alike: dict[Hashable, Sprite] = {}  # the latest of each likeness
        self._bytes = 0
        self._batch: Task[dict[Sprite, Surface]] | None = None

    def __contains__(self, sprite: Sprite) -> bool:
        return sprite in self._surfaces

    def surface(self, sprite: Sprite) -> Surface:
        """Rendered here and now, if it must be."""
        if sprite not in self._surfaces:
            self._add(sprite, sprite.render())
        self._surfaces.move_to_end(sprite)
        if (likeness := sprite.likeness) is not None:
            self._alike[likeness] = sprite
        return self._surfaces[sprite]

    def stand_in(self, sprite: Sprite) -> Sprite | None:
        return self._alike.get(sprite.likeness)

    def order(self, sprites: Iterable[Sprite]) -> bool:
        """Have the first few that are missing rendered in a thread. Returns whether none is.

        They must hold no text: a font cannot be used from two threads.
        """
        if not self._batch and (missing := [s for s in sprites if s not in self._surfaces]):
            self._batch = Task(lambda: _some_rendered(missing))
        return not self._batch

    def hurry(self, sprites: Iterable[Sprite]) -> None:
        """Render these now, half of them in a thread. They too must hold no text."""
        missing = [sprite for sprite in dict.fromkeys(sprites) if sprite not in self._surfaces]
        if len(missing) > 1:
            theirs = Task(lambda: {sprite: sprite.render() for sprite in missing[1::2]})
            for sprite in missing[::2]:
                self.surface(sprite)
            self._take_in(theirs.result())

    def collect(self) -> None:
        """Take in what was ordered, if it is ready."""
        if self._batch and self._batch.done:
            self._take_in(self._batch.result())
            self._batch = None

    def _take_in(self, rendered: dict[Sprite, Surface]) -> None:
        for sprite, surface in rendered.items():
            if sprite not in self._surfaces:
                # A thread has a heap of its own, which would otherwise grow beside this one's.
                self._add(sprite, surface.copy())
            self.surface(sprite)

    def _add(self, sprite: Sprite, surface: Surface) -> None:
        self._surfaces[sprite] = surface
        self._bytes += _bytes(surface)

    def trim(self, most_bytes: float, needed: Iterable[Sprite]) -> None:
        """Drop the longest unused, but nothing needed and no card's last picture."""
        if self._bytes > most_bytes:
            kept = {*needed, *self._alike.values()}
            for sprite in [sprite for sprite in self._surfaces if sprite not in kept]:
                if self._bytes > most_bytes:
                    self._bytes -= _bytes(self._surfaces.pop(sprite))


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height


def _some_rendered(sprites: list[Sprite]) -> dict[Sprite, Surface]:
    deadline, rendered = perf_counter() + BATCH_SECONDS, {}
    for sprite in dict.fromkeys(sprites):
        rendered[sprite] = sprite.render()
        if perf_counter() > deadline:
            break
    return rendered
