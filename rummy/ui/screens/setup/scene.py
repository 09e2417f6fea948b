"""Players and Game: which game, against whom, and for how long."""

from functools import partial

from pygame import FRect

from rummy.rules.cards import row
from rummy.rules.dealing import cards_dealt, seating
from rummy.rules.options import OPTIONS, VARIANTS, Variant
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.rows import draw_fan
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import Kind, button, columns, glow, panel, segments
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft, changed
from rummy.ui.screens.setup.house_rules import HouseRules
from rummy.ui.screens.setup.number import NumberDialog
from rummy.ui.screens.setup.seat_dialog import SeatDialog
from rummy.ui.screens.setup.seat_tiles import draw_seats
from rummy.wording.people import UNNAMED
from rummy.wording.phrases import LONGEST_NAME, clean_name, counted
from rummy.wording.position import goal
from rummy.wording.table import motto


class Setup(Sheet):
    def __init__(self, app: Host, preset: str) -> None:
        super().__init__(app)
        self._draft = Draft(app.store, preset)
        self._names: dict[str, Field] = {}  # by person

    def _name_fields(self) -> dict[int, Field]:
        """By seat. One that is not being typed in shows the name that is kept."""
        fields = {}
        for place, chair in enumerate(self._draft.seats.chairs):
            if chair.human:
                blank = Field(f"name:{chair.person}", "This person’s name", "", LONGEST_NAME)
                fields[place] = field = self._names.setdefault(chair.person, blank)
                if field.id != self.focus:
                    shown = self._draft.seats.as_dealt[place].name
                    field.text = shown if chair.name == UNNAMED else clean_name(chair.name)
        self.fields = tuple(fields.values())
        return fields

    def typed(self, text: str) -> None:
        super().typed(text)
        self._keep_name()

    def key(self, page: Page, key: str) -> None:
        field = self.editing
        before = field and field.text
        super().key(page, key)
        if field and field.text != before:
            self._keep_name()

    def _keep_name(self) -> None:
        for place, field in self._name_fields().items():
            if field is self.editing:
                self._draft.seats.rename(place, clean_name(field.text) or UNNAMED)

    def compose(self, page: Page) -> None:
        body = self.heading(
            page, "Players and Game", "Back to the table" if self.app.store.sitting else ""
        )
        page.shortcut(self._help, "f1")
        y = body.y - page.tall(30, 44)
        if not self.app.store.sitting:
            self._links(page, body.right, y)
        elif self._displaces():
            words = "Dealing moves your unfinished game to Past games."
            page.text(words, body.right - 256, y, 18, theme.TEXT, "regular", "right")
        foot = FRect(body.x, body.bottom - page.tall(124, 148), body.w, page.tall(124, 148))
        seats = FRect(body.x, 0, body.w, page.tall(170, 204))
        seats.bottom = foot.y - page.tall(10, 20)
        heading = seats.y - page.tall(29, 32)
        games = FRect(body.x, body.y, body.w, heading - page.tall(29, 34) - body.y)
        tiles = columns(games, len(VARIANTS), page.wide(10, 16))
        for variant, rect in zip(VARIANTS.values(), tiles, strict=True):
            self._game(page, rect, variant)
        self._above_seats(page, FRect(body.x, heading - 22, body.w, 44))
        draw_seats(page, seats, self, self._draft, self._name_fields(), self._change_seat)
        left = FRect(foot.x, foot.y, foot.w * 0.6 - 8, 52)
        self._length(page, left)
        top = left.bottom + page.tall(8, 20)
        self._house_rules(page, FRect(left.x, top, left.w, foot.bottom - top))
        self._deal_button(
            page, FRect(left.right + 16, foot.y, foot.right - left.right - 16, foot.h)
        )

    def _links(self, page: Page, right: float, y: float) -> None:
        """What the top bar and its menu offer once there is a game."""
        go, preset = self.app.go, self._draft.preset
        links = (
            Answer("learn-to-play", "New to this game? Learn to play", partial(go.lesson, preset)),
            Answer("statistics", "Statistics", partial(go.statistics, preset)),
            Answer("settings", "Settings", go.settings),
            Answer("help", "Help", self._help),
        )
        widths = [page.measure(link.label, 18, "bold") + page.wide(32, 48) for link in links]
        x = right - sum(widths) - 8 * (len(links) - 1)
        for link, width in zip(links, widths, strict=True):
            button(page, link.id, FRect(x, y - 22, width, 44), link.label, link.action, size=18)
            x += width + 8

    def _choose_game(self, preset: str) -> None:
        if preset != self._draft.preset:
            self._draft.choose_game(preset)

    def _game(self, page: Page, rect: FRect, variant: Variant) -> None:
        preset = variant.defaults.preset
        chosen = preset == self._draft.preset
        page.control(
            Control(
                f"game:{preset}",
                variant.name,
                rect,
                partial(self._choose_game, preset),
                takes_enter=not chosen,
                role="choice",
                chosen=chosen,
            )
        )
        if chosen:
            glow(page, rect, 16)
            page.box(rect, 16, ("#1F7059", "#0F3F37"), theme.GOLD, 3)
            page.box(FRect(rect.right - 44, rect.y + 12, 32, 32), 16, theme.GOLD)
            page.icon("tick", rect.right - 28, rect.y + 28, theme.ON_GOLD, 20)
        else:
            panel(page, rect)
            if page.hovers(rect):
                page.box(rect, 16, "#FFFFFF0F", theme.MUTED)
        words = page.tall(84, 98)
        width = min(104, (rect.h - words - 24) / 1.45)
        draw_fan(
            page,
            row(variant.emblem),
            rect.centerx,
            rect.y + (rect.h - words) / 2 + 3,
            width,
            width * 0.52,
            11,
        )
        x, y = rect.centerx, rect.bottom - words
        page.text(
            variant.name,
            x,
            y + words * 0.2,
            page.tall(24, 28),
            theme.GOLD if chosen else theme.TEXT,
            "serif",
            "centre",
        )
        saying = motto(self.app.settings.rules_for(preset))
        page.text(saying, x, y + words * 0.5, align="centre", width=rect.w - 12)
        page.text(seating(variant), x, y + words * 0.76, 18, theme.MUTED, "regular", "centre")

    def _above_seats(self, page: Page, line: FRect) -> None:
        draft, add = self._draft, FRect(line.right - 186, line.y, 186, line.h)
        x = page.text("Players", line.x, line.centery, 24, weight="serif") + 16
        if words := draft.obstacle or draft.remark:
            colour = theme.WARNING if draft.obstacle else theme.NEW
            width = min(add.x - 12 - x, page.measure(words) + 24)
            page.box(FRect(x, line.y + 4, width, line.h - 8), 10, theme.SUNK, colour)
            page.announce(words)
            page.text(words, x + 12, line.centery, 18, colour, width=width - 22)
        else:
            words = "No computer player can see your cards."
            if draft.seats.people > 1:
                words = "You share this screen, and each hand is hidden until its turn."
            page.text(words, x, line.centery + 2, 18, theme.MUTED)
        if (place := draft.seats.place_for_person) is not None:
            seat = partial(self._add_person, place)
            button(page, "add-person", add, "Add a person", seat, size=18, icon="people")

    def _add_person(self, place: int) -> None:
        self._draft.seats.seat_person(place)
        self._change_seat(place)

    def _change_seat(self, place: int) -> None:
        self.app.open(SeatDialog(self.app, self._draft.seats, place))

    def _length(self, page: Page, rect: FRect) -> None:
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
        page.text("Play to", rect.x, rect.centery, 24, weight="serif")
        segments(
            page,
            FRect(rect.x + 100, rect.y, rect.w - 100, rect.h),
            "length",
            options,
            chosen,
            self._choose_length,
            "Play to",
        )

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
        self.app.open(
            NumberDialog(
                self.app,
                title,
                number,
                OPTIONS[length].numbers,
                step,
                partial(self._draft.set, length),
            )
        )

    def _house_rules(self, page: Page, rect: FRect) -> None:
        draft = self._draft
        rules = draft.rules
        page.control(Control("house-rules", "House rules", rect, self._open_house_rules))
        panel(page, rect)
        if page.hovers(rect):
            page.box(rect, 16, "#FFFFFF0F", theme.MUTED)
        named = draft.table_name
        said = [rules.describe(name) for name in changed(rules)]
        words = " ".join(said) or f"The standard rules of {rules.variant.name}"
        if page.measure(words, 16, "regular") > rect.w - 62:
            labels = [OPTIONS[name].label for name in changed(rules)]
            words = f"Changed: {', '.join(labels)}"
            if page.measure(words, 16, "regular") > rect.w - 62:
                words = f"{len(labels)} rules differ from the standard ones."
        page.icon("right", rect.x + 28, rect.centery, theme.GOLD)
        heading = f"House rules: {clean_name(named)}" if named else "House rules"
        page.text(heading, rect.x + 50, rect.centery - 13, 22, weight="serif", width=rect.w - 150)
        page.text(
            words, rect.x + 50, rect.centery + 14, 18, theme.MUTED, "regular", width=rect.w - 62
        )
        page.text("Change", rect.right - 22, rect.centery - 12, 20, theme.GOLD, "bold", "right")

    def _open_house_rules(self) -> None:
        self.app.open(HouseRules(self.app, self._draft))

    def _deal_button(self, page: Page, rect: FRect) -> None:
        draft, place = self._draft, FRect(rect.x, rect.y, rect.w, rect.h - 36)
        players = len(draft.seats.chairs)
        kind: Kind = "off" if draft.obstacle else "main"
        if draft.obstacle:
            page.box(place, 12, theme.SUNK)
        else:
            page.announce(f"{draft.rules.variant.name} for {players} players.")
            page.announce("Enter deals, and Tab goes through the choices.")
        button(page, "deal", place, "Deal", self._deal, "enter", kind, 48)
        facts = [
            f"{players} players",
            f"{cards_dealt(draft.rules, players)} cards each",
            goal(draft.rules),
        ]
        if draft.seed is not None:
            facts[1] = f"Game {draft.seed}"
        if page.measure("  ·  ".join(facts), 16) > rect.w:
            del facts[0]
        page.text("  ·  ".join(facts), rect.centerx, rect.bottom - 12, align="centre", width=rect.w)

    def _displaces(self) -> bool:
        store, preset = self.app.store, self._draft.preset
        game = store.sitting and store.sitting.game
        return store.has_paused(preset) or bool(
            game and game.rules.preset == preset and not game.over
        )

    def _help(self) -> None:
        self.app.go.help(self._draft.rules, len(self._draft.seats.chairs))

    def _deal(self) -> None:
        if words := self._draft.obstacle:
            mend = Answer("house-rules", "House rules", self._open_house_rules, "enter")
            self.app.open(Notice(self.app, "This game can’t be dealt", words, mend, "Back"))
            return
        self._draft.deal()
        self.app.go.game()
