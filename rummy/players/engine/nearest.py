"""Brings a position with twins or jokers to the nearest one that a single plain pack allows.

The real cards stay beside it, in its `bags`. Which moves are legal is never decided here.
"""

from rummy.players.engine.bags import JOKER_CARD, Bag, minus, plus, size_of
from rummy.players.engine.bits import DECK, Pack, completing, partners, points, singly
from rummy.players.engine.laydowns import Spots, fitting, fullest, merit
from rummy.players.engine.plans import sheddable
from rummy.players.engine.position import (
    Bags,
    Clock,
    History,
    Position,
    Rivals,
    put_down,
    threw,
    topped,
)

# What one pack can come to. `Bags` has the real numbers.
LARGEST_STOCK, LONGEST_PILE = 36, 24


def nearest_to(position: Position, live: int) -> Position:
    """From a position whose `bags` are filled in. `live` is what could be in the stock."""
    house, habits, _, me, rivals, pile, spots, clock, so_far, bags = position
    rivals = hoping(rivals, bags.unseen.once, live)
    clock = Clock(clock.turns, min(LARGEST_STOCK, clock.stock), clock.renewed)
    return holding(Position(house, habits, 0, me, rivals, pile, spots, clock, so_far, bags))


def holding(position: Position) -> Position:
    """With a hand that stands for the real one."""
    house, habits, _, me, rivals, pile, spots, clock, so_far, bags = position
    hand = stand_ins(bags.hand, spots, rivals.live | pile.cards, house.pack)
    me = sized(me, size_of(bags.hand), me.known & hand)
    return Position(house, habits, hand, me, rivals, pile, spots, clock, so_far, bags)


def shown(position: Position, left: Bag, spots: Spots, worth: int, melded: int) -> Position:
    """After cards have gone down. Its hand is out of date until `holding` or `thrown`."""
    house, habits, hand, me, rivals, pile, _, clock, so_far, bags = position
    me, bags = put_down(me, 0, worth, melded), Bags(left, bags.known, bags.pile, bags.unseen)
    return Position(house, habits, hand, me, rivals, pile, spots, clock, so_far, bags)


def thrown(position: Position, card: int) -> Position:
    house, habits, _, me, rivals, pile, spots, clock, so_far, bags = position
    # The nearest thing to a joker is a card that is sure to be of use.
    top = fitting(spots) & -fitting(spots) if card == JOKER_CARD else card
    me, pile = threw(me, top, spots), topped(pile, top)
    bags = Bags(minus(bags.hand, card), bags.known, plus(bags.pile, card), bags.unseen)
    return holding(Position(house, habits, 0, me, rivals, pile, spots, clock, so_far, bags))


def throwable(position: Position, allowed: int) -> int:
    """Those of these real cards that are worth trying as the discard."""
    return allowed & (sheddable(position) | position.bags.hand.twice) or allowed


def without_twins(position: Position) -> Position:
    """The twin of a card in the hand is no out."""
    house, habits, hand, me, rivals, pile, spots, clock, so_far, bags = position
    rivals = hoping(rivals, rivals.unseen & ~hand, rivals.live & ~hand)
    return Position(house, habits, hand, me, rivals, pile, spots, clock, so_far, bags)


def as_rival(seat: History, size: int, known: Bag) -> History:
    """A rival's joker is as good as put down, so it is not counted among the cards held."""
    return sized(seat, max(min(1, size), size - known.jokers), known.once)


def sized(seat: History, size: int, known: int) -> History:
    _, _, gone, refused, passed, last, before_last, laid, opened, prompt, takes = seat
    return History(
        size, known, gone, refused, passed, last, before_last, laid, opened, prompt, takes
    )


def hoping(rivals: Rivals, unseen: int, live: int) -> Rivals:
    following, nearest, size, known, laid, opened, prompt, hurry, _, _ = rivals
    return Rivals(following, nearest, size, known, laid, opened, prompt, hurry, unseen, live)


def stand_ins(cards: Bag, spots: Spots, to_be_had: int, pack: Pack) -> int:
    """A joker becomes the card that helps the hand most, and a second twin one that helps least."""
    hand = cards.once
    for _ in range(cards.jokers):
        hand |= most_helpful(hand, spots, to_be_had, pack)
    for twin in singly(cards.twice):
        hand |= least_helpful(hand, spots, points(twin, pack), pack)
    return hand


def most_helpful(hand: int, spots: Spots, to_be_had: int, pack: Pack) -> int:
    """Of equals, one that cannot be had, which leaves the hand its outs."""
    ready = fullest(hand, spots, pack)
    helpful = (completing(hand, pack.middles) | fitting(ready.spots)) & ~hand
    best, most = 0, -1
    for card in singly(helpful or partners(hand, pack.middles) & ~hand or DECK & ~hand):
        worth = 2 * merit(fullest(hand | card, spots, pack).cards, pack) + int(not card & to_be_had)
        if worth > most:
            best, most = card, worth
    return best


def least_helpful(hand: int, spots: Spots, worth: int, pack: Pack) -> int:
    """As near that many points as may be."""
    free = DECK & ~hand
    idle = free & ~completing(hand, pack.middles) & ~fitting(spots)
    best, least = 0, DECK
    for card in singly(idle & ~partners(hand, pack.middles) or idle or free):
        if abs(points(card, pack) - worth) < least:
            best, least = card, abs(points(card, pack) - worth)
    return best
