"""The named tables; every option of the chosen game, each with its sentence; and its number."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict
from pygame import FRect

from rummy.rules.dealing import cards_dealt
from rummy.rules.options import GROUPS, NamedTable, Value
from rummy.storage.settings import SavedTable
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
    fixed,
    heading,
)
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroll import Scroll
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import choice, stepper
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft, changed, grouped
from rummy.ui.screens.setup.number import NumberDialog, stepped
from rummy.ui.screens.setup.saved_tables import SavedTables
from rummy.wording.phrases import clean_name

_LATEST_SAVED = 3  # the list behind Save has the rest


def remark(page: Page, draft: Draft) -> Block | None:
    """Why the table can't be dealt, or else what the last choice changed besides itself."""
    if not (words := draft.obstacle or draft.remark):
        return None
    page.announce(words)
    colour = theme.WARNING if draft.obstacle else theme.NEW
    text = Text(words, page.wide(16, 18), colour, "semibold")
    return Panel(text, (12, 0), lambda page, rect: page.box(rect, 10, theme.SUNK, colour))


class HouseRules(Sheet):
    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app)
        self._draft, self.fields = draft, (draft.number,)
        draft.remark = ""
        self._open(next(iter(grouped(draft.rules))))

    def _open(self, group: str) -> None:
        self._group, self.scrolling = group, Scroll()

    def compose(self, page: Page) -> None:
        draft, gap = self._draft, page.tall(6, 14)
        label = "Save or remove" if draft.saved_tables else "Save this table"
        save = Button("save-table", label, lambda: self.app.open(SavedTables(self.app, draft)))
        body = self.heading(page, f"House rules for {draft.rules.variant.name}", "Back", save)
        tables: list[tuple[str, NamedTable | SavedTable]]
        tables = [(f"table:{table.id}", table) for table in draft.named_tables]
        tables += [(f"saved:{n}", t) for n, t in enumerate(draft.saved_tables[:_LATEST_SAVED])]
        names = grouped(draft.rules)[self._group]
        pairs = (self._pair(page, names[n : n + 2]) for n in range(0, len(names), 2))
        number = self.field(draft.number, "A new one each game", 220)
        done = Button("done", "Done", self.close, "enter", "main", least=190)
        parts = [
            Row([heading("Tables", 24), *(self._table(page, *table) for table in tables)], 6),
            Row([Grow(self._tabs(), 2, 330), Grow(remark(page, draft) or Block(), 5)]),
            Grow(self.scrolling.of(Column(list(pairs), gap))),
            Row([heading("Game number"), number, Grow(), done]),
        ]
        Column(parts, gap).draw(page, body)

    def _table(self, page: Page, id_: str, table: NamedTable | SavedTable) -> Block:
        use, name = partial(self._draft.use, table), clean_name(table.name)
        return _switch(page, id_, name, self._draft.in_force(table), use, "Table")

    def _tabs(self) -> Block:
        rules, tabs = self._draft.rules, []
        for id_, names in grouped(rules).items():
            label, count = GROUPS[id_][0], len(changed(rules).keys() & names)
            tabs.append((id_, f"{label} ({count})" if count else label))
        return Segments("group", tabs, self._group, self._open, "Group of rules")

    def _pair(self, page: Page, names: Sequence[str]) -> Block:
        """Side by side where the page is wide enough, and otherwise one under the other."""
        values = asdict(self._draft.rules)
        options = [Grow(self._option(page, name, values[name]), least=480) for name in names]
        alone = len(names) == 1 and page.wide(0, 1)
        return Row([*options, Grow(least=480) if alone else None], page.tall(6, 14))

    def _option(self, page: Page, name: str, value: Value) -> Block:
        option = self._draft.rules.variant.option(name)
        choices = [(each.value, each.label) for each in option.choices]
        control: Block = Segments(name, choices, value, partial(self._choose, name), option.label)
        if option.usual:
            control = self._usual_number(name, value)
        elif option.numbers:
            control = self._number(page, name, value)
        label = Text(option.label, 20, weight="serif", spoken="")
        top = Row([Grow(label), fixed(control, page.wide(320, 370))], 8)
        words = Text(option.describe(value), page.wide(17, 18), theme.MUTED)
        return Panel(Column([top, words], page.tall(2, 8)), (14, page.tall(6, 12)))

    def _choose(self, name: str, value: Value) -> None:
        self._draft.set(name, value)
        self.app.say(self._draft.rules.describe(name))

    def _usual_number(self, name: str, value: Value) -> Block:
        option, choose = self._draft.rules.variant.option(name), partial(self._choose, name)

        def pick(number: int | None) -> None:
            if number is None:
                now = value if isinstance(value, int) else option.usual[0]
                self.app.open(NumberDialog(self.app, option.label, now, option.numbers, 5, choose))
            else:
                choose(number)

        chosen = next((number for number in option.usual if number == value), None)
        other = None, f"{value}…" if chosen is None else "Other…"
        return Segments(
            name, [*((n, str(n)) for n in option.usual), other], chosen, pick, option.label
        )

    def _number(self, page: Page, name: str, value: Value) -> Block:
        draft, option = self._draft, self._draft.rules.variant.option(name)
        choose, step = partial(self._choose, name), max(1, min(25, len(option.numbers) // 20))
        usual = cards_dealt(draft.rules, len(draft.seats.chairs)) if name == "hand_size" else None
        number = value if isinstance(value, int) else usual or option.numbers[-1]

        def nudge(way: int) -> None:
            choose(stepped(number, way, option.numbers, step))

        def paint(page: Page, rect: FRect) -> None:
            middle = stepper(
                page, rect.inflate(0, page.actions.h - rect.h), name, nudge, option.label
            )
            shown = str(number) if value == number or usual else "–"
            page.text(shown, *middle.center, 28, weight="bold", align="centre", spoken=False)

        parts: list[Block] = [Grow(Drawn(paint, page.actions.h))]
        for other in option.choices:
            chosen, id_ = value == other.value, f"{name}:{other.value}"
            toggle = partial(choose, number if chosen else other.value)
            parts.append(_switch(page, id_, other.label, chosen, toggle, option.label))
        return Row(parts, 8)


def _switch(page: Page, id_: str, label: str, on: bool, action: Action, about: str) -> Block:
    """A choice that stands by itself."""

    def paint(page: Page, rect: FRect) -> None:
        place = rect.inflate(0, page.actions.h - rect.h)
        page.box(place, 9, theme.SUNK, theme.BORDER)
        choice(page, place, id_, label, on, action, about)

    return Drawn(paint, page.actions.h, page.measure(label, page.wide(18, 20), "bold") + 22)
