"""One person's statistics, level, practice and past games, which all come from the kept games."""

from datetime import date
from functools import partial
from itertools import takewhile
from typing import Literal, TypeAlias

from pygame import FRect

from rummy.coach.level import standing
from rummy.game.game import LEVELS
from rummy.rules.options import VARIANTS
from rummy.sitting.notes import FIRST_PERSON
from rummy.sitting.portraits import known_portrait
from rummy.storage.history import Found, History
from rummy.storage.statistics import charted, chosen, record
from rummy.storage.summaries import PEOPLE_ONLY
from rummy.task import Task
from rummy.ui.kit.page import Page
from rummy.ui.kit.people import Someone, WhoDialog
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import button, segments
from rummy.ui.paint import theme
from rummy.ui.screens.history.chart import draw_chart
from rummy.ui.screens.history.figures import draw_figures
from rummy.ui.screens.history.level import draw_level
from rummy.ui.screens.history.past_games import PastGames
from rummy.ui.screens.history.practice import draw_practice
from rummy.wording.people import told_apart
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
    def __init__(
        self, app: Host, preset: str, person: str = FIRST_PERSON, tab: Tab = "statistics"
    ) -> None:
        super().__init__(app)
        self._history, self._past = History(app.store.folder), PastGames(app)
        self._person, self._preset, self._apart, self._showing = person, preset, False, tab
        self._level: str | None = None
        self._task: Task[Found] | None = None
        self._count()
        self._filter()

    def _count(self) -> None:
        """Go through every game."""
        self._counted = self._history.read
        self._by_person, self._damaged = self._history.by_person(), self._history.damaged

    def _filter(self) -> None:
        theirs = self._by_person.get(self._person, {})
        self._past.show({name: g for name, g in theirs.items() if self._history.is_kept(name)})
        self._met_people = any(game.level == PEOPLE_ONLY for game in theirs.values())
        self._set_apart = len(chosen(theirs, self._preset, self._level, apart=True))
        if self._showing == "statistics":
            self._games = chosen(theirs, self._preset, self._level, self._apart)
        else:  # a game with hints says nothing of level, but its slips are worth practising
            self._games = chosen(
                theirs, self._preset, None, False if self._showing == "level" else None
            )
        self._record, self._charted = record(list(self._games.values())), charted(self._games)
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
                self._filter()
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

    def scroll(self, steps: int) -> None:
        self._past.scroller.scroll(steps)

    def _chose(self) -> None:
        """What was being reviewed may no longer be on show."""
        self._stop()
        self._filter()

    def _choose_person(self, person: str) -> None:
        self._person, self._level = person, None
        self._chose()

    def _choose_tab(self, tab: Tab) -> None:
        self._showing = tab
        self._chose()

    def _choose_game(self, preset: str) -> None:
        self._preset = preset
        self._chose()

    def _choose_level(self, level: str | None) -> None:
        self._level = level
        self._chose()

    def _choose_apart(self, apart: bool) -> None:
        self._apart = apart
        self._chose()

    def _people(self) -> dict[str, Someone]:
        """The first person and those with games, by today's names where the settings have them."""
        known, looks = self.app.settings.people, {}
        for id_ in dict.fromkeys((*known, *self._by_person)):
            if id_ in known and (id_ in (FIRST_PERSON, self._person) or id_ in self._by_person):
                looks[id_] = known[id_].name, known_portrait(known[id_].portrait)
            elif id_ in self._by_person:
                latest = next(reversed(self._by_person[id_].values()))
                looks[id_] = latest.name, known_portrait(latest.portrait)
        names = told_apart([name for name, _ in looks.values()])
        return {
            id_: Someone(id_, name, portrait, partial(self._choose_person, id_))
            for (id_, (_, portrait)), name in zip(looks.items(), names, strict=True)
        }

    def compose(self, page: Page) -> None:
        people = self._people()
        several = len(people) > 1 and self._person in people
        body = self.heading(page, "" if several else "Your games")
        width = page.wide(480, 560)
        tabs = FRect(body.right - 156 - width, body.y - page.tall(55, 69), width, 50)
        if several:
            self._person_button(page, FRect(body.x, tabs.y + 3, 0, 44), people)
        segments(page, tabs, "tab", _TABS, self._showing, self._choose_tab)
        if remark := self._remark():
            page.text(remark, body.x, body.bottom - 11, 18, theme.TEXT, "regular", width=body.w)
            body.h -= 30
        if self._showing == "games":
            self._past.draw(page, body)
            return
        line = FRect(body.x, body.y, body.w, 50)
        games = [(preset, variant.name) for preset, variant in VARIANTS.items()]
        segments(page, line, "game", games, self._preset, self._choose_game, "Game")
        below = FRect(body.x, line.bottom + page.gap, body.w, body.h - line.h - page.gap)
        waiting = len(self._grades) < len(self._charted)
        if self._showing == "level":
            draw_level(page, below, self._standing, VARIANTS[self._preset], waiting)
        elif self._showing == "practice":
            pile = self.app.store.practice.pile(self._person, self._games, date.today())
            draw_practice(page, below, self.app, self._preset, self._person, pile, waiting)
        else:
            self._statistics(page, below)

    def _statistics(self, page: Page, rect: FRect) -> None:
        top = self._filters(page, FRect(rect.x, rect.y - page.gap / 2, rect.w, 50)) + page.gap
        tiles = FRect(rect.x, top, rect.w, page.tall(120, 140))
        draw_figures(page, tiles, self._record, VARIANTS[self._preset])
        top, lost = tiles.bottom + page.gap, [sum(grade.lost) for grade in self._grades]
        empty = "Finish a hand, and your progress is charted here."
        if self._charted:
            empty = "Reviewing your hands."
        draw_chart(page, FRect(rect.x, top, rect.w, rect.bottom - top), lost, empty)

    def _person_button(self, page: Page, rect: FRect, people: dict[str, Someone]) -> None:
        person = people[self._person]
        page.title = f"Games of {person.name}"
        page.portrait(person.portrait, rect.x, rect.y, rect.h)
        place = FRect(rect.x + 52, rect.y, min(296, page.measure(person.name, 20, "bold") + 64), 44)
        ask = partial(WhoDialog, self.app, "Whose games?", list(people.values()))
        button(
            page,
            "person",
            place,
            person.name,
            lambda: self.app.open(ask()),
            icon="down",
            spoken=f"Whose games: {person.name}",
        )

    def _filters(self, page: Page, line: FRect) -> float:
        """Returns their bottom."""
        left = FRect(line.x, line.y, line.w * 0.58, line.h)
        right = FRect(left.right + page.gap / 2, left.y, line.w - left.w - page.gap / 2, line.h)
        levels = [(None, "Any level"), *((level, level.title()) for level in LEVELS)]
        levels += [(PEOPLE_ONLY, "People")] * self._met_people
        segments(page, left, "level", levels, self._level, self._choose_level, "Against")
        # So that a player whose games were all helped sees where they have gone.
        apart = (
            f"Helped or replayed ({self._set_apart})" if self._set_apart else "Helped or replayed"
        )
        kinds = ((False, "Played straight"), (True, apart))
        segments(page, right, "apart", kinds, self._apart, self._choose_apart)
        return left.bottom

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
