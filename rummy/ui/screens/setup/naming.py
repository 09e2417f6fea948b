"""Asks for a name and a portrait. Nothing changes until it is accepted."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from rummy.sitting.portraits import PORTRAITS
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Row, Text, heading
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.field import Field
from rummy.ui.kit.page import Answer, Control, Page, Point
from rummy.ui.kit.scene import Host
from rummy.ui.paint import theme
from rummy.wording.phrases import LONGEST_NAME, clean_name


class Naming(Dialog):
    """`accept` is given the name and the portrait."""

    width = 820

    def __init__(
        self,
        app: Host,
        title: str,
        words: str,
        look: tuple[str, str],
        accept: Callable[[str, str], object],
        taken: Collection[str] = (),
    ) -> None:
        super().__init__(app, title)
        self._words, self._accept = words, accept
        self._name, self._face = Field("name", "Name", clean_name(look[0]), LONGEST_NAME), look[1]
        self._faces = [face for face in PORTRAITS if face not in taken or face == self._face]
        self.fields, self.focus = (self._name,), self._name.id

    def body(self, page: Page) -> Block:
        size = page.tall(68, 74)
        faces = [Drawn(partial(self._draw_face, face=face), size, size) for face in self._faces]
        name = Row([heading("Name"), Grow(self.field(self._name, "Type a name"))])
        return Column([name, Text(self._words, 18, theme.MUTED), Row(faces, 2)], page.gap)

    def _draw_face(self, page: Page, rect: FRect, face: str) -> None:
        chosen, wear = face == self._face, partial(self._wear, face)
        page.control(
            Control(
                f"portrait:{face}",
                PORTRAITS[face],
                rect,
                wear,
                takes_enter=not chosen,
                role="choice",
                chosen=chosen,
            )
        )
        if chosen or page.hovers(rect):
            page.box(rect, 12, theme.TEXT if chosen else theme.BUTTON[1])
        page.portrait(face, rect.x + 5, rect.y + 5, rect.w - 10)

    def press(self, page: Page, point: Point) -> None:
        """A click on a portrait leaves the caret in the name, for those who choose that first."""
        super().press(page, point)
        self.focus = self._name.id

    def _wear(self, face: str) -> None:
        self._face = face

    def answers(self) -> list[Answer]:
        return [
            Answer("cancel", "Cancel", self.close, "esc"),
            Answer("done", "Done", self._done, "enter"),
        ]

    def _done(self) -> None:
        if name := clean_name(self._name.text):
            self.close()
            self._accept(name, self._face)
        else:
            self.focus = self._name.id
            self.app.sound("refused")
            self.app.say("Type a name first.")
