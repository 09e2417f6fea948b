"""Draws the melds, with tabs for who played them, and shows where the chosen cards would fit."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import TypeAlias

from pygame import FRect

from rummy.rules.melds import TableMeld
from rummy.rules.opening import is_opening, worth
from rummy.rules.points import played_points
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import glow
from rummy.ui.paint import theme
from rummy.ui.screens.table.intent import Intent
from rummy.ui.screens.table.layout import Places
from rummy.ui.screens.table.meld_layout import MeldPlace
from rummy.ui.screens.table.motion import Motion

_Tabs: TypeAlias = list[tuple[int, str, float]]  # the seat, words and width of each


def draw_melds(
    page: Page,
    places: Places,
    person: Person,
    intent: Intent,
    motion: Motion,
    dragged: Collection[Piece],
    named: int | None,
) -> None:
    """`named` is the meld that a hint speaks of, whose number shows even for a mouse user."""
    well, melds = places.melds_well, person.view.table.melds
    if not melds:
        words = "Melds go here: three or more of a kind, or in a row in one suit."
        page.text(words, *well.center, 18, theme.MUTED, "regular", "centre", well.w - 20)
    fitting = intent.fitting()
    for number in fitting:
        _invite(page, places.melds[number], intent.places(number))
    for number, (meld, place) in enumerate(zip(melds, places.melds, strict=True)):
        for spot in place.spots:
            if spot.piece not in dragged and motion.landed(spot):
                motion.draw(page, spot)
        if place.spots[-1].visible < 1:  # the next meld overlaps it, and must still look apart
            page.box(FRect(place.cards.topright, (place.gap + 6, place.cards.h)), fill=theme.PANEL)
        if number in fitting:
            _mark_jokers(page, place, intent.places(number))
        if _unfinished(person, meld):
            page.box(place.rect.inflate(8, 6), 8, edge=theme.GOLD, edge_width=2, dashed=True)
        room = place.tabs
        if page.keyboard or (number == named and len(fitting) > 1):
            page.box(place.number, 6, theme.GOLD if number in fitting else theme.TEXT)
            page.text(str(number + 1), *place.number.center, 16, theme.ON_GOLD, "bold", "centre")
            if place.named:
                room = FRect(room.x + 22, room.y, room.w - 22, room.h)
        _draw_tabs(page, person, meld, place, room)


def _unfinished(person: Person, meld: TableMeld) -> bool:
    """Whether it is part of an opening that is not yet complete."""
    return meld.owner == person.view.table.to_move and is_opening(person.view.table)


def _invite(page: Page, place: MeldPlace, ends: Collection[int]) -> None:
    """A glow, with a plus at each end that would take a card."""
    cards = place.cards
    outline = cards.inflate(8, 8)
    glow(page, outline, 10)
    page.box(outline, min(10, cards.h / 5), theme.GOLD)
    if place.gap >= 20:
        for end, x in ((-1, cards.x - 9), (len(place.spots), cards.right + 9)):
            if end in ends:
                page.box(FRect(x - 10, cards.centery - 16, 20, 32), 8, theme.GOLD)
                page.icon("plus", x, cards.centery, theme.ON_GOLD, 16)


def _mark_jokers(page: Page, place: MeldPlace, won: Collection[int]) -> None:
    for spot in (spot for n, spot in enumerate(place.spots) if n in won):
        page.box(spot.strip.inflate(6, 8), 8, edge=theme.PLUM, edge_width=4)


def _draw_tabs(page: Page, person: Person, meld: TableMeld, place: MeldPlace, room: FRect) -> None:
    for tabs in _ways_to_tab(page, person, meld, place, room):
        if all(page.measure(words, 16, "bold") <= width - 5 for _, words, width in tabs if words):
            break
    x = room.x
    for seat, words, width in tabs:
        tab = FRect(x, room.y, width - 1.5, room.h)
        page.box(tab, min(6, room.h / 2), theme.PEOPLE[person.portraits[seat]][0])
        page.text(words, *tab.center, 16, theme.ON_GOLD, "bold", "centre")
        x += width


def _ways_to_tab(
    page: Page, person: Person, meld: TableMeld, place: MeldPlace, room: FRect
) -> Iterator[_Tabs]:
    """From the fullest words to none. Where words allow it, a tab lies under its own cards."""
    rules, name = person.view.rules, person.names.subject
    if not rules.variant.table_scores:
        told = [name(meld.owner)]
        if _unfinished(person, meld):
            told = [f"Opening: {worth(meld.row)}", str(worth(meld.row))]
        yield from ([(meld.owner, words, room.w)] for words in (*told * place.named, ""))
        return
    runs, totals = [], Counter[int]()
    cards = zip(meld.played_by, place.spots, strict=True)
    for seat, run in groupby(cards, key=lambda card: card[0]):
        spots = [spot for _, spot in run]
        points = sum(played_points(spot.card, meld, rules) for spot in spots)
        share = (spots[-1].strip.right - spots[0].rect.x) / place.cards.w
        runs.append((seat, points, share * room.w))
        totals[seat] += points
    for words in ("{name} {points}", "{name}", "{points}") if place.named else ():
        yield [(s, words.format(name=name(s), points=n), width) for s, n, width in runs]
        said = {s: words.format(name=name(s), points=n) for s, n in totals.items()}
        needed = {seat: page.measure(said[seat], 16, "bold") for seat in said}
        spare = (room.w - sum(needed.values())) / len(said)
        yield [(seat, said[seat], needed[seat] + spare) for seat in said]
    yield [(seat, "", width) for seat, _, width in runs]
