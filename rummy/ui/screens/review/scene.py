"""The review of a finished hand: two sentences, and behind them its graph and its decisions."""

from functools import partial

from rummy.coach.findings import HandReview
from rummy.coach.story import first_page, opening, verdict
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Panel, Row, Segments, Text
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.paint import theme
from rummy.ui.screens.review.brief import brief
from rummy.ui.screens.review.chrome import draw_bar, draw_screen, hand_chooser, titled
from rummy.ui.screens.review.course import course_graph
from rummy.ui.screens.review.decision import OneDecision
from rummy.ui.screens.review.move_list import MoveList
from rummy.ui.screens.review.split import split_bars
from rummy.ui.screens.review.steps import StepThrough
from rummy.ui.screens.review.their_cards import play_their_cards
from rummy.ui.screens.review.waiting import Reviews, waiting
from rummy.wording.events import headline


class Review(Scene):
    """Hands count from 0. `onward` is the gold button, where the game has somewhere to go."""

    def __init__(
        self, app: Host, reviews: Reviews, hand_number: int, onward: Answer | None = None
    ) -> None:
        super().__init__(app)
        self.sitting, self._reviews, self._onward = reviews.sitting, reviews, onward
        self._more = False
        self._split = False  # in place of the graph
        self._turn_to(hand_number)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self._list = MoveList(self._open)
        self.reviewed = self._reviews.of(self.number)

    def _show_more(self, more: bool) -> None:
        self._more, self.focus, self.scrolling.first = more, None, 0

    def update(self) -> bool:
        awaited, self.reviewed = self.reviewed is None, self._reviews.of(self.number)
        return awaited

    def leave(self) -> None:
        self._reviews.stop()

    def compose(self, page: Page) -> None:
        game, reviewed = self.sitting.game, self.reviewed
        hands = hand_chooser(page, game, self.number, self._turn_to)
        fair = Text("Judged on what you could see.", 18, theme.MUTED, align="right", wrap=False)
        draw_bar(page, game, "Review", *hands, Grow(fair))
        title = headline(game.results[self.number], game.rules, self.sitting.names)
        if not reviewed:
            body = titled(page, title, waiting("Going over your moves.", self._reviews.share))
        elif self._more:
            page.title = f"{title}: more"
            body = self._details(page, reviewed)
        else:
            words = verdict(reviewed, self.sitting.names)
            said = first_page([reviewed], words, won=reviewed.result > 0)
            hand, more = (self.number, reviewed), partial(self._show_more, True)
            body = titled(page, title, brief(page, self, self.sitting, said, hand, more), True)
        back = partial(self._show_more, False) if self._more else self.close
        draw_screen(page, body, back, *self._actions())

    def _details(self, page: Page, reviewed: HandReview) -> Block:
        game = self.sitting.game
        options = (False, "Turn by turn"), (True, "Luck and play")
        tabs = Segments("split", options, self._split, partial(setattr, self, "_split"))
        figures = course_graph(reviewed, self._open)
        if self._split:
            story = Text(opening(reviewed, game.results[self.number], self.sitting.names), 18)
            figures = self.scrolling.of(Column([story, split_bars(page, [reviewed], game)]))
        left = Panel(Column([tabs, Grow(figures)]), (12, 10))
        right = Panel(self._list.block(reviewed), (10, 10))
        return Row([Grow(left, 3, 470), Grow(right, 2, 390)], page.gap)

    def _open(self, place: int) -> None:
        assert self.reviewed
        self.app.open(OneDecision(self.app, self.sitting, self.number, self.reviewed, place))

    def _actions(self) -> list[Block | None]:
        app, onward = self.app, self._onward
        stock = partial(app.go.stock, self.sitting, self.number)
        see_stock = Button("the-stock", "See the stock", stock, "k")
        if onward and not self._more:
            gold = Button(onward.id, onward.label, self._go_on, "enter", "main", least=240)
            return [see_stock, Grow(), gold]
        if not self._more:
            return [see_stock]
        steps = partial(StepThrough, app, self._reviews, self.number)
        their_cards = partial(play_their_cards, app, self.sitting, self.number)
        return [
            see_stock,
            Button("step-through", "Step through", lambda: app.open(steps()), "s"),
            Button("play-their-cards", "Play their cards", their_cards, "p"),
        ]

    def _go_on(self) -> None:
        assert self._onward
        self.close()
        self._onward.action()
