"""The ways of putting cards on the table.

Every meld is a trio of cards with lay-offs added. So a search need only choose trios that share
no card: after that, laying off whatever fits is always best.
"""

from typing import NamedTuple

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

# Past this many choices of trios the search turns greedy, which bounds the work on a huge hand.
MOST_PACKINGS = 40
MOST_STEPS = 3000
ANY_NUMBER = 52


class Spots(NamedTuple):
    """Where melds can take a card. May include cards already on the table, which is harmless."""

    sets: int
    up: int
    down: int


class Laydown(NamedTuple):
    """Cards that go down together."""

    cards: int
    trios: int  # the first three cards of each new meld
    centres: int  # the middle card of each trio that is a run
    low: int  # the cards at the foot of a run, where an ace is low
    spots: Spots  # the table afterwards


def fitting(spots: Spots) -> int:
    return spots.sets | spots.up | spots.down


def widened(spots: Spots, runs: int, sets: int, middles: int) -> Spots:
    """The spots once these runs and sets are on the table too."""
    inner = runs & middles
    return Spots(spots.sets | same_rank(sets), spots.up | above(inner), spots.down | below(inner))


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
    return Spots(sets, up & ~sets, down & ~sets)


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


def packings(hand: int, middles: int, most_melds: int) -> list[tuple[int, int]]:
    """Choices of trios that share no card, as (cards, centres). The first is the empty one."""
    found = [(0, 0)]
    for trio, centre in trios_in(hand, middles):
        for index in range(len(found)):
            cards, centres = found[index]
            if cards & trio or cards.bit_count() >= 3 * most_melds:
                continue
            if index == 0 or len(found) < MOST_PACKINGS:
                found.append((cards | trio, centres | centre))
            else:
                found[index] = (cards | trio, centres | centre)
    return found


def laydown_of(hand: int, trios: int, centres: int, table: Spots, middles: int) -> Laydown:
    """These trios, and every other card of the hand that then lays off."""
    feet = below(centres)
    runs = feet | centres | above(centres)
    spots = widened(table, runs, trios & ~runs, middles)
    if not hand & ~trios & fitting(spots):
        return Laydown(trios, trios, centres, feet, spots)
    off = lay_offs(hand & ~trios, spots, middles)
    spots = Spots(
        spots.sets, spots.up | above(off.up & middles), spots.down | below(off.down & middles)
    )
    return Laydown(trios | fitting(off), trios, centres, feet | off.down, spots)


def spots_after(laydown: Laydown, table: Spots, pack: Pack) -> Spots:
    """As `laydown.spots`, less those just filled, where a twin must not go too."""
    middles, feet, heads = pack.middles, below(laydown.centres), above(laydown.centres)
    sets = laydown.trios & ~(feet | laydown.centres | heads)
    up, down = table.up | above(heads & middles), table.down | below(feet & middles)
    spots = Spots(table.sets | same_rank(sets) & ~sets, up, down)
    off = lay_offs(laydown.cards & ~laydown.trios, spots, middles)
    return Spots(
        spots.sets & ~off.sets,
        (up | above(off.up & middles)) & ~off.up,
        (down | below(off.down & middles)) & ~off.down,
    )


def clearing(hand: int, table: Spots, owed: int, middles: int) -> list[tuple[int, int]]:
    """A packing that leaves one card at most, if there is one. For hands too rich for `packings`.

    Any card still loose must join a new trio, or be the one that is discarded.
    """
    choices = trios_in(hand, middles)
    stack = [(0, 0, 0)]
    for _ in range(MOST_STEPS):
        if not stack:
            break
        trios, centres, discard = stack.pop()
        left = hand & ~laydown_of(hand, trios, centres, table, middles).cards & ~discard
        if not left:
            return [(trios, centres)]
        hardest = left & ~melding(hand & ~trios & ~discard, middles) or left
        card = hardest & -hardest
        if not discard and card != owed:
            stack.append((trios, centres, card))
        for trio, centre in choices:
            if trio & card and not trio & (trios | discard):
                stack.append((trios | trio, centres | centre, discard))
    return choices[:0]


def merit(cards: int, pack: Pack) -> int:
    return points(cards, pack) + pack.per_card * cards.bit_count()


def fullest(hand: int, table: Spots, pack: Pack) -> Laydown:
    """The laydown that leaves least in the hand, if any number of melds may go down."""
    best = laydown_of(hand, 0, 0, table, pack.middles)
    trio = melding(hand, pack.middles)
    if trio.bit_count() <= 3:  # as in most hands, there is nothing to choose between
        centre = trio & above(trio) & below(trio)
        melded = laydown_of(hand, trio, centre, table, pack.middles) if trio else best
        return melded if melded.cards != best.cards else best
    most = merit(best.cards, pack)
    for trios, centres in packings(hand, pack.middles, ANY_NUMBER):
        laydown = laydown_of(hand, trios, centres, table, pack.middles)
        worth = merit(laydown.cards, pack)
        if worth > most:
            best, most = laydown, worth
    return best
