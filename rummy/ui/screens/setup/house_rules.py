"""The named tables; every option of the chosen game, each with its sentence; and its number."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict
from pygame import FRect

from rummy.rules.dealing import cards_dealt
from rummy.rules.options import GROUPS, NamedTable, Value
from rummy.storage.settings import SavedTable
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import button, choice, columns, panel, segments, stepper
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft, changed, grouped
from rummy.ui.screens.setup.number import stepped
from rummy.ui.screens.setup.saved_tables import SavedTables
from rummy.wording.phrases import clean_name

_LABELS = 132  # the width of the headings at the left


class HouseRules(Sheet):
    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app)
        self._draft, self.fields = draft, (draft.number,)
        draft.remark = ""
        self._open(next(iter(grouped(draft.rules))))

    def _open(self, group: str) -> None:
        self._group, self._scroller = group, Scroller()

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def compose(self, page: Page) -> None:
        draft, gap = self._draft, page.tall(8, 14)
        body = self.heading(page, f"House rules for {draft.rules.variant.name}")
        line = FRect(body.x, body.y, body.w, 46)
        self._tables(page, line, "Tables", [(f"table:{t.id}", t) for t in draft.named_tables], 190)
        place = FRect(line.right - 182, line.y, 182, line.h)
        label = "Save or remove" if draft.saved_tables else "Save this table"
        button(page, "save-table", place, label, self._save_table, size=18)
        if saved := [(f"saved:{n}", table) for n, table in enumerate(draft.saved_tables)]:
            line = line.move(0, line.h + gap)
            self._tables(page, line, "Your own", saved, 0)
        tabs = FRect(body.x, line.bottom + 2 * gap, body.w * 0.5 - gap / 2, 50)
        self._tabs(page, tabs)
        self._remark(page, FRect(tabs.right + 16, tabs.y, body.right - tabs.right - 24, tabs.h))
        foot = FRect(body.x, body.bottom - 50, body.w, 50)
        top = tabs.bottom + gap
        self._options(page, FRect(body.x, top, body.w, foot.y - top), gap)
        x = page.text("Game number", foot.x, foot.centery, 22, weight="serif") + 14
        self.draw_field(page, FRect(x, foot.y, 210, 50), draft.number, "A new one each game")
        place = FRect(foot.right - 190, foot.y, 190, 50)
        button(page, "done", place, "Done", self.close, "enter", "main")

    def _save_table(self) -> None:
        self.app.open(SavedTables(self.app, self._draft))

    def _tables(
        self,
        page: Page,
        line: FRect,
        heading: str,
        tables: Sequence[tuple[str, NamedTable | SavedTable]],
        margin: float,
    ) -> None:
        """As many as fit. The list behind Save has all of the player's own."""
        page.text(heading, line.x, line.centery, 24, weight="serif")
        x = line.x + _LABELS - 20
        for id_, table in tables:
            name = clean_name(table.name)
            place = FRect(x, line.y, page.measure(name, 20, "bold") + 30, line.h)
            if place.right > line.right - margin:
                return
            page.box(place, 9, theme.SUNK, theme.BORDER)
            use = partial(self._draft.use, table)
            choice(page, place, id_, name, self._draft.in_force(table), use, "Table")
            x = place.right + 8

    def _tabs(self, page: Page, rect: FRect) -> None:
        rules, tabs = self._draft.rules, []
        for id_, names in grouped(rules).items():
            label, count = GROUPS[id_][0], len(changed(rules).keys() & names)
            tabs.append((id_, f"{label} ({count})" if count else label))
        segments(page, rect, "group", tabs, self._group, self._open, "Group of rules")

    def _remark(self, page: Page, rect: FRect) -> None:
        draft = self._draft
        words, colour = (
            (draft.obstacle, theme.WARNING) if draft.obstacle else (draft.remark, theme.TEXT)
        )
        if not words:
            return
        page.box(
            rect.inflate(16, 0), 11, theme.SUNK, theme.WARNING if draft.obstacle else theme.NEW
        )
        page.announce(words)
        page.describe(rect, words)
        lines = page.wrap(words, rect.w - 16, 18, "semibold")
        for n, line in enumerate(lines):
            page.text(line, rect.x + 8, rect.centery + (n - (len(lines) - 1) / 2) * 21, 18, colour)

    def _options(self, page: Page, rect: FRect, gap: float) -> None:
        rules, height = self._draft.rules, page.tall(104, 126)
        names = grouped(rules)[self._group]
        pairs = [names[n : n + 2] for n in range(0, len(names), 2)]
        for number, line in self._scroller.place(page, rect, len(pairs), height):
            line.size = rect.w if len(pairs) * height <= rect.h else line.w, height - gap
            for name, place in zip(pairs[number], columns(line, 2, gap), strict=False):
                self._option(page, place, name, asdict(rules)[name])

    def _option(self, page: Page, rect: FRect, name: str, value: Value) -> None:
        option, choose = self._draft.rules.variant.option(name), partial(self._choose, name)
        panel(page, rect, 14)
        inside = rect.inflate(-28, -page.tall(14, 24))
        width = page.wide(300, 350)
        place = FRect(inside.right - width, inside.y, width, 50)
        lines = page.wrap(option.label, inside.w - width - 8, 20, "serif")
        for n, line in enumerate(lines):
            y = place.centery + (n - (len(lines) - 1) / 2) * 23
            page.text(line, inside.x, y, 20, weight="serif", spoken=False)
        words = option.describe(value)
        page.text(words, inside.x, inside.bottom - 11, 18, theme.MUTED, "regular", width=inside.w)
        if option.numbers:
            self._number(page, place, name, value)
        else:
            segments(
                page,
                place,
                name,
                [(c.value, c.label) for c in option.choices],
                value,
                choose,
                option.label,
            )

    def _choose(self, name: str, value: Value) -> None:
        self._draft.set(name, value)
        self.app.say(self._draft.rules.describe(name))

    def _number(self, page: Page, place: FRect, name: str, value: Value) -> None:
        draft, option = self._draft, self._draft.rules.variant.option(name)
        choose = partial(self._choose, name)
        usual = cards_dealt(draft.rules, len(draft.seats.chairs)) if name == "hand_size" else None
        number = value if isinstance(value, int) else usual or option.numbers[-1]
        for other in option.choices:
            place.w -= 126
            beside = FRect(place.right + 8, place.y, 118, 50)
            page.box(beside, 11, theme.SUNK, theme.BORDER)
            chosen = value == other.value
            toggle = partial(choose, number if chosen else other.value)
            choice(
                page,
                beside.inflate(-6, -6),
                f"{name}:{other.value}",
                other.label,
                chosen,
                toggle,
                option.label,
            )
        step = max(1, min(25, len(option.numbers) // 20))
        middle = stepper(
            page,
            place,
            name,
            lambda way: choose(stepped(number, way, option.numbers, step)),
            option.label,
        )
        shown = str(number) if value == number or usual else "–"
        page.text(shown, *middle.center, 28, weight="bold", align="centre", spoken=False)
