"""The card tracker: where each card is, as far as the player could know."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import CLUBS, DIAMONDS, HEARTS, JOKER, PACK, SPADES, Card
from rummy.sitting.person import Person
from rummy.task import Task
from rummy.ui.kit import timing
from rummy.ui.kit.blocks import Block, Column, Drawn, Row, Text, described
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Action, Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button, columns, panel, rows
from rummy.ui.paint import glyphs, theme
from rummy.ui.paint.lettering import rank_name
from rummy.wording.phrases import chips

if TYPE_CHECKING:
    from rummy.coach.tracker import Tracked

_SUITS = (SPADES, HEARTS, CLUBS, DIAMONDS)
# A card's whereabouts is one of these, or the portrait of the opponent who holds it.
_LEGEND = {
    "out": "Unseen, helps you",
    "unseen": "Unseen",
    "hand": "In your hand",
    "table": "On the table",
    "pile": "In the pile",
}
_ICONS = {
    "out": ("plus", theme.ON_GOLD),
    "table": ("tick", theme.BETTER),
    "pile": ("cross", theme.WARNING),
}


def _track(view: View) -> "Tracked":
    from rummy.coach.tracker import track  # here, so that the window never waits for it to load

    return track(view)


class Tracking:
    """Follows the play in a thread, since a large hand takes a while."""

    def __init__(self, app: Host) -> None:
        self._app, self._asked_at = app, app.now
        self._view: View | None = None
        self._work: Task[Tracked] | None = None
        self._shown: Tracked | None = None

    def update(self) -> bool:
        """Returns whether an answer was awaited."""
        work = self._work
        if work and work.done:
            self._shown, self._work = work.result(), None
        elif work and self._app.now - self._asked_at > timing.THINKING:
            self._shown = None
        return work is not None

    def of(self, view: View) -> "Tracked | None":
        """None while it is being worked out. For a moment the last answer stands in."""
        if view is self._view:
            self.update()
        else:
            if self._work:
                self._work.cancel()
            self._view, self._asked_at = view, self._app.now
            self._work = Task(partial(_track, view))
        return self._shown

    def forget(self) -> None:
        if self._work:
            self._work.cancel()
        self._view = self._work = self._shown = None


def whereabouts(tracked: "Tracked", person: Person, card: Card) -> list[str]:
    """Where each copy of the card is, unseen copies first."""
    places = [
        ("out" if card in tracked.outs else "unseen", tracked.unseen),
        ("hand", tracked.hand),
        *zip(person.portraits, tracked.known, strict=True),
        ("table", tracked.table),
        ("pile", tracked.pile),
    ]
    return [place for place, cards in places for _ in range(cards.count(card))]


def draw_tracker(
    page: Page, rect: FRect, person: Person, tracked: "Tracked | None", odds: Action, close: Action
) -> None:
    """Beside the table, with a column for each suit."""
    panel(page, rect)
    inside, line = rect.inflate(-20, -16), page.tall(21, 25)
    page.text("Tracker", inside.x, inside.y + 22, 22, weight="serif")
    place = FRect(inside.right - 66, inside.y, 66, 44)
    button(page, "odds", place.move(-72, 0), "Odds", odds, size=18)
    button(page, "close-tracker", place, "Close", close, size=18, spoken="Close the card tracker")
    page.shortcut(odds, "w")
    legend, top = _legend(person), inside.y + 50
    grid = FRect(inside.x, top, inside.w, min(560, inside.bottom - top - 4 - line * len(legend)))
    if tracked:
        lines = rows(grid, 14 + person.view.rules.jokers, 2)
        for n, suit in enumerate(_SUITS):
            _draw_suit(page, [columns(row, 4, 3)[n] for row in lines], tracked, person, suit)
        if person.view.rules.jokers:
            _cell(page, lines[-1], whereabouts(tracked, person, JOKER), "Jokers", theme.BLACK)
        page.describe(grid.union(FRect(inside.bottomleft, (1, 1))), _in_words(tracked, person))
    else:
        page.text("Thinking…", *grid.center, 20, theme.MUTED, align="centre")
    for n, entry in enumerate(legend):
        entry.draw(page, FRect(inside.x, grid.bottom + 6 + n * line, inside.w, line - 2))


class TrackerDialog(Dialog):
    """Over the table, with a row for each suit."""

    width = 960

    def __init__(self, app: Host, person: Person, odds: Action) -> None:
        super().__init__(app, "Card tracker")
        self._person, self._odds, self._tracking = person, odds, Tracking(app)

    def update(self) -> bool:
        return self._tracking.update()

    def leave(self) -> None:
        self._tracking.forget()

    def body(self, page: Page) -> Block:
        page.shortcut(self.close, "c")
        person = self._person
        if not (tracked := self._tracking.of(person.view)):
            return Column([Text("Thinking…", colour=theme.MUTED), Drawn(lambda *_: None, 220)])

        def draw_grid(page: Page, rect: FRect) -> None:
            lines = rows(rect, 4 + person.view.rules.jokers, 4)
            for suit, line in zip(_SUITS, lines, strict=False):
                _draw_suit(page, columns(line, 14, 3), tracked, person, suit)
            if person.view.rules.jokers:
                place = FRect(lines[-1].topleft, (220, lines[-1].h))
                _cell(page, place, whereabouts(tracked, person, JOKER), "Jokers", theme.BLACK)

        whole = Column([Drawn(draw_grid, 190), Row(_legend(person), 10)])
        return described(whole, _in_words(tracked, person))

    def answers(self) -> list[Answer]:
        return [Answer("odds", "Odds", self._odds, "w"), *super().answers()]


def _draw_suit(
    page: Page, cells: list[FRect], tracked: "Tracked", person: Person, suit: int
) -> None:
    """Its pip, and then its cards."""
    colour, head = page.suit_colours[suit], cells[0]
    page.box(head, head.h / 2, theme.CARD)
    page.drawing(glyphs.pip(suit, head.w / 2, head.h / 2, 17, colour), head)
    for card, cell in zip(PACK[13 * suit :][:13], cells[1:], strict=False):
        _cell(page, cell, whereabouts(tracked, person, card), rank_name(card), colour)


def _legend(person: Person) -> list[Block]:
    def entry(where: str, words: str) -> Block:
        sample = Drawn(lambda page, rect: _cell(page, rect, [where], "7", theme.BLACK), wide=48)
        return Row([sample, Text(words, 17, theme.MUTED, wrap=False)], 8)

    legend = _LEGEND | {person.portraits[person.seat - 1]: "With an opponent"}
    return [entry(*each) for each in legend.items()]


def _in_words(tracked: "Tracked", person: Person) -> str:
    told = [f"Unseen cards that help you: {chips(tracked.outs)}."] * bool(tracked.outs)
    for name, known in zip(person.names.by_seat, tracked.known, strict=True):
        told += [f"{name} holds {chips(known)}."] * bool(known)
    told += [f"In the pile: {chips(tracked.pile)}."] * bool(tracked.pile)
    return " ".join([*told, f"Unseen: {chips(tracked.unseen) or 'none'}."])


def _cell(page: Page, rect: FRect, places: list[str], rank: str, ink: str) -> None:
    grounds = {
        "out": (theme.GOLD, theme.ON_GOLD),
        "unseen": (theme.CARD, ink),
        "hand": (theme.BUTTON[1], theme.TEXT),
    }
    ground, ink = grounds.get(places[0], (theme.SUNK, theme.MUTED))
    page.box(rect, 5, ground)
    page.text(rank, rect.x + 3, rect.centery, 20, ink, "bold")
    size = 15 if len(places) == 2 and rect.w < 80 else 19
    for n, place in enumerate(reversed(places)):
        mark = FRect(rect.right - 1 - (n + 1) * size, rect.centery - size / 2, size, size)
        light = places[0] in ("out", "unseen")
        if light and place not in ("out", "unseen"):
            page.box(mark, 4, theme.SUNK)
        if place in _ICONS:
            page.icon(_ICONS[place][0], *mark.center, _ICONS[place][1], size - 2)
        elif place == "unseen":
            page.box(mark.inflate(8 - size, 8 - size), 4, theme.FAINT_INK)
        elif place == "hand":
            page.box(mark.inflate(-6, -2), 2, edge=theme.NEW, edge_width=2)
        else:
            page.portrait(place, *mark.topleft, size)
