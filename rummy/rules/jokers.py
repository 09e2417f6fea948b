"""The melds that jokers make possible, and what a joker may mean."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain, combinations
from typing import TypeAlias

from rummy.rules import patterns
from rummy.rules.cards import JOKER, PACK, Card, Cards, each, joker_as, joker_as_rank
from rummy.rules.melds import LARGEST_SET, is_meld
from rummy.rules.options import Aces

Row: TypeAlias = tuple[Card, ...]  # in the pack's order, each joker where its meaning would be


def joker_melds(cards: Cards, aces: Aces) -> Iterator[Row]:
    """Every meld with a joker in it. There can be thousands: only `legal_moves` wants them all."""
    runs = (run << shift for shift in (0, 13, 26, 39) for run in patterns.runs(aces))
    held, jokers = cards.once, cards.jokers
    melds = chain(
        *(sets_of(rank, cards) for rank in range(13)),
        *(ways_to_fill(run, held, jokers) for run in runs if (run & ~held).bit_count() <= jokers),
    )
    return (meld for meld in melds if max(meld) > JOKER)


def sets_of(rank: int, cards: Cards) -> Iterator[Row]:
    """Every set of that rank among these cards, with jokers or without."""
    real, joker = each(cards.once & patterns.ONE_RANK << rank), joker_as_rank(rank)
    for size in (3, LARGEST_SET):
        for used in range(min(cards.jokers, size - 1) + 1):
            yield from (chosen + (joker,) * used for chosen in combinations(real, size - used))


def ways_to_fill(run: int, held: int, jokers: int) -> Iterator[Row]:
    """Every way to make one run from the held cards, both as bits, and up to that many jokers."""
    spare = jokers - (run & ~held).bit_count()
    filled = [card if held >> card & 1 else joker_as(card) for card in each(run)]
    places = [place for place, card in enumerate(filled) if card < JOKER]
    # A joker may also stand for a card that is held, as long as one real card is left.
    for more in range(min(spare, len(places) - 1) + 1):
        for replaced in combinations(places, more):
            meld = filled[:]
            for place in replaced:
                meld[place] = joker_as(meld[place])
            yield tuple(meld)


def meanings(cards: Collection[Card], aces: Aces) -> list[Row]:
    """The melds that use all of these, with a meaning given to each joker that has none."""
    settled = [card for card in cards if card != JOKER]
    real = [card for card in settled if not card.is_joker]
    if not real:
        return []
    unsettled, suit = len(cards) - len(settled), PACK[13 * real[0].suit :]
    tries = [[*settled, *[joker_as_rank(real[0].rank)] * unsettled]]
    present = {card.rank for card in settled}
    for ranks in patterns.runs(aces).values() if unsettled else ():
        if len(ranks) == len(cards) and present.issubset(ranks):
            tries.append([*settled, *(joker_as(suit[r]) for r in ranks if r not in present)])
    melds = (meld for meld in tries if len(meld) == len(cards) and is_meld(meld, aces))
    return [tuple(sorted(meld, key=lambda card: card.place)) for meld in melds]


def trios(card: Card, cards: Cards, jokers: int, aces: Aces) -> list[Row]:
    """The melds of three that a real card makes with these and exactly that many jokers."""
    if jokers and jokers > cards.jokers:
        return []
    lacking = ~cards.bits
    return [trio for needed, trio in _trios(card, jokers, aces) if not needed & lacking]


@cache
def _trios(card: Card, jokers: int, aces: Aces) -> list[tuple[int, Row]]:
    """Each with the other real cards that it needs."""
    near = [c for c in PACK if c != card and (c.rank == card.rank or c.suit == card.suit)]
    return [
        (Cards.of(others).bits, trio)
        for others in combinations(near, 2 - jokers)
        for trio in meanings((card, *others, *[JOKER] * jokers), aces)
    ]
