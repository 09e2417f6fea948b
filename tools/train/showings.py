"""What may go down from a hand with twins or jokers: a compiled stand-in for `engine/ways.py`.

It is greedy, and now and then misses a way. Its table is a little stingy too: a joker in a set
stands for one suit, and two melds that would take the same card take only one of its twins.
"""

from typing import NamedTuple

from rummy.players.engine.bags import JOKER_CARD, Bag, copies, minus, size_of
from rummy.players.engine.bits import DECK, above, below, completing, costliest, partners
from rummy.players.engine.laydowns import (
    Laydown,
    Spots,
    fitting,
    fullest,
    lay_offs,
    laydown_of,
    merit,
    packings,
    spots_after,
    trios_in,
)
from rummy.players.engine.nearest import most_helpful
from rummy.players.engine.position import Position, table_points
from rummy.rules.points import JOKER_POINTS


class Showing(NamedTuple):
    left: Bag
    spots: Spots
    points: int  # put down
    melds: int  # new ones


def showings(position: Position, owed: int) -> list[Showing]:
    """The fullest for each number of jokers spent, and last the least. None if it cannot pay."""
    hand = position.bags.hand
    nothing = Showing(hand, position.spots, 0, 0)
    least = paying(nothing, owed, position) if owed else nothing
    found = [least][:0]
    if owed and least.left == hand:
        return found
    for kept in range(least.left.jokers + 1):
        way = filled(nothing, kept, position)
        if owed & DECK and copies(owed, way.left) == copies(owed, hand):
            way = filled(least, kept, position)
        known = way.left == least.left or (len(found) > 0 and way.left == found[-1].left)
        if way.left.jokers <= least.left.jokers and not known:
            found.append(way)
    found.append(least)
    return found


def filled(start: Showing, kept: int, position: Position) -> Showing:
    """All that can go down after `start`, keeping that many jokers."""
    way = with_jokers(start, start.left.jokers - kept, position)
    if start.left.jokers - kept >= 2 and way.left.once and may_meld(start, position):
        # Jokers chosen one by one never make a meld of a lone card.
        other = with_trio(start, costliest(way.left.once, position.house.pack), 2, position)
        other = with_jokers(other, other.left.jokers - kept, position)
        if size_of(other.left) < size_of(way.left):
            return other
    return way


def with_jokers(way: Showing, jokers: int, position: Position) -> Showing:
    wild = 0
    for _ in range(jokers):
        wild |= most_helpful(way.left.once | wild, way.spots, 0, position.house.pack)
    while True:
        laydown = most_of(way.left.once | wild, way, position)
        twins = laydown.cards & way.left.twice
        way, wild = after(way, laydown, wild, position), wild & ~laydown.cards
        if not twins:
            return way


def may_meld(way: Showing, position: Position) -> bool:
    return not (position.house.one_meld and way.melds)


def most_of(hand: int, way: Showing, position: Position) -> Laydown:
    house, pack = position.house, position.house.pack
    best = fullest(hand, way.spots, pack)
    if house.one_meld and best.trios.bit_count() > 3 * (1 - way.melds):
        best = laydown_of(hand, 0, 0, way.spots, pack.middles)
        for trios, centres in packings(hand, pack.middles, 1 - way.melds):
            laydown = laydown_of(hand, trios, centres, way.spots, pack.middles)
            if merit(laydown.cards, pack) > merit(best.cards, pack):
                best = laydown
    if house.layoff_needs_meld and not (position.me.opened or way.melds or best.trios):
        return Laydown(0, 0, 0, 0, way.spots)
    return best


def paying(start: Showing, owed: int, position: Position) -> Showing:
    """The least that puts the owed card down; `start`, if nothing does."""
    hand, spots, middles = start.left, start.spots, position.house.pack.middles
    if owed == JOKER_CARD:
        places = fitting(spots) & ~hand.once
        if places:
            return after(start, laydown_of(places & -places, 0, 0, spots, middles), DECK, position)
        return with_jokers(start, 1, position) if completing(hand.once, middles) else start
    if owed & fitting(spots):
        return after(start, laydown_of(owed, 0, 0, spots, middles), 0, position)
    way = with_trio(start, owed, hand.jokers, position)
    if way.melds and way.left.jokers == hand.jokers:
        return way
    if owed & fitting(lay_offs(hand.once, spots, middles)):
        return after(start, laydown_of(hand.once, 0, 0, spots, middles), 0, position)
    gaps = below(owed) & spots.up & middles | above(owed) & spots.down & middles
    if hand.jokers and gaps and way.left.jokers != hand.jokers - 1:
        gap = gaps & -gaps
        return after(start, laydown_of(owed | gap, 0, 0, spots, middles), gap, position)
    return way


def with_trio(start: Showing, card: int, jokers: int, position: Position) -> Showing:
    """The meld of three with this card that spends fewest jokers; `start`, if they are too few."""
    hand, middles = start.left.once, position.house.pack.middles
    best, middle, fewest = 0, 0, jokers + 1
    for trio, centre in trios_in(card | partners(card, middles), middles):
        if trio & card and (trio & ~hand).bit_count() < fewest:
            best, middle, fewest = trio, centre, (trio & ~hand).bit_count()
    return after(start, laydown_of(best, best, middle, start.spots, middles), ~hand, position)


def after(way: Showing, laydown: Laydown, wild: int, position: Position) -> Showing:
    """`wild` is the cards that jokers stand for."""
    house, real, jokers = position.house, laydown.cards & ~wild, (laydown.cards & wild).bit_count()
    return Showing(
        minus(way.left, real + jokers * JOKER_CARD),
        spots_after(laydown, way.spots, house.pack),
        way.points + table_points(real, laydown.low & real, house) + JOKER_POINTS * jokers,
        way.melds + laydown.trios.bit_count() // 3,
    )
