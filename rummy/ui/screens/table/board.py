"""Draws the cards on the table: the stock, the pile, the melds and the hand."""

from collections.abc import Collection, Sequence
from itertools import groupby

from pygame import FRect

from rummy.rules.cards import NO_CARDS, Card, Cards, together
from rummy.rules.events import Drew, Took
from rummy.rules.five_hundred import is_owed
from rummy.rules.moves import Take, cards_played
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.people import people
from rummy.ui.kit.rows import Spot, card_shadow, ring
from rummy.ui.kit.widgets import glow, pill, well
from rummy.ui.paint import faces, theme
from rummy.ui.screens.table.intent import Intent, possible
from rummy.ui.screens.table.layout import Places
from rummy.ui.screens.table.meld_layout import TAB, MeldPlace
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.prompt import draws_to_go, way_after_taking
from rummy.wording.phrases import chip, counted


class Board:
    """Lives for one frame. Cards in `held` are being dragged, and are drawn by the caller."""

    def __init__(
        self, page: Page, layout: Places, sitting: Sitting, motion: Motion, held: Collection[Card]
    ) -> None:
        self.page, self.layout, self.sitting, self.motion, self.held = (
            page,
            layout,
            sitting,
            motion,
            held,
        )
        self.view = sitting.view
        self.spread = self.view.rules.variant.spread_pile

    def _cards(self, spots: Sequence[Spot]) -> None:
        for spot in spots:
            if spot.card not in self.held and self.motion.landed(spot.card):
                self.motion.draw(self.page, spot)

    def _empty_place(self, rect: FRect, words: str) -> None:
        self.page.box(rect, rect.w * faces.CORNER, theme.WELL, "#9FD8BE8C", 1.5, dashed=True)
        self.page.text(words, *rect.center, 17, theme.MUTED, align="centre", width=rect.w - 4)

    def piles(self, pointed: Card | None) -> None:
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
        first = next(
            (n for n, spot in enumerate(layout.pile) if spot.card == pointed), len(layout.pile)
        )
        if not self.spread:
            page.text("Discard pile", layout.pile_area.x, y, 18, theme.MUTED)
            if all(s.card in self.held or not self.motion.landed(s.card) for s in layout.pile):
                self._empty_place(layout.pile_area, "Discard")
        elif pointed is None or layout.pile[first].rect.x > layout.last_moves.x - 16:
            x = page.text("Pile", layout.pile_area.x, y, 18, theme.MUTED)
            page.text(str(len(table.pile)), x + 7, y, 22, weight="bold")
        if self.spread and not table.pile:
            self._empty_place(
                FRect(layout.pile_area.topleft, stock.size), "Discard" * (stock.w > 64)
            )
        self._cards(layout.pile[:first])
        if pointed is not None:
            self._tray(layout.pile[first:])
        self._cards(layout.pile[first:])

    def _tray(self, spots: Sequence[Spot]) -> None:
        """What taking the first of these would bring, and whether it is allowed."""
        page, card = self.page, spots[0].card
        allowed = possible(Intent(self.view).take(card))
        colour = theme.GOLD if allowed else theme.WARNING
        cards = spots[0].rect.union(spots[-1].rect)
        tray = FRect(cards.x - 4, cards.y - 30, cards.w + 9, cards.h + 35)
        glow(page, tray, 11, colour)
        page.box(tray, 11, colour)
        verdict = (
            "Can’t play"
            if not allowed
            else "Must play"
            if is_owed(self.view.table, Take(card))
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
                self._invite(place, intent.cards)
            pill(
                page,
                str(number + 1),
                *place.badge,
                theme.GOLD if number in fitting else theme.TEXT,
                height=26,
            )
            if place.headed:
                room = place.cards.w - 36 - (100 if number in fitting else 0)
                owner = self.sitting.names.subject(self.view.table.melds[number].owner)
                if room > 40:
                    page.text(
                        owner, place.badge[0] + 22, place.badge[1], 18, theme.MUTED, width=room
                    )
            self._cards(place.spots)
            if self.spread:
                self._name_tabs(place, self.view.table.melds[number].played_by)

    def _invite(self, place: MeldPlace, cards: Sequence[Card]) -> None:
        page, outline = self.page, place.cards.inflate(10, 10)
        glow(page, outline, 12)
        page.box(outline, 12, "#3D6A3C", theme.GOLD, 3)
        if place.headed:
            last = place.spots[-1].rect
            slot = FRect(place.cards.right - last.w, last.y, last.w, last.h)
            page.box(slot, 9, theme.GOLD + "2E", theme.GOLD, 2, dashed=True)
            page.icon(
                "plus", (last.right + slot.right) / 2, slot.centery, size=min(26, last.w * 0.24)
            )
            words = (
                f"{chip(cards[0])} fits here"
                if len(cards) == 1 and place.cards.w > 220
                else "Fits here"
            )
            page.text(words, place.cards.right, place.badge[1] - 1, 18, theme.GOLD, "bold", "right")

    def _name_tabs(self, place: MeldPlace, played_by: Sequence[int]) -> None:
        page, persons = self.page, people(self.sitting.game.seats)
        for seat, run in groupby(
            zip(played_by, place.spots, strict=True), key=lambda pair: pair[0]
        ):
            strips = [spot.strip for _, spot in run]
            tab = FRect(
                strips[0].x, strips[0].bottom + 3, strips[-1].right - strips[0].x - 1.5, TAB - 3
            )
            page.box(tab, 5, theme.PEOPLE[persons[seat]][0])
            name = self.sitting.names.subject(seat)
            name = name if page.measure(name, 16, "bold") <= tab.w - 2 else name[0]
            page.text(name, *tab.center, 16, theme.ON_GOLD, "bold", "centre")

    def hand(self, selected: Collection[Card], pointed: Card | None) -> None:
        page = self.page
        spots = [spot for spot in self.layout.hand if spot.card not in self.held]
        for spot in spots:
            if spot.card in selected and self.motion.landed(spot.card):
                ring(page, self.motion.rect(spot.card))
            self.motion.draw(page, spot)
        tags = {"New": self._new_cards(), "Fits": self._helpers(pointed)}
        if self.view.to_move and self.view.table.owed is not None:
            tags["Play"] = Cards.of([self.view.table.owed])

        def tag_of(spot: Spot) -> str:
            landed = self.motion.landed(spot.card)
            return next((t for t in reversed(tags) if spot.card in tags[t] and landed), "")

        for tag, run in groupby(spots, key=tag_of):
            if tag:
                self._tag(tag, list(run), selected)

    def _tag(self, tag: str, spots: Sequence[Spot], selected: Collection[Card]) -> None:
        first, last = self.motion.rect(spots[0].card), self.motion.rect(spots[-1].card)
        left, right = first.x, last.x + spots[-1].strip.w
        colour = theme.NEW if tag == "New" else theme.GOLD
        if len(spots) == 1 and right - left >= 50 and spots[0].card not in selected:
            pill(
                self.page,
                tag,
                (left + right) / 2,
                first.y - 8,
                colour,
                height=self.page.tall(22, 26),
            )
            return
        band = FRect(left + 1, self.layout.hand_area.bottom - 48, right - left - 2, 24)
        if len(spots) == 1:
            band.inflate_ip(min(0, 52 - band.w), 0)
        self.page.box(band, 8, colour)
        self.page.text(tag, *band.center, 16, theme.ON_GOLD, "bold", "centre")

    def _new_cards(self) -> Cards:
        """What the player last drew. It stays marked until their turn is over."""
        if self.view.to_move and self.view.table.phase == "play":
            for event in reversed(self.view.events):
                match event:
                    case Drew(_, Card() as card):
                        return Cards.of([card])
                    case Took(_, cards):
                        return Cards.of(cards)
        return NO_CARDS

    def _helpers(self, pointed: Card | None) -> Cards:
        """The cards in hand that would get a card of the pile onto the table."""
        return (
            NO_CARDS
            if pointed is None
            else together(map(cards_played, way_after_taking(self.view, pointed)))
        )
