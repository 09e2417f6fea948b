"""Cards that may include twins and jokers, in numbers small enough to compile.

Wherever a set of cards is added or taken away, each `JOKER_CARD` summed into it is a joker.
"""

from typing import NamedTuple

from rummy.players.engine.bits import DECK, Pack, points
from rummy.rules.points import JOKER_POINTS

JOKER_CARD = DECK + 1


class Bag(NamedTuple):
    once: int
    twice: int
    jokers: int


NO_BAG = Bag(0, 0, 0)


def plus(bag: Bag, cards: int) -> Bag:
    real = cards & DECK
    return Bag(bag.once | real, bag.twice | bag.once & real, bag.jokers + cards // JOKER_CARD)


def minus(bag: Bag, cards: int) -> Bag:
    """What is not there to take away is ignored."""
    jokers = max(0, bag.jokers - cards // JOKER_CARD)
    return Bag(bag.once & ~cards | bag.twice, bag.twice & ~cards, jokers)


def joined(bag: Bag, other: Bag) -> Bag:
    return plus(plus(bag, other.once + other.jokers * JOKER_CARD), other.twice)


def without(bag: Bag, other: Bag) -> Bag:
    return minus(minus(bag, other.once + other.jokers * JOKER_CARD), other.twice)


def size_of(bag: Bag) -> int:
    return copies(DECK, bag) + bag.jokers


def copies(cards: int, bag: Bag) -> int:
    """How many of these real cards the bag has, counting twins."""
    return (cards & bag.once).bit_count() + (cards & bag.twice).bit_count()


def points_in(bag: Bag, pack: Pack) -> int:
    return points(bag.once, pack) + points(bag.twice, pack) + JOKER_POINTS * bag.jokers
