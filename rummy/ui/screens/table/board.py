"""Draws the cards on the table: the stock, the pile and the melds."""

from collections.abc import Collection, Sequence
from itertools import groupby

from pygame import FRect

from rummy.rules.five_hundred import is_owed
from rummy.rules.moves import Take
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import Spot, card_shadow
from rummy.ui.kit.widgets import glow, pill, well
from rummy.ui.paint import faces, theme
from rummy.ui.screens.table.intent import Intent, possible
from rummy.ui.screens.table.layout import Places
from rummy.ui.screens.table.meld_layout import TAB, MeldPlace
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.prompt import draws_to_go
from rummy.wording.phrases import chip, counted


class Board:
    """Lives for one frame. Cards in `held` are being dragged, and are drawn by the caller."""

    def __init__(
        self, page: Page, layout: Places, person: Person, motion: Motion, held: Collection[Piece]
    ) -> None:
        self.page, self.layout, self.motion, self.held = page, layout, motion, held
        self.person, self.view = person, person.view
        self.spread = self.view.rules.variant.spread_pile

    def _lies(self, spot: Spot) -> bool:
        return spot.piece not in self.held and self.motion.landed(spot)

    def _cards(self, spots: Sequence[Spot]) -> None:
        for spot in filter(self._lies, spots):
            self.motion.draw(self.page, spot)

    def _empty_place(self, rect: FRect, words: str) -> None:
        self.page.box(rect, rect.w * faces.CORNER, theme.WELL, "#9FD8BE8C", 1.5, dashed=True)
        self.page.text(words, *rect.center, 17, theme.MUTED, align="centre", width=rect.w - 4)

    def piles(self, pointed: Take | None) -> None:
        page, layout, table = self.page, self.layout, self.view.table
        well(page, layout.piles_well)
        stock, y = layout.stock, layout.stock.y - (17 if self.spread else 21)
        x = page.text("Stock", stock.x, y, 18, theme.MUTED)
        left = draws_to_go(self.view)
        page.text(str(table.stock), x + 7, y, 22, theme.WARNING if left else theme.TEXT, "bold")
        if not table.stock:
            self._empty_place(stock, "Empty")
        for depth in reversed(range(min(4, table.stock))):
            if depth == min(3, table.stock - 1):
                card_shadow(page, stock.move(2 * depth, 2 * depth))
            page.stretch(page.face(None, stock.size), stock.move(2 * depth, 2 * depth))
        if left and stock.w >= 72:
            pill(page, f"{left} to go", stock.centerx, stock.bottom - 20, theme.WARNING)
        first = pointed.place(table.pile) if pointed else len(layout.pile)
        if not self.spread:
            page.text("Discard pile", layout.pile_area.x, y, 18, theme.MUTED)
            if not any(map(self._lies, layout.pile)):
                self._empty_place(layout.pile_area, "Discard")
        elif pointed is None or layout.pile[first].rect.x > layout.last_moves.x - 16:
            x = page.text("Pile", layout.pile_area.x, y, 18, theme.MUTED)
            page.text(str(len(table.pile)), x + 7, y, 22, weight="bold")
        if self.spread and not table.pile:
            self._empty_place(
                FRect(layout.pile_area.topleft, stock.size), "Discard" * (stock.w > 64)
            )
        self._cards(layout.pile[:first])
        if pointed:
            self._tray(pointed, layout.pile[first:])
        self._cards(layout.pile[first:])

    def _tray(self, take: Take, spots: Sequence[Spot]) -> None:
        """What taking the first of these would bring, and whether it is allowed."""
        page = self.page
        allowed = possible(Intent(self.view).take(take))
        colour = theme.GOLD if allowed else theme.WARNING
        cards, *below = (
            FRect.unionall(line[0], line)
            for line in ([s.rect for s in run] for _, run in groupby(spots, key=lambda s: s.rect.y))
        )
        tray = FRect(cards.x - 4, cards.y - 30, cards.w + 9, cards.h + 35)
        if self.layout.pile[0].rect.y != self.layout.pile[-1].rect.y:
            # The pile has wrapped, so the words go above it all, where they hide no card.
            for line in (cards, *below):
                page.box(line.inflate(7, 7), 6, colour)
            tray = FRect(0, self.layout.pile_area.y - 32, 330, 28)
            tray.right = self.layout.pile_area.right
        glow(page, tray, 11, colour)
        page.box(tray, 11, colour)
        verdict = (
            "Can’t play"
            if not allowed
            else "Must play"
            if is_owed(self.view.table, take)
            else "Take"
        )
        x = page.text(
            verdict, tray.x + 7, tray.y + 15, 17, theme.ON_GOLD, "bold", width=tray.w - 10
        )
        taken = counted(len(spots), "card")
        in_hand = len(self.view.cards) + len(spots)
        for words in (f"Takes {taken}: {in_hand} in hand", taken):
            if allowed and page.measure(words, 17, "bold") < tray.right - x - 24:
                page.text(words, tray.right - 8, tray.y + 15, 17, theme.ON_GOLD, "bold", "right")
                break

    def melds(self, intent: Intent) -> None:
        page, layout = self.page, self.layout
        if not layout.melds:
            page.text(
                "Melds go here: three or more of a kind, or in a row in one suit.",
                *layout.melds_well.center,
                18,
                theme.MUTED,
                "regular",
                "centre",
            )
        fitting = intent.fitting()
        for number, place in enumerate(layout.melds):
            if number in fitting:
                self._invite(place, intent, number)
            pill(
                page,
                str(number + 1),
                *place.badge,
                theme.GOLD if number in fitting else theme.TEXT,
                height=26,
            )
            if place.headed:
                room = place.cards.w - 36 - (100 if number in fitting else 0)
                owner = self.person.names.subject(self.view.table.melds[number].owner)
                if room > 40:
                    page.text(
                        owner, place.badge[0] + 22, place.badge[1], 18, theme.MUTED, width=room
                    )
            self._cards(place.spots)
            if number in fitting:
                self._mark_places(place, intent.places(number))
            if place.tab:
                self._name_tabs(place, self.view.table.melds[number].played_by)

    def _invite(self, place: MeldPlace, intent: Intent, number: int) -> None:
        page, cards = self.page, intent.cards
        outline = place.cards.inflate(*(2 * [4 if place.spots[0].style == "chip" else 10]))
        glow(page, outline, 12)
        page.box(outline, min(12, outline.h / 4), "#3D6A3C", theme.GOLD, 3)
        if not place.headed:
            return
        first, last = place.spots[0].rect, place.spots[-1].rect
        ends = {-1: (place.cards.x, first.x), len(place.spots): (last.right, place.cards.right)}
        for end in ends.keys() & intent.places(number):
            left, right = ends[end]
            slot = last.move_to(x=left) if end < 0 else last.move_to(right=right)
            page.box(slot, 9, theme.GOLD + "2E", theme.GOLD, 2, dashed=True)
            page.icon("plus", (left + right) / 2, slot.centery, size=min(26, (right - left) * 0.8))
        roomy = len(cards) == 1 and place.cards.w > 220 and not cards[0].is_joker
        words = f"{chip(cards[0])} fits here" if roomy else "Fits here"
        page.text(words, place.cards.right, place.badge[1] - 1, 18, theme.GOLD, "bold", "right")

    def _mark_places(self, place: MeldPlace, places: Collection[int]) -> None:
        """A joker that the chosen card would win."""
        for spot in (spot for n, spot in enumerate(place.spots) if n in places):
            self.page.box(spot.strip.inflate(4, 4), 8, edge=theme.BAR, edge_width=6)
            self.page.box(spot.strip.inflate(2, 2), 7, edge=theme.GOLD, edge_width=4)

    def _name_tabs(self, place: MeldPlace, played_by: Sequence[int]) -> None:
        page, persons = self.page, self.person.portraits
        for seat, run in groupby(
            zip(played_by, place.spots, strict=True), key=lambda pair: pair[0]
        ):
            strips = [spot.strip for _, spot in run]
            tab = FRect(
                strips[0].x,
                strips[0].bottom + 3,
                strips[-1].right - strips[0].x - 1.5,
                place.tab - 3,
            )
            page.box(tab, 5, theme.PEOPLE[persons[seat]][0])
            if place.tab < TAB:
                continue
            name = self.person.names.subject(seat)
            name = name if page.measure(name, 16, "bold") <= tab.w - 2 else name[0]
            page.text(name, *tab.center, 16, theme.ON_GOLD, "bold", "centre")
