"""Help: how to play the game in force, the controls, tips and the usual questions."""

from functools import partial

from pygame import FRect

from rummy.rules.options import Rules
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import button, panel, rows, segments
from rummy.ui.paint import theme
from rummy.wording.help import chapters

_LINE = 29


class Help(Sheet):
    def __init__(self, app: Host, rules: Rules, players: int) -> None:
        super().__init__(app)
        self._rules = rules
        self._chapters = chapters(rules, players)
        self._open(next(iter(self._chapters)))

    def _open(self, chapter: str) -> None:
        self._chapter, self._scroller = chapter, Scroller()

    def _learn(self, lesson: str) -> None:
        self.close()
        self.app.go.lesson(lesson)

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(2 * steps)

    def key(self, page: Page, key: str) -> None:
        names = list(self._chapters)
        if key in ("up", "down"):
            self.scroll(1 if key == "down" else -1)
        elif key in ("left", "right"):
            self._open(
                names[(names.index(self._chapter) + (1 if key == "right" else -1)) % len(names)]
            )
        else:
            super().key(page, key)

    def compose(self, page: Page) -> None:
        body = self.heading(page, f"Help with {self._rules.variant.name}")
        page.shortcut(self.close, "f1")
        place = FRect(body.right - 390, body.y - page.tall(52, 66), 236, 44)
        learn = partial(self._learn, self._rules.preset)
        button(page, "learn-to-play", place, "Learn to play", learn, "enter", "main")
        if "jokers" in self._rules.variant.options:
            place = FRect(place.x - 212, place.y, 200, 44)
            button(page, "learn-jokers", place, "Learn jokers", partial(self._learn, "jokers"), "j")
        tabs = FRect(body.x, body.y, body.w, 52)
        segments(
            page,
            tabs,
            "chapter",
            [(id_, chapter.title) for id_, chapter in self._chapters.items()],
            self._chapter,
            self._open,
            "Chapter",
        )
        sheet = FRect(body.x, tabs.bottom + page.gap, body.w, body.bottom - tabs.bottom - page.gap)
        panel(page, sheet)
        text, margin = sheet.inflate(-48, -32), page.wide(230, 290)
        lines: list[tuple[str, str]] = []
        for heading, words in self._chapters[self._chapter].topics:
            left = page.wrap(heading, margin - 24, 22, "serif")
            right = page.wrap(words, Scroller.room(text) - margin, 20)
            depth = max(len(left), len(right)) + 1
            lines += zip(
                [*left, *[""] * depth][:depth], [*right, *[""] * depth][:depth], strict=True
            )
        topics = self._chapters[self._chapter].topics
        # All of it, since a listener has no use for pages.
        for (heading, words), place in zip(topics, rows(text, len(topics), 0), strict=True):
            place.w = Scroller.room(text)
            page.describe(place, f"{heading}: {words}")
        for row, place in self._scroller.place(page, text, len(lines) - 1, _LINE):
            page.text(lines[row][0], place.x, place.centery, 22, theme.GOLD, "serif", spoken=False)
            page.text(
                lines[row][1], place.x + margin, place.centery, 20, weight="regular", spoken=False
            )
