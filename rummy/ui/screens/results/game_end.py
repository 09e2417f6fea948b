"""After the game: the standings, Gin's bonuses or the settlement, and another game."""

import math
from functools import partial
from random import Random

from pygame import FRect

from rummy.sitting.chairs import chairs_of
from rummy.sitting.notes import PersonNotes
from rummy.sitting.sitting import Sitting
from rummy.ui.kit import timing
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.widgets import button, pill, rows, well
from rummy.ui.paint import glyphs, theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.results.bonuses import draw_bonuses
from rummy.ui.screens.results.score_sheet import draw_score_sheet, split_for_sheet
from rummy.wording.phrases import figure, signed
from rummy.wording.results import times_out, totals_sentence, why_won, winner_sentence

_CONFETTI = (theme.GOLD, theme.TEXT, theme.WARNING, theme.NEW, theme.BETTER)


class GameEnd(Scene):
    def __init__(self, app: Host, sitting: Sitting, celebrate: bool = False) -> None:
        super().__init__(app)
        self.sitting = sitting
        self._standings = sitting.game.standings
        self._began = -math.inf
        if celebrate and self._standings.winner in sitting.people:
            app.sound("game_won")
            self._began = -math.inf if app.settings.reduced_motion else app.now

    def update(self) -> bool:
        return self.app.now - self._began < timing.CELEBRATION

    def compose(self, page: Page) -> None:
        sitting, standings = self.sitting, self._standings
        body, sheet = split_for_sheet(page, sitting.game)
        words, y = winner_sentence(standings, sitting.names), body.y + page.tall(20, 28)
        page.text(words, body.x, y, page.tall(32, 40), theme.GOLD, "serif", width=body.w)
        page.title = "The end of the game"
        page.announce(words)
        page.announce(totals_sentence(standings, sitting.names))
        top = body.y + page.tall(46, 62)
        if why := why_won(standings, sitting.names):
            page.announce(why)
            top = page.paragraph(why, body.x, top - 4, body.w, 20) + 8
        area = FRect(body.x, top, body.w, body.bottom - top)
        if standings.columns:
            draw_bonuses(page, area, sitting)
        else:
            self._places(page, area)
        draw_score_sheet(page, sheet, sitting)
        draw_dock(page)
        self._actions(page, page.actions)
        draw_top_bar(page, self.app, sitting)
        if self.update():
            self._confetti(page, (self.app.now - self._began) / timing.CELEBRATION)

    def _actions(self, page: Page, row: FRect) -> None:
        sitting, game, go = self.sitting, self.sitting.game, self.app.go
        if not self.app.store.folder.trouble:
            helped = all(PersonNotes(game, seat).helped for seat in sitting.people)
            kept = "Kept, marked as helped." if helped else "Kept with your past games."
            page.text(kept, row.x, row.centery, 20, theme.MUTED)
        review = partial(go.review, sitting, None)
        button(page, "review", FRect(row.right - 676, row.y, 170, row.h), "Review", review, "r")
        place = FRect(row.right - 490, row.y, 224, row.h)
        button(page, "change-the-game", place, "Change the game", go.setup)
        place = FRect(row.right - 250, row.y, 250, row.h)
        button(page, "play-again", place, "Play again", self._play_again, "enter", "main", 22)

    def _places(self, page: Page, area: FRect) -> None:
        sitting, standings = self.sitting, self._standings
        merits, settlement = standings.merits, standings.settlement
        seats = sorted(range(len(merits)), key=lambda seat: -merits[seat])
        area.h = min(area.h, 190 * len(seats))
        for seat, rect in zip(seats, rows(area, len(seats), page.tall(6, 12)), strict=True):
            place, y = 1 + sum(merit > merits[seat] for merit in merits), rect.centery
            colour, size = theme.GOLD if place == 1 else theme.TEXT, min(112, rect.h - 20)
            well(page, rect, place == 1)
            pill(page, str(place), rect.x + 36, y, colour, height=36)
            page.portrait(sitting.portraits[seat], rect.x + 70, y - size / 2, size)
            x, right = rect.x + size + 90, rect.right - 80
            outs = sum(r.outcome != "blocked" and r.seat == seat for r in sitting.game.results)
            room = right - x - (190 if settlement else 70)
            page.text(sitting.names.by_seat[seat], x, y - 13, 28, colour, "serif", width=room)
            page.text(times_out(outs), x, y + 18, 18, theme.MUTED, width=room)
            unit = "against" if standings.rules.scoring == "penalty" else "points"
            figures = [(figure(standings.totals[seat]), unit)]
            if settlement:
                figures.insert(0, (signed(settlement[seat]), "chips"))
            said = ", ".join(f"{number} {word}" for number, word in figures)
            page.describe(
                rect, f"Place {place}: {sitting.names.by_seat[seat]}, {said}. {times_out(outs)}."
            )
            large, below = (48, 26) if rect.h > 100 else (32, 18)
            for number, word in figures:
                page.text(number, right, y - 11, large, colour, "bold", "centre", 116)
                page.text(word, right, y + below, 18, theme.MUTED, align="centre")
                right -= 128

    def _confetti(self, page: Page, done: float) -> None:
        chance = Random(1)
        for n in range(70):
            x, late, sway = chance.random(), chance.random(), chance.random()
            fallen = (done * 1.7 - late * 0.7) * (page.height + 60) - 30
            size = 18 + n % 3 * 7
            place = FRect(x * page.width + 26 * math.sin(done * 9 + sway * 6), fallen, size, size)
            if place.colliderect(page.rect):
                page.drawing(glyphs.pip(n % 4, 0.5, 0.5, 0.9, _CONFETTI[n % 5]), place, size)

    def _play_again(self) -> None:
        game = self.sitting.game
        self.app.store.deal(game.rules, chairs_of(game))
        self.app.go.game()
