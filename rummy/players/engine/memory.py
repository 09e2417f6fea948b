"""What a hand's events have shown to everyone at the table.

The order of a pile turned over is not remembered. That would be legal, but feels like cheating.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rummy.players.engine.bags import JOKER_CARD, NO_BAG, Bag, plus
from rummy.players.engine.bits import DECK, points
from rummy.players.engine.house import House
from rummy.players.engine.pieces import NEW, Piece, placed, table_points
from rummy.players.engine.position import Habits, Seen, dealt, gained, put_down, threw
from rummy.players.engine.rows import Row, spots_of
from rummy.rules.cards import NO_SUIT, Card, Cards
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


class Memory(NamedTuple):
    seats: tuple[Seen, ...]  # their `size` leaves out the cards dealt, as the deal is no event
    table: tuple[Row, ...]
    stocked: Bag  # what the stock was last made from
    top: int  # the last discard, while it lies on the pile


def bit_of(card: Card | None) -> int:
    return 0 if card is None else JOKER_CARD if card.is_joker else 1 << card


def bag_of(cards: Cards) -> Bag:
    return Bag(cards.once, cards.twice, cards.jokers)


def row_of(cards: Iterable[Card]) -> Row:
    real = wild = jokers = 0
    for card in cards:
        if card.is_joker:
            wild, jokers = wild | (card.suit != NO_SUIT) << card.place, jokers + 1
        else:
            real |= 1 << card
    return Row(real, wild, jokers)


def all_cards(house: House) -> Bag:
    return Bag(DECK, DECK * (house.packs - 1), house.jokers)


@lru_cache(maxsize=512)
def recall(events: tuple[Event, ...], house: House) -> Memory:
    if not events:
        return Memory((dealt(0),) * house.seats, (), all_cards(house), 0)
    # Resume from a prefix whose length is round in binary, which is likely to be in the cache.
    start = len(events) & (len(events) - 1)
    memory = recall(events[:start], house)
    seats, table, stocked, top = [*memory.seats], [*memory.table], memory.stocked, memory.top
    for event in events[start:]:
        seat = seats[event.seat]
        match event:
            case Discarded(_, card):
                top = bit_of(card)
                seat = threw(seat, top, spots_of(table, house))
            case Drew():
                seat = gained(seat, 1, NO_BAG, top)
            case Took(_, cards):
                seat = gained(seat, 0, bag_of(Cards.of(cards)), 0)
            case Renewed(_, pile):
                stocked = bag_of(pile)
            case Swapped(_, card, number):
                real = bit_of(card)
                wild = real & table[number].wild
                table = placed(table, [Piece(real, -wild, -1, number, 0, 0, 0, 0)])
                seat = put_down(seat, plus(NO_BAG, real), 1, points(real, house.pack), 0)
            case Melded() | LaidOff() | Called():
                to = NEW if isinstance(event, Melded) else event.meld
                played = event.cards if isinstance(event, Melded) else [event.card]
                real, wild, jokers = row_of(played)
                table = placed(table, [Piece(real, wild, jokers, to, 0, 0, 0, 0)])
                scored = table_points(table[event.meld], real, jokers, house)
                if isinstance(event, Called):
                    seat, top = put_down(seat, NO_BAG, 0, scored, 0), 0
                else:
                    seat = put_down(seat, Bag(real, 0, jokers), 0, scored, int(to == NEW))
        seats[event.seat] = seat
    return Memory(tuple(seats), tuple(table), stocked, top)


def habits_of(hands: Sequence[Sequence[int]], seat: int) -> Habits:
    """Counts in thirds of a hand. `hands[n][seat]` says whether that seat melded promptly."""
    prompt = round(3 * sum((sum(hand) - hand[seat]) / (len(hand) - 1) for hand in hands))
    return Habits(prompt, 3 * len(hands) - prompt)
