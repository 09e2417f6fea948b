"""The deal of the day: the way to its table, the result beside Expert's, and the calendar."""

from datetime import date
from functools import partial

from pygame import FRect

from rummy.game.game import Game
from rummy.sitting import days
from rummy.sitting.sitting import Sitting
from rummy.storage.summaries import Summary, summarize
from rummy.storage.trophies import Trophy, brought_by
from rummy.task import Task
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Panel, Row, Text, fixed, portrait
from rummy.ui.kit.clipboard import copy
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.paint import theme
from rummy.ui.screens.review.steps import StepThrough
from rummy.ui.screens.review.waiting import Reviews
from rummy.ui.screens.room.calendar import Mark, Month
from rummy.ui.screens.room.day_result import day_result
from rummy.ui.screens.room.day_table import DayTable
from rummy.ui.screens.room.sheet import RoomSheet
from rummy.wording.days import for_a_friend, invitation, long_date


class Daily(RoomSheet):
    def __init__(self, app: Host, preset: str, person: str) -> None:
        super().__init__(app, preset, person)
        self._day = date.today()
        self._month = Month(self._day, self._choose_day)
        self._replaying: Task[Game] | None = None
        self._played_here: dict[str, Summary] = {}  # since the games were read
        self._shown: tuple[date, str, str] | None = None
        self.count()

    def count(self) -> None:
        super().count()
        if self._shown != (shown := (self._day, self.preset, self.person.id)):
            self._shown, self._copied, self._at_table = shown, False, False
            self._sitting = self.app.store.sit_to_day(self._day, self.preset, self.person)
            self.scrolling.first = 0
            self._look()

    def _choose_day(self, day: date) -> None:
        self._day = day
        self.count()

    def resume(self) -> None:
        if self._at_table:
            self._at_table, self.focus = False, None
            self._look()

    def _look(self) -> None:
        """See how far the day's hand has got, and set Expert to play it once it is over."""
        self._stop()
        game = self._sitting.game
        self._experts = days.experts_hand(game) if game.results else None
        self._trophies: list[Trophy] = []
        if game.results and not self._experts:
            self._replaying = Task(partial(days.play_as_expert, game))
        if game.hand.moves:
            summary = summarize(game)[0]
            self._played_here[summary.identity] = summary

    def _all_games(self) -> list[Summary]:
        owner = self.app.settings.owner
        here = [game for game in self._played_here.values() if owner(game.person) == self.person.id]
        return list({game.identity: game for game in (*self.games.values(), *here)}.values())

    def update(self) -> bool:
        app, busy = self.app, super().update() or self._replaying is not None
        if self._replaying and self.reading.done and (experts := self._replaying.peek()):
            days.note_experts_hand(self._sitting.game, experts)
            self._sitting.keep()
            self._look()
            self._trophies = brought_by(summarize(self._sitting.game)[0], self._all_games())
        while app.store.notices:
            app.open(Notice(app, *app.store.notices.pop()))
        return busy

    def _stop(self) -> None:
        if self._replaying:
            self._replaying.cancel()
        self._replaying = None

    def leave(self) -> None:
        super().leave()
        self._stop()

    def _marks(self) -> dict[date, Mark]:
        return {
            game.day.date: "starred" if game.starred else "played" if game.hands else "begun"
            for game in self._all_games()
            if game.day and game.preset == self.preset and not game.opened
        }

    def compose(self, page: Page) -> None:
        day, game = self._day, self._sitting.game
        title = "Today’s deal" if day == date.today() else f"{day.day} {day:%B}"
        body = self.heading(page, title, "Back", self.person_chooser(), self.game_chooser())
        foot = FRect(body.x, body.bottom - page.actions.h, body.w, page.actions.h)
        body.h -= foot.h + page.gap
        # The buttons come first, so that Tab need not go through a month to reach them.
        Row(self._actions(), page.wide(8, 12)).draw(page, foot)
        if game.results:
            see_stock = partial(self.app.go.stock, self._sitting, 0)
            left = day_result(page, self._sitting, self._experts, self._trophies, see_stock)
        else:
            left = self._invitation(page)
        month = self._month.block(page, self._marks(), day)
        parts = [Grow(self.scrolling.of(left)), fixed(month, page.wide(340, 400))]
        Row(parts, page.gap).draw(page, body)

    def _invitation(self, page: Page) -> Block:
        game = self._sitting.game
        words = invitation(game.rules.variant.name, begun=bool(game.hand.moves))
        page.announce(f"{long_date(self._day)}. {' '.join(words)}")
        lines = [
            portrait(days.OPPONENT, page.tall(80, 170), "pleased"),
            Text(long_date(self._day), page.tall(26, 34), theme.GOLD, "serif", "centre"),
            *(Text(sentence, page.tall(19, 22), align="centre") for sentence in words),
        ]
        return Panel(Column(lines, page.tall(2, 12), centred=True), (page.wide(16, 60), 8))

    def _actions(self) -> list[Block | None]:
        game, experts = self._sitting.game, self._experts
        if not game.results:
            label = "Carry on" if game.hand.moves else "Play this deal"
            return [Grow(), Button("play", label, self._play, "enter", "main", least=240)]
        review = partial(self.app.go.review, Sitting(game), 0)
        compared: list[Block] = []
        if experts:
            copying = "Copied" if self._copied else "Copy for a friend"
            compared = [
                Button("expert", "How Expert played", partial(self._watch, experts)),
                Button("copy", copying, partial(self._copy, experts), least=180),
            ]
        return [
            Button("review", "Review", review, "r"),
            Button("try-again", "Try again", self._try_again),
            *compared,
            Grow(),
            Button("done", "Done", self.close, "enter", "main", least=120),
        ]

    def _play(self) -> None:
        self._at_table = True
        self.app.open(DayTable(self.app, self._sitting, deal=True))

    def _try_again(self) -> None:
        game = days.deal_of(self._day, self.preset, self.person.chair)
        sitting = Sitting(game, sort=self.app.settings.sort, day=self._day)
        self.app.open(DayTable(self.app, sitting, deal=True))

    def _watch(self, experts: Game) -> None:
        sitting, place = Sitting(experts), days.parting(self._sitting.game, experts)
        sitting.names = experts.names()  # so that Expert is named, and not called "you"
        moves = 0 if place is None else place + 1
        self.app.open(StepThrough(self.app, Reviews(sitting), 0, moves))

    def _copy(self, experts: Game) -> None:
        game = self._sitting.game
        leads = days.lead(game), days.lead(experts)
        line = for_a_friend(self._day, game.rules.variant.name, *leads, self._sitting.helped)
        self._copied = copy(line)
        if self._copied:
            self.app.say(f"Copied: {line}")
        else:
            self.app.open(Notice(self.app, "It could not be copied", f"Here it is: {line}"))
