"""The ladder: ten regulars on their steps, a word about the chosen one, and the trophy shelf."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from rummy.rules.options import Rules
from rummy.sitting.chairs import regular_chair
from rummy.storage.ladder import Rung, ladder, proposed
from rummy.storage.statistics import chosen
from rummy.storage.trophies import TROPHIES, earned
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    fixed,
    heading,
    portrait,
)
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.trophy import trophy_picture
from rummy.ui.kit.widgets import columns, glow, pill, well
from rummy.ui.paint import theme
from rummy.ui.screens.room.sheet import RoomSheet
from rummy.ui.screens.room.trophies import Trophies, won_first
from rummy.wording.position import goal
from rummy.wording.regulars import record_against, rung, way_of_playing

_STEP = 76  # the height of the lowest, which holds a name and two lines
_UNDER_CARD = 6  # how many of the lowest steps lie under the chosen regular's card
_SHELF, _ROOM_FOR_SHELF = 140, 620
_ON_SHELF = 8


class Ladder(RoomSheet):
    def __init__(self, app: Host, preset: str, person: str) -> None:
        super().__init__(app, preset, person)
        self.count()

    def count(self) -> None:
        super().count()
        self._rungs = ladder(chosen(self.games, self.preset).values())
        self._next = self._chosen = proposed(self._rungs)
        self._rules = self._rules_for_two()
        self._trophies = earned(self.games.values())

    def compose(self, page: Page) -> None:
        body = self.heading(page, "The ladder", "Back", self.person_chooser(), self.game_chooser())
        if not self.reading.done:
            Text("Counting your games.", 22, align="centre").draw(page, body)
            return
        page.announce(f"{self._next.title()} is next. You may sit down with anyone.")
        shelf = _SHELF if body.h >= _ROOM_FOR_SHELF else 0
        foot = FRect(body.x, body.bottom - (shelf or 44), body.w, shelf or 44)
        stairs = FRect(body.topleft, (body.w, foot.top - body.top - (40 if shelf else 6)))
        self._draw_stairs(page, stairs)
        if shelf:
            _legend().draw(page, FRect(body.x, stairs.bottom, body.w, 36))
            self._shelf().draw(page, foot)
        else:
            label = f"Trophies: {len(self._trophies)} of {len(TROPHIES)}"
            Row([Grow(_legend()), Button("trophies", label, self._open_trophies, "t")]).draw(
                page, foot
            )

    def _draw_stairs(self, page: Page, rect: FRect) -> None:
        """The chosen regular's card lies in the corner that the lower steps leave free."""
        places = columns(rect, len(self._rungs), 5)
        corner = FRect(rect.topleft, (places[_UNDER_CARD - 1].right - rect.x, 0))
        # Every card is as high as the highest, so that choosing one never moves the steps.
        corner.h = max(self._card(page, name).height(page, corner.w) for name in self._rungs)
        self._card(page, self._chosen).draw(page, corner)
        page.announce(f"{self._chosen.title()}. {way_of_playing(self._chosen)}")
        face = min(places[0].w - 12, page.tall(62, 92))
        spare = rect.h - _STEP - face - 4
        rise = min(spare / (len(places) - 1), (spare - corner.h - 6) / (_UNDER_CARD - 1))
        for n, (name, place) in enumerate(zip(self._rungs, places, strict=True)):
            high = _STEP + n * rise
            self._draw_step(page, FRect(place.x, rect.bottom - high, place.w, high), face, name)

    def _draw_step(self, page: Page, step: FRect, face: float, name: str) -> None:
        record, lit = self._rungs[name], name == self._chosen
        head = FRect(step.centerx - face / 2, step.y - face - 4, face, face)
        whole, choose = step.union(head), partial(setattr, self, "_chosen", name)
        said = [name.title(), rung(name), record_against(record.won, record.lost, record.starred)]
        page.control(
            Control(
                f"regular:{name}",
                ". ".join(said + ["Next"] * (name == self._next)),
                whole,
                choose,
                takes_enter=not lit,
                role="choice",
                chosen=lit,
            )
        )
        if lit:
            glow(page, step, 12)
        edge = theme.GOLD if lit else theme.TEXT if page.hovers(whole) else theme.BORDER
        page.box(step, 12, "#1B4A43" if record.won else theme.PANEL, edge, 3 if lit else 1)
        page.portrait(name, *head.topleft, face, "pleased" if lit else "calm")
        if record.won:
            _draw_badge(page, head, record)
        write = partial(page.text, x=step.centerx, align="centre", width=step.w - 4, spoken=False)
        colour = theme.GOLD if lit else theme.TEXT
        write(name.title(), y=step.y + 19, size=page.wide(20, 23), colour=colour, weight="serif")
        played = record.won or record.lost
        if played:
            won = theme.BETTER if record.won else theme.TEXT
            write(f"Won {record.won}", y=step.y + 42, size=17, colour=won)
            write(f"Lost {record.lost}", y=step.y + 62, size=17, colour=theme.MUTED)
        if name == self._next and (not played or step.h >= _STEP + 28):
            pill(page, "Next", step.centerx, step.bottom - 21, spoken=False)

    def _card(self, page: Page, name: str) -> Block:
        title = Row([heading(name.title(), page.tall(26, 32)), Text(rung(name), 18, theme.MUTED)])
        way = Text(way_of_playing(name), page.tall(18, 20))
        play = Button("play", f"Play {name.title()}", self._play, "enter", "main")
        length = Text(goal(self._rules), 16, theme.MUTED, "semibold", "centre")
        parts = [
            portrait(name, page.tall(84, 124), "pleased"),
            Grow(Column([title, way], 0, centred=True)),
            fixed(Column([play, length], 4, centred=True), page.wide(180, 200)),
        ]
        return Panel(Row(parts, page.wide(10, 18)), (page.wide(10, 16), page.tall(8, 14)))

    def _shelf(self) -> Block:
        def ground(page: Page, rect: FRect) -> None:
            page.control(Control("trophies", "Trophies", rect, self._open_trophies, key="t"))
            page.shortcut(self._open_trophies, "t")
            well(page, rect)
            if page.hovers(rect):
                page.box(rect, 16, "#FFFFFF0F", theme.MUTED)

        def draw_plank(page: Page, rect: FRect) -> None:
            page.box(rect, 3, ("#9A6A3C", "#5E3A1E"))

        shown, won = won_first(self._trophies)[:_ON_SHELF], self._trophies
        pictures = Row([Grow(trophy_picture(each, 84, each in won)) for each in shown], 0)
        colours = (theme.TEXT if each in won else theme.MUTED for each in shown)
        names = [
            Grow(Text(each.name, 17, colour, "semibold", "centre", spoken=""))
            for each, colour in zip(shown, colours, strict=True)
        ]
        tally = Text(f"{len(won)} of {len(TROPHIES)}. See all", 18, theme.MUTED)
        label = Column([heading("Trophies", 26), tally], 0, centred=True)
        shelf = Column([pictures, Drawn(draw_plank, 10), Grow(Row(names, 0))], 0)
        return Panel(Row([fixed(label, 136), Grow(shelf)], 4), (16, 8), ground)

    def _open_trophies(self) -> None:
        self.app.open(Trophies(self.app, self.preset, self.person.id))

    def _rules_for_two(self) -> Rules:
        """The person's own, but not a target that was proposed for a larger table."""
        rules = self.app.settings.rules_for(self.preset)
        if rules.target == self.app.settings.proposed_target(self.preset):
            return replace(rules, target=rules.variant.target_for(2))
        return rules

    def _play(self) -> None:
        if self.app.store.would_displace(self.preset):
            name = self._rules.variant.name
            words = f"Your unfinished game of {name} moves to Past games, to be played on later."
            deal = Answer("deal", "Deal", self._deal, "enter")
            self.app.open(Notice(self.app, f"Sit down with {self._chosen.title()}?", words, deal))
        else:
            self._deal()

    def _deal(self) -> None:
        settings, rules = self.app.settings, self._rules
        chairs = self.person.chair, regular_chair(self._chosen)
        # Replace the saved seats only if they are one person and one computer.
        if sorted(chair.human for chair in settings.chairs_for(self.preset)) == [False, True]:
            settings.seats[self.preset] = chairs
        settings.preset = rules.preset
        self.app.store.save_settings()
        self.app.store.deal(rules, chairs)
        self.app.go.game()


def _legend() -> Block:
    words = "From the gentlest to the strongest. Play anyone. A win with no hints earns a star."
    return Text(words, 17, theme.MUTED, "semibold")


def _draw_badge(page: Page, head: FRect, record: Rung) -> None:
    badge = FRect(head.right - 24, head.bottom - 28, 30, 30)
    page.box(badge, 15, theme.GOLD if record.starred else theme.BETTER, theme.BAR, 2)
    page.icon("star" if record.starred else "tick", *badge.center, theme.BAR, 19)
