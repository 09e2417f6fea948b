"""A hand's prospects: what is ready to go down, and what each card still to come would add."""

from typing import NamedTuple

from rummy.players.engine.bits import (
    Pack,
    above,
    below,
    completing,
    costliest,
    paired,
    points,
    running,
    same_rank,
)
from rummy.players.engine.laydowns import Laydown, Spots, fitting, fullest, lay_offs


class Outlook(NamedTuple):
    ready: Laydown
    loose: int
    spare: int  # ready cards that their meld can do without
    wanted: int  # every card that would go down at once, wherever it is
    outs: int  # the wanted cards that can still come
    big_outs: int  # outs that take at least two loose cards with them
    finishers: int  # outs that leave one loose card at most
    near_finishers: int  # outs that leave two at most
    knockers: int  # outs that bring the deadwood within the limit
    lonely: int  # loose cards that no out would help
    cards_freed: int  # summed over the outs
    points_freed: int
    separate_pairs: int  # pairs of outs that help different cards
    finishing_pairs: int  # pairs of outs that would finish the hand between them


def spare_in(ready: Laydown, middles: int) -> int:
    """Lay-offs, either end of a long run, and any card of a set of four."""
    extra = ready.cards & ~ready.trios
    if not extra:
        return 0
    feet, heads = below(ready.centres), above(ready.centres)
    fours = ready.trios & ~(feet | ready.centres | heads) & same_rank(extra)
    slides_up = below(below(below(extra) & heads & middles))
    slides_down = above(above(above(extra) & feet & middles))
    return extra | fours | slides_up | slides_down


def freed_by(card: int, loose: int, spare: int, spots: Spots, pack: Pack) -> int:
    """The loose cards that could go down along with a new card."""
    middles = pack.middles
    pool = loose | spare
    freed = 0
    if card & running(pool, middles):
        freed = loose & lay_offs(pool | card, Spots(0, card, 0), middles).up
        freed |= loose & lay_offs(pool | card, Spots(0, 0, card), middles).down
    elif card & (spots.up | spots.down):
        freed = loose & fitting(lay_offs(loose | card, spots, middles))
    if card & paired(pool):
        mates = loose & same_rank(card)
        if (mates.bit_count(), points(mates, pack)) > (freed.bit_count(), points(freed, pack)):
            return mates
    return freed


def outlook(hand: int, table: Spots, live: int, pack: Pack, knock_limit: int) -> Outlook:
    """Counts outs without solving the hand for each, so it misses those that undo a meld."""
    ready = fullest(hand, table, pack)
    loose = hand & ~ready.cards
    spare = spare_in(ready, pack.middles)
    wanted = (completing(loose | spare, pack.middles) | fitting(ready.spots)) & ~hand
    outs = wanted & live
    big = finishers = near = knockers = helped = cards_freed = points_freed = 0
    separate = finishing = 0
    earlier = [0] * outs.bit_count()
    rest = outs
    for place in range(len(earlier)):
        card = rest & -rest
        rest ^= card
        freed = freed_by(card, loose, spare, ready.spots, pack)
        left = loose ^ freed
        if left.bit_count() <= 2:
            near |= card
            finishers |= card if left.bit_count() <= 1 else 0
        if knock_limit and points(left ^ costliest(left, pack), pack) <= knock_limit:
            knockers |= card
        if freed:
            big |= card if freed.bit_count() >= 2 else 0
            helped |= freed
            cards_freed += freed.bit_count()
            points_freed += points(freed, pack)
        for before in range(place):
            other = earlier[before]
            if not freed & other:
                separate += int(freed != 0 and other != 0)
                finishing += int((left & ~other).bit_count() <= 2)
        earlier[place] = freed
    return Outlook(
        ready,
        loose,
        spare,
        wanted,
        outs,
        big,
        finishers,
        near,
        knockers,
        loose & ~helped,
        cards_freed,
        points_freed,
        separate,
        finishing,
    )
