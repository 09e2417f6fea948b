"""After the game: the standings, Gin's bonuses or the settlement, and another game."""

import math
from random import Random

from pygame import FRect

from rummy.sitting.portraits import portraits
from rummy.sitting.sitting import Sitting
from rummy.ui.kit import timing
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import button, columns, pill, rows, rule, well
from rummy.ui.paint import glyphs, theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.results.score_sheet import draw_score_sheet, split_for_sheet
from rummy.wording.phrases import figure, signed

_CONFETTI = (theme.GOLD, theme.TEXT, theme.WARNING, theme.NEW, theme.BETTER)


class GameEnd(Scene):
    def __init__(self, app: Host, sitting: Sitting, celebrate: bool = False) -> None:
        super().__init__(app)
        self.sitting = sitting
        self._standings = sitting.game.standings
        self._began = -math.inf
        if celebrate and self._standings.winner == sitting.seat:
            app.sound("game_won")
            self._began = -math.inf if app.settings.reduced_motion else app.now

    def update(self) -> bool:
        return self.app.now - self._began < timing.CELEBRATION

    def compose(self, page: Page) -> None:
        sitting, game = self.sitting, self.sitting.game
        winner = self._standings.winner
        assert winner is not None
        body, sheet = split_for_sheet(page, len(game.seats))
        words = sitting.names.say(winner, "You win the game!", "{name} wins the game")
        page.text(
            words,
            body.x,
            body.y + page.tall(20, 30),
            page.tall(32, 40),
            theme.GOLD,
            "serif",
            width=body.w,
        )
        top = body.y + page.tall(46, 72)
        area = FRect(body.x, top, body.w, body.bottom - top)
        (self._gin_bonuses if game.rules.variant.knocking else self._places)(page, area)
        draw_score_sheet(page, sheet, sitting)
        draw_dock(page)
        row = page.actions
        kept = "Kept, marked as assisted." if sitting.helped else "Kept with your past games."
        page.text(
            "" if self.app.store.folder.trouble else kept, row.x, row.centery, 20, theme.MUTED
        )
        button(
            page,
            "change-the-game",
            FRect(row.right - 490, row.y, 224, row.h),
            "Change the game",
            self.app.go.setup,
        )
        button(
            page,
            "play-again",
            FRect(row.right - 250, row.y, 250, row.h),
            "Play again",
            self._play_again,
            "Enter",
            "main",
            22,
        )
        button(
            page, "review", FRect(row.right - 676, row.y, 170, row.h), "Review", self._review, "R"
        )
        draw_top_bar(page, self.app, sitting)
        if self.update():
            self._confetti(page, (self.app.now - self._began) / timing.CELEBRATION)

    def _places(self, page: Page, area: FRect) -> None:
        standings, game = self._standings, self.sitting.game
        merits, settlement = standings.merits, standings.settlement
        seats = sorted(range(len(merits)), key=lambda seat: -merits[seat])
        area.h = min(area.h, 190 * len(seats))
        for seat, rect in zip(seats, rows(area, len(seats), page.tall(6, 12)), strict=True):
            place, y = 1 + sum(merit > merits[seat] for merit in merits), rect.centery
            colour, size = theme.GOLD if place == 1 else theme.TEXT, min(112, rect.h - 20)
            well(page, rect, place == 1)
            pill(page, str(place), rect.x + 36, y, colour, height=36)
            page.portrait(portraits(game)[seat], rect.x + 70, y - size / 2, size)
            x, right = rect.x + size + 90, rect.right - 80
            won = sum(r.outcome != "blocked" and r.seat == seat for r in game.results)
            times = {0: "Never went out", 1: "Went out once", 2: "Went out twice"}.get(
                won, f"Went out {won} times"
            )
            room = right - x - (190 if settlement else 70)
            page.text(self.sitting.names.by_seat[seat], x, y - 13, 28, colour, "serif", width=room)
            page.text(times, x, y + 18, 18, theme.MUTED, width=room)
            figures = [(figure(standings.totals[seat]), "points")]
            if settlement:
                figures.insert(0, (signed(settlement[seat]), "chips"))
            for number, word in figures:
                page.text(
                    number, right, y - 11, 48 if rect.h > 100 else 32, colour, "bold", "centre", 116
                )
                page.text(
                    word, right, y + (26 if rect.h > 100 else 18), 18, theme.MUTED, align="centre"
                )
                right -= 128

    def _gin_bonuses(self, page: Page, area: FRect) -> None:
        standings, game = self._standings, self.sitting.game
        final = standings.final or ()
        area.h = min(area.h, 560)
        places = columns(area, 2)[:: 1 if self.sitting.seat == 0 else -1]
        for seat, (bonus, rect) in enumerate(
            zip([standings.columns[0].bonus(s, game.rules) for s in (0, 1)], places, strict=True)
        ):
            colour = theme.GOLD if seat == standings.winner else theme.TEXT
            well(page, rect, seat == standings.winner)
            size = rect.h * 0.22
            page.portrait(portraits(game)[seat], rect.centerx - size / 2, rect.y + 20, size)
            page.text(
                self.sitting.names.by_seat[seat],
                rect.centerx,
                rect.y + size + 44,
                28,
                colour,
                "serif",
                "centre",
                rect.w - 24,
            )
            lines = (
                ("Points", str(standings.totals[seat])),
                (
                    f"Boxes: {standings.columns[0].hands_won[seat]} × {game.rules.box_bonus}",
                    signed(bonus.boxes),
                ),
                ("Game bonus", signed(bonus.game)),
                ("Shutout", signed(bonus.shutout)),
            )
            top = rect.y + size + 72
            *places_of_lines, total = rows(
                FRect(rect.x + 28, top, rect.w - 56, rect.bottom - 20 - top), 5, 0
            )
            for (label, points), line in zip(lines, places_of_lines, strict=True):
                page.text(label, line.x, line.centery, 22, theme.MUTED)
                page.text(
                    points if points != "0" else "–",
                    line.right,
                    line.centery,
                    24,
                    weight="bold",
                    align="right",
                )
            rule(page, total.x, total.y, total.w, 2, theme.MUTED)
            page.text("Final total", total.x, total.centery + 4, 24, weight="serif")
            page.text(str(final[seat]), total.right, total.centery + 4, 40, colour, "bold", "right")

    def _confetti(self, page: Page, done: float) -> None:
        chance = Random(1)
        for n in range(70):
            x, late, sway = chance.random(), chance.random(), chance.random()
            fallen = (done * 1.7 - late * 0.7) * (page.height + 60) - 30
            size = 18 + n % 3 * 7
            place = FRect(x * page.width + 26 * math.sin(done * 9 + sway * 6), fallen, size, size)
            if place.colliderect(page.rect):
                page.drawing(glyphs.pip(n % 4, 0.5, 0.5, 0.9, _CONFETTI[n % 5]), place, size)

    def _review(self) -> None:
        self.app.go.review(self.sitting, len(self.sitting.game.hands) - 1)

    def _play_again(self) -> None:
        game = self.sitting.game
        self.app.store.deal(game.rules, game.seats)
        self.app.go.game()
