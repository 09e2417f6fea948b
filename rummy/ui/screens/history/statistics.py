"""One person's statistics, level, practice and past games, which all come from the kept games."""

from datetime import date
from functools import partial
from itertools import takewhile
from typing import Literal, TypeAlias

from rummy.coach.level import standing
from rummy.game.game import LEVELS
from rummy.rules.options import VARIANTS
from rummy.storage.history import Found, History
from rummy.storage.people import Profile
from rummy.storage.statistics import charted, chosen, latest_stages, record
from rummy.storage.summaries import PEOPLE_ONLY
from rummy.task import Task
from rummy.ui.kit.blocks import Block, Column, Grow, Row, Segments, Text
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Page
from rummy.ui.kit.people import Someone, WhoDialog, chooser, everyone, plain_choices
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroll import Scroll
from rummy.ui.kit.sheet import Sheet
from rummy.ui.screens.history.chart import chart
from rummy.ui.screens.history.figures import figures
from rummy.ui.screens.history.level import level
from rummy.ui.screens.history.past_games import PastGames
from rummy.ui.screens.history.practice import practice
from rummy.wording.phrases import printable

Tab: TypeAlias = Literal["statistics", "level", "practice", "games"]

_TABS: tuple[tuple[Tab, str], ...] = (
    ("statistics", "Statistics"),
    ("level", "Your level"),
    ("practice", "Practice"),
    ("games", "Past games"),
)
_REVIEWED_AT_ONCE = 5  # hands


