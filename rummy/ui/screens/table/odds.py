"""The tracker's odds, over the table: a page for each opponent, and one for the discards."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.coach.tracker import Rival, chances
from rummy.rules.cards import CLUBS, DIAMONDS, HEARTS, JOKER, PACK, SPADES, Card
from rummy.sitting.person import Person
from rummy.task import Task
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Row, Text, fixed
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import choice, columns
from rummy.ui.paint import theme
from rummy.wording.odds import percent
from rummy.wording.phrases import chip, chips

_CELL = 54
_MOST_LISTED = 16


class Odds(Dialog):
    width = 960

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app, "The odds")
        self._person, self._work = person, Task(partial(chances, person.view))
        self._seat = (person.seat + 1) % len(person.seats)  # their own seat: the discards

    def update(self) -> bool:
        return not self._work.done

    def leave(self) -> None:
        self._work.cancel()

    def body(self, page: Page) -> Block:
        page.shortcut(self.close, "w")
        if not (found := self._work.peek()):
            return Column([Text("Thinking…", colour=theme.MUTED), Drawn(lambda *_: None, 350)])
        names = self._person.names.by_seat
        tabs = {seat: names[seat] for seat in found.rivals} | {self._person.seat: "Your discard"}
        if rival := found.rivals.get(self._seat):
            caption = (
                f"The chance that {names[self._seat]} holds each card. A gap is one ruled out."
            )
            if JOKER in rival.holds:
                caption += f" For a joker it is {percent(rival.holds[JOKER])}."
            lines = _rival(rival)
        else:
            following = names[next(iter(found.rivals))]
            caption = f"The chance that {following} could use each of your cards, safest first."
            lines = _risks(found.risks)
        page.announce(caption)
        return Column([Drawn(partial(self._draw_tabs, tabs), 46), Text(caption, 18), *lines], 4)

    def _draw_tabs(self, tabs: dict[int, str], page: Page, bar: FRect) -> None:
        page.box(bar, 11, theme.SUNK, theme.BORDER)
        for seat, place in zip(tabs, columns(bar.inflate(-6, -6), len(tabs), 0), strict=True):
            show = partial(setattr, self, "_seat", seat)
            choice(page, place, f"odds:{seat}", tabs[seat], seat == self._seat, show, "Odds")


def _rival(rival: Rival) -> list[Block]:
    suits = (PACK[13 * suit :][:13] for suit in (SPADES, HEARTS, CLUBS, DIAMONDS))
    return [
        *(_row(cards, rival.holds, theme.NEW) for cards in suits),
        *(
            Row([fixed(Text(label, colour=theme.MUTED), 64), Grow(Text(_latest(cards)))])
            for label, cards in (("Threw", rival.threw), ("Took", rival.took))
        ),
    ]


def _latest(cards: Sequence[Card]) -> str:
    more = len(cards) - _MOST_LISTED
    shown = chips(cards[-_MOST_LISTED:]) or "nothing yet"
    return f"{more} more, and then {shown}" if more > 0 else shown


def _risks(risks: dict[Card, float]) -> list[Block]:
    """In at least as many rows as an opponent's page has, so that the tabs stay where they are."""
    cards, starts = list(risks), range(0, max(13 * 5, len(risks)), 13)
    return [_row(cards[start : start + 13], risks, theme.WARNING) for start in starts]


def _row(cards: Sequence[Card], odds: dict[Card, float], colour: str) -> Block:
    def draw(page: Page, rect: FRect) -> None:
        for card, cell in zip(cards, columns(rect, 13, 4), strict=False):
            _draw_cell(page, cell, card, odds.get(card), colour)
        if known := {card: odds[card] for card in cards if card in odds}:
            page.describe(rect, _in_words(known))

    return Drawn(draw, _CELL)


def _draw_cell(page: Page, rect: FRect, card: Card, chance: float | None, colour: str) -> None:
    """The likelier, the longer its bar. A card that is ruled out leaves its place empty."""
    page.box(rect, 6, theme.SUNK + "60" * (chance is None))
    if chance is None:
        return
    page.text(chip(card), rect.centerx, rect.y + 15, 17, align="centre", width=rect.w - 4)
    page.text(percent(chance), rect.centerx, rect.y + 37, 18, weight="bold", align="centre")
    page.box(FRect(rect.x + 3, rect.bottom - 6, max(2, (rect.w - 6) * chance), 4), 2, colour)


def _in_words(odds: dict[Card, float]) -> str:
    return " ".join(f"{chip(card)}: {percent(chance)}." for card, chance in odds.items())
