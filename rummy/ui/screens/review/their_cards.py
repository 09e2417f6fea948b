"""The same deal from an opponent's seat, and the two results side by side."""

from functools import partial

from pygame import FRect

from rummy.game.game import Game
from rummy.game.hand import Hand
from rummy.rules.cards import Cards
from rummy.rules.standings import better
from rummy.sitting.order import sorted_cards
from rummy.sitting.portraits import portraits
from rummy.sitting.practice import swapped
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import button, columns, panel, rows, well
from rummy.ui.paint import theme
from rummy.ui.screens.review.chrome import draw_bar, draw_cards, draw_way_back, titled
from rummy.ui.screens.review.practice import PracticeTable
from rummy.wording.events import ending
from rummy.wording.phrases import counted, signed


def play_their_cards(app: Host, sitting: Sitting, hand_number: int) -> None:
    if len(sitting.game.seats) == 2:
        app.open(TheirCards(app, sitting, hand_number, 1 - sitting.seat))
    else:
        app.open(WhoseCards(app, sitting, hand_number))


class WhoseCards(Dialog):
    def __init__(self, app: Host, sitting: Sitting, hand_number: int) -> None:
        super().__init__(app, "Whose cards will you play?")
        self._sitting, self._number = sitting, hand_number
        self._others = [seat for seat in range(len(sitting.game.seats)) if seat != sitting.seat]
        self.focus = f"seat:{self._others[0]}"

    def height(self, page: Page) -> float:
        return 58 * len(self._others) - 8

    def contents(self, page: Page, rect: FRect) -> None:
        places = rows(rect, len(self._others), 8)
        for key, (seat, place) in enumerate(zip(self._others, places, strict=True), 1):
            label, choose = (
                f"{self._sitting.names.by_seat[seat]}’s cards",
                partial(self._play, seat),
            )
            button(page, f"seat:{seat}", place, label, choose, str(key))

    def answers(self) -> list[Answer]:
        return [Answer("cancel", "Cancel", self.close, "esc")]

    def _play(self, seat: int) -> None:
        self.app.replace(TheirCards(self.app, self._sitting, self._number, seat))


class TheirCards(PracticeTable):
    def __init__(self, app: Host, sitting: Sitting, hand_number: int, other: int) -> None:
        super().__init__(app, swapped(sitting, hand_number, other), deal=True)
        self._first, self._number = sitting, hand_number

    def task(self) -> str:
        return f"The same deal, with {self._first.names.by_seat[self.sitting.seat]}’s cards."

    def hand_over(self) -> None:
        self.app.replace(BothResults(self.app, self._first, self._number, self.sitting))


class BothResults(Scene):
    def __init__(self, app: Host, first: Sitting, hand_number: int, second: Sitting) -> None:
        super().__init__(app)
        self._first, self._second, self._number = first, second, hand_number
        self._plays = (first, first.game.hands[hand_number]), (second, second.game.hand)

    def compose(self, page: Page) -> None:
        first, second = self._first, self._second
        other = second.seat
        name = first.names.by_seat[other]
        _, area = titled(page, "The same deal, both ways")
        area.h -= 62 + page.gap
        headings = "With your own cards", f"With {first.names.by_seat[other]}’s cards"
        mine = theirs = 0
        for (sitting, hand), heading, rect in zip(
            self._plays, headings, columns(area, 2, page.gap), strict=True
        ):
            result, rival = hand.state.table.result, first.seat + other - sitting.seat
            assert result
            mine, theirs = mine + result.scores[sitting.seat], theirs + result.scores[rival]
            panel(page, rect)
            inner = rect.inflate(-2 * page.wide(14, 20), 0)
            page.text(heading, inner.x, rect.y + 32, 26, weight="serif", width=inner.w)
            words = ending(result, sitting.names)
            page.text(words, inner.x, rect.y + 64, 20, theme.GOLD, "bold", width=inner.w)
            seats = FRect(inner.x, rect.y + 88, inner.w, rect.h - 88 - page.wide(14, 20))
            for seat, row in zip((sitting.seat, rival), rows(seats, 2, page.gap), strict=True):
                self._row(page, row, sitting.game, hand, seat, result.scores[seat])
        total = FRect(area.x, area.bottom + page.gap, area.w, 62)
        panel(page, total, lit=True)
        lead = better(first.game.rules) * (mine - theirs)
        points = counted(abs(lead), "point")
        outcome = f"You did {points} better." if lead > 0 else f"You did {points} worse."
        words = f"Over both hands: you {signed(mine)}, {name} {signed(theirs)}.  "
        words += outcome if lead else "All square."
        page.text(words, *total.center, 24, weight="bold", align="centre", width=total.w - 24)
        room = draw_way_back(page, self.close)
        button(
            page,
            "review-this-hand",
            FRect(room.right - 520, room.y, 240, room.h),
            "Review this hand",
            self._review,
            "r",
        )
        place = FRect(room.right - 272, room.y, 272, room.h)
        button(page, "back-to-review", place, "Back to review", self.close, "enter", "main", 22)
        draw_bar(page, first.game, f"Hand {self._number + 1}  ·  Play their cards")

    def _row(self, page: Page, rect: FRect, game: Game, hand: Hand, seat: int, score: int) -> None:
        well(page, rect)
        head = FRect(rect.x + 8, rect.y + 8, rect.w - 28, min(84, rect.h * 0.42))
        size = head.h - 8
        page.portrait(portraits(game)[seat], head.x + 6, head.centery - size / 2, size)
        name = game.names().by_seat[seat]
        page.text(
            name, head.x + size + 18, head.centery, 24, weight="serif", width=head.w - size - 130
        )
        page.text(signed(score), head.right, head.centery, 40, weight="bold", align="right")
        dealt = sorted_cards(Cards.of(hand.deal.cards[seat]), self._first.person.sort, game.rules)
        room = FRect(rect.x + 14, head.bottom + 2, rect.w - 28, rect.bottom - head.bottom - 12)
        draw_cards(page, room, dealt)

    def _review(self) -> None:
        self.app.go.review(self._second, 0)
