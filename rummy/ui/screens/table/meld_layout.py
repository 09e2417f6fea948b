"""Fits the melds into their well: they shrink, then wrap, then become tiles, then chips."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct
from pygame import FRect

from rummy.rules.melds import TableMeld
from rummy.sitting.person import Person
from rummy.ui.kit.rows import Spot, laid_out, numbered, span
from rummy.ui.paint.faces import CHIP_SHAPE, SHAPE, Style

SMALLEST_CARD = 72
HEADING, TAB, BADGE = 36, 22, 29
THIN_TAB = 7  # a line of colour, under a chip


class MeldPlace(Struct, frozen=True):
    spots: list[Spot]
    cards: FRect  # the cards, and any room kept for one more
    badge: tuple[float, float]  # the centre of its number
    headed: bool  # the number and the owner's name are above the cards, not beside them
    tab: float = 0  # the room under each card for whoever scored it

    @property
    def rect(self) -> FRect:
        return self.cards.union(FRect(self.badge[0] - 13, self.badge[1] - 13, 26, 26))

    def slot(self, place: int) -> FRect:
        """Where a card would go: before the row for -1, after it for its length, or on a joker."""
        if 0 <= place < len(self.spots):
            return self.spots[place].strip
        end = FRect(self.cards.topleft, (self.spots[0].rect.w / 2, self.cards.h))
        return end if place < 0 else end.move_to(right=self.cards.right)


class _Fashion(Struct, frozen=True):
    width: float
    visible: float
    headed: bool = False
    style: Style | None = None
    shape: float = SHAPE


def _fashions(largest: int, tabs: bool) -> Iterator[_Fashion]:
    for width in (*range(largest, SMALLEST_CARD, -6), SMALLEST_CARD):
        for visible in (0.58,) if tabs else (0.48, 0.42):
            yield _Fashion(width, visible, headed=not tabs)
    # The smallest window has room for two rows only of cards a little under the usual least.
    for width in (SMALLEST_CARD, 64):
        for visible in (0.58, 0.48, 0.40):
            yield _Fashion(width, visible)
    for width in range(44, 29, -2):
        yield _Fashion(width, 1 + 1 / width, style="tile")
    for width in range(44, 15, -1):
        yield _Fashion(width, 1 + 1 / width, style="chip", shape=CHIP_SHAPE)


def place_melds(
    person: Person, openings: Mapping[int, Collection[int]], area: FRect, largest: int
) -> list[MeldPlace]:
    """`openings` are the places in each meld where the chosen cards could go."""
    melds, tabs = person.view.table.melds, person.view.rules.variant.table_scores
    for fashion in _fashions(largest, tabs):
        boxes = _flow(melds, area, fashion, tabs)
        if not boxes or area.inflate(1, 1).contains(boxes[0].unionall(boxes)):
            break
    places = []
    for number, (meld, box) in enumerate(zip(melds, boxes, strict=True)):
        tab = _tab(fashion, tabs)
        cards = (
            FRect(box.x, box.y + HEADING, box.w, 0)
            if fashion.headed
            else FRect(box.x + BADGE, box.y, box.w - BADGE, 0)
        )
        cards.h = box.bottom - tab - cards.y
        # The cards make way, so that the spare room is at the end where a card would go.
        ends = [end in openings.get(number, ()) for end in (-1, len(meld.row))]
        x = cards.x + _spare(fashion) * ends[0] / (1 + ends[1])
        spots = laid_out(
            meld.row, x, cards.y, fashion.width, fashion.visible, fashion.style, fashion.shape
        )
        badge = box.x + 13, box.y + (cards.h / 2 if fashion.style else 13)
        spots = numbered(spots, person.pieces.melds[number])
        places.append(MeldPlace(spots, cards, badge, fashion.headed, tab))
    return places


def _spare(fashion: _Fashion) -> float:
    return round(fashion.width * 0.3) if fashion.headed else 0


def _tab(fashion: _Fashion, tabs: bool) -> float:
    return tabs * (THIN_TAB if fashion.style == "chip" else TAB)


def _flow(melds: Sequence[TableMeld], area: FRect, fashion: _Fashion, tabs: bool) -> list[FRect]:
    """Each meld's place, with its number and tabs."""
    height = HEADING * fashion.headed + round(fashion.width * fashion.shape) + _tab(fashion, tabs)
    boxes, x, y = [], area.x, area.y
    for meld in melds:
        length = span(len(meld.row), fashion.width, fashion.visible) + (_spare(fashion) or BADGE)
        if x > area.x and x + length > area.right:
            x, y = area.x, y + max(26, height) + (2 if tabs or fashion.style == "chip" else 6)
        boxes.append(FRect(x, y, length, height))
        x += length + (14 if fashion.headed else 6)
    return boxes
