"""The legal turns worth thinking about: what to take, what to put down, what to throw."""

from typing import NamedTuple

from rummy.players.engine.bits import completing, costliest, melding, partners, points, singly
from rummy.players.engine.laydowns import (
    ANY_NUMBER,
    MOST_PACKINGS,
    Laydown,
    Spots,
    clearing,
    fitting,
    fullest,
    lay_offs,
    laydown_of,
    merit,
    packings,
)
from rummy.players.engine.outlook import spare_in
from rummy.players.engine.position import GIN, RUMMY_500, Position, after_take

# The moments at which a position is judged. A turn leads to one of the first three.
DISCARDED, KNOCKED, OUT, DRAWING, WATCHING = 0, 1, 2, 3, 4


class Plan(NamedTuple):
    """The rest of a turn."""

    laydown: Laydown
    discard: int  # nothing, where the whole hand goes down
    stage: int


def takes(position: Position, pile: list[int]) -> list[Position]:
    """The position after each take that the rules allow, shallowest first."""
    middles = position.house.pack.middles
    reach = len(pile) if position.house.game == RUMMY_500 else min(1, len(pile))
    found = []
    cards = 0
    for depth in range(reach):
        card = pile[-1 - depth]
        cards |= card
        hand = position.hand | cards
        usable = melding(hand, middles) | fitting(lay_offs(hand, position.spots, middles))
        if depth == 0 or card & usable:
            taken = after_take(position, cards, card)
            if not taken.so_far.owed or can_pay(taken):
                found.append(taken)
    return found


def can_pay(position: Position) -> bool:
    options = laydowns(position, position.hand)
    return len(options) > 0 and (
        options[-1].cards != position.hand or len(endings(position, options)) > 0
    )


def laydowns(position: Position, hand: int) -> list[Laydown]:
    """What may go down from these cards, most first: last of all nothing, unless one is owed."""
    house, table, so_far = position.house, position.spots, position.so_far
    middles = house.pack.middles
    options = [Laydown(0, 0, 0, 0, table)]
    if house.game == GIN:
        return options
    most_melds = 1 - so_far.melded if house.one_meld else ANY_NUMBER
    choices = packings(hand, middles, most_melds)
    if len(choices) >= MOST_PACKINGS and not house.one_meld:
        choices += clearing(hand, table, so_far.owed, middles)
    for trios, centres in choices:
        if not trios and house.layoff_needs_meld and not position.me.opened:
            continue
        everything = laydown_of(hand, trios, centres, table, middles)
        options.append(everything)
        if everything.cards != trios:
            # The melds can also go down while the lay-offs are kept back.
            melds = laydown_of(hand, trios, centres, Spots(0, 0, 0), middles).cards
            options.append(laydown_of(melds | so_far.owed, trios, centres, table, middles))
    return ranked(options, position)


def ranked(options: list[Laydown], position: Position) -> list[Laydown]:
    """Those that pay what is owed, each once, most first."""
    pack, owed = position.house.pack, position.so_far.owed
    found = options[:0]
    merits = [0][:0]
    for option in options:
        if option.cards & owed != owed:
            continue
        worth = merit(option.cards, pack)
        place = 0
        while place < len(found) and merits[place] >= worth and found[place].cards != option.cards:
            place += 1
        if place == len(found) or found[place].cards != option.cards:
            found.insert(place, option)
            merits.insert(place, worth)
    return found


def endings(position: Position, options: list[Laydown]) -> list[Plan]:
    """The best way to end the hand now, if there is one."""
    if position.house.game == GIN:
        return knocks(position, options[0])
    hand = position.hand
    found = [Plan(option, 0, OUT) for option in options[:0]]
    for option in options:
        left = hand & ~option.cards
        if left.bit_count() == 1 or not (left or position.house.must_discard_last):
            return [Plan(option, left, OUT)]
        if not left:
            for card in singly(hand & ~position.so_far.owed):
                for shorter in laydowns(position, hand ^ card)[:1]:
                    if shorter.cards == hand ^ card:
                        return [Plan(shorter, card, OUT)]
    return found


def knocks(position: Position, nothing: Laydown) -> list[Plan]:
    """The knock that leaves least deadwood, if it is within the limit."""
    house, hand = position.house, position.hand
    pack = house.pack
    deadwood = points(hand & ~fullest(hand, position.spots, pack).cards, pack)
    found = [Plan(nothing, 0, OUT)]
    if not deadwood and house.big_gin:
        return found
    found.clear()
    least = house.knock_limit + 1
    for card in singly(hand & ~position.so_far.taken):
        if deadwood - points(card, pack) < least:
            kept = hand ^ card
            left = points(kept & ~fullest(kept, position.spots, pack).cards, pack)
            if left < least:
                found, least = [Plan(nothing, card, KNOCKED if left else OUT)], left
    return found


def sheddable(position: Position) -> int:
    """The cards that can be thrown without breaking a meld for nothing."""
    hand, pack = position.hand, position.house.pack
    best = fullest(hand, position.spots, pack)
    loose = hand & ~best.cards
    rivalled = melding(hand, pack.middles) & loose
    # A loose card that could be in a meld competes for one, which may be the better to break.
    return loose | spare_in(best, pack.middles) | hand & partners(rivalled, pack.middles)


def discards(position: Position, laydown: Laydown, wanted: int) -> int:
    """The cards that may be thrown after a laydown without going out: those wanted, if any are."""
    left = position.hand & ~laydown.cards
    if left.bit_count() < 2:
        return 0
    allowed = left & ~position.so_far.taken
    return allowed & wanted or allowed


def plainest(position: Position, choices: int) -> int:
    """The discard that takes no thought: the highest card that no unseen card would meld."""
    pack = position.house.pack
    hopes = completing(position.hand, pack.middles) & position.rivals.live
    hopeful = partners(position.hand, pack.middles) & partners(hopes, pack.middles)
    return costliest(choices & ~hopeful or choices, pack)
