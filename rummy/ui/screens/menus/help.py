"""Help: how to play the game in force, the controls, tips and the usual questions."""

from functools import partial

from rummy.rules.options import Rules
from rummy.ui.kit.blocks import Button, Column, Grow, Labelled, Panel, Segments, Text, heading
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.paint import theme
from rummy.wording.help import chapters


class Help(Sheet):
    def __init__(self, app: Host, rules: Rules, players: int) -> None:
        super().__init__(app)
        self._rules = rules
        self._chapters = chapters(rules, players)
        self._open(next(iter(self._chapters)))

    def _open(self, chapter: str) -> None:
        self._chapter, self.scrolling.first = chapter, 0

    def _learn(self, lesson: str) -> None:
        self.close()
        self.app.go.lesson(lesson)

    def key(self, page: Page, key: str) -> None:
        names = list(self._chapters)
        if key in ("up", "down"):
            self.scrolling.by(2 if key == "down" else -2)
        elif key in ("left", "right"):
            self._open(
                names[(names.index(self._chapter) + (1 if key == "right" else -1)) % len(names)]
            )
        else:
            super().key(page, key)

    def compose(self, page: Page) -> None:
        variant = self._rules.variant
        learn = partial(self._learn, self._rules.preset)
        lessons = [Button("learn-to-play", "Learn to play", learn, "enter", "main")]
        if "jokers" in variant.options:
            jokers = partial(self._learn, "jokers")
            lessons.insert(0, Button("learn-jokers", "Learn jokers", jokers, "j"))
        body = self.heading(page, f"Help with {variant.name}", "Back", *lessons)
        page.shortcut(self.close, "f1")
        titles = [(id_, chapter.title) for id_, chapter in self._chapters.items()]
        topics = [
            Labelled(heading(topic, colour=theme.GOLD), page.wide(190, 270), Text(words))
            for topic, words in self._chapters[self._chapter].topics
        ]
        text = Panel(self.scrolling.of(Column(topics, page.tall(14, 24))), (24, page.tall(12, 18)))
        tabs = Segments("chapter", titles, self._chapter, self._open, "Chapter")
        Column([tabs, Grow(text)], page.gap).draw(page, body)
