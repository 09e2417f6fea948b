"""A quick look at what is ready to go down in a hand, for judging it.

The generator in ways.py is too slow to run for every position that is judged. This looks at real
cards alone, each once, and at none of the turn's duties. For such a hand it is exact, which also
makes it Gin's solver. Every meld is a trio (three cards) plus lay-offs, so it only has to choose
trios that share no card: after that, laying off whatever fits is always best.
"""

from typing import NamedTuple

from rummy.players.engine.bags import Bag, minus
from rummy.players.engine.bits import (
    Pack,
    above,
    below,
    melding,
    points,
    same_rank,
    singly,
    tripled,
)
from rummy.players.engine.rows import Spots, fitting

# Past this many choices of trios the search turns greedy, which bounds the work on a huge hand.
MOST_PACKINGS = 40


class Ready(NamedTuple):
    """Cards that could go down together."""

    cards: int
    trios: int  # the first three cards of each new meld
    centres: int  # the middle card of each trio that is a run
    spots: Spots  # the table afterwards; the cards just put down may be among them


def widened(spots: Spots, runs: int, sets: int, middles: int) -> Spots:
    """The spots once these runs and sets are on the table too."""
    up, down = spots.up | above(runs & middles), spots.down | below(runs & middles)
    return Spots(spots.sets | same_rank(sets), up, down, spots.swaps)


def lay_offs(cards: int, spots: Spots, middles: int) -> Spots:
    """Which of these cards go on sets, up runs and down runs, when all that can are laid off."""
    up = grown = cards & spots.up
    while grown:
        grown = above(grown & middles) & cards & ~up
        up |= grown
    down = grown = cards & spots.down & ~up
    while grown:
        grown = below(grown & middles) & cards & ~up & ~down
        down |= grown
    # On a set a card opens no new spot, so it goes there unless another card needs it on the run.
    sets = cards & spots.sets & ~(up & below(up)) & ~(down & above(down))
    return Spots(sets, up & ~sets, down & ~sets, 0)


def trios_in(hand: int, middles: int) -> list[tuple[int, int]]:
    """Every meld of three, with its middle card if it is a run."""
    centres = hand & above(hand) & below(hand) & middles
    found = [(below(centre) | centre | above(centre), centre) for centre in singly(centres)]
    sets = hand & tripled(hand)
    while sets:
        rank = sets & same_rank(sets & -sets)
        sets ^= rank
        if rank.bit_count() == 3:
            found.append((rank, 0))
        else:
            for card in singly(rank):
                found.append((rank ^ card, 0))
    return found


def packings(hand: int, middles: int) -> list[tuple[int, int]]:
    """Choices of trios that share no card, as (cards, centres). The first is the empty one."""
    found = [(0, 0)]
    for trio, centre in trios_in(hand, middles):
        for index in range(len(found)):
            cards, centres = found[index]
            if cards & trio:
                continue
            if index == 0 or len(found) < MOST_PACKINGS:
                found.append((cards | trio, centres | centre))
            else:
                found[index] = (cards | trio, centres | centre)
    return found


def ready_with(hand: int, trios: int, centres: int, table: Spots, middles: int) -> Ready:
    """These trios, and every other card of the hand that then lays off."""
    runs = below(centres) | centres | above(centres)
    spots = widened(table, runs, trios & ~runs, middles)
    if not hand & ~trios & fitting(spots):
        return Ready(trios, trios, centres, spots)
    off = lay_offs(hand & ~trios, spots, middles)
    up, down = spots.up | above(off.up & middles), spots.down | below(off.down & middles)
    return Ready(trios | fitting(off), trios, centres, Spots(spots.sets, up, down, spots.swaps))


def merit(cards: int, pack: Pack) -> int:
    return points(cards, pack) + pack.per_card * cards.bit_count()


def fullest(hand: int, table: Spots, pack: Pack) -> Ready:
    """The melds and lay-offs that leave least in the hand."""
    best = ready_with(hand, 0, 0, table, pack.middles)
    trio = melding(hand, pack.middles)
    if trio.bit_count() <= 3:  # as in most hands, there is nothing to choose between
        centre = trio & above(trio) & below(trio)
        melded = ready_with(hand, trio, centre, table, pack.middles) if trio else best
        return melded if melded.cards != best.cards else best
    most = merit(best.cards, pack)
    for trios, centres in packings(hand, pack.middles):
        ready = ready_with(hand, trios, centres, table, pack.middles)
        worth = merit(ready.cards, pack)
        if worth > most:
            best, most = ready, worth
    return best


def ready_in(hand: Bag, table: Spots, pack: Pack) -> tuple[Ready, Bag]:
    """What is ready without a joker, and the real cards that are not. Twins get a second look."""
    first = fullest(hand.once, table, pack)
    left = minus(Bag(hand.once, hand.twice, 0), first.cards)
    if not first.cards & hand.twice:
        return first, left
    sets, up, down, swaps = first.spots
    free = ~first.cards
    second = fullest(left.once, Spots(sets & free, up & free, down & free, swaps), pack)
    cards, trios = first.cards | second.cards, first.trios | second.trios
    both = Ready(cards, trios, first.centres | second.centres, second.spots)
    return both, minus(left, second.cards)


def deadwood(hand: int, shown: Spots, pack: Pack) -> int:
    """In Gin, after melding, and laying off on what the knocker has shown."""
    return points(hand & ~fullest(hand, shown, pack).cards, pack)