class Statistics(Sheet):
    def __init__(self, app: Host, preset: str, person: str = "", tab: Tab = "statistics") -> None:
        super().__init__(app)
        self._history, self._past = History(app.store.folder), PastGames(app, self._ask_seat)
        self._person = app.settings.player(preset, person).id
        self._preset, self._showing = preset, tab
        self._level = ""  # any
        self._task: Task[Found] | None = None
        self._count()

    def _count(self) -> None:
        """Go through every game."""
        history, owner = self._history, self.app.settings.owner
        self._counted, self._damaged = history.read, history.damaged
        self._theirs = history.games_of(self._person, owner)
        listed = history.games_of("", owner) | self._theirs
        self._past.show({name: game for name, game in listed.items() if history.is_kept(name)})
        self._filter()

    def _filter(self) -> None:
        against = self._level if self._showing == "statistics" else ""
        practising = self._showing == "practice"
        self._games = chosen(self._theirs, self._preset, against)
        if practising:  # a slip is worth practising in any hand of theirs, counted or not
            stages = latest_stages(self._theirs).items()
            self._games = {name: game for name, game in stages if game.preset == self._preset}
        self._record = record(list(self._games.values()))
        self._charted = charted(self._games, helped_too=practising)
        reviewed = takewhile(lambda hand: hand[1] in self._games[hand[0]].grades, self._charted)
        self._grades = [self._games[name].grades[hand] for name, hand in reviewed][::-1]
        self._standing = standing(self._grades) if self._showing == "level" else None

    def _next_task(self) -> Task[Found] | None:
        if self._history.unread:
            return Task(self._history.reading())
        waiting = [(name, n) for name, n in self._charted if n not in self._games[name].grades]
        if self._showing == "games" or not waiting:
            return None
        name = waiting[0][0]
        hands = [hand for other, hand in waiting if other == name][:_REVIEWED_AT_ONCE]
        return Task(self._history.reviewing(name, self._games[name].seat, hands))

    def update(self) -> bool:
        history, finished = self._history, self._task is not None and self._task.done
        if self._task and finished:
            history.add(self._task.result())
            self._task = None
            # Counting and saving cost more with every game read, so they are done ever less often.
            if not history.unread or history.read > self._counted * 1.5:
                if history.read != self._counted:
                    history.save()
                self._count()
        self._task = self._task or self._next_task()
        if finished and not self._task:
            history.save()
        return finished or self._task is not None

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def leave(self) -> None:
        self._stop()
        self._history.save()

    def _chose(self) -> None:
        """A filter has changed, so stop reviewing hands that may no longer be on show."""
        self._stop()
        self._filter()
        self.scrolling = Scroll()

    def _choose_person(self, person: Profile) -> None:
        self._person, self._level = person.id, ""
        self._past.turn_to(0)
        self._count()
        self._chose()

    def _choose_tab(self, tab: Tab) -> None:
        self._showing = tab
        self._chose()

    def _choose_game(self, preset: str) -> None:
        self._preset = preset
        self._chose()

    def _choose_level(self, level: str) -> None:
        self._level = level
        self._chose()

    def _ask_seat(self, name: str) -> None:
        owner = self.app.settings.owner
        seats = [
            Someone(str(side.seat), side.name, "", partial(self._claim, name, side.seat), "right")
            for side in self._history.sides(name)
            if side.opened or not owner(side.person)
        ]
        words = "The game will then count in your statistics, level and practice."
        self.app.open(WhoDialog(self.app, "Which player were you?", seats, words, "seat"))

    def _claim(self, name: str, seat: int) -> None:
        store = self.app.store
        self.leave()
        try:
            store.claim(store.folder.root / name, seat, self._person)
        except (ValueError, OSError) as error:
            self.app.open(Notice(self.app, "That game can’t be opened", f"{name}: {error}"))
        self._history = History(store.folder)
        self._count()

    def compose(self, page: Page) -> None:
        tabs = Segments("tab", _TABS, self._showing, self._choose_tab)
        body = self.heading(page, "Your games", "Back", tabs)
        remark = Text(words, 18) if (words := self._remark()) else None
        parts = [self._filters(page), Grow(self._shown(page)), remark]
        Column(parts, page.gap).draw(page, body)

    def _shown(self, page: Page) -> Block:
        if self._showing == "games":
            return self._past.block(page)
        variant, waiting = VARIANTS[self._preset], len(self._grades) < len(self._charted)
        if self._showing == "level":
            shown = level(page, self._standing, variant, waiting)
        elif self._showing == "practice":
            pile = self.app.store.practice.pile(self._person, self._games, date.today())
            shown = practice(page, self.app, self._preset, self._person, pile, waiting)
        else:
            empty = "Finish a hand without help, and your progress is charted here."
            good = [sum(g.good) / sum(g.moves) for g in self._grades if any(g.moves)]
            progress = chart(good, "Reviewing your hands." if self._charted else empty)
            shown = Column([figures(page, self._record, variant), Grow(progress)], page.gap)
        return self.scrolling.of(shown)

    def _filters(self, page: Page) -> Block | None:
        """Whose games are on show, of which kind, and against whom."""
        people, filters = everyone(self.app, self._choose_person), []
        if len(people) > 1:
            filters.append(chooser(self.app, "person", "Whose games?", people, self._person))
            page.title = f"Games of {filters[0].label}"
        if self._showing != "games":
            names = {preset: variant.name for preset, variant in VARIANTS.items()}
            games = plain_choices(names, self._choose_game, self._preset)
            filters.append(chooser(self.app, "game", "Which game?", games, self._preset))
        if self._showing == "statistics":
            names = {"": "Against anyone"} | {each: f"Against {each.title()}" for each in LEVELS}
            if self._level == PEOPLE_ONLY or len(people) > 1:
                names[PEOPLE_ONLY] = "Against people only"
            levels = plain_choices(names, self._choose_level, self._level)
            filters.append(chooser(self.app, "level", "Against whom?", levels, self._level))
        return Row(filters, 8) if filters else None

    def _remark(self) -> str:
        history = self._history
        if self._showing == "practice" and (trouble := self.app.store.practice.trouble):
            return printable(trouble)
        if history.unread:
            return f"Reading your games: {history.unread} to go."
        if history.trouble:
            return printable(f"The folder of your past games can’t be read: {history.trouble}.")
        if history.unreadable:
            count, first = len(history.unreadable), history.unreadable[0]
            return printable(f"Files skipped because they can’t be read ({count}): {first}")
        if self._damaged:
            count, first = len(self._damaged), self._damaged[0]
            return printable(f"Files skipped because they are damaged ({count}): {first}")
        if self._showing in ("level", "practice") and len(self._grades) < len(self._charted):
            return f"Going over your hands: {len(self._charted) - len(self._grades)} to go."
        return ""
