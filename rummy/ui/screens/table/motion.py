"""Cards chase their places in the layout. Nothing here holds game state or blocks input."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import JOKER, Card
from rummy.rules.events import (
    Discarded,
    Drew,
    Event,
    Knocked,
    LaidOff,
    Melded,
    Renewed,
    Swapped,
    Took,
)
from rummy.sitting.person import Person
from rummy.sitting.pieces import Piece, matched
from rummy.storage.settings import Settings
from rummy.ui.kit import timing
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import Spot, card_shadow, draw_card, style_for
from rummy.ui.screens.table.layout import Places

_UNNOTICED = 3  # a moving card this near its final width is drawn at that width


class Flight(Struct):
    card: Card | None
    start: FRect
    end: FRect
    began: float
    seconds: float
    turns: bool = False  # face up, on the way
    travels: bool = False  # from one part of the table to another, above the cards at rest

    def progress(self, now: float) -> float:
        if not self.seconds:
            return 1
        return timing.eased(min(1, max(0, (now - self.began) / self.seconds)))

    def rect(self, now: float) -> FRect:
        done = self.progress(now)
        if done == 1:
            return self.end
        return FRect([a + (b - a) * done for a, b in zip(self.start, self.end, strict=True)])


class Motion:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._flights: dict[Piece, Flight] = {}
        self._leaving: list[Flight] = []  # cards on their way out of sight
        self._events: tuple[Event, ...] | None = None
        self._stock_size = (0.0, 0.0)
        self._size: tuple[int, int] | None = None
        self._now = 0.0
        self.drawn_from: FRect | None = None  # where a card dragged off the stock was let go

    def _seconds(self, seconds: float) -> float:
        return 0 if self._settings.reduced_motion else timing.paced(seconds, self._settings)

    @property
    def ends(self) -> float:
        """When everything will have landed."""
        flights = (*self._flights.values(), *self._leaving)
        return max((flight.began + flight.seconds for flight in flights), default=0)

    def finish(self) -> None:
        self._leaving.clear()
        for flight in self._flights.values():
            flight.began, flight.seconds = self._now, 0

    def chase(
        self, page: Page, layout: Places, person: Person, held: Sequence[Spot], now: float
    ) -> None:
        """Send each card towards its place. `held` are being dragged, and follow the pointer."""
        self._now, self._stock_size = now, layout.stock.size
        view = person.view
        spots = {spot.piece: spot for spot in (*_on_table(layout), *held)}
        seen = self._events
        fresh = (
            view.events[len(seen) :]
            if seen is not None and view.events[: len(seen)] == seen
            else ()
        )
        self._events = view.events
        self._leaving = [flight for flight in self._leaving if flight.progress(now) < 1]
        for event in fresh:
            self._launch(event, layout, person)
        self._flights = {piece: self._aim(spot) for piece, spot in spots.items()}
        for spot in held:
            self._flights[spot.piece] = Flight(spot.card, spot.rect, spot.rect, now, 0)
        if self._size != page.pixels:
            self._size = page.pixels
            self.finish()

    def deal(self, layout: Places, view: View) -> None:
        """Deal the cards round the table from the stock."""
        players, seconds = len(view.table.held), self._seconds(timing.MOVE)
        gap = self._seconds(timing.DEAL_GAP) * min(1, 30 / sum(view.table.held))
        when = self._now
        for round_ in range(max(view.table.held)):
            for seat in ((view.table.dealer + n) % players for n in range(1, players + 1)):
                if round_ >= view.table.held[seat]:
                    continue
                when += gap
                if seat == view.seat and layout.hand:
                    spot = layout.hand[round_]
                    self._flights[spot.piece] = Flight(
                        spot.card, layout.stock, spot.rect, when, seconds, turns=True
                    )
                else:
                    self._leaving.append(
                        Flight(None, layout.stock, _at_seat(layout, seat), when, seconds)
                    )
        for spot in layout.pile[-1:]:
            self._flights[spot.piece] = Flight(
                spot.card, layout.stock, spot.rect, when + gap, seconds, turns=True
            )

    def _launch(self, event: Event, layout: Places, person: Person) -> None:
        """Start the cards that come out of hiding, or go into it."""
        now, seconds = self._now, self._seconds(timing.MOVE)
        seat = _at_seat(layout, event.seat)
        # A computer's cards cross the table, and the player needs to see where from.
        slowly = seconds * 1.6
        match event:
            case Renewed():
                self._leaving.append(Flight(None, layout.pile_area, layout.stock, now, seconds))
            case Drew(_, None):
                self._leaving.append(Flight(None, layout.stock, seat, now, slowly))
            case Drew(_, Card() as card):
                start, self.drawn_from = self.drawn_from or layout.stock, None
                for piece in person.pieces.latest([card]):
                    self._flights[piece] = Flight(card, start, start, now, seconds, turns=True)
            case _ if event.seat == person.names.you:
                pass
            case Took(_, cards):
                self._send_to(seat, cards, layout, slowly)
            case Melded(_, _, meld) | LaidOff(_, _, meld) | Swapped(_, _, meld):
                self._send_to(seat, [JOKER] * isinstance(event, Swapped), layout, slowly)
                self._bring_from(seat, layout.melds[meld].spots, slowly)
            case Discarded() | Knocked(_, Card()):
                self._bring_from(seat, layout.pile[-1:], slowly)

    def _send_to(self, seat: FRect, cards: Sequence[Card], layout: Places, seconds: float) -> None:
        in_sight = {spot.piece for spot in _on_table(layout)}
        for piece in matched(cards, (piece for piece in self._flights if piece not in in_sight)):
            start = self._flights.pop(piece).rect(self._now)
            self._leaving.append(Flight(piece.card, start, seat, self._now, seconds))

    def _bring_from(self, seat: FRect, spots: Sequence[Spot], seconds: float) -> None:
        for spot in spots:
            flight = Flight(spot.card, seat, seat, self._now, seconds, turns=True)
            self._flights.setdefault(spot.piece, flight)

    def _aim(self, spot: Spot) -> Flight:
        now, flight = self._now, self._flights.get(spot.piece)
        if flight is None:
            return Flight(spot.card, spot.rect, spot.rect, now, 0)
        if flight.end == spot.rect:
            return flight
        if flight.turns and flight.progress(now) < 1:
            flight.end = spot.rect
            return flight
        start = flight.rect(now)
        travels = abs(start.y - spot.rect.y) > start.h / 3
        far = travels or abs(start.x - spot.rect.x) > 2 * start.w
        seconds = self._seconds(timing.MOVE if far else timing.CLOSE_GAP)
        return Flight(spot.card, start, spot.rect, now, seconds, travels=travels)

    def rect(self, spot: Spot) -> FRect:
        return self._flights[spot.piece].rect(self._now)

    def landed(self, spot: Spot) -> bool:
        flight = self._flights[spot.piece]
        return not (flight.travels or flight.turns) or flight.progress(self._now) == 1

    def draw(self, page: Page, spot: Spot) -> None:
        flight = self._flights[spot.piece]
        if flight.progress(self._now) == 1:
            draw_card(page, spot.card, flight.end, spot.style, spot.visible)
        else:
            self._draw(page, flight, spot)

    def draw_in_the_air(self, page: Page, layout: Places, skip: Collection[Piece]) -> None:
        for flight in self._leaving:
            self._draw(page, flight, None)
        for spot in _on_table(layout):
            if spot.piece not in skip and not self.landed(spot):
                self.draw(page, spot)

    def _draw(self, page: Page, flight: Flight, spot: Spot | None) -> None:
        if self._now < flight.began and flight.seconds:
            return
        rect, done, card = flight.rect(self._now), flight.progress(self._now), flight.card
        if flight.turns and done < 1:
            card = card if done > 0.5 else None
            rect = rect.inflate(-rect.w * (1 - abs(1 - 2 * done)), 0)
        # Stretching is the dearest part of a frame, and costs by the size of the picture stretched.
        if abs(rect.w - flight.end.w) < _UNNOTICED:
            rect = flight.end.move_to(center=rect.center)
        if spot and card is not None:
            sprite = page.face(card, spot.rect.size, spot.style, spot.visible)
        elif card is None:
            small = not spot and rect.w < 1.5 * flight.end.w
            sprite = page.face(None, flight.end.size if small else self._stock_size)
        else:
            sprite = page.face(card, flight.start.size, style_for(flight.start.w))
        if rect.size == flight.end.size:
            card_shadow(page, rect)
        page.stretch(sprite, rect)


def _on_table(layout: Places) -> Iterator[Spot]:
    yield from layout.pile
    for meld in layout.melds:
        yield from meld.spots
    yield from layout.hand


def _at_seat(layout: Places, seat: int) -> FRect:
    head = layout.seats[seat].head if seat in layout.seats else layout.own_seat
    return FRect(0, 0, 34, 48).move_to(center=(head.right - 44, head.centery))
