"""What a hand's events have shown to everyone at the table.

The order of a pile turned over is not remembered. That would be legal, but feels like cheating.
"""

from functools import lru_cache
from typing import NamedTuple

from rummy.players.engine.bits import DECK, KINGS, below
from rummy.players.engine.laydowns import Spots, widened
from rummy.players.engine.position import (
    House,
    Seat,
    dealt,
    gained,
    put_down,
    table_points,
    threw,
)
from rummy.rules.cards import Cards
from rummy.rules.events import Discarded, Drew, Event, LaidOff, Melded, Renewed, Took
from rummy.rules.patterns import is_set


class Memory(NamedTuple):
    seats: tuple[Seat, ...]  # their sizes count from the deal, which is not an event
    melds: tuple[int, ...]
    spots: Spots
    stocked: int  # what the stock was last made from
    last_discard: int

    def seats_holding(self, sizes: tuple[int, ...]) -> list[Seat]:
        return [Seat(size, *seat[1:]) for seat, size in zip(self.seats, sizes, strict=True)]


@lru_cache(maxsize=512)
def recall(events: tuple[Event, ...], house: House) -> Memory:
    if not events:
        return Memory((dealt(0),) * house.seats, (), Spots(0, 0, 0), DECK, 0)
    # Start from a round number of events, which an earlier move will have left in the cache.
    start = len(events) & (len(events) - 1)
    before, melds, spots, stocked, top = recall(events[:start], house)
    seats = list(before)
    for event in events[start:]:
        seat = seats[event.seat]
        if isinstance(event, Discarded):
            top = 1 << event.card
            seat = threw(seat, top, spots)
        elif isinstance(event, Drew):
            seat = gained(seat, 1, 0, top)
        elif isinstance(event, Took):
            seat = gained(seat, len(event.cards), Cards.of(event.cards).once, 0)
        elif isinstance(event, Renewed):
            stocked = event.cards.once
        elif isinstance(event, Melded | LaidOff):
            cards = Cards.of(event.cards).once if isinstance(event, Melded) else 1 << event.card
            meld = cards | (melds[event.meld] if isinstance(event, LaidOff) else 0)
            melds = (*melds[: event.meld], meld, *melds[event.meld + 1 :])
            run = 0 if is_set(meld) else meld
            spots = widened(spots, run, meld ^ run, house.pack.middles)
            low = 0 if run & KINGS else cards & below(run)
            seat = put_down(seat, cards, table_points(cards, low, house), int(cards == meld))
        seats[event.seat] = seat
    return Memory(tuple(seats), melds, spots, stocked, top)
