"""A finished game: two sentences, and behind them its chances, its luck and its turning points."""

from functools import partial

from rummy.coach.findings import HandReview
from rummy.coach.story import (
    chances,
    first_page,
    game_story,
    luck_or_play,
    slips_counted,
    summed,
    turning_points,
)
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Segments,
    Text,
    heading,
    icon,
    link,
)
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.scroll import Scroll
from rummy.ui.paint import theme
from rummy.ui.screens.review.brief import brief
from rummy.ui.screens.review.chrome import draw_bar, draw_screen, titled
from rummy.ui.screens.review.graph import Stop, draw_graph
from rummy.ui.screens.review.scene import Review
from rummy.ui.screens.review.split import split_bars
from rummy.ui.screens.review.waiting import Reviews, waiting
from rummy.wording.events import headline
from rummy.wording.odds import percent

_CAPTION = (
    "Your chance of winning the game after each hand, between equal players. "
    "Gold marks a turning point. Click a hand to review it."
)


class GameSummary(Scene):
    def __init__(self, app: Host, reviews: Reviews) -> None:
        super().__init__(app)
        self.sitting, self._reviews = reviews.sitting, reviews
        self._count = len(self.sitting.game.results)
        self._hands: list[HandReview] = []
        self._more = False
        self._list = Scroll(id_="list")
        self._split = False  # in place of the graph

    def update(self) -> bool:
        awaited = len(self._hands) < self._count
        while len(self._hands) < self._count and (hand := self._reviews.of(len(self._hands))):
            self._hands.append(hand)
        return awaited

    def leave(self) -> None:
        self._reviews.stop()

    def compose(self, page: Page) -> None:
        game, names, done = self.sitting.game, self.sitting.names, len(self._hands)
        winner = game.standings.winner
        assert winner is not None
        title = names.say(winner, "You won the game", "{name} won the game")
        draw_bar(page, game, "The whole game")
        if done < self._count:
            words = f"Going over hand {done + 1} of {self._count}."
            body = titled(page, title, waiting(words, (done + self._reviews.share) / self._count))
        elif self._more:
            page.title = f"{title}: more"
            left = Panel(self._figures(page), (12, 10))
            right = Panel(self._turning_points(), (10, 10))
            body = Row([Grow(left, 3, 470), Grow(right, 2, 390)], page.gap)
        else:
            body = titled(page, title, self._brief(page, winner == self.sitting.seat), True)
        go, whose = self.app.go, (game.rules.preset, self.sitting.person.id)
        draw_screen(
            page,
            body,
            partial(self._show_more, False) if self._more else self.close,
            Button("level", "Your level", partial(go.level, *whose), "l"),
            Button("practice", "Practice", partial(go.practice, *whose), "p"),
            Grow(),
            Button("hands", "Review the hands", partial(self._open, 0), "enter", "main"),
        )

    def _show_more(self, more: bool) -> None:
        self._more, self.focus, self.scrolling.first = more, None, 0

    def _brief(self, page: Page, won: bool) -> Block:
        hands, sitting = self._hands, self.sitting
        slips = sum(len(hand.slips) for hand in hands)
        said = first_page(hands, luck_or_play(summed(hands), won, slips, sitting.names, True), won)
        more = partial(self._show_more, True)
        return brief(page, self, sitting, said, (said.hand, hands[said.hand]), more)

    def _figures(self, page: Page) -> Block:
        options = (False, "Hand by hand"), (True, "Luck and play")
        tabs = Segments("split", options, self._split, partial(setattr, self, "_split"))
        if self._split:
            story = Text(game_story(self._hands, self.sitting.names), 18)
            figures = Column([story, split_bars(page, self._hands, self.sitting.game)])
            return Column([tabs, Grow(self.scrolling.of(figures))])
        (start, *after), turning = chances(self._hands), turning_points(self._hands)
        course = [Stop("Start", f"At the start: {percent(start)}.", 100 * start)]
        for n, chance in enumerate(after):
            said = f"After hand {n + 1}: {percent(chance)}."
            course.append(
                Stop(str(n + 1), said, 100 * chance, 0, n in turning, partial(self._open, n))
            )
        graph = partial(draw_graph, course=course, written="{}%".format, mark=theme.GOLD)
        graph = partial(graph, levels=range(0, 101, 25))
        return Column([tabs, Grow(Drawn(graph)), Text(_CAPTION, 17, theme.MUTED)])

    def _turning_points(self) -> Block:
        game, rows = self.sitting.game, []
        for number in turning_points(self._hands):
            hand, name = self._hands[number], f"Hand {number + 1}"
            before, after = hand.wins
            colour = theme.BETTER if after > before else theme.WARNING
            swing = Text(f"{percent(before)} to {percent(after)}", 20, colour, "bold")
            words = [
                Row([Grow(Text(name, weight="bold")), swing]),
                Text(f"{headline(game.results[number], game.rules, self.sitting.names)}.", 18),
                Text(f"You made {slips_counted(len(hand.slips))}.", 18, theme.MUTED),
            ]
            row = Row([Grow(Column(words, 0)), icon("right")], 2)
            rows.append(link(f"hand:{number}", name, partial(self._open, number), row))
        title = Panel(heading("Turning points"), (12, 7), None)
        return Column([title, Grow(self._list.of(Column(rows, 6)))], 4)

    def _open(self, number: int) -> None:
        self.app.open(Review(self.app, self._reviews, number))
