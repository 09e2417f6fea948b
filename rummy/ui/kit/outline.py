"""A page as a screen reader is given it: all that a sighted player sees, and no more."""

from msgspec import Struct
from pygame import FRect

from rummy.ui.kit.page import Control, Page, Words
from rummy.wording.phrases import spoken


class Outline(Struct, frozen=True):
    title: str
    lines: list[Words]  # the text that is on no control
    controls: list[tuple[Control, str]]  # each with the text that is on it

    @property
    def whole(self) -> str:
        return sentences([line.text for line in self.lines])


def outline(page: Page) -> Outline:
    pictures = [words.rect for words in page.words if words.picture]
    # A control that lies behind others, such as a menu's backdrop, has no text of its own.
    backdrops = {
        control.id
        for control in page.controls
        if not control.tab_stop
        and any(c is not control and control.rect.contains(c.rect) for c in page.controls)
    }
    on: dict[str, list[str]] = {control.id: [] for control in page.controls}
    lines: list[Words] = []
    for words in page.words:
        middle, text = words.rect.center, spoken(words.text).strip()
        if not words.picture and any(rect.collidepoint(middle) for rect in pictures):
            continue
        control = page.control_at(middle)
        if control and control.id not in backdrops and _fits(words, control.rect):
            if text not in spoken(control.label):
                on[control.id].append(text)
        elif lines and _continues(lines[-1], words):
            lines[-1] = Words(f"{lines[-1].text} {text}", lines[-1].rect.union(words.rect))
        elif text != page.title:
            lines.append(Words(text, words.rect, words.picture))
    controls = [(control, ", ".join(on[control.id])) for control in page.controls]
    return Outline(spoken(page.title), lines, controls)


def sentences(parts: list[str]) -> str:
    """A reader pauses only at a stop."""
    return " ".join(part if part[-1] in ".!?:" else f"{part}." for part in parts if part)


def _fits(words: Words, rect: FRect) -> bool:
    return rect.inflate(24, 24).contains(words.rect)


def _continues(line: Words, words: Words) -> bool:
    """As a figure follows its caption."""
    level = abs(line.rect.centery - words.rect.centery) < 4
    return level and not (line.picture or words.picture) and words.rect.x >= line.rect.right - 1
