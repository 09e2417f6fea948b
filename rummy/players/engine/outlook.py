"""A hand's prospects: what is ready to go down, and what each card still to come would add."""

from typing import NamedTuple

from rummy.players.engine.bags import Bag, minus, plus, points_in, size_of
from rummy.players.engine.bits import (
    Pack,
    above,
    below,
    completing,
    costliest,
    paired,
    partners,
    points,
    running,
    same_rank,
    singly,
)
from rummy.players.engine.house import House
from rummy.players.engine.position import Position
from rummy.players.engine.ready import Ready, lay_offs, merit, ready_in
from rummy.players.engine.rows import NO_SPOTS, Spots, fitting

# The points that a joker adds to an opening if it melds no loose card and only extends a meld.
IDLE_JOKER_WORTH = 8
# With this few loose cards, the jokers are placed afresh for each card that may come.
NEARLY_OUT = 3


class Outlook(NamedTuple):
    ready: Ready  # without the jokers
    unready: Bag  # the other real cards
    loose: Bag  # those of them that the jokers cannot take down either
    idle_jokers: int  # the jokers that would put no loose card in a meld
    spare: int  # ready cards that their meld can do without
    short: int  # how many points the melds lack for an opening
    wanted: int  # every card that would go down at once, wherever it is
    outs: int  # the wanted cards that can still come
    big_outs: int  # outs that take at least two loose cards with them
    finishers: int  # outs that leave one loose card at most
    near_finishers: int  # outs that leave two at most
    knockers: int  # outs that bring the deadwood within the limit
    openers: int  # outs that make up an opening
    lonely: int  # loose cards that no out would help
    cards_freed: int  # summed over the outs
    points_freed: int
    separate_pairs: int  # pairs of outs that help different cards
    finishing_pairs: int  # pairs of outs that would finish the hand between them


def spare_in(ready: Ready, middles: int) -> int:
    """The ready cards that no meld needs: lay-offs, a long run's ends, any of a set of four."""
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
        freed = loose & lay_offs(pool | card, Spots(0, card, 0, 0), middles).up
        freed |= loose & lay_offs(pool | card, Spots(0, 0, card, 0), middles).down
    elif card & (spots.up | spots.down):
        freed = loose & fitting(lay_offs(loose | card, spots, middles))
    if card & paired(pool):
        mates = loose & same_rank(card)
        if (mates.bit_count(), points(mates, pack)) > (freed.bit_count(), points(freed, pack)):
            return mates
    return freed


def freed_by_joker(loose: int, spare: int, spots: Spots, pack: Pack) -> tuple[int, int]:
    """The most loose cards that one joker could take down, and the card that it would stand for."""
    bridges = spots.up & below(loose) | spots.down & above(loose)
    best = meaning = most = 0
    for card in singly((completing(loose | spare, pack.middles) | bridges) & ~loose):
        freed = freed_by(card, loose, spare, spots, pack)
        if merit(freed, pack) > most:
            best, meaning, most = freed, card, merit(freed, pack)
    return best, meaning


def with_jokers(
    loose: Bag, jokers: int, spare: int, spots: Spots, house: House
) -> tuple[Bag, int, int]:
    """The cards still loose, the jokers that free none, and what the other jokers stand for."""
    meanings = 0
    while jokers and loose.once:
        freed, meaning = freed_by_joker(loose.once, spare, spots, house.pack)
        if not freed and (jokers == 1 or house.joker_limit):
            break
        # Two jokers make a meld of any one card.
        jokers, meanings = jokers - (1 if freed else 2), meanings | meaning
        loose = minus(loose, freed or costliest(loose.once, house.pack))
    return loose, jokers, meanings


def loose_after(
    card: int, unready: Bag, jokers: int, spare: int, spots: Spots, house: House
) -> Bag:
    """The cards still loose once that one has come, and the jokers have been placed afresh."""
    if card & spots.swaps:
        jokers += 1
    elif card & (completing(unready.once | spare, house.pack.middles) | fitting(spots)):
        unready = minus(unready, freed_by(card, unready.once, spare, spots, house.pack))
    else:
        unready = plus(unready, card)
    return with_jokers(unready, jokers, spare, spots, house)[0]


def outlook(position: Position) -> Outlook:
    """Counts outs without solving the hand for each, so it misses those that undo a meld."""
    house, hand, live = position.house, position.hand, position.rivals.live
    pack, limit = house.pack, house.knock_limit
    # Until a seat has the points to open, only its own melds count.
    opening = house.opening if house.opening > 1 and not position.me.opened else 0
    ready, unready = ready_in(hand, NO_SPOTS if opening else position.spots, pack)
    spare = spare_in(ready, pack.middles)
    left, idle, meanings = with_jokers(unready, hand.jokers, spare, ready.spots, house)
    short = 0
    if opening:
        melded = points_in(Bag(hand.once, hand.twice, 0), pack) - points_in(left, pack)
        melded += points(meanings, pack) + (IDLE_JOKER_WORTH * idle if melded else 0)
        short = max(0, opening - melded)

    loose, size = left.once, size_of(left)
    natural = completing(loose | spare, pack.middles) | fitting(ready.spots) | ready.spots.swaps
    # With a joker in hand, one partner is enough. And a card that replaces a joker frees it.
    with_joker = partners(loose, pack.middles) if idle else 0
    wanted = (natural | with_joker | meanings) & ~hand.once
    outs, afresh = wanted & live, hand.jokers > 0 and size <= NEARLY_OUT
    if afresh:
        near_unready = partners(unready.once | spare, pack.middles) | fitting(ready.spots)
        outs |= near_unready & live & ~hand.once
    big = finishers = near = knockers = openers = helped = cards_freed = points_freed = 0
    separate = finishing = 0
    earlier = [0] * outs.bit_count()
    rest = outs
    for place in range(len(earlier)):
        card = rest & -rest
        rest ^= card
        freed = freed_by(card, loose, spare, ready.spots, pack)
        if card & with_joker and not freed:
            freed = costliest(loose & partners(card, pack.middles), pack)
        stuck, count = loose ^ freed, size - freed.bit_count()
        if afresh:
            after = loose_after(card, unready, hand.jokers, spare, ready.spots, house)
            if size_of(after) < count + int(not card & wanted):
                freed, count = loose & ~after.once, size_of(after)
            elif not card & wanted:
                outs ^= card
                continue
        near |= card if count <= 2 else 0
        finishers |= card if count <= 1 else 0
        if limit and points(stuck ^ costliest(stuck, pack), pack) <= limit:
            knockers |= card
        if short and points(card | freed, pack) >= short:
            openers |= card
        if freed:
            big |= card if freed.bit_count() >= 2 else 0
            helped |= freed
            cards_freed += freed.bit_count()
            points_freed += points(freed, pack)
        for before in range(place):
            other = earlier[before]
            if not freed & other:
                separate += int(freed != 0 and other != 0)
                finishing += int(count - other.bit_count() <= 2)
        earlier[place] = freed
    return Outlook(
        ready,
        unready,
        left,
        idle,
        spare,
        short,
        wanted | outs,
        outs,
        big,
        finishers,
        near,
        knockers,
        openers,
        loose & ~helped,
        cards_freed,
        points_freed,
        separate,
        finishing,
    )
