"""Where everything on the table goes: a pure function of the view, card order and size."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

from msgspec import Struct
from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.deadwood import best_layout
from rummy.sitting.order import grouped
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.frame import Frame
from rummy.ui.kit.rows import LONGEST_FULL_ROW, Spot, fitted, laid_out, numbered, style_for
from rummy.ui.kit.widgets import columns, rows
from rummy.ui.paint.faces import SHAPE, Style
from rummy.ui.screens.table.meld_layout import MeldPlace, place_melds

RECAP_LINE = 23
_NARROWEST_STRIP = 19  # of a card in the pile; a longer pile wraps
_LOWEST_SEAT = 25
GIN_BRACKETS = 26  # under the hand, to name its groups


class Places(Struct, frozen=True):
    seats: dict[int, FRect]
    piles_well: FRect
    stock: FRect
    pile_area: FRect
    pile: list[Spot]  # only those in sight
    melds_well: FRect
    melds: list[MeldPlace]
    last_moves: FRect
    prompt: FRect
    hand_area: FRect
    hand: list[Spot]


def hand_width(frame: Frame) -> float:
    """Of a card in the player's hand, where there is room."""
    return frame.tall(108, 144)


def layout(
    frame: Frame,
    person: Person,
    order: Sequence[Piece],
    selected: Collection[Piece],
    openings: Mapping[int, Collection[int]],
    prompt_lines: int = 1,
) -> Places:
    body, view = frame.body, person.view
    height = round(hand_width(frame) * SHAPE)
    bottom = frame.dock.top - frame.tall(7, 10) - GIN_BRACKETS * view.rules.variant.knocking
    hand_area = FRect(body.x, bottom - height, body.w, height)
    prompt = FRect(body.x, 0, body.w, frame.tall(36, 44) + 30 * (prompt_lines - 1))
    prompt.bottom = hand_area.y - frame.tall(21, 31)
    if view.rules.variant.spread_pile:
        hand = _hand(frame, person, order, selected, hand_area)
        return _spread_table(frame, person, openings, prompt, hand_area, hand)
    own_seat = FRect(body.x, 0, frame.wide(150, 190), min(156, height))
    own_seat.centery = hand_area.centery
    hand_area = FRect(own_seat.right + 16, hand_area.y, body.right - own_seat.right - 16, height)

    last_moves = FRect(body.x, prompt.y - frame.tall(30, 36), body.w, frame.tall(28, 32))
    last_moves.y += 24 * (prompt_lines - 1)  # a second line of prompt takes their place
    more = _more_recap(view)
    last_moves.update(last_moves.x, last_moves.y - more, last_moves.w, last_moves.h + more)
    others = _clockwise(view)[:-1]
    seat_row = FRect(0, body.y, min(body.w, 440 * len(others)), frame.tall(60, 80))
    seat_row.centerx = body.centerx
    seats = dict(zip(others, columns(seat_row, len(others), frame.wide(8, 16)), strict=True))

    top = seat_row.bottom + frame.gap
    middle = FRect(body.x, top, body.w, last_moves.y - 2 - top)
    width = int(min(frame.tall(104, 126), frame.wide(116, 126), (middle.h - 54) / SHAPE))
    pad = frame.wide(14, 24)
    piles_well = FRect(middle.x, middle.y, 2 * width + 3 * pad + 12, middle.h)
    stock = FRect(piles_well.x + pad, middle.y + 44, width, round(width * SHAPE))
    pile_area = stock.move(width + pad + 8, 0)
    pile = [
        Spot(
            piece.card, pile_area.move(2 * depth, 2 * depth), style_for(width), number=piece.number
        )
        for depth, piece in enumerate(person.pieces.pile[:-4:-1])
    ][::-1]
    left = piles_well.right + frame.wide(8, 16)
    melds_well = FRect(left, middle.y, middle.right - left, middle.h)
    melds = place_melds(person, openings, melds_well.inflate(-28, -15).move(0, 0.5), width)
    return Places(
        seats | {view.seat: own_seat},
        piles_well,
        stock,
        pile_area,
        pile,
        melds_well,
        melds,
        last_moves,
        prompt,
        hand_area,
        _hand(frame, person, order, selected, hand_area),
    )


