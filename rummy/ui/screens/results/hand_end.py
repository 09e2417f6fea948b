"""After a hand: every hand face up with its sum, and the score sheet. It waits for the player."""

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.groups import draw_groups
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import button, panel, rows, rule, well
from rummy.ui.paint import theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.results.score_sheet import draw_score_sheet, split_for_sheet
from rummy.ui.screens.results.sums import SeatSum, gin_sum, seat_sum
from rummy.wording.events import headline


class HandEnd(Scene):
    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def compose(self, page: Page) -> None:
        sitting, game = self.sitting, self.sitting.game
        table, result = game.table, game.results[-1]
        body, sheet = split_for_sheet(page, len(game.seats))
        size, y = page.tall(30, 40), body.y + page.tall(20, 30)
        words = headline(result, game.rules, sitting.names)
        page.text(words, body.x, y, size, weight="serif", width=body.w)
        top = body.y + page.tall(46, 72)
        area = FRect(body.x, top, body.w, min(body.bottom - top, 230 * len(game.seats)))
        if game.rules.variant.knocking:
            area.h = min(area.h, body.bottom - top - 72)
            working = FRect(body.x, area.bottom + page.tall(8, 12), body.w, 62)
            panel(page, working)
            page.text(
                gin_sum(table, result),
                *working.center,
                24,
                weight="bold",
                align="centre",
                width=working.w - 24,
            )
        seats = [(sitting.seat + n) % len(game.seats) for n in range(len(game.seats))]
        for seat, rect in zip(seats, rows(area, len(seats), page.tall(6, 12)), strict=True):
            self._row(page, rect, seat, seat_sum(table, result, seat))
        draw_score_sheet(page, sheet, sitting)
        draw_dock(page)
        self.draw_actions(page, page.actions)
        draw_top_bar(page, self.app, sitting)

    def _row(self, page: Page, rect: FRect, seat: int, shown: SeatSum) -> None:
        well(page, rect, shown.lit)
        left, right = page.wide(92, 124), page.wide(128, 150)
        size = min(72, rect.h - 38)
        top = rect.centery - (size + 26) / 2
        page.portrait(self.sitting.portraits[seat], rect.x + (left - size) / 2, top, size)
        name = self.sitting.names.by_seat[seat]
        page.text(
            name,
            rect.x + left / 2,
            top + size + 15,
            24 if size > 60 else 18,
            weight="serif",
            align="centre",
            width=left - 10,
        )
        pad = 12 if rect.h > 110 else 6
        draw_groups(
            page,
            FRect(rect.x + left, rect.y + pad, rect.w - left - right - 24, rect.h - pad - 3),
            shown.groups,
        )
        rule(page, rect.right - right, rect.y + rect.h * 0.14, 1, rect.h * 0.72, theme.WELL_EDGE)
        x, size = rect.right - right / 2, 48 if rect.h > 100 else 32
        page.text(
            shown.figure,
            x,
            rect.centery - 13,
            size,
            theme.GOLD if shown.lit else theme.TEXT,
            "bold",
            "centre",
            right - 12,
        )
        page.text(
            shown.working,
            x,
            rect.centery + size / 2,
            18,
            theme.MUTED,
            align="centre",
            width=right - 10,
        )

    def draw_actions(self, page: Page, row: FRect) -> None:
        game, place = self.sitting.game, FRect(row.right - 250, row.y, 250, row.h)
        if game.over:
            words = "That was the last hand."
            onward = Answer("see-the-result", "See the result", self._show_result)
        else:
            dealer = game.hand.referee.next_dealer(game.table)
            words = self.sitting.names.say(
                dealer, "You deal the next hand.", "{name} deals the next hand."
            )
            onward = Answer("next-hand", "Next hand", self._next_hand)
        review = FRect(place.x - 216, row.y, 200, row.h)
        button(page, "review", review, "Review", lambda: self._review(onward), "R")
        button(page, onward.id, place, onward.label, onward.action, "Enter", "main", 22)
        page.text(words, row.x, row.centery, 20, theme.MUTED, width=row.w * 0.36)

    def _review(self, onward: Answer) -> None:
        self.app.go.review(self.sitting, len(self.sitting.game.hands) - 1, onward)

    def _next_hand(self) -> None:
        self.sitting.next_hand()
        self.app.go.game()

    def _show_result(self) -> None:
        self.app.go.game_end(self.sitting)
