"""Fits the melds into their well: they close up and overlap, and only then get smaller."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from rummy.rules.state import Table
from rummy.sitting.person import Person
from rummy.ui.kit.rows import Spot, laid_out, numbered, span
from rummy.ui.paint.faces import SHAPE, Style
from rummy.ui.screens.table.plan import Plan

TAB, NUMBER = 20, 20  # the height of the tabs under a meld, and the width of its number
_THIN_TAB = 5  # a line of colour, where there is no room for a name
_UNDER, _BETWEEN_ROWS = 2, 4
_LARGEST, _SMALLEST_CARD = 100, 44
_NARROWEST = 18  # of the strip that shows of a card; a tile has a larger index
_TIGHTEST = 0.28  # of a card in sight, which is just its index

_Lengths: TypeAlias = tuple[int, ...]  # of each meld


class MeldPlace(Struct, frozen=True):
    spots: list[Spot]
    cards: FRect
    tabs: FRect  # for who played the cards
    gap: float  # to the next meld

    @property
    def named(self) -> bool:
        return self.tabs.h >= TAB

    @property
    def number(self) -> FRect:
        """Where the keyboard's number for it goes."""
        if self.named:
            return FRect(self.tabs.topleft, (NUMBER, TAB))
        return FRect(self.cards.x - NUMBER - 1, self.cards.centery - TAB / 2, NUMBER, TAB)

    @property
    def rect(self) -> FRect:
        return self.cards.union(self.tabs)

    def slot(self, place: int) -> FRect:
        """Where a card would go: before the row for -1, after it for its length, or on a joker."""
        if 0 <= place < len(self.spots):
            return self.spots[place].strip
        end = FRect(self.cards.topleft, (self.spots[0].rect.w / 2, self.cards.h))
        return end if place < 0 else end.move_to(right=self.cards.right)


class _Size(Struct, frozen=True):
    width: int
    style: Style
    named: bool = True

    @property
    def tab(self) -> float:
        return TAB if self.named else _THIN_TAB

    @property
    def height(self) -> float:
        return round(self.width * SHAPE) + _UNDER + self.tab

    @property
    def indent(self) -> float:
        """Room for a number to the left of each meld."""
        return 0 if self.named else NUMBER + 1


class _Spacing(Struct, frozen=True):
    visible: float
    gap: float
    last: float = 1  # the share in sight of a meld's last card, which the next meld may overlap


class MeldLayout:
    """Kept for a whole hand, so that melds which have shrunk grow again only after a resize."""

    def __init__(self) -> None:
        self._sizes: list[_Size] = []  # the size in use, and all that are smaller
        self._well = FRect()

    def place(self, plan: Plan, person: Person) -> list[MeldPlace]:
        table, area = person.view.table, plan.melds_well.inflate(-20, -8)
        lengths = tuple(len(meld.row) for meld in table.melds)
        afresh = self._well != plan.melds_well
        between_turns = afresh or table.phase not in ("play", "over")
        if afresh or (between_turns and not lengths):
            self._well, self._sizes = plan.melds_well, list(_sizes(area.h, plan.full_from))

        def suits(size: _Size) -> bool:
            if not between_turns:
                return bool(_spacing(lengths, size, area.size, 0))
            coming = _coming(table)
            readable = _spacing((*lengths, *coming[-1:]), size, area.size, _NARROWEST)
            return bool(readable and _spacing((*lengths, *coming), size, area.size, 0))

        while len(self._sizes) > 1 and not suits(self._sizes[0]):
            del self._sizes[0]
        size = self._sizes[0]
        spacing = _spacing(lengths, size, area.size, 0) or [*_spacings(size, 0)][-1]
        rows = max(1, _rows(size, area.h))
        top = area.y + min(8, (area.h + _BETWEEN_ROWS - rows * (size.height + _BETWEEN_ROWS)) / 2)
        if rows == 1:
            top = area.centery - size.height / 2
        places: list[MeldPlace] = []
        corners = list(_flow(lengths, size, spacing, area.w))
        for meld, pieces, (x, row) in zip(table.melds, person.pieces.melds, corners, strict=True):
            y = top + row * (size.height + _BETWEEN_ROWS)
            spots = laid_out(meld.row, area.x + x, y, size.width, spacing.visible, size.style)
            if len(places) + 1 < len(corners) and corners[len(places) + 1][1] == row:
                spots[-1] = replace(spots[-1], visible=spacing.last)
            cards = spots[0].rect.union(spots[-1].strip)
            tabs = FRect(cards.x, cards.bottom + _UNDER, cards.w, size.tab)
            places.append(MeldPlace(numbered(spots, pieces), cards, tabs, spacing.gap))
        return places


