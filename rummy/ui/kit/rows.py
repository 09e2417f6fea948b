"""Cards side by side: how they are fitted into a width, and drawn."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from rummy.rules.cards import Card
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Page
from rummy.ui.paint import faces, theme

LEAST_VISIBLE = 0.31  # of a card's width: room for an enlarged index
COMPACT_BELOW = 90
LONGEST_FULL_ROW = 13


class Spot(Struct, frozen=True):
    """Where a card lies."""

    card: Card
    rect: FRect
    style: faces.Style = "full"
    visible: float = 1  # the share of its width that the next card leaves in sight
    number: int = 1  # which of its twins it is

    @property
    def piece(self) -> Piece:
        return Piece(self.card.held, self.number)

    @property
    def strip(self) -> FRect:
        return FRect(self.rect.x, self.rect.y, self.rect.w * self.visible, self.rect.h)


def span(count: int, width: float, visible: float) -> float:
    return width * (1 + visible * (count - 1)) if count else 0


def fitted(count: int, room: float, width: float, visible: float) -> tuple[float, float]:
    """A card's width and share visible: first the overlap tightens, then the cards shrink."""
    if span(count, width, visible) <= room:
        return width, visible
    tightest = span(count, width, LEAST_VISIBLE)
    if tightest <= room:
        return width, (room / width - 1) / (count - 1)
    return int(width * room / tightest), LEAST_VISIBLE


def style_for(width: float, count: int = 1) -> faces.Style:
    return "compact" if width < COMPACT_BELOW or count > LONGEST_FULL_ROW else "full"


def laid_out(
    cards: Sequence[Card],
    x: float,
    y: float,
    width: float,
    visible: float,
    style: faces.Style | None = None,
    shape: float = faces.SHAPE,
) -> list[Spot]:
    style = style or style_for(width, len(cards))
    height = round(width * shape)
    return [
        Spot(
            card,
            FRect(x + n * width * visible, y, width, height),
            style,
            1 if n == len(cards) - 1 else min(1, visible),
        )
        for n, card in enumerate(cards)
    ]


def numbered(spots: Sequence[Spot], pieces: Sequence[Piece]) -> list[Spot]:
    return [replace(spot, number=piece.number) for spot, piece in zip(spots, pieces, strict=True)]


def card_shadow(page: Page, rect: FRect) -> None:
    blur = max(2, rect.w // 36)
    page.shadow(rect.move(-1, blur / 2), rect.w * faces.CORNER, blur, theme.SHADE + "73")


def ring(page: Page, rect: FRect, colour: str = theme.GOLD) -> None:
    """The outline of a chosen card, drawn before the card."""
    radius = rect.w * faces.CORNER
    page.shadow(rect.inflate(8, 8), radius, 7, colour + "BE")
    page.box(rect.inflate(10, 10), radius + 5, colour)
    page.box(rect.inflate(3, 3), radius + 1, theme.BAR)


def draw_card(
    page: Page, card: Card | None, rect: FRect, style: faces.Style | None = None, visible: float = 1
) -> None:
    card_shadow(page, rect)
    page.stretch(page.face(card, rect.size, style or style_for(rect.w), visible), rect)


def draw_row(page: Page, spots: Sequence[Spot]) -> None:
    for spot in spots:
        draw_card(page, spot.card, spot.rect, spot.style, spot.visible)


def draw_fan(
    page: Page,
    cards: Sequence[Card | None],
    x: float,
    y: float,
    width: float,
    step: float,
    degrees: float,
) -> None:
    side = width * 1.8
    for n, card in enumerate(cards):
        away = n - (len(cards) - 1) / 2
        face = page.face(card, (width, width * faces.SHAPE))
        sprite = faces.Tilted(page.px(side), page.px(side), face, round(-away * degrees))
        drop = away * away * step * degrees / 110
        page.put(sprite, x + away * step - side / 2, y + drop - side / 2)
