"""Brings a hand with twins or jokers to the nearest one that a single plain pack allows.

That is what Hard and the networks then judge. Which moves are legal is never decided here.
"""

from collections.abc import Iterable
from functools import lru_cache

from rummy.players.engine.bits import DECK, Pack, completing, partners, points, singly
from rummy.players.engine.laydowns import Spots, fitting, fullest, merit, widened
from rummy.players.engine.memory import places
from rummy.players.engine.position import Position
from rummy.rules.cards import Card, Cards
from rummy.rules.melds import fits, is_set
from rummy.rules.options import Aces


def holding(position: Position, cards: Cards) -> Position:
    """The position with these cards in the hand."""
    to_be_had = position.rivals.live | position.pile.cards
    hand = stand_ins(cards, position.spots, to_be_had, position.house.pack)
    me = position.me._replace(size=len(cards), known=position.me.known & hand)
    return position._replace(hand=hand, me=me)


def without_twins(position: Position) -> Position:
    """The twin of a card in the hand is no out."""
    rivals, others = position.rivals, ~position.hand
    rivals = rivals._replace(unseen=rivals.unseen & others, live=rivals.live & others)
    return position._replace(rivals=rivals)


@lru_cache(maxsize=256)
def stand_ins(cards: Cards, spots: Spots, to_be_had: int, pack: Pack) -> int:
    """A joker becomes the card that helps the hand most, and a second twin one that helps least."""
    hand = cards.once
    for _ in range(cards.jokers):
        ready = fullest(hand, spots, pack)
        helpful = (completing(hand, pack.middles) | fitting(ready.spots)) & ~hand
        choices = helpful or partners(hand, pack.middles) & ~hand or DECK & ~hand
        # Of equals, one that cannot be had leaves the hand its outs.
        hand |= max(
            singly(choices),
            key=lambda card: (
                merit(fullest(hand | card, spots, pack).cards, pack),
                not card & to_be_had,
            ),
            default=0,
        )
    for twin in singly(cards.twice):
        free = DECK & ~hand
        idle = free & ~completing(hand, pack.middles) & ~fitting(spots)
        choices = idle & ~partners(hand, pack.middles) or idle or free
        hand |= min(
            singly(choices), key=lambda c: abs(points(c, pack) - points(twin, pack)), default=0
        )
    return hand


def spots_of(rows: Iterable[tuple[Card, ...]], aces: Aces, middles: int) -> Spots:
    """Just the cards that fit: with twins or jokers, one that a meld has may still be held."""
    sets = up = down = 0
    for row in rows:
        more = _spots(row, aces, middles)
        sets, up, down = sets | more.sets, up | more.up, down | more.down
    return Spots(sets, up, down)


@lru_cache(maxsize=1024)
def _spots(row: tuple[Card, ...], aces: Aces, middles: int) -> Spots:
    fit = fits(row, aces).once
    if is_set(row):
        return Spots(fit, 0, 0)
    ends = widened(Spots(0, 0, 0), places(row), 0, middles)
    return Spots(0, ends.up & fit, ends.down & fit)
