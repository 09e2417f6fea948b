"""The review of a finished hand: its course, luck against play, and the costliest decisions."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import MOST_SLIPS, HandReview
from rummy.coach.report import verdict
from rummy.game.hand import Hand
from rummy.rules.standings import better
from rummy.sitting.sitting import Sitting
from rummy.task import Task
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import Kind, button, columns, panel
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_way_back, titled
from rummy.ui.screens.review.graph import draw_graph
from rummy.ui.screens.review.slips import draw_all_clear, draw_slip
from rummy.ui.screens.review.split import draw_split
from rummy.ui.screens.review.steps import StepThrough
from rummy.ui.screens.review.stock import WholeStock
from rummy.ui.screens.review.their_cards import play_their_cards
from rummy.ui.screens.review.try_again import TryAgain
from rummy.wording.events import ending

# By whether two play, and whether a higher score is better.
_POINTS = {
    (True, True): "Points here are your score less your opponent’s.",
    (True, False): "Points here are your opponent’s score less yours.",
    (False, True): "Points here are your score less the others’ average.",
    (False, False): "Points here are the others’ average score less yours.",
}


def _review(hand: Hand, seat: int) -> HandReview:
    from rummy.coach.review import review  # numpy loads in this thread, not the window's

    return review(hand, seat)


class Review(Scene):
    """Hands count from 0. `onward` is the gold button, where the game has somewhere to go."""

    def __init__(
        self, app: Host, sitting: Sitting, hand_number: int, onward: Answer | None = None
    ) -> None:
        super().__init__(app)
        self.sitting, self._onward = sitting, onward
        self._finished: dict[int, HandReview] = {}
        self._working: Task[HandReview] | None = None
        self._shown: set[tuple[int, int]] = set()  # the better moves, by hand and place
        self.number = -1
        self._turn_to(hand_number)

    def _turn_to(self, number: int) -> None:
        game = self.sitting.game
        number = max(0, min(number, len(game.results) - 1))
        if number != self.number:
            self.leave()
            self.number = number
            if number not in self._finished:
                self._working = Task(partial(_review, game.hands[number], self.sitting.seat))

    @property
    def reviewed(self) -> HandReview | None:
        if self._working and self._working.done:
            self._finished[self.number], self._working = self._working.result(), None
        return self._finished.get(self.number)

    def update(self) -> bool:
        waiting = self._working is not None
        return self.reviewed is None or waiting

    def leave(self) -> None:
        if self._working:
            self._working.cancel()
        self._working = None

    def compose(self, page: Page) -> None:
        reviewed = self.reviewed
        beside, area = titled(page, verdict(reviewed) if reviewed else "Reviewing the hand")
        promise = "Each move is judged only on what you could see at the time."
        page.text(promise, beside.right, beside.centery + 3, align="right", width=beside.w)
        below = page.tall(246, 288) if not reviewed or reviewed.slips else page.tall(150, 170)
        upper = FRect(area.x, area.y, area.w, area.h - below - page.gap)
        lower = FRect(area.x, area.bottom - below, area.w, below)
        side = page.wide(340, 380)
        wide = FRect(upper.topleft, (upper.w - side - page.gap, upper.h))
        course = _headed(page, wide, "Your expected points, turn by turn")
        split = _headed(page, FRect(upper.right - side, upper.y, side, upper.h), "Luck and play")
        if reviewed:
            how = ending(self.sitting.game.results[self.number], self.sitting.names)
            page.text(
                how, course.right, course.y - 15, 18, theme.GOLD, "bold", "right", course.w - 390
            )
            draw_graph(page, course, reviewed)
            draw_split(page, split, reviewed)
            self._slips(page, lower, reviewed)
        else:
            panel(page, lower)
        self._actions(page, draw_way_back(page, self.close))
        self._bar(page)

    def _slips(self, page: Page, area: FRect, reviewed: HandReview) -> None:
        places, slips = columns(area, MOST_SLIPS, page.gap), reviewed.slips
        for number, (place, rect) in enumerate(zip(slips, places, strict=False), 1):
            slip, key = reviewed.decisions[place], (self.number, place)
            show = partial(self._shown.add, key)
            again = partial(self._try_again, place, reviewed, show)
            draw_slip(page, rect, number, slip, again, None if key in self._shown else show)
        if len(slips) < MOST_SLIPS:
            draw_all_clear(page, places[len(slips)].union(places[-1]), reviewed)

    def _try_again(self, place: int, reviewed: HandReview, show: Action) -> None:
        slip = reviewed.decisions[place]
        self.app.open(TryAgain(self.app, self.sitting, self.number, place, slip, show))

    def _actions(self, page: Page, room: FRect) -> None:
        hand = self.app, self.sitting, self.number
        ways: list[tuple[str, str, str, float, Action]] = [
            ("step-through", "Step through", "S", page.wide(184, 200), self._step_through),
            (
                "the-stock",
                "The stock",
                "K",
                page.wide(156, 172),
                lambda: self.app.open(WholeStock(*hand)),
            ),
            (
                "play-their-cards",
                "Play their cards",
                "P",
                page.wide(204, 224),
                partial(play_their_cards, *hand),
            ),
        ]
        x, gold = room.x + page.wide(12, 40), page.wide(230, 250)
        for id_, label, key, width, action in ways:
            button(page, id_, FRect(x, room.y, width, room.h), label, action, key)
            x += width + 8
        if self._onward:
            place = FRect(room.right - gold, room.y, gold, room.h)
            button(
                page, self._onward.id, place, self._onward.label, self._go_on, "Enter", "main", 22
            )

    def _step_through(self) -> None:
        self.app.open(StepThrough(self.app, self.sitting, self.number, lambda: self.reviewed))

    def _go_on(self) -> None:
        assert self._onward
        self.close()
        self._onward.action()

    def _bar(self, page: Page) -> None:
        game = self.sitting.game
        x = draw_bar(page, game, "Review") + 24
        if len(game.results) > 1:
            self._hands(page, FRect(x, 4, 232, page.bar.h - 8))
            x += 248
        words, right = _POINTS[len(game.seats) == 2, better(game.rules) > 0], page.width - 20
        page.text(words, right, page.bar.centery, 18, theme.MUTED, "regular", "right", right - x)

    def _hands(self, page: Page, rect: FRect) -> None:
        hands = len(self.sitting.game.results)
        page.text(f"Hand {self.number + 1} of {hands}", *rect.center, align="centre", width=128)
        ends = (-1, "left", "pageup", rect.x), (1, "right", "pagedown", rect.right - 48)
        for way, icon, key, x in ends:
            turn, place = partial(self._turn_to, self.number + way), FRect(x, rect.y, 48, rect.h)
            name = "Next hand" if way > 0 else "Previous hand"
            kind: Kind = "plain" if 0 <= self.number + way < hands else "off"
            button(page, f"hand:{icon}", place, "", turn, kind=kind, icon=icon, spoken=name)
            page.shortcut(turn, key)


def _headed(page: Page, rect: FRect, heading: str) -> FRect:
    """A panel with a heading. Returns the room below that."""
    panel(page, rect)
    pad, head = page.wide(16, 24), page.tall(38, 46)
    page.text(heading, rect.x + pad, rect.y + head - 16, 22, weight="serif")
    return FRect(rect.x + pad, rect.y + head, rect.w - 2 * pad, rect.h - head - page.tall(6, 10))
