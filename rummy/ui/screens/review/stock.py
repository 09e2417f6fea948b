"""The whole stock in order, and who drew each card."""

from msgspec import Struct
from pygame import FRect

from rummy.game import shuffle
from rummy.game.hand import Hand
from rummy.rules.cards import Card
from rummy.rules.events import Drew, Renewed
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_card
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import segments, well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.ui.screens.review.chrome import draw_bar, draw_way_back, titled
from rummy.wording.phrases import chip

_NUMBER, _NAME = 22, 32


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
        self.sitting, self._number = sitting, hand_number
        game, hand = sitting.game, sitting.game.hands[hand_number]
        self._stocks = stocks(hand)
        self._chosen = 0
        dealt = shuffle.deal(game.rules, len(game.seats), hand.deal.dealer, game.seed, hand_number)
        # A game file can hold any cards beside any number, so the claim is checked first.
        self._from_number = dealt == hand.deal

    def _choose(self, number: int) -> None:
        self._chosen = number

    def compose(self, page: Page) -> None:
        game = self.sitting.game
        beside, area = titled(page, "The stock, in order")
        if len(self._stocks) > 1:
            width = min(beside.w, 160 * len(self._stocks))
            options = [(n, stock.name) for n, stock in enumerate(self._stocks)]
            place = FRect(beside.right - width, beside.centery - 22, width, 44)
            segments(page, place, "stock", options, self._chosen, self._choose)
        else:
            words = "From the top card down, with who drew each."
            page.text(words, beside.right, beside.centery + 3, align="right")
        well(page, area)
        self._cards(page, area.inflate(-24, -16), self._stocks[self._chosen])
        room = draw_way_back(page, self.close)
        page.text(self._origin(), room.x + 8, room.centery, 20, theme.MUTED, width=room.w - 8)
        draw_bar(page, game, f"Hand {self._number + 1}  ·  The stock")

    def _origin(self) -> str:
        if self._chosen:
            return "This stock was made from the pile when the last ran out."
        if not self._from_number:
            return "This order was fixed before the first move."
        seed = self.sitting.game.seed
        return f"Game number {seed} fixed this order. Type it into setup for the same deals."

    def _cards(self, page: Page, area: FRect, stock: Stock) -> None:
        count, faces = len(stock.cards), self.sitting.portraits

        def card_width(lines: int) -> int:
            across, tall = -(-count // lines), area.h / lines - _NUMBER - _NAME
            return int(min(110, area.w / across - 8, tall / SHAPE))

        lines = max(range(1, 6), key=card_width)
        width, across = card_width(lines), -(-count // lines)
        pitch = min(area.w / across, width * 1.5)
        height = min(area.h / lines, max(width * 2.4, width * SHAPE + _NUMBER + _NAME))
        left, top = area.centerx - pitch * across / 2, area.centery - height * lines / 2
        said: list[str] = []
        for n, card in enumerate(stock.cards):
            rect = FRect(0, 0, width, round(width * SHAPE))
            rect.center = left + pitch * (n % across + 0.5), top + height * (n // across + 0.5) - 3
            page.text(str(n + 1), rect.centerx, rect.y - 11, 16, align="centre")
            draw_card(page, card, rect)
            said.append(f"{n + 1}: {chip(card)}.")
            if n < len(stock.drawn_by):
                seat = stock.drawn_by[n]
                tab = FRect(0, rect.bottom + 3, min(pitch - 2, width + 8), 22)
                tab.centerx = rect.centerx
                page.box(tab, 11, theme.PEOPLE[faces[seat]][0])
                name = self.sitting.names.subject(seat)
                said[-1] = f"{n + 1}: {name} drew {chip(card)}."
                if page.measure(name, 16, "bold") <= tab.w - 4:
                    page.text(name, *tab.center, 16, theme.ON_GOLD, "bold", "centre")
                else:
                    page.portrait(faces[seat], tab.centerx - 11, tab.y, 22)
        page.describe(area, " ".join(said))
