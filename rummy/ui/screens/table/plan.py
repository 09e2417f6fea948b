"""The table's regions. They follow from the page and the game alone, so no move shifts them."""

from msgspec import Struct
from pygame import FRect

from rummy.game.view import View
from rummy.ui.kit.frame import SMALLEST_IN_LARGE_PRINT, Frame
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import columns
from rummy.ui.paint.faces import SHAPE

HEADING = 24  # above the stock and the pile, for their names
_CROWD = 3  # this many opponents have their last turns under their faces, not beside them
_WIDEST_SEAT, _REMARK = 760, 190
_FULL_FACE = 86  # pixels across; a narrower card has a compact face


class SeatPlace(Struct, frozen=True):
    panel: FRect
    head: FRect  # the face, name, score and cards
    plate: FRect  # the last turn
    aside: FRect | None = None  # free room beside the face, for a remark


class Plan(Struct, frozen=True):
    large_print: bool
    full_from: float  # the width of the narrowest card with a full face
    bar: FRect  # in large print it holds the seats and the Menu's button
    menu: FRect
    seats: dict[int, SeatPlace]  # the opponents'
    melds_well: FRect
    stock: FRect
    pile_area: FRect
    headed: bool  # the names of the stock and the pile are above them, not to their left
    prompt: FRect
    opening: FRect | None  # for Rommé's running total; in large print the player's seat has it
    own_seat: FRect
    hand_area: FRect
    hand_top: float  # of the room above the cards, for their tags
    dock: FRect
    actions: FRect


def plan(page: Page, view: View, beside: float = 0) -> Plan:
    """`beside` is the width kept free at the right."""
    if page.settings.large_print:
        return _large(page, view)
    frame, variant = Frame(page.width - beside, page.height), view.rules.variant
    body, gap = frame.body, frame.tall(6, 9)
    crowd = len(view.table.held) > _CROWD
    dock = _at_bottom(page.rect, frame.tall(54, 60))
    height = frame.tall(116, 134) if crowd else frame.tall(132, 160)
    low = FRect(body.x, dock.top - 6 - height, body.w, height)
    own_seat, hand_area = _split(low, frame.wide(150, 176), 14)
    hand_area.y -= 22 * variant.knocking  # for the names of its groups
    hand_top = hand_area.y - frame.tall(32, 38)

    height = frame.tall(100, 108) if crowd else frame.tall(108, 138)
    middle = FRect(body.x, hand_top - 2 - height, body.w, height)
    if variant.spread_pile:
        piles, prompt = _split(middle, middle.w - frame.wide(450, 540), 16)
        stock = _card(piles.x, piles.y + HEADING, piles.h - HEADING - 3)
        pile_area = _right_of(stock, 90 - min(68, stock.w), piles.right)
    else:
        stock = _card(middle.x + 60, middle.y, middle.h - 6)
        pile_area = stock.move(stock.w + frame.wide(58, 68), 0)
        prompt = _right_of(middle.move_to(right=pile_area.right), frame.wide(16, 28), middle.right)
    opening = None
    if variant.must_open:
        opening, prompt = _split(prompt, frame.wide(240, 310), frame.wide(8, 14))

    height = frame.tall(118, 134) if crowd else frame.tall(84, 98)
    seats = FRect(body.x, page.bar.bottom + gap, body.w, height)
    melds_well = FRect(body.x, seats.bottom + gap, body.w, middle.y - seats.bottom - 2 * gap)
    return Plan(
        large_print=False,
        full_from=_FULL_FACE / page.scale,
        bar=page.bar,
        menu=FRect(),
        seats=_seats(view, seats, frame.wide(6, 12), frame.tall(48, 54)),
        melds_well=melds_well,
        stock=stock,
        pile_area=pile_area,
        headed=variant.spread_pile,
        prompt=prompt,
        opening=opening,
        own_seat=own_seat,
        hand_area=hand_area,
        hand_top=hand_top,
        dock=dock,
        actions=FRect(page.body.x, dock.y + 6, page.body.w, dock.h - 11),
    )


