"""The tracker's odds, over the table: a page for each opponent, and one for the discards."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.coach.chances import Rival, chances
from rummy.coach.odds import percent
from rummy.rules.cards import CLUBS, DIAMONDS, HEARTS, JOKER, PACK, SPADES, Card
from rummy.sitting.person import Person
from rummy.task import Task
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import choice, columns, rows
from rummy.ui.paint import theme
from rummy.wording.phrases import chip, chips

_TABS, _CAPTION, _GRID, _LINE = 46, 44, 236, 32
_MOST_LISTED = 16


class Odds(Dialog):
    width = 960

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app, "The odds")
        self._person, self._work = person, Task(partial(chances, person.view))
        self._seat = (person.seat + 1) % len(person.seats)  # the player's own for the discards

    def update(self) -> bool:
        return not self._work.done

    def leave(self) -> None:
        self._work.cancel()

    def height(self, page: Page) -> float:
        return _TABS + _CAPTION + _GRID + 12 + 2 * _LINE

    def contents(self, page: Page, rect: FRect) -> None:
        page.shortcut(self.close, "w")
        if not (found := self._work.peek()):
            return
        names = self._person.names.by_seat
        tabs = {seat: names[seat] for seat in found.rivals} | {self._person.seat: "Your discard"}
        bar = FRect(rect.topleft, (rect.w, _TABS))
        page.box(bar, 11, theme.SUNK, theme.BORDER)
        for seat, place in zip(tabs, columns(bar.inflate(-6, -6), len(tabs), 0), strict=True):
            show = partial(setattr, self, "_seat", seat)
            choice(page, place, f"odds:{seat}", tabs[seat], seat == self._seat, show, "Odds")
        grid = FRect(rect.x, bar.bottom + _CAPTION, rect.w, _GRID)
        if rival := found.rivals.get(self._seat):
            caption = (
                f"The chance that {names[self._seat]} holds each card. A gap is one ruled out."
            )
            if JOKER in rival.holds:
                caption += f" For a joker it is {percent(rival.holds[JOKER])}."
            _draw_rival(page, grid, rival)
        else:
            following = names[next(iter(found.rivals))]
            caption = f"The chance that {following} could use each of your cards, safest first."
            _draw_risks(page, grid, found.risks)
        page.text(caption, rect.x, grid.y - _CAPTION / 2, 20, weight="regular", width=rect.w)
        page.announce(caption)


def _draw_rival(page: Page, grid: FRect, rival: Rival) -> None:
    for suit, row in zip((SPADES, HEARTS, CLUBS, DIAMONDS), rows(grid, 4, 4), strict=True):
        for card, cell in zip(PACK[13 * suit :][:13], columns(row, 13, 4), strict=True):
            _draw_cell(page, cell, card, rival.holds.get(card), theme.NEW)
    page.describe(grid, _in_words(dict(sorted(rival.holds.items(), key=lambda held: -held[1]))))
    for n, (label, cards) in enumerate((("Threw", rival.threw), ("Took", rival.took))):
        y = grid.bottom + 12 + (n + 0.5) * _LINE
        page.text(label, grid.x, y, 20, theme.MUTED)
        page.text(_latest(cards), grid.x + 76, y, 20, weight="regular", width=grid.w - 76)


def _latest(cards: Sequence[Card]) -> str:
    more = len(cards) - _MOST_LISTED
    shown = chips(cards[-_MOST_LISTED:]) or "nothing yet"
    return f"{more} more, and then {shown}" if more > 0 else shown


def _draw_risks(page: Page, grid: FRect, risks: dict[Card, float]) -> None:
    across = 13 + (len(risks) > len(PACK))
    cells = [cell for row in rows(grid, 4, 4) for cell in columns(row, across, 4)]
    for (card, risk), cell in zip(risks.items(), cells, strict=False):
        _draw_cell(page, cell, card, risk, theme.WARNING)
    page.describe(grid, _in_words(risks))


def _draw_cell(page: Page, rect: FRect, card: Card, chance: float | None, colour: str) -> None:
    """The likelier, the longer its bar. A card that is ruled out leaves its place empty."""
    page.box(rect, 6, theme.SUNK + "60" * (chance is None))
    if chance is None:
        return
    page.text(chip(card), rect.centerx, rect.y + 16, 17, align="centre", width=rect.w - 4)
    page.text(percent(chance), rect.centerx, rect.y + 40, 18, weight="bold", align="centre")
    page.box(FRect(rect.x + 3, rect.bottom - 6, max(2, (rect.w - 6) * chance), 4), 2, colour)


def _in_words(odds: dict[Card, float]) -> str:
    return " ".join(f"{chip(card)}: {percent(chance)}." for card, chance in odds.items())
