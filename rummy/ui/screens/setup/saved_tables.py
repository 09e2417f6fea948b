"""The player's own tables: saving this one under a name, and using or removing the others."""

from functools import partial

from rummy.storage.settings import SavedTable
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Row, Text
from rummy.ui.kit.dialog import Dialog, Notice
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft
from rummy.wording.phrases import LONGEST_NAME, clean_name


class SavedTables(Dialog):
    width = 680

    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app, "Save this table")
        self._draft = draft
        self._name = Field("name", "The table’s name", "", LONGEST_NAME)
        self.fields, self.focus = (self._name,), self._name.id

    def body(self, page: Page) -> Block:
        tables, name = self._draft.saved_tables, clean_name(self._name.text)
        words = "Its rules and its players will be kept under the name that you type."
        if any(table.name.casefold() == name.casefold() for table in tables):
            words = "This will take the place of your table with that name."
        form = self.field(self._name, "Give it a name"), Text(words, 18, theme.MUTED)
        return Column([*form, *(self._row(*table) for table in enumerate(tables))])

    def _row(self, number: int, table: SavedTable) -> Block:
        name = clean_name(table.name)
        use, forget = partial(self._use, table), partial(self._forget, table)
        return Row(
            [
                Grow(Text(name, 22, weight="serif", wrap=False)),
                Button(f"use:{number}", "Use", use, spoken=f"Use {name}"),
                Button(f"forget:{number}", "Remove", forget, spoken=f"Remove {name}"),
            ],
            8,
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
