"""How the table looks, moves and sounds."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.rules.cards import row
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_card, draw_row, laid_out
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import panel, rows, rule, segments, stepper, well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE

_CHOICES: Sequence[tuple[str, str, Sequence[tuple[object, str]]]] = (
    ("large_index", "Card faces", ((False, "Classic"), (True, "Large index"))),
    ("four_colour", "Suit colours", ((False, "Two"), (True, "Four"))),
    ("back", "Card backs", [(name, name.title()) for name in theme.BACKS]),
    ("felt", "Felt", [(name, name.title()) for name in theme.FELTS]),
    ("speed", "Speed", (("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"))),
    ("reduced_motion", "Motion", ((False, "Cards glide"), (True, "Reduced"))),
    ("muted", "Sound", ((False, "On"), (True, "Off"))),
)


class SettingsScene(Sheet):
    def compose(self, page: Page) -> None:
        body, settings = self.heading(page, "Settings"), self.app.settings
        form = FRect(body.x, body.y, body.w * 0.6, body.h)
        panel(page, form)
        lines = rows(form.inflate(-48, -16), len(_CHOICES) + 1, 0)
        for label, line in zip(
            (*(label for _, label, _ in _CHOICES), "Volume"), lines, strict=True
        ):
            page.text(label, line.x, line.centery, 22, weight="serif")
            if line is not lines[0]:
                rule(page, line.x, line.y, line.w)
        places = [FRect(line.x + 170, line.centery - 25, line.w - 170, 50) for line in lines]
        for (name, _, options), place in zip(_CHOICES, places, strict=False):
            segments(page, place, name, options, getattr(settings, name), partial(self._set, name))
        self._volume(page, stepper(page, places[-1], "volume", self._louder))
        self._sample(page, FRect(form.right + 16, body.y, body.right - form.right - 16, body.h))

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.store.save_settings()
        if name in ("muted", "volume"):
            self.app.sound("hand_won")

    def _louder(self, way: int) -> None:
        self._set("volume", min(100, max(0, self.app.settings.volume + 10 * way)))

    def _volume(self, page: Page, rect: FRect) -> None:
        volume = self.app.settings.volume
        track = FRect(rect.x + 8, rect.centery - 7, rect.w - 84, 14)
        page.box(track, 7, theme.SUNK, theme.BORDER)
        if volume:
            page.box(FRect(track.x, track.y, max(14, track.w * volume / 100), 14), 7, theme.GOLD)
        page.text(f"{volume}%", rect.right - 8, rect.centery, 20, weight="bold", align="right")

    def _sample(self, page: Page, rect: FRect) -> None:
        well(page, rect)
        width = page.large(132, 150)
        top = rect.centery - width * SHAPE - 12
        draw_card(page, None, FRect(rect.centerx - width - 10, top, width, width * SHAPE))
        draw_row(page, laid_out(row("QH"), rect.centerx + 10, top, width, 1))
        draw_row(
            page,
            laid_out(
                row("9S 5H 8D JC"), rect.centerx - width * 1.22, rect.centery + 12, width, 0.48
            ),
        )
