"""Fits the melds into their well: they shrink, then wrap, then become index tiles."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from pygame import FRect

from rummy.rules.melds import TableMeld
from rummy.ui.kit.rows import Spot, laid_out, span
from rummy.ui.paint.faces import SHAPE, Style

SMALLEST_CARD = 72
HEADING, TAB, BADGE = 36, 22, 29


class MeldPlace(Struct, frozen=True):
    spots: list[Spot]
    cards: FRect  # the cards, and any room kept for one more
    badge: tuple[float, float]  # the centre of its number
    headed: bool  # the number and the owner's name are above the cards, not beside them

    @property
    def rect(self) -> FRect:
        return self.cards.union(FRect(self.badge[0] - 13, self.badge[1] - 13, 26, 26))


class _Fashion(Struct, frozen=True):
    width: float
    visible: float
    headed: bool = False
    style: Style | None = None


def _fashions(largest: int, tabs: bool) -> Iterator[_Fashion]:
    for width in (*range(largest, SMALLEST_CARD, -6), SMALLEST_CARD):
        for visible in (0.58,) if tabs else (0.48, 0.42):
            yield _Fashion(width, visible, headed=not tabs)
    # The smallest window has room for two rows only of cards a little under the usual least.
    for width in (SMALLEST_CARD, 64):
        for visible in (0.58, 0.48, 0.40):
            yield _Fashion(width, visible)
    for width in range(44, 11, -2):
        yield _Fashion(width, 1 + 1 / width, style="tile")


def place_melds(
    melds: Sequence[TableMeld], area: FRect, largest: int, tabs: bool
) -> list[MeldPlace]:
    """`tabs` leaves room under each card for the name of whoever scored it."""
    places: list[MeldPlace] = []
    for fashion in _fashions(largest, tabs):
        places, used = _flow(melds, area, fashion, tabs)
        if used.w <= area.w and used.h <= area.h:
            break
    return places


def _flow(
    melds: Sequence[TableMeld], area: FRect, fashion: _Fashion, tabs: bool
) -> tuple[list[MeldPlace], FRect]:
    width, headed = fashion.width, fashion.headed
    height = round(width * SHAPE)
    before, above = (0, HEADING) if headed else (BADGE, 0)
    slot = round(width * 0.3) if headed else 0
    row_height = above + height + TAB * tabs
    gap = 14 if headed else 8
    places, used = [], FRect(area.x, area.y, 0, 0)
    x, y = area.x, area.y
    for meld in melds:
        length = span(len(meld.row), width, fashion.visible) + slot
        if x > area.x and x + before + length > area.right:
            x, y = area.x, y + row_height + (3 if tabs else 6)
        spots = laid_out(meld.row, x + before, y + above, width, fashion.visible, fashion.style)
        badge = x + 13, y + (height / 2 if fashion.style == "tile" else 13)
        places.append(MeldPlace(spots, FRect(x + before, y + above, length, height), badge, headed))
        used.union_ip(x, y, before + length, row_height)
        x += before + length + gap
    return places, used