def _coming(table: Table) -> _Lengths:
    """The most that the next turn could add, so that nothing need shrink during it."""
    dug = len(table.pile) * table.rules.variant.spread_pile
    cards = table.held[table.to_move] + max(1, dug) * (table.phase != "play")
    return (3 + cards % 3, *[3] * (cards // 3 - 1)) if cards >= 3 else (cards,)


def _sizes(height: float, full_from: float) -> Iterator[_Size]:
    largest = min(_LARGEST, int((height - TAB - _UNDER) / SHAPE))
    for width in (largest, *(w for w in (88, 76, 64, 52, _SMALLEST_CARD) if w < largest - 4)):
        yield _Size(width, "full" if width >= full_from else "compact")
    yield _Size(min(largest, _SMALLEST_CARD), "compact", named=False)
    yield from (_Size(width, "tile") for width in range(36, 25, -2))
    yield from (_Size(width, "tile", named=False) for width in range(26, 11, -2))


def _spacings(size: _Size, strip: float) -> Iterator[_Spacing]:
    """The spacings to try, loosest first. `strip` is the least width that must show of a card.

    If it is 0, melds and tiles may also overlap, so that they need not shrink in mid-turn.
    """
    loosest = {"full": 0.5, "compact": 0.56}.get(size.style, 1 + 1 / size.width)
    closest = 14 if size.named else 2
    yield from (_Spacing(loosest, gap) for gap in (30, 20, closest) if gap < size.width)
    if size.style == "tile":
        # A tile's index is in its middle, so only its margin may be covered.
        yield from (_Spacing(visible, min(closest, 6)) for visible in (0.94, 0.86) if not strip)
    else:
        for percent in range(round(loosest * 100) - 2, round(_TIGHTEST * 100) - 1, -2):
            if percent / 100 * size.width >= strip:
                yield _Spacing(percent / 100, closest if percent > 34 else min(closest, 6))
        if size.named and not strip:
            yield from (
                _Spacing(_TIGHTEST, 7, last) for last in (0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.32)
            )


@lru_cache(maxsize=32)
def _spacing(
    lengths: _Lengths, size: _Size, room: tuple[float, float], strip: float
) -> _Spacing | None:
    """The loosest at which melds of that size fit."""
    for spacing in _spacings(size, strip):
        longest = size.indent + span(max(lengths, default=0), size.width, spacing.visible)
        last_row = max((row for _, row in _flow(lengths, size, spacing, room[0])), default=0)
        if longest <= room[0] and last_row < _rows(size, room[1]):
            return spacing
    return None


def _rows(size: _Size, height: float) -> int:
    return int((height + _BETWEEN_ROWS) // (size.height + _BETWEEN_ROWS))


def _flow(
    lengths: _Lengths, size: _Size, spacing: _Spacing, width: float
) -> Iterator[tuple[float, int]]:
    """Each meld's left edge and row."""
    x, row = 0.0, 0
    for length in lengths:
        across = size.indent + span(length, size.width, spacing.visible)
        if x and x + across > width:
            x, row = 0, row + 1
        yield x + size.indent, row
        x += across + spacing.gap - size.width * (1 - spacing.last)
