"""A panel over the screen, with a title and a row of answers."""

from functools import partial

from pygame import FRect

from rummy.ui.kit.blocks import Block, Button, Column, Grow, Row, Text
from rummy.ui.kit.field import FormScene
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import panel
from rummy.wording.phrases import printable


class Dialog(FormScene):
    overlay = True
    width = 620

    def __init__(self, app: Host, title: str) -> None:
        super().__init__(app)
        self.title = title

    def body(self, page: Page) -> Block:
        """What lies between the title and the answers. It scrolls if the page is too low."""
        raise NotImplementedError

    def answers(self) -> list[Answer]:
        """From left to right. The last is gold, unless it only backs out."""
        return [Answer("close", "Close", self.close, "enter")]

    def compose(self, page: Page) -> None:
        page.veil()
        page.title = self.title
        answers, body = self.answers(), self.body(page)
        gold = answers[-1] if answers[-1].id != "cancel" else None
        buttons = Row(
            [
                Button(a.id, a.label, a.action, a.key, "main" if a is gold else "plain", least=130)
                for a in answers
            ],
            align="right",
        )
        title = Text(self.title, 28, weight="serif", wrap=False)
        across, down, gap = page.wide(20, 28), page.tall(14, 22), page.tall(12, 18)
        width = min(max(self.width - 2 * across, buttons.width(page)), page.width - 24 - 2 * across)
        height = Column([title, body, buttons], gap).height(page, width)
        rect = FRect(0, 0, width, min(height, page.height - 16 - 2 * down))
        rect.center = page.rect.center
        panel(page, rect.inflate(2 * across, 2 * down), 20)
        Column([title, Grow(self.scrolling.of(body)), buttons], gap).draw(page, rect)
        if "esc" not in dict(page.shortcuts):
            page.shortcut(self.close, "esc")


class Notice(Dialog):
    """Something to read; with `offer`, a question."""

    def __init__(
        self,
        app: Host,
        title: str,
        words: str,
        offer: Answer | None = None,
        decline: str = "Cancel",
    ) -> None:
        super().__init__(app, title)
        self.words = printable(words[:700])
        self._offer, self._decline = offer, decline

    def body(self, page: Page) -> Block:
        return Text(self.words)

    def answers(self) -> list[Answer]:
        if self._offer is None:
            return [Answer("ok", "OK", self.close, "enter")]
        accept = Answer(
            self._offer.id, self._offer.label, partial(self._accept, self._offer), self._offer.key
        )
        return [Answer("cancel", self._decline, self.close, "esc"), accept]

    def _accept(self, offer: Answer) -> None:
        self.close()
        offer.action()
