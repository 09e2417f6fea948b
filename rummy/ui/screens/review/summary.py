"""A finished game: its chances from hand to hand, luck against play, and the turning points."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import HandReview
from rummy.coach.odds import percent
from rummy.coach.story import slips_counted
from rummy.coach.whole_game import MOST_TURNING_POINTS, chances, game_story, summed, turning_points
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import button, panel, rows, rule, segments
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_way_back, side_by_side, titled
from rummy.ui.screens.review.graph import Stop, draw_graph
from rummy.ui.screens.review.scene import Review
from rummy.ui.screens.review.split import draw_split
from rummy.ui.screens.review.waiting import Reviews, draw_waiting
from rummy.wording.events import headline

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
        self._split = False  # in place of the graph

    def update(self) -> bool:
        waiting = len(self._hands) < self._count
        while len(self._hands) < self._count and (hand := self._reviews.of(len(self._hands))):
            self._hands.append(hand)
        return waiting

    def leave(self) -> None:
        self._reviews.stop()

    def compose(self, page: Page) -> None:
        game, names, done = self.sitting.game, self.sitting.names, len(self._hands)
        winner = game.standings.winner
        assert winner is not None
        _, area = titled(page, names.say(winner, "You won the game", "{name} won the game"))
        if done < self._count:
            words = f"Going over hand {done + 1} of {self._count}."
            draw_waiting(page, area, words, (done + self._reviews.share) / self._count)
        else:
            top = self._story(page, area) + page.gap
            left, right = side_by_side(page, FRect(area.x, top, area.w, area.bottom - top))
            self._figures(page, left)
            self._turning_points(page, right)
        room = draw_way_back(page, self.close)
        gold = FRect(room.right - 280, room.y, 280, room.h)
        button(page, "hands", gold, "Review the hands", partial(self._open, 0), "enter", "main", 22)
        go, whose = self.app.go, (game.rules.preset, self.sitting.person.id)
        place = FRect(room.x + page.wide(12, 40), room.y, 176, room.h)
        button(page, "level", place, "Your level", partial(go.level, *whose), "l")
        button(page, "practice", place.move(184, 0), "Practice", partial(go.practice, *whose), "p")
        draw_bar(page, game, "The whole game")

    def _story(self, page: Page, area: FRect) -> float:
        """Returns its bottom."""
        story = game_story(self._hands, self.sitting.names)
        pad, size = page.wide(16, 24), page.tall(20, 22)
        height = 24 + 1.4 * size * len(page.wrap(story, area.w - 2 * pad, size))
        panel(page, FRect(area.topleft, (area.w, height)))
        page.paragraph(story, area.x + pad, area.y + 12, area.w - 2 * pad, size)
        page.announce(story)
        return area.y + height

    def _figures(self, page: Page, rect: FRect) -> None:
        options = (False, "Hand by hand"), (True, "Luck and play")
        choose = partial(setattr, self, "_split")
        segments(page, FRect(rect.topleft, (rect.w, 44)), "split", options, self._split, choose)
        room = FRect(rect.x + 8, rect.y + 56, rect.w - 16, rect.h - 56)
        if self._split:
            draw_split(page, room, summed(self._hands), self.sitting.game)
            return
        (start, *after), turning = chances(self._hands), turning_points(self._hands)
        course = [Stop("Start", f"At the start: {percent(start)}.", 100 * start)]
        for n, chance in enumerate(after):
            said = f"After hand {n + 1}: {percent(chance)}."
            course.append(
                Stop(str(n + 1), said, 100 * chance, 0, n in turning, partial(self._open, n))
            )
        room.h -= 23 * len(page.wrap(_CAPTION, room.w, 16))
        draw_graph(page, room, course, "{}%".format, theme.GOLD, range(0, 101, 25))
        page.paragraph(_CAPTION, room.x, room.bottom, room.w, 16, theme.MUTED)

    def _turning_points(self, page: Page, rect: FRect) -> None:
        game, x = self.sitting.game, rect.x + 8
        page.text("Turning points", x, rect.y + 22, 22, weight="serif")
        area = FRect(rect.x, rect.y + 44, rect.w, min(330, rect.h - 44))
        places = rows(area, MOST_TURNING_POINTS, 0)
        for number, place in zip(turning_points(self._hands), places, strict=False):
            hand, y, right = self._hands[number], place.centery, place.right - 30
            (before, after), name = hand.wins, f"Hand {number + 1}"
            page.control(Control(f"hand:{number}", name, place, partial(self._open, number)))
            if page.hovers(place):
                page.box(place, 8, theme.BUTTON[1])
            rule(page, x, place.y, place.w - 16)
            page.text(name, x, y - 26, 20, weight="bold")
            swing = f"{percent(before)} to {percent(after)}"
            colour = theme.BETTER if after > before else theme.WARNING
            page.text(swing, right, y - 26, 20, colour, "bold", "right")
            how = headline(game.results[number], game.rules, self.sitting.names)
            page.text(f"{how}.", x, y + 1, 18, weight="regular", width=right - x)
            slips = f"You made {slips_counted(len(hand.slips))}."
            page.text(slips, x, y + 26, 18, theme.MUTED, "regular")
            page.icon("right", place.right - 12, y, theme.GOLD, 18)

    def _open(self, number: int) -> None:
        self.app.open(Review(self.app, self._reviews, number))
