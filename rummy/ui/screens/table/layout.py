"""Where each card lies, within the regions of the plan."""

from collections.abc import Collection, Sequence
from itertools import accumulate, islice, pairwise

from msgspec import Struct
from msgspec.structs import asdict
from pygame import FRect

from rummy.sitting.order import grouped
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.rows import LEAST_VISIBLE, Spot, fitted
from rummy.ui.paint.faces import CHIP_SHAPE, SHAPE, Style
from rummy.ui.screens.table.meld_layout import MeldPlace
from rummy.ui.screens.table.plan import Plan

TAG = 20  # the height of a tab above a card in the hand
_NARROWEST_IN_PILE, _NARROWEST_IN_HAND = 22, 27  # a card's strip; a longer row becomes two
_NARROWEST_FULL = 40  # the strip of a full face, which needs more room than its index
_NARROWEST_TILE = 16
_LOWEST_CARD, _LOWEST_TILE = 56, 28  # a lower card is a tile, and a lower tile a chip


class Places(Plan, frozen=True):
    pile: list[Spot]  # only those in sight
    melds: list[MeldPlace]
    hand: list[Spot]
    lift: float  # how far a selected card rises


class _Row(Struct, frozen=True):
    """How the cards of a row are drawn."""

    width: float
    height: float
    step: float
    style: Style

    def spots(self, pieces: Sequence[Piece], xs: Sequence[float], y: float) -> list[Spot]:
        return [
            Spot(
                piece.card,
                FRect(x, y, self.width, self.height),
                self.style,
                min(1, (after - x) / self.width),
                piece.number,
            )
            for piece, x, after in zip(pieces, xs, (*xs[1:], xs[-1] + self.width), strict=True)
        ]


def layout(
    plan: Plan,
    person: Person,
    melds: list[MeldPlace],
    order: Sequence[Piece],
    selected: Collection[Piece],
) -> Places:
    hand, lift = _hand(plan, person, order)
    for spot in hand:
        # A chosen card only rises. Were its neighbours to part, the next click would miss.
        spot.rect.y -= lift * (spot.piece in selected)
    return Places(**asdict(plan), pile=_pile(plan, person), melds=melds, hand=hand, lift=lift)


def _pile(plan: Plan, person: Person) -> list[Spot]:
    pile, area, (width, height) = person.pieces.pile, plan.pile_area, plan.stock.size
    if not person.view.rules.variant.spread_pile:
        style: Style = "full" if width >= plan.full_from else "compact"
        return [
            Spot(piece.card, area.move(2 * depth, 2 * depth), style, number=piece.number)
            for depth, piece in enumerate(pile[:-4:-1])
        ][::-1]
    if not pile:
        return []
    row = _filling(len(pile), area.w, height, 0.68)
    if row.step >= (_NARROWEST_IN_PILE if height >= _LOWEST_CARD else _NARROWEST_TILE):
        return row.spots(pile, [area.x + n * row.step for n in range(len(pile))], area.y)
    return _in_two_rows(pile, area, 0, 2)


def _filling(count: int, room: float, height: float, most_visible: float) -> _Row:
    """Cards of that height, as far apart as the room allows."""
    width = int(height / SHAPE)
    if height < _LOWEST_TILE:
        step = min(height / CHIP_SHAPE, room / count)
        return _Row(int(step - 1), int(height), step, "chip")
    if height < _LOWEST_CARD:
        step = min(width + 1, room / count)
        return _Row(int(step - 1), int(min(height, 2 * step)), step, "tile")
    step = min(width * most_visible, (room - width) / max(1, count - 1))
    return _Row(width, round(width * SHAPE), step, "compact")


def _in_two_rows(pieces: Sequence[Piece], area: FRect, above: float, between: float) -> list[Spot]:
    """`above` is the room kept over each row."""
    across, pitch = -(-len(pieces) // 2), (area.h + between) / 2
    row = _filling(across, area.w, pitch - above - between, 1)
    xs = [area.x + n * row.step for n in range(across)]
    upper, lower = pieces[:across], pieces[across:]
    return [
        *row.spots(upper, xs, area.y + above),
        *row.spots(lower, xs[: len(lower)], area.y + above + pitch),
    ]


def groups(person: Person, order: Sequence[Piece]) -> list[list[Piece]]:
    """The melds that the hand is shown in: in Gin always, and elsewhere when sorted by melds."""
    view = person.view
    if view.rules.variant.knocking:
        return [[p for p in order if p.card in meld] for meld in grouped(view.cards, view.rules)]
    pieces = iter(order)
    return [list(islice(pieces, len(meld))) for meld in person.melds if order == person.order]


def _breaks(person: Person, order: Sequence[Piece]) -> list[int]:
    """The places in the hand after which there is a gap."""
    group_of = {piece: n for n, group in enumerate(groups(person, order)) for piece in group}
    pairs = enumerate(pairwise(order))
    changes = [n for n, (one, after) in pairs if group_of.get(one) != group_of.get(after)]
    return [] if person.view.rules.variant.knocking and len(changes) > 3 else changes


def _hand(plan: Plan, person: Person, order: Sequence[Piece]) -> tuple[list[Spot], float]:
    """The cards at rest, and how far one rises."""
    area, count = plan.hand_area, len(order)
    if not order:
        return [], 0
    usual, room, breaks = int(area.h / SHAPE), area.w - 10, _breaks(person, order)
    apart = min(usual * 0.5, max(6, room * 0.14 / max(1, len(breaks))))
    room -= apart * len(breaks)
    width, visible = fitted(count, room, usual, 1.08)
    if width * visible < min(_NARROWEST_IN_HAND, usual * LEAST_VISIBLE):
        both = FRect(area.x + 5, plan.hand_top, area.w - 10, area.bottom - plan.hand_top)
        return _in_two_rows(order, both, TAG + 4, 0), 4
    if visible < 1:
        visible = min(visible, 0.74)  # more would show half of the index at the foot
    full = width >= plan.full_from and width * visible >= _NARROWEST_FULL
    row = _Row(width, round(width * SHAPE), width * visible, "full" if full else "compact")
    steps = [row.step + apart * (n in breaks) for n in range(count - 1)]
    xs = list(accumulate(steps, initial=area.centerx - (sum(steps) + width) / 2))
    return row.spots(order, xs, area.bottom - row.height), area.y - plan.hand_top - TAG - 3