def _spread_table(
    frame: Frame,
    person: Person,
    openings: Mapping[int, Collection[int]],
    prompt: FRect,
    hand_area: FRect,
    hand: list[Spot],
) -> Places:
    """Rummy 500: seats and melds above, and a row for the pile, which gives way to many melds."""
    body, view = frame.body, person.view
    table, heading = view.table, 34 + _more_recap(view)
    seats_width = frame.wide(254, 290) if len(table.held) == 2 else frame.wide(312, 340)
    left = body.x + seats_width + frame.wide(8, 16)
    for width in (frame.large(82, 100), frame.large(60, 72), frame.large(42, 54)):
        piles_well = FRect(body.x, 0, body.w, round(width * SHAPE) + heading + 9)
        piles_well.bottom = prompt.y - frame.tall(7, 12)
        melds_well = FRect(left, body.y, body.right - left, piles_well.y - frame.gap - body.y)
        melds = place_melds(person, openings, melds_well.inflate(-18, -12), 90)
        seats_fit = melds_well.h >= _LOWEST_SEAT * len(table.held)
        if seats_fit and (not melds or melds[0].spots[0].rect.h >= 47):
            break
    column = FRect(body.x, body.y, seats_width, min(melds_well.h, 92 * len(table.held)))
    seats = dict(
        zip(
            _clockwise(view),
            rows(column, len(table.held), {2: 8, 3: 4, 4: 4}.get(len(table.held), 2)),
            strict=True,
        )
    )
    stock = FRect(body.x + 12, piles_well.y + heading, width, round(width * SHAPE))
    left = stock.right + max(18, 100 - width)
    pile_area = FRect(left, stock.y, body.right - 10 - left, stock.h)
    pile = numbered(_spread(table.pile, pile_area, width), person.pieces.pile)
    last_moves = FRect(left + 84, piles_well.y + 3, pile_area.w - 84, heading - 6)
    return Places(
        seats,
        piles_well,
        stock,
        pile_area,
        pile,
        melds_well,
        melds,
        last_moves,
        prompt,
        hand_area,
        hand,
    )


def _more_recap(view: View) -> float:
    """The turns of three or more opponents need a second line."""
    return RECAP_LINE * (len(view.table.held) > 3)


def _spread(pile: Sequence[Card], area: FRect, width: float) -> list[Spot]:
    if width < 60 and len(pile) * width <= area.w:
        return laid_out(pile, area.x, area.y, width, 1, "tile")
    width, visible = fitted(len(pile), area.w, width, 0.54)
    if width * visible >= _NARROWEST_STRIP:
        return laid_out(pile, area.x, area.y, width, visible, "compact")
    lines = 2 if len(pile) <= 72 else 3
    across, height = -(-len(pile) // lines), area.h // lines
    width = min(36, area.w // across)
    style: Style = "tile" if height >= width else "chip"
    return [
        Spot(
            card,
            FRect(
                area.x + n % across * width, area.y + n // across * height, width - 1, height - 1
            ),
            style,
        )
        for n, card in enumerate(pile)
    ]


def _clockwise(view: View) -> list[int]:
    """The seats in playing order from the player's left, ending with the player."""
    players = len(view.table.held)
    return [(view.seat + n) % players for n in range(1, players + 1)]


def gin_groups(view: View, order: Sequence[Card]) -> list[Cards]:
    """For each card of the hand, the meld it is in; no cards for deadwood."""
    melds = best_layout(view.cards).melds
    return [next((meld for meld in melds if card in meld), NO_CARDS) for card in order]


def _breaks(person: Person, order: Sequence[Piece]) -> list[int]:
    """The places in the hand after which there is a gap."""
    view = person.view
    if view.rules.variant.knocking:
        groups = gin_groups(view, [piece.card for piece in order])
        changes = [n for n in range(len(order) - 1) if groups[n] != groups[n + 1]]
        return changes if len(changes) <= 3 else []
    if person.sort != "melds" or person.arranged or order != person.order:
        return []
    ends = accumulate(map(len, grouped(view.cards, view.rules)))
    return [end - 1 for end in ends if end < len(order)]


def _hand(
    frame: Frame, person: Person, order: Sequence[Piece], selected: Collection[Piece], area: FRect
) -> list[Spot]:
    """A chosen card only rises. Were its neighbours to part, the next click would miss."""
    if not order:
        return []
    breaks = _breaks(person, order)
    usual, visible = fitted(len(order), area.w - 6, hand_width(frame), 0.74)
    apart = hand_width(frame) * 0.55 if len(order) <= LONGEST_FULL_ROW + 1 else usual * 0.3
    width, visible = fitted(len(order), area.w - 6 - apart * len(breaks), hand_width(frame), 0.74)
    steps = [width * visible + apart * (n in breaks) for n in range(len(order) - 1)]
    x = area.centerx - (sum(steps) + width) / 2
    style, height, lift = style_for(width, len(order)), round(width * SHAPE), frame.tall(14, 20)
    spots = []
    for piece, step in zip(order, (*steps, width), strict=True):
        rect = FRect(x, area.bottom - height - lift * (piece in selected), width, height)
        spots.append(Spot(piece.card, rect, style, min(1, step / width), piece.number))
        x += step
    return spots
