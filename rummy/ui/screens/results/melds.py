"""The melds as the hand left them: whole, with a tab under the cards for who played them."""

from functools import partial
from itertools import groupby

from msgspec import Struct
from pygame import FRect

from rummy.rules.cards import Card
from rummy.rules.melds import TableMeld
from rummy.rules.points import played_points
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import Block, Drawn, Row, described
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_card
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.wording.phrases import signed
from rummy.wording.results import who_played

_TAB, _VISIBLE = 24, 0.52


class _Part(Struct, frozen=True):
    """Cards that one seat played side by side."""

    seat: int
    cards: list[Card]
    points: str  # where cards on the table score
    length: float


def table_melds(page: Page, sitting: Sitting, card_width: int) -> Block:
    melds = [_meld(page, sitting, meld, card_width) for meld in sitting.game.table.melds]
    return Row(melds, page.tall(8, 14), "centre")


def _meld(page: Page, sitting: Sitting, meld: TableMeld, width: int) -> Block:
    rules, parts, left = sitting.game.rules, [], len(meld.row)
    for seat, run in groupby(zip(meld.played_by, meld.row, strict=True), key=lambda pair: pair[0]):
        cards = [card for _, card in run]
        left -= len(cards)
        scored = sum(played_points(card, meld, rules) for card in cards)
        points = signed(scored) if rules.variant.table_scores else ""
        length = width * (_VISIBLE * len(cards) + (0 if left else 1 - _VISIBLE))
        # A single card shows more of itself, so that its tab has room for a face and a figure.
        least = _TAB + 4 + page.measure(points, 16, "bold")
        parts.append(_Part(seat, cards, points, max(length, least)))
    paint = partial(_draw, sitting=sitting, parts=parts, width=width)
    drawn = Drawn(paint, round(width * SHAPE) + _TAB + 2, sum(part.length for part in parts))
    return described(drawn, who_played(meld, sitting.names))


def _draw(page: Page, rect: FRect, sitting: Sitting, parts: list[_Part], width: int) -> None:
    x = rect.x
    for part in parts:
        for n, card in enumerate(part.cards):
            place = FRect(x + n * width * _VISIBLE, rect.y, width, round(width * SHAPE))
            last = part is parts[-1] and n == len(part.cards) - 1
            draw_card(page, card, place, visible=1 if last else _VISIBLE)
        _tab(page, FRect(x, place.bottom + 2, part.length - 1.5, _TAB), sitting, part)
        x += part.length


def _tab(page: Page, rect: FRect, sitting: Sitting, part: _Part) -> None:
    """The player's name, or their face where that does not fit."""
    face = sitting.portraits[part.seat]
    page.box(rect, 5, theme.PEOPLE[face][0])
    words = f"{sitting.names.by_seat[part.seat]} {part.points}".strip()
    if page.measure(words, 16, "bold") <= rect.w - 4:
        page.text(words, *rect.center, 16, theme.ON_GOLD, "bold", "centre")
    else:
        x = rect.centerx - (_TAB + page.measure(part.points, 16, "bold")) / 2
        page.portrait(face, x, rect.y, _TAB)
        page.text(part.points, x + _TAB, rect.centery, 16, theme.ON_GOLD, "bold")
