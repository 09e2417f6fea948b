"""The turns worth thinking about: what to take, how to end the hand, and what to throw."""

from typing import NamedTuple

from rummy.players.engine.bags import NO_BAG, distinct, joined, plus, size_of
from rummy.players.engine.bits import DECK, completing, costliest, melding, partners, points, singly
from rummy.players.engine.house import GIN, RUMMY_500
from rummy.players.engine.laydowns import CAREFUL, HASTY
from rummy.players.engine.outlook import spare_in
from rummy.players.engine.pieces import playable
from rummy.players.engine.position import Laydown, Position, after_take, may_not_take, owes_top
from rummy.players.engine.ready import deadwood, ready_in
from rummy.players.engine.rows import NO_SPOTS
from rummy.players.engine.ways import Effort

# The stages at which a position is judged. A turn leads to one of the first three.
DISCARDED, KNOCKED, OUT, DRAWING, WATCHING = 0, 1, 2, 3, 4
# With more takes than this to compare, each is looked at hastily.
MANY_TAKES = 8
# The rest of the turn is planned for at most this many takes.
MOST_TAKES = 24
# The most discards that are tried after one laydown.
MOST_DISCARDS = 14


class Plan(NamedTuple):
    """The rest of a turn."""

    laydown: Laydown
    discard: int  # nothing, where the whole hand goes down
    stage: int


def takes(position: Position, pile: list[int]) -> list[Position]:
    """The position after each take that may be legal, shallowest first.

    One that leaves a card owed is legal only if `laydowns` finds a way to pay.
    """
    house, me = position.house, position.me
    reach = len(pile) if house.game == RUMMY_500 else min(1, len(pile))
    found, cards = [position][:0], NO_BAG
    for depth in range(0 if may_not_take(house, me) else reach):
        card = pile[-1 - depth]
        cards = plus(cards, card)
        usable = playable(joined(position.hand, cards), position.spots, house.pack.middles)
        if card & usable or not (depth or owes_top(house, me.opened)):
            found.append(after_take(position, cards, card))
        if len(found) == MOST_TAKES:
            break
    return found


def effort_for(choices: int) -> Effort:
    return HASTY if choices > MANY_TAKES else CAREFUL


def endings(position: Position, options: list[Laydown]) -> list[Plan]:
    """The best way to end the hand now, if there is one."""
    if position.house.game == GIN:
        return knocks(position, options[0])
    return [Plan(way, distinct(way.left), OUT) for way in options[:1] if size_of(way.left) <= 1]


def playing_on(options: list[Laydown]) -> list[Laydown]:
    return [way for way in options if size_of(way.left) > 1]


def knocks(position: Position, nothing: Laydown) -> list[Plan]:
    """The knock that leaves least deadwood, if it is within the limit."""
    house, hand = position.house, position.hand.once
    whole = deadwood(hand, NO_SPOTS, house.pack)
    found = [Plan(nothing, 0, OUT)]
    if not whole and house.big_gin:
        return found
    found.clear()
    least = house.knock_limit + 1
    for card in singly(hand & ~position.barred):
        if whole - points(card, house.pack) < least:
            left = deadwood(hand ^ card, NO_SPOTS, house.pack)
            if left < least:
                found, least = [Plan(nothing, card, KNOCKED if left else OUT)], left
    return found


def sheddable(position: Position) -> int:
    """The cards that can be thrown without breaking a meld for nothing."""
    hand, middles = position.hand.once, position.house.pack.middles
    ready, loose = ready_in(position.hand, position.spots, position.house.pack)
    # A loose card may fit a meld that overlaps a ready one, so the ready one may be worth breaking.
    rivalled = melding(hand, middles) & loose.once & ~position.hand.twice
    return loose.once | spare_in(ready, middles) | hand & partners(rivalled, middles)


def allowed_after(position: Position, laydown: Laydown) -> int:
    """The cards that may be thrown. A joker that was taken is barred only while it is alone."""
    barred = position.barred & DECK if laydown.left.jokers > 1 else position.barred
    return distinct(laydown.left) & ~barred


def discards(position: Position, laydown: Laydown, wanted: int) -> int:
    """The discards worth trying: those in `wanted` if any is allowed, else real cards, else any."""
    allowed = allowed_after(position, laydown)
    return allowed & wanted or allowed & DECK or allowed


def plainest(position: Position, choices: int) -> int:
    """The discard that takes no thought: the highest card that no unseen card would meld."""
    pack, hand = position.house.pack, position.hand
    hopes = completing(hand.once, pack.middles) & position.rivals.live
    hopeful = partners(hand.once, pack.middles) & partners(hopes, pack.middles) & ~hand.twice
    return costliest(choices & ~hopeful or choices, pack)


def plainest_few(position: Position, choices: int, most: int) -> list[int]:
    """The cards of `choices` as a list, cut to the `most` that `plainest` would throw first."""
    rest = choices
    for _ in range(most if choices.bit_count() > most else 0):
        rest ^= plainest(position, rest)
    return singly(choices if rest == choices else choices ^ rest)
