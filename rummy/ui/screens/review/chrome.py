"""What the review's screens share: the top bar, the way back, and a row of cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from rummy.game.game import Game
from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.sitting.portraits import portraits
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Grow,
    Row,
    Text,
    fixed,
    heading,
    icon,
    portrait,
)
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.rows import draw_card, fitted, span, style_for
from rummy.ui.kit.widgets import Kind, rule
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.ui.paint.lettering import Align
from rummy.ui.screens.menus.bars import draw_dock
from rummy.wording.phrases import chips

_TALLEST_BODY = 860


def draw_bar(page: Page, game: Game, words: str, *beside: Block | None) -> None:
    """The game's name and what this screen is."""
    bar = page.bar
    page.box(bar, fill=theme.BAR)
    rule(page, 0, bar.bottom, page.width, colour=theme.BRASS)
    name = Row([icon("spade"), heading(game.rules.variant.name, 24)], 5)
    parts = [name, Text(words, 18, theme.MUTED, "semibold"), *beside]
    Row(parts, 18).draw(page, FRect(22, 4, bar.w - 34, bar.h - 8))


def hand_chooser(
    page: Page, game: Game, number: int, turn_to: Callable[[int], object]
) -> list[Block]:
    """For the bar. Hands count from 0."""
    hands, ends = len(game.results), []
    if hands == 1:
        return []
    for way, arrow, key, name in (
        (-1, "left", "pageup", "Previous"),
        (1, "right", "pagedown", "Next"),
    ):
        kind: Kind = "plain" if 0 <= number + way < hands else "off"
        turn = partial(turn_to, number + way * (kind == "plain"))
        page.shortcut(turn, key)
        ends.append(Button(f"hand:{arrow}", "", turn, "", kind, arrow, True, f"{name} hand"))
    which = Text(f"Hand {number + 1} of {hands}", 18, weight="semibold", align="centre")
    return [ends[0], fixed(which, 120), ends[1]]


def draw_screen(page: Page, body: Block, back: Action, *actions: Block | None) -> None:
    """All but the top bar."""
    body.draw(page, page.body.inflate(0, min(0, _TALLEST_BODY - page.body.h)))
    draw_dock(page, Button("back", "Back", back, "esc", icon="left"), *actions)


def titled(page: Page, title: str, body: Block, centred: bool = False) -> Block:
    """With `centred`, the body keeps its own height and sits in the middle of the page."""
    page.title = title
    align: Align = "centre" if centred else "left"
    words = Text(title, page.tall(28, 36), weight="serif", align=align, wrap=False)
    return Column([words, body if centred else Grow(body)], page.tall(4, 10), centred)


def draw_person(page: Page, rect: FRect, game: Game, seat: int) -> None:
    """A portrait over a name."""
    name = Text(game.names().by_seat[seat], 18, weight="serif", align="centre", wrap=False)
    face = portrait(portraits(game)[seat], min(64, rect.h - 26))
    Column([face, name], 0, centred=True).draw(page, rect)


def _last_places(cards: Sequence[Card | None], marked: Cards) -> set[int]:
    """The indexes of the marked cards. Of two twins with one marked, it picks the later."""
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
