"""After a hand: every hand face up with its sum, the melds, and the score. It waits."""

from functools import partial

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.groups import draw_groups
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import button, columns, panel, rows, rule, well
from rummy.ui.paint import theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.results.melds import draw_melds, fit_melds
from rummy.ui.screens.results.score_sheet import draw_score_sheet, split_for_sheet
from rummy.ui.screens.results.sums import SeatSum, seat_sum
from rummy.wording.events import headline
from rummy.wording.phrases import chips, figure
from rummy.wording.results import gin_sum, hand_news, totals_sentence

_MOST_BESIDE_SHEET = 4  # seats
_MOST_MELDED_BESIDE_SHEET = 44  # cards
_MOST_IN_HALF_A_ROW = 9  # cards
_PLAIN_TILE = 32  # melds that need more room to be this wide take it from the hands
_LEAST_ROW, _TALLEST_ROW = 58, 220


class HandEnd(Scene):
    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    @property
    def _crowded(self) -> bool:
        """The cards then need the score sheet's room, and a line of totals stands for it."""
        game = self.sitting.game
        melded = sum(len(meld.row) for meld in game.table.melds)
        return len(game.seats) > _MOST_BESIDE_SHEET or melded > _MOST_MELDED_BESIDE_SHEET

    def compose(self, page: Page) -> None:
        sitting, game = self.sitting, self.sitting.game
        table, result = game.table, game.results[-1]
        body, y = page.body, page.body.y + page.tall(20, 28)
        body, sheet = (body, None) if self._crowded else split_for_sheet(page, game)
        room = body.w if sheet else self._totals(page, body.right, y) - body.x - 12
        words = headline(result, game.rules, sitting.names)
        page.title = f"The end of hand {len(game.hands)}"
        page.announce(f"{words}.")
        page.text(words, body.x, y, page.tall(30, 38), weight="serif", width=room)
        top = body.y + page.tall(46, 62)
        if news := hand_news(table, game.hand.standings, sitting.names):
            page.text(news, body.x, top + 9, 22, theme.GOLD, "bold", width=body.w)
            page.announce(news)
            top += page.tall(30, 36)
        page.announce(totals_sentence(game.standings, sitting.names))
        self._cards(page, FRect(body.x, top, body.w, body.bottom - top))
        if sheet:
            draw_score_sheet(page, sheet, sitting)
        draw_dock(page)
        self.draw_actions(page, page.actions)
        draw_top_bar(page, self.app, sitting)

    def _cards(self, page: Page, area: FRect) -> None:
        """The hands, and under them the melds or Gin's arithmetic."""
        game, lines, gap = self.sitting.game, self._seat_lines(), page.tall(6, 12)
        table, result, knocking = game.table, game.results[-1], game.rules.variant.knocking
        most = area.h - (_LEAST_ROW + gap) * len(lines)
        melds = fit_melds(table.melds, area.w, min(most, area.h * (0.4 - 0.05 * len(lines))))
        if melds.width < _PLAIN_TILE:
            melds = fit_melds(table.melds, area.w, most, _PLAIN_TILE)
        under = 62 if knocking else melds.height
        area.h = min(area.h - under - (gap if under else 0), _TALLEST_ROW * len(lines))
        sums = [seat_sum(table, result, seat) for seat in range(len(game.seats))]
        right = max(page.wide(124, 140), *(page.measure(s.working, 16) + 22 for s in sums))
        for seats, line in zip(lines, rows(area, len(lines), gap), strict=True):
            for seat, rect in zip(seats, columns(line, len(seats), gap), strict=True):
                self._row(page, rect, seat, sums[seat], right)
        below = FRect(area.x, area.bottom + gap, area.w, under)
        if knocking:
            panel(page, below)
            words = gin_sum(table, result)
            page.text(words, *below.center, 24, weight="bold", align="centre", width=below.w - 24)
        elif table.melds:
            draw_melds(page, below, melds, self.sitting)

    @property
    def _seats(self) -> list[int]:
        count = len(self.sitting.game.seats)
        return [(self.sitting.seat + n) % count for n in range(count)]

    def _seat_lines(self) -> list[list[int]]:
        """At a crowded table two seats share a line, unless one has many cards."""
        held = self.sitting.game.results[-1].cards
        lines: list[list[int]] = []
        for seat in self._seats:
            if self._crowded and len(held[seat]) <= _MOST_IN_HALF_A_ROW:
                halves = (ln for ln in lines if len(held[ln[0]]) <= _MOST_IN_HALF_A_ROW)
                if line := next((line for line in halves if len(line) == 1), None):
                    line.append(seat)
                    continue
            lines.append([seat])
        return lines

    def _totals(self, page: Page, right: float, y: float) -> float:
        """Returns its left edge."""
        sitting = self.sitting
        totals = {seat: figure(sitting.game.standings.totals[seat]) for seat in self._seats}
        widths = [page.measure(total, 20, "bold") + 42 for total in totals.values()]
        width = sum(widths) + 68
        rect = FRect(right - width, y - 20, width, 40)
        page.control(
            Control("score-sheet", "Score sheet", rect, partial(self.app.go.score_sheet, sitting))
        )
        page.describe(rect, totals_sentence(sitting.game.standings, sitting.names))
        page.box(rect, 10, theme.HIGHLIGHT if page.hovers(rect) else theme.PAPER)
        page.text("Total", rect.x + 12, y, 20, theme.INK, "bold")
        x = rect.x + 66
        for (seat, total), length in zip(totals.items(), widths, strict=True):
            page.portrait(sitting.portraits[seat], x, y - 15, 30)
            page.text(total, x + 33, y, 20, theme.INK, "bold")
            x += length
        return rect.x

    def _row(self, page: Page, rect: FRect, seat: int, shown: SeatSum, right: float) -> None:
        well(page, rect, shown.lit)
        names = self.sitting.names.by_seat
        cards = [f"{g.caption}: {chips(g.cards)}." for g in shown.groups if g.cards]
        said = " ".join(cards) or "Went out."
        page.describe(rect, f"{names[seat]}. {said} {shown.figure}: {shown.working}.")
        words = [word for name in names for word in name.split()]
        left = min(
            164, max(page.wide(80, 110), *(page.measure(w, 17, "serif") + 16 for w in words))
        )
        self._who(page, FRect(rect.x, rect.y, left, rect.h), seat)
        pad = 12 if rect.h > 110 else 5
        place = FRect(rect.x + left, rect.y + pad, rect.w - left - right - 10, rect.h - 2 * pad)
        if any(group.cards for group in shown.groups):
            draw_groups(page, place, shown.groups)
        else:
            page.text("Went out", place.x + 8, place.centery, 24, theme.GOLD, "serif")
        rule(page, rect.right - right, rect.y + rect.h * 0.14, 1, rect.h * 0.72, theme.WELL_EDGE)
        x, size = rect.right - right / 2, 48 if rect.h > 110 else 30
        colour = theme.GOLD if shown.lit else theme.TEXT
        page.text(shown.figure, x, rect.centery - 12, size, colour, "bold", "centre", right - 12)
        y = rect.centery + size / 2
        page.text(shown.working, x, y, 18, theme.MUTED, align="centre", width=right - 20)

    def _who(self, page: Page, rect: FRect, seat: int) -> None:
        """A whole name comes before a portrait."""
        name = self.sitting.names.by_seat[seat]
        lines = page.wrap(name, rect.w - 10, 17, "serif")[: int(rect.h // 19)]
        size = min(72, rect.w - 24, rect.h - 19 * len(lines) - 18)
        size = size if size >= 20 else 0
        top = rect.centery - (size + 19 * len(lines) + (4 if size else 0)) / 2
        if size:
            page.portrait(self.sitting.portraits[seat], rect.centerx - size / 2, top, size)
        for n, line in enumerate(lines):
            y, large = top + size + (13 if size else 10) + 19 * n, size > 50 and len(lines) == 1
            page.text(
                line,
                rect.centerx,
                y,
                22 if large else 17,
                theme.TEXT,
                "serif",
                "centre",
                rect.w - 8,
            )

    def draw_actions(self, page: Page, row: FRect) -> None:
        sitting, game = self.sitting, self.sitting.game
        place = FRect(row.right - 250, row.y, 250, row.h)
        if game.over:
            words = "That was the last hand."
            onward = Answer("see-the-result", "See the result", self._show_result)
        else:
            dealer = game.hand.referee.next_dealer(game.table)
            words = sitting.names.say(
                dealer, "You deal the next hand.", "{name} deals the next hand."
            )
            onward = Answer("next-hand", "Next hand", self._next_hand)
        review = FRect(place.x - 216, row.y, 200, row.h)
        look = partial(self.app.go.review, sitting, len(game.hands) - 1, onward)
        button(page, "review", review, "Review", look, "r")
        button(page, onward.id, place, onward.label, onward.action, "enter", "main", 22)
        page.text(words, row.x, row.centery, 20, theme.MUTED, width=review.x - row.x - 16)

    def _next_hand(self) -> None:
        self.sitting.next_hand()
        self.app.go.game()

    def _show_result(self) -> None:
        self.app.go.game_end(self.sitting)
