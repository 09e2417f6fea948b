"""What another seat probably holds, from what it has taken, thrown and let go by."""

from typing import NamedTuple

from rummy.players.engine.bits import (
    above,
    adjacent,
    below,
    completing,
    partners,
    same_rank,
    singly,
)
from rummy.players.engine.house import RUMMY_500
from rummy.players.engine.position import Position, Seen
from rummy.players.engine.ready import trios_in
from rummy.players.engine.rows import fitting

# A seat with more known cards than this got them in bulk or by deduction, so they suggest no meld.
MOST_TAKES = 5


class Guess(NamedTuple):
    """The cards that a seat might hold, from sure to unlikely."""

    sure: int
    hot: int  # would go with a card it took
    plain: int
    cold: int  # would have gone with a card it did not want


def guess_at(seat: Seen, position: Position) -> Guess:
    middles = position.house.pack.middles
    unseen, known = position.rivals.unseen.once, seat.known.once
    unwanted = (seat.thrown | seat.refused) & ~known
    thrown = seat.thrown & ~known
    cold = unseen & (same_rank(thrown) | adjacent(thrown, middles))
    hot = unseen & partners(known, middles) & ~same_rank(unwanted)
    # In Rummy 500 the pile is as good as held.
    within_reach = position.pile.cards.once if position.house.game == RUMMY_500 else 0
    return Guess(known | within_reach, hot, unseen & ~hot & ~cold, cold & ~hot)


def odds(cards: int, guess: Guess) -> int:
    """A weight for these cards being held, summed over them. An unremarkable card weighs 2."""
    return (
        8 * (cards & guess.sure).bit_count()
        + 4 * (cards & guess.hot).bit_count()
        + 2 * (cards & guess.plain).bit_count()
        + (cards & guess.cold).bit_count()
    )


def set_risk(card: int, guess: Guess) -> int:
    """A weight for the seat holding two cards of this one's rank."""
    mates = same_rank(card) & ~card
    first = mates & -mates
    rest = mates ^ first
    second = rest & -rest
    a, b, c = odds(first, guess), odds(second, guess), odds(rest ^ second, guess)
    return a * b + a * c + b * c


def run_risk(card: int, guess: Guess, middles: int) -> int:
    """A weight for the seat holding two cards that make a run with this one."""
    over, under = above(card), below(card)
    up, down = odds(over, guess), odds(under, guess)
    return (
        (up * down if card & middles else 0)
        + up * odds(above(over & middles), guess)
        + down * odds(below(under & middles), guess)
    )


def behind_takes(position: Position, cards: int) -> tuple[int, int]:
    """How many of `cards` are in the melds that the next seat probably took cards for, and how
    many would lay off on them. Both are in sixtieths, averaged over the possible melds of three.
    """
    middles, known = position.house.pack.middles, position.rivals.next.known.once
    possible = known | position.rivals.unseen.once
    inside = beside = 0
    if not cards & partners(partners(known, middles) | known, middles):
        return inside, beside
    for taken in singly(known if known.bit_count() <= MOST_TAKES else 0):
        ways = held = fitted = 0
        for trio, centre in trios_in(possible & (taken | partners(taken, middles)), middles):
            weight = 1 << 2 * (trio & known).bit_count() if trio & taken else 0
            ends = adjacent(trio, middles) if centre else same_rank(taken)
            ways += weight
            held += weight * (cards & trio).bit_count()
            fitted += weight * (cards & ends & ~trio).bit_count()
        inside += 60 * held // max(1, ways)
        beside += 60 * fitted // max(1, ways)
    return inside, beside


def gifts(guess: Guess, position: Position) -> int:
    """The cards that the seat is sure to be able to use."""
    sure = guess.sure & ~position.pile.top
    spots = position.spots
    return completing(sure, position.house.pack.middles) | fitting(spots) | spots.swaps
