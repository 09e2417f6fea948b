"""How the table looks, moves and sounds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, get_args

from pygame import FRect

from rummy.rules.cards import row
from rummy.storage.settings import Back, Felt, Speed
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_card, draw_row, laid_out
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import panel, rows, rule, segments, stepper, well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE

_Value = TypeVar("_Value")
_SPEEDS: Sequence[tuple[Speed, str]] = (("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"))
_BACKS: Sequence[tuple[Back, str]] = [(name, name.title()) for name in get_args(Back)]
_FELTS: Sequence[tuple[Felt, str]] = [(name, name.title()) for name in get_args(Felt)]
_LINES = 9


class SettingsScene(Sheet):
    def compose(self, page: Page) -> None:
        body, now = self.heading(page, "Settings"), self.app.settings
        form = FRect(body.x, body.y, body.w * 0.6, body.h)
        panel(page, form)
        lines = rows(form.inflate(-48, -16), _LINES, 0)
        for line in lines[1:]:
            rule(page, line.x, line.y, line.w)

        def labelled(label: str) -> FRect:
            line = lines.pop(0)
            page.text(label, line.x, line.centery, 22, weight="serif")
            return FRect(line.x + 170, line.centery - 25, line.w - 170, 50)

        def choice(
            id_: str,
            label: str,
            options: Sequence[tuple[_Value, str]],
            chosen: _Value,
            change: Callable[[_Value], None],
        ) -> None:
            segments(
                page, labelled(label), id_, options, chosen, partial(self._keep, change), label
            )

        faces = ((False, "Classic"), (True, "Large index"))
        choice("large_index", "Card faces", faces, now.large_index, self._large_index)
        colours = ((False, "Two"), (True, "Four"))
        choice("four_colour", "Suit colours", colours, now.four_colour, self._four_colour)
        choice("back", "Card backs", _BACKS, now.back, self._back)
        choice("felt", "Felt", _FELTS, now.felt, self._felt)
        marks = ((True, "Mark cards that fit"), (False, "No marks"))
        choice("mark_lay_offs", "Lay-offs", marks, now.mark_lay_offs, self._mark_lay_offs)
        choice("speed", "Speed", _SPEEDS, now.speed, self._speed)
        motions = ((False, "Cards glide"), (True, "Reduced"))
        choice("reduced_motion", "Motion", motions, now.reduced_motion, self._reduced_motion)
        choice("muted", "Sound", ((False, "On"), (True, "Off")), now.muted, self._muted)
        louder = partial(self._keep, self._louder)
        self._volume(page, stepper(page, labelled("Volume"), "volume", louder, "Volume"))
        self._sample(page, FRect(form.right + 16, body.y, body.right - form.right - 16, body.h))

    def _keep(self, change: Callable[[_Value], None], value: _Value) -> None:
        change(value)
        self.app.store.save_settings()

    def _large_index(self, on: bool) -> None:
        self.app.settings.large_index = on

    def _four_colour(self, on: bool) -> None:
        self.app.settings.four_colour = on

    def _back(self, back: Back) -> None:
        self.app.settings.back = back

    def _felt(self, felt: Felt) -> None:
        self.app.settings.felt = felt

    def _mark_lay_offs(self, on: bool) -> None:
        self.app.settings.mark_lay_offs = on

    def _speed(self, speed: Speed) -> None:
        self.app.settings.speed = speed

    def _reduced_motion(self, on: bool) -> None:
        self.app.settings.reduced_motion = on

    def _muted(self, muted: bool) -> None:
        self.app.settings.muted = muted
        self.app.sound("hand_won")

    def _louder(self, way: int) -> None:
        self.app.settings.volume = min(100, max(0, self.app.settings.volume + 10 * way))
        self.app.say(f"{self.app.settings.volume}%")
        self.app.sound("hand_won")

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
