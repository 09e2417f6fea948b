"""The review of a finished hand: a few sentences, then its graph and its decisions."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import HandReview
from rummy.coach.story import opening, played_and_better, to_learn
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import Kind, button, panel, rule, segments
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_way_back, side_by_side, titled
from rummy.ui.screens.review.course import draw_course
from rummy.ui.screens.review.decision import OneDecision
from rummy.ui.screens.review.move_list import MoveList
from rummy.ui.screens.review.split import draw_split
from rummy.ui.screens.review.steps import StepThrough
from rummy.ui.screens.review.stock import WholeStock
from rummy.ui.screens.review.their_cards import play_their_cards
from rummy.ui.screens.review.try_again import TryAgain
from rummy.ui.screens.review.waiting import Reviews, draw_waiting
from rummy.wording.events import headline

_BUTTONS = 176  # their width, beside the thing to learn


class Review(Scene):
    """Hands count from 0. `onward` is the gold button, where the game has somewhere to go."""

    def __init__(
        self, app: Host, reviews: Reviews, hand_number: int, onward: Answer | None = None
    ) -> None:
        super().__init__(app)
        self.sitting, self._reviews, self._onward = reviews.sitting, reviews, onward
        self._split = False  # in place of the graph
        self._turn_to(hand_number)

    def _turn_to(self, number: int) -> None:
        self.number = max(0, min(number, len(self.sitting.game.results) - 1))
        self._list = MoveList(self._open)
        self.reviewed = self._reviews.of(self.number)

    def update(self) -> bool:
        waiting, self.reviewed = self.reviewed is None, self._reviews.of(self.number)
        return waiting

    def leave(self) -> None:
        self._reviews.stop()

    def scroll(self, steps: int) -> None:
        self._list.scroller.scroll(steps)

    def compose(self, page: Page) -> None:
        game, reviewed = self.sitting.game, self.reviewed
        _, area = titled(page, headline(game.results[self.number], game.rules, self.sitting.names))
        if reviewed:
            top = self._story(page, area, reviewed) + page.gap
            left, right = side_by_side(page, FRect(area.x, top, area.w, area.bottom - top))
            self._figures(page, left, reviewed)
            self._list.draw(page, right, reviewed)
        else:
            draw_waiting(page, area, "Going over your moves.", self._reviews.share)
        self._actions(page, draw_way_back(page, self.close))
        self._bar(page)

    def _story(self, page: Page, area: FRect, reviewed: HandReview) -> float:
        """Returns its bottom."""
        story = opening(reviewed, self.sitting.game.results[self.number], self.sitting.names)
        place = to_learn(reviewed)
        heading, lesson = _lesson(reviewed, place)
        pad, size, gap = page.wide(16, 24), page.tall(19, 21), page.tall(8, 14)
        x, width = area.x + pad, area.w - 2 * pad
        narrow = width - (place is not None) * (_BUTTONS + pad)
        middle = area.y + 2 * gap + 1.4 * size * len(page.wrap(story, width, size))
        below = 30 + 1.4 * size * len(page.wrap(lesson, narrow, size))
        bottom = middle + 2 * gap + max(below, 92 * (place is not None))
        panel(page, FRect(area.topleft, (area.w, bottom - area.y)))
        page.paragraph(story, x, area.y + gap, width, size)
        rule(page, x, middle, width)
        page.text(heading, x, middle + gap + 14, 22, theme.GOLD, "serif", width=narrow)
        page.paragraph(lesson, x, middle + gap + 30, narrow, size)
        page.announce(f"{story} {heading}. {lesson}")
        if place is not None:
            upper = FRect(x + width - _BUTTONS, (middle + bottom) / 2 - 47, _BUTTONS, 44)
            again = partial(TryAgain, self.app, self.sitting, self.number, reviewed, place)
            button(page, "try-again", upper, "Try again", lambda: self.app.open(again()), "t")
            open_ = partial(self._open, place)
            button(page, "look-closer", upper.move(0, 50), "Look closer", open_, "l")
        return bottom

    def _figures(self, page: Page, rect: FRect, reviewed: HandReview) -> None:
        options = (False, "Turn by turn"), (True, "Luck and play")
        choose = partial(setattr, self, "_split")
        segments(page, FRect(rect.topleft, (rect.w, 44)), "split", options, self._split, choose)
        room = FRect(rect.x + 8, rect.y + 50, rect.w - 16, rect.h - 50)
        if self._split:
            draw_split(page, room, reviewed.split, self.sitting.game)
        else:
            draw_course(page, room, reviewed, self._open)

    def _open(self, place: int) -> None:
        assert self.reviewed
        self.app.open(OneDecision(self.app, self.sitting, self.number, self.reviewed, place))

    def _actions(self, page: Page, room: FRect) -> None:
        app, hand = self.app, (self.app, self.sitting, self.number)
        steps = partial(StepThrough, app, self._reviews, self.number)
        their_cards = partial(play_their_cards, *hand)
        ways: list[tuple[str, str, str, float, Action]] = [
            ("step-through", "Step through", "s", 184, lambda: app.open(steps())),
            ("the-stock", "The stock", "k", 156, lambda: app.open(WholeStock(*hand))),
            ("play-their-cards", "Play their cards", "p", 204, their_cards),
        ]
        x, gold = room.x + page.wide(12, 40), page.wide(230, 250)
        for id_, label, key, least, action in ways:
            width = page.wide(least, least + 18)
            button(page, id_, FRect(x, room.y, width, room.h), label, action, key)
            x += width + 8
        if onward := self._onward:
            place = FRect(room.right - gold, room.y, gold, room.h)
            button(page, onward.id, place, onward.label, self._go_on, "enter", "main", 22)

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
        words, right = "Moves are judged only on what you could see.", page.width - 20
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


def _lesson(reviewed: HandReview, place: int | None) -> tuple[str, str]:
    """A heading, and the words under it."""
    if not reviewed.decisions:
        return "Nothing to judge", "The hand was over before your turn came."
    if place is None:
        return "Well played", "Every move of yours was the best, or about as good."
    decision, fault = reviewed.decisions[place], reviewed.faults[place]
    heading = f"No slips, but one thing to look at on turn {decision.turn}"
    if decision.is_mistake:
        heading = f"One thing to learn, from turn {decision.turn}: {fault.name}"
    return heading, f"{played_and_better(decision)} {fault.why}"
