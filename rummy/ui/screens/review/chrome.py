"""What the review's screens share: the top bar, the way back, and a row of cards."""

from collections.abc import Sequence

from pygame import FRect

from rummy.game.game import Game
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.sitting.portraits import portraits
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.rows import draw_card, fitted, span, style_for
from rummy.ui.kit.widgets import button, panel, rule
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.ui.screens.menus.bars import draw_dock
from rummy.wording.phrases import chips

TALLEST_BODY = 760


def draw_bar(page: Page, game: Game, words: str) -> float:
    """The game's name and what this screen is. Returns where they end."""
    bar = page.bar
    page.box(bar, fill=theme.BAR)
    rule(page, 0, bar.bottom, page.width, colour=theme.BRASS)
    page.icon("spade", 34, bar.centery, theme.GOLD, 20)
    x = page.text(game.rules.variant.name, 50, bar.centery, 24, weight="serif")
    return page.text(words, x + 24, bar.centery, 18, theme.MUTED)


def draw_way_back(page: Page, back: Action) -> FRect:
    """The action bar, with its first button. Returns the room left beside that."""
    draw_dock(page)
    row, width = page.actions, page.wide(140, 164)
    button(page, "back", FRect(row.x, row.y, width, row.h), "Back", back, "esc", icon="left")
    return FRect(row.x + width + page.gap, row.y, row.w - width - page.gap, row.h)


def titled(page: Page, title: str) -> tuple[FRect, FRect]:
    """Draw the title. Returns the room to its right, and the room below."""
    page.title = title
    body = page.body
    body = body.inflate(0, min(0, TALLEST_BODY - body.h))
    height = page.tall(44, 52)
    end = page.text(title, body.x, body.y + height / 2, page.tall(30, 36), weight="serif") + 24
    top = body.y + height + page.tall(4, 10)
    return FRect(end, body.y, body.right - end, height), FRect(
        body.x, top, body.w, body.bottom - top
    )


def side_by_side(page: Page, rect: FRect, share: float = 0.57) -> tuple[FRect, FRect]:
    """Draw two panels, the first with that share of the width. Returns the room in each."""
    left = FRect(rect.topleft, (round(rect.w * share), rect.h))
    right = FRect(left.right + page.gap, rect.y, rect.w - left.w - page.gap, rect.h)
    panel(page, left)
    panel(page, right)
    pad = 2 * page.tall(8, 12)
    return left.inflate(-pad, -pad), right.inflate(-pad, -pad)


def draw_person(page: Page, rect: FRect, game: Game, seat: int) -> None:
    """A portrait over a name."""
    size = min(64, rect.h - 34)
    top = rect.centery - (size + 22) / 2
    page.portrait(portraits(game)[seat], rect.centerx - size / 2, top, size)
    name = game.names().by_seat[seat]
    page.text(name, rect.centerx, top + size + 13, 18, theme.TEXT, "serif", "centre", rect.w - 8)


def _last_places(cards: Sequence[Card | None], marked: Cards) -> set[int]:
    """Of twins, only as many as are marked."""
    places = set()
    for place, card in reversed(list(enumerate(cards))):
        if card is not None and card.held in marked:
            places.add(place)
            marked -= card.held
    return places


def _in_words(cards: Sequence[Card | None]) -> str:
    faces = [card for card in cards if card is not None]
    hidden = len(cards) - len(faces)
    return ", ".join(filter(None, (chips(faces), f"{hidden} face down" * bool(hidden))))


def draw_cards(
    page: Page,
    rect: FRect,
    cards: Sequence[Card | None],
    marked: Cards = NO_CARDS,
    centred: bool = False,
    visible: float = 1.08,
) -> FRect:
    """A row of faces, and backs for None, with the marked ones outlined. Returns its extent."""
    width, visible = fitted(len(cards), rect.w, int(min(88, rect.h / SHAPE)), visible)
    extent = FRect(rect.x, 0, span(len(cards), width, visible), round(width * SHAPE))
    extent.centery = rect.centery
    if centred:
        extent.centerx = rect.centerx
    outlines, places = [], _last_places(cards, marked)
    for n, card in enumerate(cards):
        place = FRect(extent.x + n * width * visible, extent.y, width, extent.h)
        share = 1 if n == len(cards) - 1 else min(1, visible)
        draw_card(page, card, place, style_for(width), share)
        if n in places:
            outlines.append(FRect(place.topleft, (width * share, place.h)))
    for outline in outlines:
        page.box(outline.inflate(8, 8), 9, edge=theme.BAR, edge_width=6)
        page.box(outline.inflate(6, 6), 8, edge=theme.GOLD, edge_width=4)
    if cards:
        page.describe(extent, _in_words(cards))
    return extent
