"""The seats: who is playing, their score and their cards, in as much room as there is."""

from pygame import FRect

from rummy.game.game import LEVELS
from rummy.rules.points import table_points
from rummy.sitting.person import Person
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.rows import draw_fan
from rummy.ui.kit.widgets import panel, pill, rule
from rummy.ui.paint import theme
from rummy.ui.paint.lettering import SMALLEST_TEXT
from rummy.ui.screens.table import readout
from rummy.wording.phrases import counted, figure

FAN_FROM = 380  # a seat this wide has room for a fan of backs


class _Seat:
    def __init__(self, page: Page, person: Person, seat: int) -> None:
        view = person.view
        table = view.table
        self.page, self.portrait = page, person.portraits[seat]
        self.name = person.names.by_seat[seat]
        self.total, self.held = view.standings.totals[seat], table.held[seat]
        # No one game of Hollywood's three has this score.
        self.total_is = "in all" if view.rules.hollywood else "points"
        self.to_move = table.to_move == seat and not table.result
        self.deals = table.dealer == seat
        self.level = player.title() if (player := person.seats[seat].player) in LEVELS else ""
        self.score = FRect()  # where the total was written
        scoring = view.rules.variant.table_scores
        self.on_table = table_points(table.melds, seat, view.rules) if scoring else None
        self.held_colour = (
            theme.WARNING if self.held <= 2 and seat != person.names.you else theme.MUTED
        )

    def wide(self, rect: FRect) -> None:
        page, size = self.page, rect.h - 12
        panel(page, rect, rect.h / 2, self.to_move)
        page.portrait(self.portrait, rect.x + 6, rect.y + 6, size)
        upper, lower = rect.centery - 12, rect.centery + 15
        x, split = rect.x + size + 18, rect.right - 176
        page.text(self.name, x, upper, 24, weight="serif", width=split - 72 - x)
        page.text(self.level, x, lower, 18, theme.MUTED)
        self._figure(figure(self.total), self.total_is, split - 38, upper, lower)
        rule(page, split, rect.centery - 22, 1, 44)
        backs = min(self.held, 7)
        draw_fan(page, [None] * backs, rect.right - 120, rect.centery, min(34, size * 0.62), 8, 7)
        self._held(rect.right - 46, upper, lower)
        self._dealer(rect)

    def own(self, rect: FRect) -> None:
        page = self.page
        panel(page, rect, 20, self.to_move)
        size = 56 if rect.w > 170 else 44
        x = rect.x + size * 1.25 + 9
        if page.measure(self.name, SMALLEST_TEXT, "serif") <= rect.right - 8 - x:
            page.portrait(self.portrait, rect.x + size / 4, rect.y + 44 - size / 2, size)
        else:  # a long name needs the portrait's room
            x = rect.x + 12
        page.text(
            self.name,
            x,
            rect.y + (32 if self.to_move else 44),
            24,
            weight="serif",
            width=rect.right - 8 - x,
        )
        if self.to_move:
            page.text("Your turn", x, rect.y + 58, 18, theme.GOLD, "bold", width=rect.right - 6 - x)
        rule(page, rect.x + 16, rect.y + 82, rect.w - 32)
        self._figure(
            figure(self.total), self.total_is, rect.x + rect.w * 0.28, rect.y + 104, rect.y + 130
        )
        self._held(rect.x + rect.w * 0.72, rect.y + 104, rect.y + 130)
        if self.deals:
            pill(page, "Dealer", rect.centerx, rect.y - 1, theme.TEXT, height=20)

    def two_lines(self, rect: FRect) -> None:
        page, size = self.page, min(56, rect.h - 12, rect.w * 0.23)
        panel(page, rect, 16, self.to_move)
        page.portrait(self.portrait, rect.x + 7, rect.centery - size / 2, size)
        x, right = rect.x + max(size + 14, 62), rect.right - 12
        upper, lower = rect.centery - 11, rect.centery + 14
        total = figure(self.total)
        self.score = FRect(right - 56, rect.y, 68, rect.h)
        page.text(total, right, upper, 24, weight="bold", align="right")
        page.text(
            self.name,
            x,
            upper,
            22,
            weight="serif",
            width=right - x - page.measure(total, 24, "bold") - 8,
        )
        x = page.text(counted(self.held, "card"), x, lower, 17, self.held_colour)
        if self.on_table is None:
            page.text(self.level, right, lower, 16, theme.MUTED, "regular", "right", right - x - 4)
        else:
            page.text(
                f"+{self.on_table} on table",
                right,
                lower,
                17,
                theme.PEOPLE[self.portrait][0],
                align="right",
            )
        self._dealer(rect)

    def one_line(self, rect: FRect) -> None:
        page, y, size = self.page, rect.centery, min(36, rect.h - 6)
        panel(page, rect, 10, self.to_move)
        page.portrait(self.portrait, rect.x + 4, y - size / 2, size)
        x, right = rect.x + size + 9, rect.right - 10
        end = page.text(
            self.name, x, y, 18, weight="serif", width=right - 166 - x - 24 * self.deals
        )
        if self.deals:
            pill(page, "D", end + 13, y, theme.TEXT, height=20)
        page.text(counted(self.held, "card"), right - 98, y, 16, self.held_colour, align="right")
        page.text(
            f"+{self.on_table}", right - 54, y, 16, theme.PEOPLE[self.portrait][0], align="right"
        )
        self.score = FRect(right - 50, rect.y, 60, rect.h)
        page.text(figure(self.total), right, y, 20, weight="bold", align="right", width=50)

    def _figure(self, number: str, word: str, x: float, upper: float, lower: float) -> None:
        self.score = FRect(x - 34, upper - 16, 68, lower - upper + 28)
        self.page.text(number, x, upper, 28, weight="bold", align="centre", width=68)
        self.page.text(word, x, lower, 18, theme.MUTED, align="centre")

    def _held(self, x: float, upper: float, lower: float) -> None:
        colour = theme.TEXT if self.held_colour == theme.MUTED else self.held_colour
        self.page.text(str(self.held), x, upper, 28, colour, "bold", "centre")
        self.page.text(
            "card" if self.held == 1 else "cards", x, lower, 18, self.held_colour, align="centre"
        )

    def _dealer(self, rect: FRect) -> None:
        if self.deals:
            pill(
                self.page,
                "Dealer",
                rect.x + max(0, rect.h - 66) / 2 - 3,
                rect.bottom - 3,
                theme.TEXT,
                "left",
                19,
            )


def draw_seats(page: Page, person: Person, places: dict[int, FRect], show_scores: Action) -> None:
    # From the bottom up, so that a dealer's mark is not hidden by the seat below it.
    for number, rect in reversed(places.items()):
        seat = _Seat(page, person, number)
        if seat.on_table is not None:
            (seat.two_lines if rect.h >= 50 else seat.one_line)(rect)
        elif number == person.seat:
            seat.own(rect)
        else:
            (seat.wide if rect.w >= FAN_FROM else seat.two_lines)(rect)
        page.describe(rect, readout.seat(person, number))
        label = f"{seat.name}’s score"
        page.control(Control(f"score:{number}", label, seat.score, show_scores, tab_stop=False))
