"""Between people who share a screen: one person's presses must never act for the next."""

from pygame import FRect

from rummy.sitting.turns import Turns
from rummy.ui.kit import timing
from rummy.ui.kit.page import Action, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button, panel
from rummy.ui.paint import theme


class Curtain:
    """With the cards face down, a turn or a call is offered only after a moment with no input."""

    def __init__(self, app: Host, turns: Turns) -> None:
        self._app, self._turns = app, turns
        self._view = turns.person.view
        self._quiet_since = app.now
        self._quiet = 0.0  # for how long this position has been on the screen with no key or click

    def update(self) -> bool:
        """Quiet time is counted only here, after input, so a stalled window never seems quiet."""
        waited = self.waiting
        self._quiet = self._app.now - self._quiet_since
        return waited

    @property
    def waiting(self) -> bool:
        view = self._turns.person.view
        if self._view is not view:
            self._view = view
            self.restart()
        return self._turns.face_down and view.to_move and self._quiet < timing.QUIET

    @property
    def closed(self) -> bool:
        """Whether the table must offer no move."""
        return self._turns.curtained or self.waiting

    def restart(self) -> None:
        self._quiet_since, self._quiet = self._app.now, 0

    def heard_input(self) -> None:
        if self.waiting:
            self.restart()

    def draw(self, page: Page, rect: FRect, lift: Action) -> None:
        """In place of the hand. `lift` turns up the cards of the person to play."""
        panel(page, rect, 20, lit=self.closed)
        if not self.closed:
            words = "Everyone’s cards are face down."
            page.text(words, *rect.center, 20, theme.MUTED, "regular", "centre")
            return
        person = self._turns.person
        name = person.names.by_seat[person.seat]
        if self._turns.curtained:
            words, aside = f"It is {name}’s turn.", "Everyone else, please look away."
        else:
            words, aside = f"{name} may call “Rummy!”", "Everyone’s cards are face down."
        place = FRect(
            rect.right - 20 - page.wide(270, 340), rect.centery - 34, page.wide(270, 340), 68
        )
        x, room = rect.x + 30, place.x - rect.x - 50
        page.announce(words)
        page.text(words, x, rect.centery - 18, 36, theme.GOLD, "serif", width=room)
        page.text(aside, x, rect.centery + 26, 20, weight="regular", width=room)
        if self.waiting:
            self._draw_wait(page, place)
        else:
            page.announce("Press Enter to show your cards.")
            button(page, "lift", place, "Show my cards", lift, "enter", "main", 24)

    def _draw_wait(self, page: Page, rect: FRect) -> None:
        words = "Hands off for a moment"
        page.text(words, rect.centerx, rect.y + 22, 20, theme.MUTED, align="centre", width=rect.w)
        track = FRect(rect.x + 30, rect.bottom - 20, rect.w - 60, 8)
        page.box(track, 4, theme.SUNK)
        track.w = max(track.h, track.w * self._quiet / timing.QUIET)
        page.box(track, 4, theme.GOLD)
