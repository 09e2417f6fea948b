"""After the game: who won and with what, an opponent's remark, and another game."""

import math
from functools import partial

from pygame import FRect

from rummy.sitting.chairs import chairs_of
from rummy.sitting.feats import melds_of
from rummy.sitting.portraits import Mood
from rummy.sitting.sitting import Sitting
from rummy.ui.kit import timing
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    described,
    portrait,
)
from rummy.ui.kit.page import Page, Point
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.trophy import new_trophy
from rummy.ui.paint import theme
from rummy.ui.screens.menus.bars import draw_dock, draw_top_bar
from rummy.ui.screens.results import fanfare
from rummy.ui.screens.results.rivalry import Rivalry
from rummy.ui.screens.results.standings import bonuses, places
from rummy.wording import game_end, results
from rummy.wording.phrases import chips
from rummy.wording.regulars import rung

_LONGEST_NAME = 10  # on a button


class GameEnd(Scene):
    def __init__(self, app: Host, sitting: Sitting, celebrate: bool = False) -> None:
        super().__init__(app)
        game = sitting.game
        assert game.standings.winner is not None
        self.sitting, self._winner = sitting, game.standings.winner
        self._won = self._winner in sitting.people
        self._hand = fanfare.shown_hand(game, self._winner)
        self._melds = melds_of(game.hands[self._hand].state.table, self._winner)
        seat = self._winner if self._won else sitting.seat
        self._rivalry = Rivalry(app.store, sitting, seat)
        self._person = chairs_of(game)[seat].person
        self._began = -math.inf
        if celebrate and self._won:
            app.sound("game_won")
            self._began = -math.inf if app.settings.reduced_motion else app.now

    @property
    def celebrating(self) -> bool:
        return self.app.now - self._began < timing.CELEBRATION

    def update(self) -> bool:
        return self._rivalry.update() or self.celebrating

    def leave(self) -> None:
        self._rivalry.stop()

    def press(self, page: Page, point: Point) -> None:
        self._began = -math.inf
        super().press(page, point)

    def key(self, page: Page, key: str) -> None:
        # Enter opened this screen, so a second Enter only skips the celebration, and does not deal.
        only_skips, self._began = self.celebrating and key == "enter", -math.inf
        if not only_skips:
            super().key(page, key)

    def compose(self, page: Page) -> None:
        standings, names = self.sitting.game.standings, self.sitting.names
        why = results.why_won(standings, names)
        page.title = "The end of the game"
        said = results.winner_sentence(standings, names), results.totals_sentence(standings, names)
        for sentence in filter(None, (*said, why)):
            page.announce(sentence)
        if self._won:
            light = page.body.inflate(-page.body.w * 0.45, -page.body.h * 0.6)
            page.shadow(light.move(0, -page.body.h * 0.14), 60, 70, "#FFE29A30")
        story = self._story()
        parts = [
            self._cry(page),
            Text(why, align="centre") if why else None,
            Grow(self._cards()),
            Text(story, page.tall(20, 22), weight="semibold", align="centre") if story else None,
            Row(self._panels(page), page.gap, "centre"),
        ]
        self.scrolling.draw(page, page.body, Column(parts, page.tall(2, 10)))
        draw_dock(page, *self._actions())
        draw_top_bar(page, self.app, self.sitting)
        if self.celebrating:
            fanfare.draw_confetti(page, (self.app.now - self._began) / timing.CELEBRATION)

    def _cry(self, page: Page) -> Block:
        game, colour = self.sitting.game, theme.MAIN_BUTTON[0] if self._won else theme.TEXT
        cry = game_end.cry(self._winner, self._won, self.sitting.names)
        size = page.tall(44, 68) if self._won and len(cry) < 20 else page.tall(36, 48)
        lines = [
            Text(cry, size, colour, "serif", "centre", wrap=False),
            Text(game_end.margin(game.standings), page.tall(22, 28), weight="bold", align="centre"),
        ]
        words = Column(lines, -8, centred=True)
        return fanfare.between_laurels(page, words) if self._won else words

    def _cards(self) -> Block:
        if not self._melds:
            return portrait(self.sitting.portraits[self._winner], 84, "pleased")
        fan = partial(fanfare.draw_fan, melds=self._melds, since=self.app.now - self._began)
        return described(Drawn(fan, 84), ". ".join(map(chips, self._melds)))

    def _story(self) -> str:
        game, names = self.sitting.game, self.sitting.names
        return game_end.won_with(game.results, self._hand, self._winner, self._melds, names)

    def _panels(self, page: Page) -> list[Block | None]:
        """The figures come first, and the parting word where there is room beside them."""
        sitting, standings = self.sitting, self.sitting.game.standings
        panels: list[Block | None] = []
        two = len(sitting.game.seats) == 2
        if two:
            panels.append(Grow(self._rivalry.block(page), 1, page.wide(250, 290)))
        if standings.columns:
            panels.append(bonuses(sitting))
        elif not two or standings.settlement or len(sitting.people) > 1:
            panels.append(places(page, sitting))
        if trophies := self._rivalry.trophies:
            panels.append(
                Grow(new_trophy(page, trophies, page.tall(72, 110)), 1, page.wide(250, 310))
            )
        with_word = [self._parting_word(page), *panels]
        return with_word if Row(with_word, page.gap).width(page) <= page.body.w else panels

    def _parting_word(self, page: Page) -> Block | None:
        """From the computer that did best, if one played."""
        sitting, game = self.sitting, self.sitting.game
        computers = [seat for seat in range(len(game.seats)) if seat not in sitting.people]
        if not computers or not self.app.settings.table_talk:
            return None
        seat = max(computers, key=lambda n: (n == self._winner, game.standings.merits[n]))
        name, regular = sitting.names.by_seat[seat], sitting.regulars[seat]
        # The number of games played picks the line, so the same one never comes twice running.
        turn = len(self._rivalry.wins or ())
        words = game_end.parting_word(regular, self._won, turn) if turn else " "
        mood: Mood = "rueful" if self._won else "pleased"
        face = portrait(sitting.portraits[seat], page.tall(84, 150), mood)
        bubble = Panel(Text(words, page.tall(20, 24), theme.BAR, "serif"), (14, 8), _bubble)
        who = f"{name}, {rung(regular).lower()}" if regular else name
        speech = Column([bubble, Text(who, 20, weight="serif", wrap=False)], 4, centred=True)
        said = described(Panel(Row([face, Grow(speech)], 20), (14, 8)), f"{name} says: {words}")
        return Grow(said, 2, page.wide(330, 400))

    def _actions(self) -> list[Block | None]:
        sitting, game, go = self.sitting, self.sitting.game, self.app.go
        rivals = [name for n, name in enumerate(sitting.names.by_seat) if n not in sitting.people]
        named = len(game.seats) == 2 and rivals and len(rivals[0]) <= _LONGEST_NAME
        again = f"Play {rivals[0]} again" if named else "Play again"
        stock = partial(go.stock, sitting, len(game.hands) - 1)
        climbed = self._won and len(game.seats) == 2 and any(sitting.regulars)
        ladder = partial(go.ladder, game.rules.preset, self._person)
        return [
            Button("score-sheet", "Score sheet", partial(go.score_sheet, sitting), "s"),
            Button("review", "Review", partial(go.review, sitting, None), "r"),
            None if self._won else Button("the-stock", "See the stock", stock, "k"),
            Grow(),
            Button("ladder", "The ladder", ladder, "l") if climbed else None,
            Button("play-again", again, self._play_again, "enter", "main"),
        ]

    def _play_again(self) -> None:
        game = self.sitting.game
        self.app.store.deal(game.rules, chairs_of(game))
        self.app.go.game()


def _bubble(page: Page, rect: FRect) -> None:
    tail = f'<path d="M16 0L0 10L16 20Z" fill="{theme.TEXT}"/>'
    page.drawing(tail, FRect(rect.x - 14, rect.centery - 10, 16, 20))
    page.box(rect, 14, theme.TEXT)
