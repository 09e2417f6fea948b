"""What a screen reader should say next, from one frame to another."""

from collections.abc import Iterable
from typing import Protocol

from rummy.ui.kit.outline import Outline, sentences
from rummy.ui.kit.page import Page
from rummy.wording.phrases import spoken


class Screen(Protocol):
    """A scene, or a window with only a message."""

    focus: str | None


class Narrator:
    def __init__(self) -> None:
        self.scene: Screen | None = None
        self._announced: list[str] = []

    def news(self, scene: Screen, page: Page, shown: Outline, said: Iterable[str]) -> str:
        """A screen that has just opened is read out, unless it has announcements of its own."""
        opened, self.scene = scene is not self.scene, scene
        before, self._announced = [] if opened else self._announced, page.announcements
        parts = [*said, *(each for each in page.announcements if each not in before)]
        if opened and not page.announcements:
            parts.append(shown.whole)
        return spoken(sentences(list(dict.fromkeys(parts))))
