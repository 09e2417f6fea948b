"""A page's size, and the places that follow from it alone.

Scenes work in page units. A page is never under 1024 by 640 of them, so a layout that fits there
fits any window; beyond 1280 by 800 the units grow instead. Large print is a smaller page with
larger units: 910 by 466 of them at the least, which in a window of 1366 by 700 makes the smallest
text 24 pixels.
"""

from pygame import FRect

SMALLEST, USUAL = (1024, 640), (1280, 800)
SMALLEST_IN_LARGE_PRINT, _USUAL_IN_LARGE_PRINT = (910, 466), (1000, 540)
_ENLARGED = 1.5
WIDEST = 1500  # on a wider page the game stays in the middle, within a glance


def scale_for(size: tuple[int, int], extra_width: int = 0, large_print: bool = False) -> float:
    """How many window points make one page unit."""
    zoom, smallest, usual = 1.0, SMALLEST, USUAL
    if large_print:
        zoom, smallest, usual = _ENLARGED, SMALLEST_IN_LARGE_PRINT, _USUAL_IN_LARGE_PRINT
    width, height = max(size[0], 1), max(size[1], 1)
    cramped = min(zoom, width / (smallest[0] + extra_width), height / smallest[1])
    return max(min(width / usual[0], height / usual[1]), cramped)


class Frame:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.gap = self.tall(8, 16)

    def tall(self, cramped: float, roomy: float) -> float:
        """A length that grows with the page's height, from the smallest page to the usual one."""
        return _between(cramped, roomy, (self.height - SMALLEST[1]) / (USUAL[1] - SMALLEST[1]))

    def wide(self, cramped: float, roomy: float) -> float:
        return _between(cramped, roomy, (self.width - SMALLEST[0]) / (USUAL[0] - SMALLEST[0]))

    def large(self, cramped: float, roomy: float) -> float:
        return min(self.tall(cramped, roomy), self.wide(cramped, roomy))

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @property
    def bar(self) -> FRect:
        return FRect(0, 0, self.width, self.tall(46, 52))

    @property
    def dock(self) -> FRect:
        height = self.tall(56, 72)
        return FRect(0, self.height - height, self.width, height)

    @property
    def body(self) -> FRect:
        """Between the bars and inside the margins."""
        width = min(WIDEST, self.width - 2 * self.wide(12, 32))
        top = self.bar.bottom + self.gap
        return FRect((self.width - width) / 2, top, width, self.dock.top - self.gap - top)

    @property
    def actions(self) -> FRect:
        """The row of buttons in the action bar."""
        body, height = self.body, self.tall(44, 50)
        return FRect(body.x, self.dock.centery - height / 2, body.w, height)


def _between(cramped: float, roomy: float, room: float) -> float:
    return round(cramped + (roomy - cramped) * min(1, max(0, room)))
