"""A `Bag` holds any cards, twins (two of the same card) and jokers too, as three integers.

One joker is the number `JOKER_CARD`, just past the real cards, so that it can be drawn, owed or
thrown as they are.
"""

from typing import NamedTuple

from rummy.players.engine.bits import DECK, Pack, costliest, points

JOKER_CARD = DECK + 1


class Bag(NamedTuple):
    once: int  # the real cards that are here
    twice: int  # those of them that are here twice
    jokers: int


NO_BAG = Bag(0, 0, 0)


def plus(bag: Bag, cards: int) -> Bag:
    """`cards` is a set of real cards, plus `JOKER_CARD` for each joker."""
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


def common(bag: Bag, other: Bag) -> Bag:
    return Bag(bag.once & other.once, bag.twice & other.twice, min(bag.jokers, other.jokers))


def distinct(bag: Bag) -> int:
    """Each card once, a joker too."""
    return bag.once | JOKER_CARD * min(1, bag.jokers)


def size_of(bag: Bag) -> int:
    return bag.once.bit_count() + bag.twice.bit_count() + bag.jokers


def copies(cards: int, bag: Bag) -> int:
    """How many of these real cards the bag has, counting twins."""
    return (cards & bag.once).bit_count() + (cards & bag.twice).bit_count()


def points_in(bag: Bag, pack: Pack) -> int:
    twins = points(bag.twice, pack) if bag.twice else 0
    return points(bag.once, pack) + twins + pack.joker * bag.jokers


def points_of(card: int, pack: Pack) -> int:
    return pack.joker if card == JOKER_CARD else points(card, pack)


def dearest(cards: int, pack: Pack) -> int:
    """The card that counts most. No real card counts more than a joker."""
    return cards & JOKER_CARD or costliest(cards, pack)
