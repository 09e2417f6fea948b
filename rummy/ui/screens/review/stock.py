"""The whole stock in order, and who drew each card."""

from functools import partial

from msgspec import Struct
from pygame import FRect

from rummy.game import shuffle
from rummy.game.hand import Hand
from rummy.rules.cards import Card
from rummy.rules.events import Drew, Renewed
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import (
    Block,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Segments,
    Text,
    heading,
)
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_card
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.ui.screens.review.chrome import draw_bar, draw_screen, hand_chooser
from rummy.wording.phrases import chip

_NUMBER, _NAME = 22, 26
_WIDTHS = range(110, 47, -6)  # of a card, in order of preference


class Stock(Struct):
    name: str
    cards: tuple[Card, ...]  # top card first
    drawn_by: list[int]


def stocks(hand: Hand) -> list[Stock]:
    """The stock as dealt, and each that was made from the pile."""
    found, told = [Stock("As dealt", hand.deal.stock, [])], 0
    for so_far in hand.replay():
        match so_far.events[told:]:
            case [Renewed(shuffled=shuffled), Drew(seat, Card() as card)]:
                name = f"Reshuffle {len(found)}" if shuffled else "Turned over"
                found.append(Stock(name, (card, *so_far.state.stock), [seat]))
            case [Drew(seat)]:
                found[-1].drawn_by.append(seat)
        told = len(so_far.events)
    return found


class WholeStock(Scene):
    def __init__(self, app: Host, sitting: Sitting, hand_number: int) -> None:
        super().__init__(app)
        self.sitting = sitting
        self._turn_to(hand_number)

    def _turn_to(self, hand_number: int) -> None:
        game, hand = self.sitting.game, self.sitting.game.hands[hand_number]
        self._number, self._stocks = hand_number, stocks(hand)
        self._choose(0)
        dealt = shuffle.deal(game.rules, len(game.seats), hand.deal.dealer, game.seed, hand_number)
        # A game file can hold any cards beside any number, so the claim is checked first.
        self._from_number = dealt == hand.deal

    def _choose(self, number: int) -> None:
        self._chosen, self.scrolling.first = number, 0

    def compose(self, page: Page) -> None:
        game = self.sitting.game
        page.title = "The stock, in order"
        draw_bar(page, game, "The stock", *hand_chooser(page, game, self._number, self._turn_to))
        options = [(n, stock.name) for n, stock in enumerate(self._stocks)]
        beside: Block = Text("From the top card down, with who drew each.", 18)
        if len(options) > 1:
            beside = Segments("stock", options, self._chosen, self._choose)
        title = Row([heading(page.title, page.tall(28, 36)), Grow(), beside])
        body = Column([title, Grow(Panel(Drawn(self._draw_cards), (12, 8), well))], 6)
        draw_screen(page, body, self.close, Grow(Text(self._origin(), 18, theme.MUTED)))

    def _origin(self) -> str:
        if self._chosen:
            return "This stock was made from the pile when the last ran out."
        if not self._from_number:
            return "This order was fixed before the first move."
        seed = self.sitting.game.seed
        return f"Game number {seed} fixed this order, and no computer is told it."

    def _draw_cards(self, page: Page, area: FRect) -> None:
        stock = self._stocks[self._chosen]
        for width in _WIDTHS:
            high = round(width * SHAPE) + _NUMBER + _NAME
            paints = (partial(self._draw_card, stock, n) for n in range(len(stock.cards)))
            cards = Row([Drawn(paint, high, width + 4) for paint in paints], 4)
            if cards.height(page, area.w) <= area.h:
                break
        self.scrolling.draw(page, area, Column([cards], centred=True))

    def _draw_card(self, stock: Stock, n: int, page: Page, place: FRect) -> None:
        card, rect = stock.cards[n], FRect(place.x + 2, place.y + _NUMBER, place.w - 4, 0)
        rect.h = place.h - _NUMBER - _NAME
        page.text(str(n + 1), rect.centerx, rect.y - 11, 16, align="centre")
        draw_card(page, card, rect)
        if n >= len(stock.drawn_by):
            page.describe(place, f"{n + 1}: {chip(card)}.")
            return
        seat, tab = stock.drawn_by[n], FRect(place.x, rect.bottom + 3, place.w, 22)
        name, face = self.sitting.names.subject(seat), self.sitting.portraits[seat]
        page.describe(place, f"{n + 1}: {name} drew {chip(card)}.")
        page.box(tab, 11, theme.PEOPLE[face][0])
        if page.measure(name, 16, "bold") <= tab.w - 4:
            page.text(name, *tab.center, 16, theme.ON_GOLD, "bold", "centre")
        else:
            page.portrait(face, tab.centerx - 11, tab.y, 22)
