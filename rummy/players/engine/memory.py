"""What a hand's events have shown to everyone at the table.

The order of a pile turned over is not remembered. That would be legal, but feels like cheating.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rummy.players.engine.bits import KINGS, below, same_rank
from rummy.players.engine.laydowns import Spots, widened
from rummy.players.engine.position import (
    Habits,
    History,
    House,
    dealt,
    gained,
    is_mixed,
    put_down,
    table_points,
    threw,
)
from rummy.rules.cards import JOKER, NO_CARDS, NO_SUIT, SUITS, Card, Cards
from rummy.rules.events import (
    Called,
    Discarded,
    Drew,
    Event,
    LaidOff,
    Melded,
    Renewed,
    Swapped,
    Took,
)
from rummy.rules.melds import is_set
from rummy.rules.points import JOKER_POINTS


class Memory(NamedTuple):
    seats: tuple[History, ...]  # without their sizes: the deal is not an event
    known: tuple[Cards, ...]  # by seat: taken in sight of all, and still held
    melds: tuple[tuple[Card, ...], ...]
    spots: Spots
    stocked: Cards | None  # what the stock was last made from, once it has been renewed
    top: int  # the last discard


@lru_cache(maxsize=512)
def recall(events: tuple[Event, ...], house: House) -> Memory:
    if not events:
        seats = house.seats
        return Memory((dealt(0),) * seats, (NO_CARDS,) * seats, (), Spots(0, 0, 0), None, 0)
    # Start from a round number of events, which an earlier move will have left in the cache.
    start = len(events) & (len(events) - 1)
    memory = recall(events[:start], house)
    histories, known, (melds, spots, stocked, top) = [*memory.seats], [*memory.known], memory[2:]
    for event in events[start:]:
        seat, held = histories[event.seat], known[event.seat]
        match event:
            case Discarded(_, card):
                top = faces((card,))
                seat, held = threw(seat, top, spots), held - card
            case Drew():
                seat = gained(seat, 1, 0, top)
            case Took(_, cards):
                seat, held = gained(seat, len(cards), faces(cards), 0), held + Cards.of(cards)
            case Renewed(_, pile):
                stocked = pile
            case Swapped(_, card):
                seat, held = put_down(seat, 0, 1, 0), held - card + JOKER
            case Melded() | LaidOff() | Called():
                new = isinstance(event, Melded)
                cards = event.cards if isinstance(event, Melded) else (event.card,)
                row = cards if new else (*melds[event.meld], *cards)
                melds = (*melds[: event.meld], row, *melds[event.meld + 1 :])
                run = 0 if is_set(row) else places(row)
                if is_mixed(house):
                    spots = spots_of(melds, house.pack.middles)
                else:
                    spots = widened(spots, run, places(row) ^ run, house.pack.middles)
                real = faces(cards)
                worth = table_points(real, 0 if run & KINGS else real & below(run), house)
                worth += JOKER_POINTS * (len(cards) - real.bit_count())
                seat = put_down(seat, 0, worth, int(new))
                if isinstance(event, Called):
                    top = 0
                else:
                    held -= Cards.of(cards)
        histories[event.seat], known[event.seat] = seat, held
    return Memory(tuple(histories), tuple(known), melds, spots, stocked, top)


def faces(cards: Sequence[Card]) -> int:
    """The real cards among these."""
    return Cards.of(cards).once


def places(row: Sequence[Card]) -> int:
    """A meld's real cards, and those that its jokers stand for."""
    return sum(1 << card.place for card in row if card.suit != NO_SUIT)


def spots_of(rows: Iterable[tuple[Card, ...]], middles: int) -> Spots:
    """Just the cards that fit: with twins or jokers, one that a meld has may still be held."""
    sets = up = down = 0
    for row in rows:
        more = _spots(row, middles)
        sets, up, down = sets | more.sets, up | more.up, down | more.down
    return Spots(sets, up, down)


@lru_cache(maxsize=1024)
def _spots(row: tuple[Card, ...], middles: int) -> Spots:
    there = places(row)
    if is_set(row):
        return Spots(same_rank(there) & ~there if len(row) < len(SUITS) else 0, 0, 0)
    ends = widened(Spots(0, 0, 0), there, 0, middles)
    return Spots(0, ends.up & ~there, ends.down & ~there)


def habits_of(hands: Sequence[Sequence[int]], seat: int) -> Habits:
    """In thirds of a hand. `hands` says, for each hand and seat, whether it melded promptly."""
    prompt = round(3 * sum((sum(hand) - hand[seat]) / (len(hand) - 1) for hand in hands))
    return Habits(prompt, 3 * len(hands) - prompt)
