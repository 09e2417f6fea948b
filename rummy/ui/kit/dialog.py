"""A panel over the screen, with a title and a row of answers."""

from functools import partial

from pygame import FRect

from rummy.ui.kit.field import FormScene
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button, keycap_width, panel
from rummy.ui.paint import theme
from rummy.wording.phrases import printable

_PAD, _TITLE, _ANSWERS = 28, 76, 92


class Dialog(FormScene):
    overlay = True
    width = 620

    def __init__(self, app: Host, title: str) -> None:
        super().__init__(app)
        self.title = title

    def height(self, page: Page) -> float:
        """Of the contents. More than the page can give means all that it can."""
        raise NotImplementedError

    def contents(self, page: Page, rect: FRect) -> None:
        raise NotImplementedError

    def answers(self) -> list[Answer]:
        """From left to right. The last is gold, unless it only backs out."""
        return [Answer("close", "Close", self.close, "enter")]

    def compose(self, page: Page) -> None:
        page.veil()
        page.title = self.title
        rect = FRect(0, 0, self.width, min(page.height - 32, self.height(page) + _TITLE + _ANSWERS))
        rect.center = page.rect.center
        panel(page, rect, 20)
        page.text(
            self.title, rect.x + _PAD, rect.y + 42, 28, weight="serif", width=rect.w - 2 * _PAD
        )
        self.contents(
            page,
            FRect(rect.x + _PAD, rect.y + _TITLE, rect.w - 2 * _PAD, rect.h - _TITLE - _ANSWERS),
        )
        answers = self.answers()
        widths = [
            page.measure(a.label, 20, "bold") + keycap_width(page, a.key) + 52 for a in answers
        ]
        x = rect.right - _PAD - sum(widths) - 12 * (len(answers) - 1)
        for answer, width in zip(answers, widths, strict=True):
            place = FRect(x, rect.bottom - 72, width, 50)
            button(
                page,
                answer.id,
                place,
                answer.label,
                answer.action,
                answer.key,
                "main" if answer is answers[-1] and answer.id != "cancel" else "plain",
            )
            x += width + 12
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

    def height(self, page: Page) -> float:
        return 28 * len(page.wrap(self.words, self.width - 2 * _PAD, 20))

    def contents(self, page: Page, rect: FRect) -> None:
        page.paragraph(self.words, rect.x, rect.y, rect.w, 20, theme.TEXT)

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