def _large(page: Page, view: View) -> Plan:
    """There is no top bar, and the stock and the pile lie with the melds."""
    variant, crowd = view.rules.variant, len(view.table.held) > _CROWD
    spare = min(100, page.height - SMALLEST_IN_LARGE_PRINT[1])
    body = page.body
    bar = FRect(0, 0, page.width, (76 if crowd else 62) + spare * 0.1)
    seats, menu = _split(FRect(body.x, 3, body.w, bar.h - 6), body.w - (72 if crowd else 106), 6)
    dock = _at_bottom(page.rect, 46 + spare * 0.06)
    busy = crowd or variant.spread_pile or variant.knocking
    height = (100 if busy else 114) + spare * 0.3
    hand_area = FRect(body.x, dock.top - 4 - 20 * variant.knocking - height, body.w, height)
    hand_top = hand_area.y - 31
    words = FRect(body.x, hand_top - 62 - spare * 0.1, body.w, 62 + spare * 0.1)
    own_seat, prompt = _split(words, 190 if variant.must_open else 156, 6)
    middle = FRect(body.x, bar.bottom + 5, body.w, words.y - bar.bottom - 10)
    if variant.spread_pile:
        row = _at_bottom(middle, 48 + spare * 0.16)
        stock = _card(row.x + 50, row.y, row.h)
        pile_area = _right_of(stock, 50, row.right)
        melds_well = FRect(middle.topleft, (middle.w, middle.h - row.h - 5))
    else:
        stock = _card(middle.x + 2, middle.y + HEADING, min(112, middle.h - HEADING - 6))
        pile_area = stock.move(stock.w + 14, 0)
        melds_well = _right_of(middle.move_to(right=pile_area.right), 14, middle.right)
    return Plan(
        large_print=True,
        full_from=page.width,
        bar=bar,
        menu=menu,
        seats=_seats(view, seats, 5, 26),
        melds_well=melds_well,
        stock=stock,
        pile_area=pile_area,
        headed=not variant.spread_pile,
        prompt=prompt,
        opening=None,
        own_seat=own_seat,
        hand_area=hand_area,
        hand_top=hand_top,
        dock=dock,
        actions=FRect(body.x, dock.y + 4, body.w, dock.h - 7),
    )


def _seats(view: View, row: FRect, gap: float, plate: float) -> dict[int, SeatPlace]:
    """In playing order from the player's left. `plate` is the height of one under a face."""
    players = len(view.table.held)
    others = [(view.seat + n) % players for n in range(1, players)]
    places = {}
    for seat, share in zip(others, columns(row, len(others), gap), strict=True):
        if len(others) >= _CROWD:
            head = FRect(share.topleft, (share.w, share.h - plate - 2))
            places[seat] = SeatPlace(share, head, _at_bottom(share.inflate(-6, -6), plate - 1))
            continue
        roomy = row.h > 80 and share.w >= _WIDEST_SEAT + 2 * _REMARK
        panel = share.inflate(min(0, _WIDEST_SEAT - share.w) * (row.h > 80), 0)
        head, rest = _split(panel, min(330, panel.w * (0.56 if row.h > 80 else 0.46)), 0)
        aside = FRect(panel.x - _REMARK, panel.y + 8, _REMARK, panel.h - 16) if roomy else None
        places[seat] = SeatPlace(panel, head, rest.inflate(-8, -8), aside)
    return places


def _card(x: float, y: float, height: float) -> FRect:
    width = int(height / SHAPE)
    return FRect(x, y, width, round(width * SHAPE))


def _split(rect: FRect, width: float, gap: float) -> tuple[FRect, FRect]:
    left = FRect(rect.topleft, (width, rect.h))
    return left, _right_of(left, gap, rect.right)


def _right_of(rect: FRect, gap: float, right: float) -> FRect:
    return FRect(rect.right + gap, rect.y, right - rect.right - gap, rect.h)


def _at_bottom(rect: FRect, height: float) -> FRect:
    return FRect(rect.x, rect.bottom - height, rect.w, height)
