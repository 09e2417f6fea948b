"""Which screen follows which. Each is imported when it is first wanted, so that launch is quick."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rummy.game.file import load
from rummy.rules.options import Rules
from rummy.sitting.sitting import Sitting
from rummy.storage.practice import Slip
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Answer
from rummy.ui.kit.people import Someone, WhoDialog
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.screens.menus.lists import Entry, Menu


class Router:
    def __init__(self, app: Host) -> None:
        self._app = app

    def game(self, deal: bool = True) -> None:
        app = self._app
        app.start_over(self._for_game(deal))
        while app.store.notices:
            app.open(Notice(app, *app.store.notices.pop()))

    def _for_game(self, deal: bool) -> Scene:
        app, sitting = self._app, self._app.store.sitting
        if sitting is None:
            from rummy.ui.screens.setup.welcome import Welcome

            return Welcome(app)
        if sitting.game.over:
            from rummy.ui.screens.results.game_end import GameEnd

            return GameEnd(app, sitting)
        if sitting.game.table.result:
            from rummy.ui.screens.results.hand_end import HandEnd

            return HandEnd(app, sitting)
        from rummy.ui.screens.table.game import GameTable

        return GameTable(app, sitting, deal)

    def file(self, path: Path, own: bool = False) -> None:
        app = self._app
        try:
            app.store.open(load(path), own)
        except (ValueError, OSError) as error:
            app.open(Notice(app, "That file can’t be played", f"{path.name}: {error}"))
        else:
            self.game()

    def first_menu(self, preset: str) -> None:
        from rummy.ui.screens.setup.people import People

        app, settings = self._app, self._app.settings
        table = settings.rules_for(preset), len(settings.chairs_for(preset))
        entries = [
            Entry("statistics", "Statistics and past games", partial(self.statistics, preset)),
            Entry("practice", "Practice and your level", partial(self.practice, preset, "")),
            Entry("people", "People", lambda: app.open(People(app))),
            Entry("settings", "Settings", self.settings),
            Entry("help", "Help", partial(self.help, *table), "f1"),
            Entry(
                "full-screen", "Full screen", app.toggle_fullscreen, "f11", "", settings.fullscreen
            ),
            Entry("quit", "Quit", app.quit),
        ]
        app.open(Menu(app, "Menu", entries, left=False, key="f10"))

    def setup(self, preset: str | None = None) -> None:
        from rummy.ui.screens.setup.scene import Setup

        app, sitting = self._app, self._app.store.sitting
        usual = sitting.game.rules.preset if sitting else app.settings.preset
        app.open(Setup(app, preset or usual))

    def help(self, rules: Rules, players: int) -> None:
        from rummy.ui.screens.menus.help import Help

        self._app.open(Help(self._app, rules, players))

    def lesson(self, name: str) -> None:
        from rummy.ui.screens.table.lesson import LessonScene

        self._app.open(LessonScene(self._app, name))

    def settings(self) -> None:
        from rummy.ui.screens.menus.settings import SettingsScene

        self._app.open(SettingsScene(self._app))

    def statistics(self, preset: str, person: str = "") -> None:
        from rummy.ui.screens.history.statistics import Statistics

        self._app.open(Statistics(self._app, preset, person))

    def ladder(self, preset: str, person: str) -> None:
        from rummy.ui.screens.room.ladder import Ladder

        self._app.open(Ladder(self._app, preset, person))

    def daily(self, preset: str, person: str) -> None:
        from rummy.ui.screens.room.daily import Daily

        self._app.open(Daily(self._app, preset, person))

    def level(self, preset: str, person: str) -> None:
        from rummy.ui.screens.history.statistics import Statistics

        self._app.open(Statistics(self._app, preset, person, "level"))

    def practice(self, preset: str, person: str) -> None:
        from rummy.ui.screens.history.statistics import Statistics

        self._app.open(Statistics(self._app, preset, person, "practice"))

    def starters(self, preset: str, person: str, first: int) -> None:
        from rummy.ui.screens.review.puzzle import set_starter

        set_starter(self._app, preset, person, first)

    def slips(self, person: str, due: Sequence[tuple[str, Slip]]) -> None:
        from rummy.ui.screens.review.puzzle import set_slip

        set_slip(self._app, person, due)

    def score_sheet(self, sitting: Sitting) -> None:
        from rummy.ui.screens.results.score_sheet import ScoreSheet

        self._app.open(ScoreSheet(self._app, sitting))

    def hand_end(self, sitting: Sitting) -> None:
        from rummy.ui.screens.results.hand_end import HandEnd

        self._app.replace(HandEnd(self._app, sitting))

    def game_end(self, sitting: Sitting) -> None:
        from rummy.ui.screens.results.game_end import GameEnd

        self._app.replace(GameEnd(self._app, sitting, celebrate=True))

    def stock(self, sitting: Sitting, hand: int) -> None:
        from rummy.ui.screens.review.stock import WholeStock

        self._app.open(WholeStock(self._app, sitting, hand))

    def review(self, sitting: Sitting, hand: int | None, onward: Answer | None = None) -> None:
        from rummy.ui.screens.review.scene import Review
        from rummy.ui.screens.review.summary import GameSummary
        from rummy.ui.screens.review.waiting import Reviews

        app = self._app

        def show(alone: Sitting) -> None:
            reviews = Reviews(alone)
            app.open(
                GameSummary(app, reviews) if hand is None else Review(app, reviews, hand, onward)
            )

        def theirs(seat: int) -> None:
            show(Sitting(sitting.game, alone=seat))

        if len(sitting.people) == 1:
            show(sitting)
        else:
            names, faces = sitting.names.by_seat, sitting.portraits
            people = [
                Someone(str(n), names[n], faces[n], partial(theirs, n)) for n in sitting.people
            ]
            app.open(WhoDialog(app, "Whose review?", people))
