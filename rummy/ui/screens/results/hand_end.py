"""After a hand: every hand face up with its sum, the melds, and the score."""

from functools import partial
from itertools import product

from pygame import FRect

from rummy.sitting.manners import moods, watched
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    described,
    fixed,
    heading,
    portrait,
)
from rummy.ui.kit.groups import draw_groups
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.scroll import BAR_ROOM
from rummy.ui.kit.widgets import well
from rummy.ui.paint import theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.results.melds import table_melds
from rummy.ui.screens.results.score_sheet import sheet_beside, sheet_width, totals_strip
from rummy.ui.screens.results.sums import SeatSum, lost_badly, seat_sum
from rummy.wording.events import headline
from rummy.wording.phrases import chips
from rummy.wording.results import gin_sum, hand_news, totals_sentence

_MOST_BESIDE_SHEET = 4  # seats
_MELD_CARDS = 80, 66, 54  # their widths, in order of preference
_HELD_CARD = 27  # the least room for each card of a hand
_LEAST_ROW = 70
_MOST_IN_A_LINE = 18  # cards


class HandEnd(Scene):
    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        game = sitting.game
        self._seats = [(sitting.seat + n) % len(game.seats) for n in range(len(game.seats))]
        self._moods = moods(watched(game.hand), sitting.people)
        self._sums = {seat: seat_sum(game.table, game.results[-1], seat) for seat in self._seats}

    def compose(self, page: Page) -> None:
        sitting, game = self.sitting, self.sitting.game
        words = headline(game.results[-1], game.rules, sitting.names)
        news = hand_news(game.table, game.hand.standings, sitting.names)
        page.title = f"The end of hand {len(game.hands)}"
        for sentence in filter(None, (f"{words}.", news)):
            page.announce(sentence)
        page.announce(totals_sentence(game.standings, sitting.names))
        self._body(page, words, news).draw(page, page.body)
        draw_dock(page, *self.actions())
        draw_top_bar(page, self.app, sitting)

    def _body(self, page: Page, words: str, news: str) -> Block:
        """The roomiest layout that fits. The score sheet is dropped before the cards scroll."""
        body, gap = page.body, page.tall(6, 12)
        title = Text(words, page.tall(30, 38), weight="serif", wrap=False)
        aside = Text(news, 22, theme.GOLD, "bold") if news else None
        sheet = sheet_width(page, self.sitting.game)
        seats = len(self._seats)
        # Whether the sheet is beside the cards, and how many hands may share a line.
        plans = [(True, 1)] * (seats <= _MOST_BESIDE_SHEET and not page.settings.large_print)
        plans += [(False, 1)] * (seats == 2) + [(False, 2)]
        for (beside, across), card in product(plans, _MELD_CARDS):
            width = body.w - (sheet + page.gap) * beside
            top = title if beside else self._with_totals(page, title)
            room = body.h - Column([top, aside], gap).height(page, width) - gap
            cards = self._cards(page, width, card, across)
            # Use larger meld cards only if each hand still has height to spare.
            if cards.height(page, width) + 30 * (card > _MELD_CARDS[-1]) * seats <= room:
                break
        else:
            cards = self._cards(page, width - BAR_ROOM, card, across)
        main = Column([top, aside, Grow(self.scrolling.of(cards))], gap)
        if not beside:
            return main
        return Row([Grow(main), fixed(sheet_beside(self.sitting), sheet)], page.gap)

    def _with_totals(self, page: Page, title: Text) -> Block:
        sitting = self.sitting
        strip = totals_strip(sitting, partial(self.app.go.score_sheet, sitting))
        return Row([Grow(title, least=0.75 * title.width(page)), strip])

    def _cards(self, page: Page, width: float, meld_card: int, across: int) -> Block:
        """The hands, and under them the melds or Gin's arithmetic."""
        game, gap = self.sitting.game, page.tall(6, 12)
        words = [word for name in self.sitting.names.by_seat for word in name.split()]
        left = min(164, max(page.wide(64, 96), *(page.measure(w, 18, "serif") + 4 for w in words)))
        right = max(96, *(page.measure(s.working, 17) + 4 for s in self._sums.values()))
        half = (width - gap) / 2 - 1
        lines: list[list[Block]] = []
        shared: list[Block] = []  # a line that has room for another short hand
        for seat, shown in self._sums.items():
            held = sum(len(group.cards) + 1 for group in shown.groups)
            row: Block = Grow(self._seat(seat, shown, left, right))
            if across == 1 or left + right + 36 + _HELD_CARD * held > half:
                lines.append([row])
            elif len(shared) == 1:
                shared.append(row)
            else:
                lines.append(shared := [row])
        below = table_melds(page, self.sitting, meld_card) if game.table.melds else None
        if game.rules.variant.knocking:
            working = gin_sum(game.table, game.results[-1])
            below = Panel(Text(working, 24, weight="bold", align="centre"), (16, page.tall(6, 14)))
        return Column([*(Grow(Row(line, gap)) for line in lines), below], gap)

    def _seat(self, seat: int, shown: SeatSum, left: float, right: float) -> Block:
        name = self.sitting.names.by_seat[seat]
        cards = [f"{g.caption}: {chips(g.cards)}." for g in shown.groups if g.cards]
        lines = 1 + (sum(len(group.cards) for group in shown.groups) > _MOST_IN_A_LINE)
        held: Block = Drawn(partial(draw_groups, groups=shown.groups), _LEAST_ROW * lines)
        if not cards:
            held = heading("Went out", 24, theme.GOLD)
        who = Drawn(partial(self._draw_who, seat), _LEAST_ROW)
        figure = Drawn(partial(_draw_figure, shown))
        row = Row([fixed(who, left), Grow(held), fixed(figure, right)], 8)
        said = f"{name}. {' '.join(cards) or 'Went out.'} {shown.figure}: {shown.working}."
        return described(Panel(row, (10, 6), partial(well, lit=shown.lit)), said)

    def _draw_who(self, seat: int, page: Page, rect: FRect) -> None:
        """The name is shown whole, and the portrait only if there is room left."""
        name = Text(self.sitting.names.by_seat[seat], 18, weight="serif", align="centre")
        size = min(72, rect.w - 8, rect.h - name.height(page, rect.w) - 2)
        mood = self._moods.get(seat, "calm")
        face = portrait(self.sitting.portraits[seat], size, mood) if size >= 20 else None
        Column([face, name], 0, centred=True).draw(page, rect)

    def actions(self) -> list[Block | None]:
        sitting, game, go = self.sitting, self.sitting.game, self.app.go
        if game.over:
            words = "That was the last hand."
            onward = Answer("see-the-result", "See the result", partial(go.game_end, sitting))
        else:
            dealer = game.hand.referee.next_dealer(game.table)
            words = sitting.names.say(dealer, "You deal next.", "{name} deals next.")
            onward = Answer("next-hand", "Next hand", self._next_hand)
        number = len(game.hands) - 1
        stock = Button("the-stock", "See the stock", partial(go.stock, sitting, number), "k")
        doubted = any(lost_badly(game.table, seat) for seat in sitting.people)
        return [
            Grow(Text(words, 20, theme.MUTED, "semibold", wrap=False)),
            stock if doubted else None,
            Button("review", "Review", partial(go.review, sitting, number, onward), "r", least=170),
            Button(onward.id, onward.label, onward.action, "enter", "main", least=240),
        ]

    def _next_hand(self) -> None:
        self.sitting.next_hand()
        self.app.go.game()


def _draw_figure(shown: SeatSum, page: Page, rect: FRect) -> None:
    colour, size = theme.GOLD if shown.lit else theme.TEXT, 48 if rect.h > 100 else 30
    figure = Text(shown.figure, size, colour, "bold", "centre", wrap=False)
    working = Text(shown.working, 17, theme.MUTED, "semibold", "centre")
    Column([figure, working], -4, centred=True).draw(page, rect)
