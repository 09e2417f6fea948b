"""Asks which of several people, or of a few other things, is meant."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from rummy.sitting.portraits import known_portrait
from rummy.storage.people import Profile
from rummy.ui.kit.blocks import Block, Button, Column, Drawn, Grow, Panel, Row, Text, portrait
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Control, Page
from rummy.ui.kit.scene import Host
from rummy.ui.paint import theme
from rummy.wording.people import told_apart

_FACE = 44


class Someone(Struct, frozen=True):
    id: str
    name: str
    portrait: str  # or else an icon, or neither
    choose: Action
    icon: str = ""


def everyone(app: Host, choose: Callable[[Profile], object]) -> list[Someone]:
    """The people of this computer, no two with one name."""
    people = app.settings.people
    names = told_apart([person.name for person in people], alone=True)
    return [
        Someone(person.id, name, known_portrait(person.portrait), partial(choose, person))
        for person, name in zip(people, names, strict=True)
    ]


class WhoDialog(Dialog):
    """Each control's id is `kind`, a colon and the choice's own id. `words` head the list."""

    width = 520

    def __init__(
        self,
        app: Host,
        title: str,
        people: Sequence[Someone],
        words: str = "",
        kind: str = "person",
    ) -> None:
        super().__init__(app, title)
        self._people, self._words, self._kind = people, words, kind
        self.focus = f"{kind}:{people[0].id}"

    def body(self, page: Page) -> Block:
        words = Text(self._words) if self._words else None
        return Column([words, *map(self._row, self._people)], 6)

    def _row(self, person: Someone) -> Block:
        def ground(page: Page, rect: FRect) -> None:
            choose = partial(self._choose, person)
            page.control(Control(f"{self._kind}:{person.id}", person.name, rect, choose))
            page.box(rect, 12, theme.BUTTON, theme.TEXT if page.hovers(rect) else "#6FA999")

        def sign(page: Page, rect: FRect) -> None:
            if person.icon:
                page.icon(person.icon, *rect.center)

        face = portrait(person.portrait, _FACE) if person.portrait else Drawn(sign, _FACE, _FACE)
        name = Text(person.name, 24, weight="serif", wrap=False)
        return Panel(Row([face, Grow(name)]), (8, 4), ground)

    def answers(self) -> list[Answer]:
        return [Answer("cancel", "Cancel", self.close, "esc")]

    def _choose(self, person: Someone) -> None:
        self.close()
        person.choose()


def plain_choices(
    names: Mapping[str, str], choose: Callable[[str], None], now: str
) -> list[Someone]:
    return [
        Someone(id_, name, "", partial(choose, id_), "tick" if id_ == now else "")
        for id_, name in names.items()
    ]


def chooser(app: Host, id_: str, title: str, choices: Sequence[Someone], now: str) -> Button:
    """It shows the choice in force, and opens the list of them all."""

    def ask() -> None:
        app.open(WhoDialog(app, title, choices, kind=id_))

    name = next(choice.name for choice in choices if choice.id == now)
    return Button(id_, name, ask, icon="down", spoken=f"{title} {name}")
