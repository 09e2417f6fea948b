"""The melds as the hand left them: whole, with a tab under each card for who played it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from pygame import FRect

from rummy.rules.melds import TableMeld
from rummy.rules.options import Rules
from rummy.rules.points import played_points
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import Spot, draw_row, laid_out, span
from rummy.ui.kit.widgets import well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.wording.phrases import signed
from rummy.wording.results import who_played

_PAD, _GAP, _TAB = 9, 14, 22
# A card's width and the share of it in sight: overlapping cards, and then tiles side by side.
_SIZES = [
    *((width, 0.5) for width in range(80, 55, -8)),
    *((width, 1.0) for width in range(40, 17, -2)),
]


class MeldLines(Struct, frozen=True):
    width: int
    visible: float
    lines: list[list[TableMeld]]

    @property
    def pitch(self) -> float:
        return round(self.width * SHAPE) + _TAB + 5

    @property
    def height(self) -> float:
        return len(self.lines) * self.pitch + 2 * _PAD - 5 if self.lines else 0


def fit_melds(
    melds: Sequence[TableMeld], room: float, height: float, widest: int = 80
) -> MeldLines:
    """The largest cards that need no more height than that, or else the smallest."""
    for width, visible in (size for size in _SIZES if size[0] <= widest):
        fitted, used = MeldLines(width, visible, []), room
        for meld in melds:
            length = span(len(meld.row), width, visible)
            if used + length > room - 2 * _PAD:
                fitted.lines.append([])
                used = 0
            fitted.lines[-1].append(meld)
            used += length + _GAP
        longest = max((len(meld.row) for meld in melds), default=0)
        if fitted.height <= height and span(longest, width, visible) <= room - 2 * _PAD:
            break
    return fitted


class _Tab(Struct, frozen=True):
    """Under the cards that one seat played side by side."""

    rect: FRect
    seat: int
    points: int
    cards: int


def draw_melds(page: Page, rect: FRect, fitted: MeldLines, sitting: Sitting) -> None:
    well(page, rect)
    width, visible, rules = fitted.width, fitted.visible, sitting.game.rules
    tabs: list[_Tab] = []
    for number, line in enumerate(fitted.lines):
        lengths = [span(len(meld.row), width, visible) + _GAP for meld in line]
        x, y = rect.centerx - (sum(lengths) - _GAP) / 2, rect.y + _PAD + number * fitted.pitch
        for meld, length in zip(line, lengths, strict=True):
            spots = laid_out(meld.row, x, y, width, visible, "tile" if visible == 1 else None)
            draw_row(page, spots)
            tabs += _tabs(meld, spots, rules)
            place = FRect(x, y, length - _GAP, fitted.pitch - 5)
            page.describe(place, who_played(meld, sitting.names))
            x += length
    names = sitting.names.by_seat
    for tab in tabs:
        page.box(tab.rect, 5, theme.PEOPLE[sitting.portraits[tab.seat]][0])
        summed = rules.variant.table_scores and tab.cards > 1
        points = f" {signed(tab.points)}" if summed else ""
        label = _label(page, tab, names, points) or _label(page, tab, names) or names[tab.seat][0]
        page.text(label, *tab.rect.center, 16, theme.ON_GOLD, "bold", "centre")


def _tabs(meld: TableMeld, spots: Sequence[Spot], rules: Rules) -> Iterator[_Tab]:
    for seat, run in groupby(zip(meld.played_by, spots, strict=True), key=lambda pair: pair[0]):
        theirs = [spot for _, spot in run]
        left, right = theirs[0].strip, theirs[-1].strip
        rect = FRect(left.x, left.bottom + 2, right.right - left.x - 1.5, _TAB - 2)
        yield _Tab(
            rect, seat, sum(played_points(spot.card, meld, rules) for spot in theirs), len(theirs)
        )


def _label(page: Page, tab: _Tab, names: Sequence[str], ending: str = "") -> str:
    """As much of the name as fits, if any does, and if possible enough to tell it from the rest."""
    name = names[tab.seat]
    short = (name.split()[0], name[:4], name[0], name[:2])
    ways = [name, *(s for s in short if sum(other.startswith(s) for other in names) == 1), name[0]]
    fitting = (way for way in ways if page.measure(way + ending, 16, "bold") <= tab.rect.w - 4)
    return next((way + ending for way in fitting), "")
