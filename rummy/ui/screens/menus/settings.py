"""How the table looks, moves and sounds."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from pygame import FRect

from rummy.rules.cards import row
from rummy.storage.settings import Back, Felt, Speed
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Panel, Row, Segments, fixed, heading
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_card, draw_row, laid_out
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import stepper, well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE


def _titled(names: Sequence[str]) -> list[tuple[object, str]]:
    return [(name, name.title()) for name in names]


# By the name of the setting: its label, and its choices.
_CHOICES: dict[str, tuple[str, Sequence[tuple[object, str]]]] = {
    "large_print": ("Print", ((False, "Usual"), (True, "Large print"))),
    "large_index": ("Card faces", ((False, "Classic"), (True, "Large index"))),
    "four_colour": ("Suit colours", ((False, "Two"), (True, "Four"))),
    "back": ("Card backs", _titled(get_args(Back))),
    "felt": ("Felt", _titled(get_args(Felt))),
    "mark_lay_offs": ("Lay-offs", ((True, "Mark cards that fit"), (False, "No marks"))),
    "speed": ("Speed", _titled(get_args(Speed))),
    "reduced_motion": ("Motion", ((False, "Cards glide"), (True, "Reduced"))),
    "table_talk": ("Table talk", ((True, "Now and then"), (False, "Silent"))),
    "muted": ("Sound", ((False, "On"), (True, "Off"))),
}


class SettingsScene(Sheet):
    def compose(self, page: Page) -> None:
        lines = [self._choice(name) for name in _CHOICES]
        lines.append(_labelled("Volume", Drawn(self._volume, page.actions.h)))
        form = Panel(self.scrolling.of(Column(lines, page.tall(8, 12))), (page.wide(16, 24), 12))
        sample = Panel(Drawn(_draw_sample), ground=well)
        Row([Grow(form, 2, 600), Grow(sample, 3, 200)]).draw(page, self.heading(page, "Settings"))

    def _choice(self, name: str) -> Block:
        (label, options), chosen = _CHOICES[name], getattr(self.app.settings, name)
        return _labelled(label, Segments(name, options, chosen, partial(self._keep, name), label))

    def _keep(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.store.save_settings()
        if name in ("muted", "volume"):
            self.app.sound("hand_won")

    def _louder(self, way: int) -> None:
        self._keep("volume", min(100, max(0, self.app.settings.volume + 10 * way)))
        self.app.say(f"{self.app.settings.volume}%")

    def _volume(self, page: Page, rect: FRect) -> None:
        rect = stepper(page, rect, "volume", self._louder, "Volume")
        volume = self.app.settings.volume
        track = FRect(rect.x + 8, rect.centery - 7, rect.w - 84, 14)
        page.box(track, 7, theme.SUNK, theme.BORDER)
        if volume:
            page.box(FRect(track.x, track.y, max(14, track.w * volume / 100), 14), 7, theme.GOLD)
        page.text(f"{volume}%", rect.right - 8, rect.centery, 20, weight="bold", align="right")


def _labelled(label: str, control: Block) -> Block:
    return Grow(Row([fixed(heading(label), 140), Grow(control)]))


def _draw_sample(page: Page, rect: FRect) -> None:
    width = int(min(150, rect.w / 2.5))
    top, below = rect.centery - width * SHAPE - 12, rect.centery + 12
    draw_card(page, None, FRect(rect.centerx - width - 10, top, width, width * SHAPE))
    draw_row(page, laid_out(row("QH"), rect.centerx + 10, top, width, 1))
    draw_row(page, laid_out(row("9S 5H 8D JC"), rect.centerx - width * 1.22, below, width, 0.48))
