"""The player's own tables: saving this one under a name, and using or removing the others."""

from functools import partial

from pygame import FRect

from rummy.storage.settings import SavedTable
from rummy.ui.kit.dialog import Dialog, Notice
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.widgets import button, rule
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft
from rummy.wording.phrases import LONGEST_NAME, clean_name

_FORM, _ROW, _MOST_ROWS = 96, 56, 5


class SavedTables(Dialog):
    width = 680

    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app, "Save this table")
        self._draft, self._scroller = draft, Scroller()
        self._name = Field("name", "The table’s name", "", LONGEST_NAME)
        self.fields, self.focus = (self._name,), self._name.id

    def height(self, page: Page) -> float:
        return _FORM + _ROW * min(_MOST_ROWS, len(self._draft.saved_tables))

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def contents(self, page: Page, rect: FRect) -> None:
        tables, name = self._draft.saved_tables, clean_name(self._name.text)
        self.draw_field(page, FRect(rect.x, rect.y, rect.w, 50), self._name, "Give it a name")
        words = "Its rules and its players will be kept under the name that you type."
        if any(table.name.casefold() == name.casefold() for table in tables):
            words = "This will take the place of your table with that name."
        page.text(words, rect.x, rect.y + 72, 18, theme.MUTED, "regular", width=rect.w)
        below = FRect(rect.x, rect.y + _FORM, rect.w, rect.h - _FORM)
        for number, row in self._scroller.place(page, below, len(tables), _ROW):
            table = tables[number]
            row.w = row.w if len(tables) > _MOST_ROWS else rect.w
            rule(page, row.x, row.y, row.w)
            name = clean_name(table.name)
            page.text(name, row.x, row.centery, 22, weight="serif", width=row.w - 220)
            place = FRect(row.right - 210, row.y + 6, 90, 44)
            button(
                page,
                f"use:{number}",
                place,
                "Use",
                partial(self._use, table),
                size=18,
                spoken=f"Use {name}",
            )
            place = FRect(row.right - 112, row.y + 6, 112, 44)
            button(
                page,
                f"forget:{number}",
                place,
                "Remove",
                partial(self._forget, table),
                size=18,
                spoken=f"Remove {name}",
            )

    def answers(self) -> list[Answer]:
        return [
            Answer("cancel", "Close", self.close, "esc"),
            Answer("save", "Save", self._save, "enter"),
        ]

    def _save(self) -> None:
        if name := clean_name(self._name.text):
            self._draft.save_table(name)
            self.close()
        else:
            self.focus = self._name.id
            self.app.sound("refused")

    def _use(self, table: SavedTable) -> None:
        self._draft.use(table)
        self.close()

    def _forget(self, table: SavedTable) -> None:
        remove = Answer("remove", "Remove", partial(self._draft.forget_table, table), "enter")
        words = f"“{clean_name(table.name)}” will be removed. The games played at it are kept."
        self.app.open(Notice(self.app, "Remove this table?", words, remove))
