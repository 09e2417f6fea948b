"""Players and Game: which game, against whom, and for how long."""

from functools import partial

from pygame import FRect

from rummy.rules.dealing import cards_dealt
from rummy.rules.options import OPTIONS
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Segments,
    Text,
    heading,
    icon,
)
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import panel
from rummy.ui.paint import theme
from rummy.ui.screens.setup.deal import deal_button
from rummy.ui.screens.setup.draft import Draft, changed
from rummy.ui.screens.setup.game_tiles import game_tiles
from rummy.ui.screens.setup.house_rules import HouseRules, remark
from rummy.ui.screens.setup.number import NumberDialog
from rummy.ui.screens.setup.people import People
from rummy.ui.screens.setup.seat_tiles import SeatTiles
from rummy.wording.phrases import clean_name, counted
from rummy.wording.position import goal

_ROOMY = 500  # the height from which the games have their mottoes


class Setup(Sheet):
    def __init__(self, app: Host, preset: str) -> None:
        super().__init__(app)
        self._draft = Draft(app.store, preset)

    def compose(self, page: Page) -> None:
        app, draft = self.app, self._draft
        people = Button("people", "People", lambda: app.open(People(app)), icon="people")
        back = "Back to the table" if app.store.sitting else "Back"
        body = self.heading(page, "Players and Game", back, people)
        page.shortcut(partial(app.go.help, draft.rules, len(draft.seats.chairs)), "f1")
        if not draft.obstacle:
            page.announce(f"{draft.rules.variant.name} for {len(draft.seats.chairs)} players.")
            page.announce("Enter deals, and Tab goes through the choices.")
        gap, seats = page.tall(6, 16), SeatTiles(app, draft.seats)
        games = game_tiles(page, draft, mottoes=body.h > _ROOMY)
        tiles = Drawn(seats.draw, page.tall(164, 204) if body.h > _ROOMY else 150)
        choices = Column([self._length(), Grow(self._house_rules(page))], gap)
        dealing = Column([Grow(deal_button(app, draft, 60)), self._facts()], 4)
        foot = Row([Grow(choices, 3), Grow(dealing, 2)], page.wide(12, 20))
        parts = [Grow(games), self._above_seats(page, seats), tiles, foot]
        Column(parts, gap).draw(page, body)

    def _above_seats(self, page: Page, tiles: SeatTiles) -> Block:
        seats, words = self._draft.seats, "No computer player can see your cards."
        if self.app.store.would_displace(self._draft.preset):
            words = "Dealing moves your unfinished game to Past games."
        elif seats.people > 1:
            words = "You share this screen, and each hand is hidden until its turn."
        said = remark(page, self._draft) or Text(words, 18, theme.MUTED)
        add = None
        if (place := seats.place_for_person) is not None:
            seat = partial(tiles.choose_person, place)
            add = Button("add-person", "Add a person", seat, icon="plus")
        return Row([heading("Players", 24), Grow(said), add], 16)

    def _length(self) -> Block:
        rules = self._draft.rules
        usual = rules.variant.usual_targets
        chosen = (
            "deals" if rules.deals else str(rules.target) if rules.target in usual else "target"
        )
        options = [(str(target), str(target)) for target in usual]
        options.append(("target", f"{rules.target}…" if chosen == "target" else "Other…"))
        if "deals" in rules.variant.options:
            options.append(
                ("deals", f"{counted(rules.deals, 'hand')}…" if rules.deals else "Fixed hands…")
            )
        lengths = Segments("length", options, chosen, self._choose_length, "Play to")
        return Row([heading("Play to", 24), Grow(lengths)], 16)

    def _choose_length(self, length: str) -> None:
        rules = self._draft.rules
        if length.isdecimal():
            self._draft.set("target", int(length))
            return
        title, number, step = (
            ("How many hands?", rules.deals or 5, 1)
            if length == "deals"
            else ("Play to what score?", rules.target, 25)
        )
        numbers, choose = OPTIONS[length].numbers, partial(self._draft.set, length)
        self.app.open(NumberDialog(self.app, title, number, numbers, step, choose))

    def _house_rules(self, page: Page) -> Block:
        draft, rules = self._draft, self._draft.rules

        def ground(page: Page, rect: FRect) -> None:
            page.control(Control("house-rules", "House rules", rect, self._open_house_rules))
            panel(page, rect)
            if page.hovers(rect):
                page.box(rect, 16, "#FFFFFF0F", theme.MUTED)

        def differences(page: Page, rect: FRect) -> None:
            """In as many words as fit."""
            names = changed(rules)
            ways = (
                " ".join(map(rules.describe, names))
                or f"The standard rules of {rules.variant.name}",
                f"Changed: {', '.join(OPTIONS[name].label for name in names)}",
                f"Changed: {counted(len(names), 'rule')}",
            )
            words = next((w for w in ways if page.measure(w, 16, "regular") <= rect.w), ways[-1])
            Text(words, 18, theme.MUTED, wrap=False).draw(page, rect)

        named = f": {clean_name(draft.table_name)}" if draft.table_name else ""
        title = Text(f"House rules{named}", 22, weight="serif", wrap=False)
        lines = Column([title, Drawn(differences, 22)], -2, centred=True)
        return Panel(Row([Grow(lines), icon("right")]), (16, page.tall(3, 12)), ground)

    def _open_house_rules(self) -> None:
        self.app.open(HouseRules(self.app, self._draft))

    def _facts(self) -> Block:
        draft = self._draft
        dealt = f"{cards_dealt(draft.rules, len(draft.seats.chairs))} cards each"
        first = dealt if draft.seed is None else f"Game {draft.seed}"
        return Text(f"{first}  ·  {goal(draft.rules)}", 18, weight="semibold", align="centre")
