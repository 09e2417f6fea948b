"""Players and Game: which game, against whom, and for how long."""

from functools import partial

from pygame import FRect

from rummy.game.game import LEVELS, Seat
from rummy.game.shuffle import SEEDS
from rummy.rules.cards import row
from rummy.rules.dealing import seating
from rummy.rules.options import OPTIONS, VARIANTS, Variant
from rummy.sitting.portraits import usual_portraits
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.rows import draw_fan
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import button, choice, columns, glow, panel, segments
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft
from rummy.ui.screens.setup.house_rules import HouseRules, house_rules
from rummy.ui.screens.setup.number import NumberDialog
from rummy.wording.phrases import counted
from rummy.wording.position import goal

_EMBLEMS = {
    "rummy": "5H 6H 7H",
    "traditional": "QC QD QS",
    "rummy500": "QH KH AH",
    "gin": "AC AD AS",
}


class Setup(Sheet):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._draft = Draft(app.store)
        self.fields = (self._draft.name,)

    def compose(self, page: Page) -> None:
        draft = self._draft
        body = self.heading(
            page, "Players and Game", "Back to the table" if self.app.store.sitting else ""
        )
        page.shortcut(self._help, "f1")
        if not self.app.store.sitting:
            button(
                page,
                "help",
                FRect(body.right - 130, body.y - page.tall(52, 66), 130, 44),
                "Help",
                self._help,
                icon="help",
                size=18,
            )
            learn = FRect(body.right - 462, body.y - page.tall(52, 66), 320, 44)
            button(
                page,
                "learn-to-play",
                learn,
                "New to this game? Learn to play",
                lambda: self.app.go.lesson(draft.preset),
                size=18,
            )
        elif self._displaces():
            words = "Dealing moves your unfinished game to Past games."
            page.text(
                words,
                body.right - 256,
                body.y - page.tall(30, 44),
                18,
                theme.TEXT,
                "regular",
                "right",
            )
        foot = FRect(body.x, body.bottom - page.tall(124, 148), body.w, page.tall(124, 148))
        seats = FRect(body.x, 0, body.w, page.tall(170, 204))
        seats.bottom = foot.y - page.tall(10, 20)
        heading = seats.y - page.tall(29, 32)
        games = FRect(body.x, body.y, body.w, heading - page.tall(29, 34) - body.y)
        for variant, rect in zip(
            VARIANTS.values(), columns(games, 4, page.wide(10, 16)), strict=True
        ):
            self._game(page, rect, variant)

        x = page.text("Opponents", body.x, heading, 24, weight="serif")
        page.text("None of them can see your cards.", x + 16, heading + 2, 18, theme.MUTED)
        name = FRect(body.right - 250, heading - 22, 250, 44)
        page.text("Your name", name.x - 14, heading, 24, weight="serif", align="right")
        self.draw_field(page, name, draft.name, "You")
        persons = usual_portraits(draft.opponents)
        for place, rect in enumerate(columns(seats, 5, page.wide(10, 16))[: draft.room_for]):
            if place < len(draft.opponents):
                self._opponent(page, rect, place, draft.opponents[place], persons[place])
            else:
                self._empty_seat(page, rect, place)

        left = FRect(foot.x, foot.y, foot.w * 0.6 - 8, 52)
        self._length(page, left)
        top = left.bottom + page.tall(8, 20)
        self._house_rules(page, FRect(left.x, top, left.w, foot.bottom - top))
        self._deal_button(
            page, FRect(left.right + 16, foot.y, foot.right - left.right - 16, foot.h)
        )

    def _game(self, page: Page, rect: FRect, variant: Variant) -> None:
        preset = variant.defaults.preset
        chosen = preset == self._draft.preset
        page.control(
            Control(
                f"game:{preset}",
                variant.name,
                rect,
                partial(self._draft.choose_game, preset),
                takes_enter=not chosen,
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
            row(_EMBLEMS[preset]),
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
        page.text(variant.motto, x, y + words * 0.5, align="centre", width=rect.w - 12)
        page.text(seating(variant), x, y + words * 0.76, 18, theme.MUTED, "regular", "centre")

    def _opponent(self, page: Page, rect: FRect, place: int, seat: Seat, person: str) -> None:
        draft, pad = self._draft, page.large(8, 12)
        panel(page, rect)
        levels = FRect(rect.x + pad, rect.bottom - pad - 93, rect.w - 2 * pad, 44)
        size = levels.y - rect.y - 2 * pad
        page.portrait(person, rect.x + pad, rect.y + pad, size)
        x = rect.x + pad + size + 10
        page.text(
            seat.name[:40],
            x,
            rect.y + pad + size / 2,
            24,
            weight="serif",
            width=rect.right - 38 - x,
        )
        for n, level in enumerate(LEVELS):
            cell = columns(levels.move(0, n // 2 * 49), 2, 5)[n % 2]
            page.box(cell, 9, theme.SUNK, theme.BORDER)
            choice(
                page,
                cell,
                f"level:{place}:{level}",
                level.title(),
                level == seat.player,
                partial(draft.set_level, place, level),
            )
        if len(draft.opponents) > 1:
            cross = FRect(rect.right - 44, rect.y, 44, 44)
            page.control(
                Control(
                    f"remove:{place}",
                    f"Remove {seat.name}",
                    cross,
                    partial(draft.remove_opponent, place),
                )
            )
            page.icon("cross", *cross.center, theme.TEXT if page.hovers(cross) else theme.MUTED, 20)

    def _empty_seat(self, page: Page, rect: FRect, place: int) -> None:
        page.control(Control(f"add:{place}", "Add a player", rect, self._draft.add_opponent))
        page.box(rect, 16, "#FFFFFF0F" if page.hovers(rect) else theme.WELL)
        page.box(rect, 16, edge="#9FD8BE8C", edge_width=1.5, dashed=True)
        page.box(
            FRect(rect.centerx - 28, rect.centery - 48, 56, 56), 28, edge=theme.MUTED, edge_width=2
        )
        page.icon("plus", rect.centerx, rect.centery - 20, size=28)
        page.text("Add a player", rect.centerx, rect.centery + 36, 20, align="centre")

    def _length(self, page: Page, rect: FRect) -> None:
        rules = self._draft.rules
        usual = (250, 500, 750) if rules.variant.spread_pile else (50, 100, 150)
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
        rules, standard = draft.rules, VARIANTS[draft.preset].defaults
        page.control(
            Control(
                "house-rules",
                "House rules",
                rect,
                lambda: self.app.open(HouseRules(self.app, draft)),
            )
        )
        panel(page, rect)
        if page.hovers(rect):
            page.box(rect, 16, "#FFFFFF0F", theme.MUTED)
        changed = [
            name for name in house_rules(rules) if getattr(rules, name) != getattr(standard, name)
        ]
        words = f"The standard rules of {VARIANTS[draft.preset].name}"
        if changed:
            more = f" And {len(changed) - 1} more." if len(changed) > 1 else ""
            words = OPTIONS[changed[0]].describe(getattr(rules, changed[0])) + more
        page.icon("right", rect.x + 28, rect.centery, theme.GOLD)
        page.text("House rules", rect.x + 50, rect.centery - 13, 22, weight="serif")
        page.text(
            words, rect.x + 50, rect.centery + 14, 18, theme.MUTED, "regular", width=rect.w - 62
        )
        page.text("Change", rect.right - 22, rect.centery - 12, 20, theme.GOLD, "bold", "right")

    def _deal_button(self, page: Page, rect: FRect) -> None:
        draft = self._draft
        variant, players = VARIANTS[draft.preset], len(draft.opponents) + 1
        button(
            page,
            "deal",
            FRect(rect.x, rect.y, rect.w, rect.h - 36),
            "Deal",
            self._deal,
            "Enter",
            "main",
            48,
        )
        facts = [
            f"{players} players",
            f"{variant.cards_dealt[players]} cards each",
            goal(draft.rules).lower(),
        ]
        if draft.seed is not None:
            facts[1] = f"game {draft.seed}"
        page.text("  ·  ".join(facts), rect.centerx, rect.bottom - 12, align="centre", width=rect.w)

    def _displaces(self) -> bool:
        room, preset = self.app.store, self._draft.preset
        game = room.sitting and room.sitting.game
        return room.has_paused(preset) or bool(
            game and game.rules.preset == preset and not game.over
        )

    def _help(self) -> None:
        self.app.go.help(self._draft.rules, len(self._draft.opponents) + 1)

    def _deal(self) -> None:
        if (self._draft.seed or 0) not in SEEDS:
            words = f"A game’s number is at most {SEEDS[-1]}. Change it under House rules."
            self.app.open(Notice(self.app, "That number is too large", words))
            return
        self._draft.deal()
        self.app.go.game()
