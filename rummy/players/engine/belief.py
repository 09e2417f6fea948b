"""What another seat holds and wants, as a network has learnt to tell from its play.

During the watching seat's own turn, only its draw changes the inputs.
"""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.bags import size_of
from rummy.players.engine.bits import (
    ACES,
    KINGS,
    Pack,
    above,
    adjacent,
    below,
    completing,
    paired,
    partners,
    points,
    running,
    same_rank,
)
from rummy.players.engine.house import House
from rummy.players.engine.network import Floats, Inputs, Network, as_floats, forward
from rummy.players.engine.position import Position, Seen, nearness

# The network's outputs for a card: the seat holds it; it would make a meld with two cards of that
# hand; it would lay off on a meld that the hand holds.
HOLDS, WANTS, FITS = 0, 1, 2
CERTAIN = 31


class Chances(NamedTuple):
    """Each card's chance, from 0 to `CERTAIN`. Each field is the cards with that binary digit."""

    ones: int
    twos: int
    fours: int
    eights: int
    sixteens: int


class Evidence(NamedTuple):
    """All that a guess at one seat depends on."""

    house: House
    seat: Seen
    unseen: int
    live: int
    renewed: int


class Belief(NamedTuple):
    holds: Chances
    wants: Chances
    fits: Chances


def summed(cards: int, chances: Chances) -> int:
    return (
        (cards & chances.ones).bit_count()
        + 2 * (cards & chances.twos).bit_count()
        + 4 * (cards & chances.fours).bit_count()
        + 8 * (cards & chances.eights).bit_count()
        + 16 * (cards & chances.sixteens).bit_count()
    )


def summed_points(cards: int, chances: Chances, pack: Pack) -> int:
    """The points of these cards, each counted by its chance."""
    return (
        summed(cards & pack.ones, chances)
        + 2 * summed(cards & pack.twos, chances)
        + 4 * summed(cards & pack.fours, chances)
        + 8 * summed(cards & pack.eights, chances)
    ) // CERTAIN


def evidence_on(seat: Seen, position: Position) -> Evidence:
    rivals = position.rivals
    return Evidence(position.house, seat, rivals.unseen.once, rivals.live, position.clock.renewed)


def clues(evidence: Evidence) -> Floats:
    """A row of inputs for each card of the pack."""
    house, seat, unseen, live, renewed = evidence
    general = of_the_seat(house, seat, unseen, renewed)
    return as_floats(
        [general + of_a_card(1 << place, house.pack, seat, unseen, live) for place in range(52)]
    )


def of_the_seat(house: House, seat: Seen, unseen: int, renewed: int) -> Inputs:
    pack, thrown = house.pack, seat.thrown.bit_count()
    hidden = max(0, seat.size - size_of(seat.known))
    return (
        100 * hidden // max(1, hidden, unseen.bit_count()),
        hidden,
        nearness(seat.size),
        min(20, thrown),
        nearness(thrown),
        10 * points(seat.thrown, pack) // max(1, thrown),
        points(seat.last, pack),
        points(seat.previous, pack),
        min(8, seat.takes),
        min(12, seat.known.once.bit_count()),
        seat.opened,
        house.seats,
        house.one_meld,
        min(1, renewed),
    )


def of_a_card(card: int, pack: Pack, seat: Seen, unseen: int, live: int) -> Inputs:
    middles, known, worth = pack.middles, seat.known.once, points(card, pack)
    mates, beside = same_rank(card) & ~card, adjacent(card, middles)
    apart = partners(card, middles) & ~mates & ~beside
    thrown, recent = seat.thrown & ~known, seat.last | seat.previous
    refused, possible = seat.refused & ~known, (unseen | known) & ~card
    rank = (card.bit_length() - 1) % 13
    lower = ACES * ((1 << rank) - 1)
    beyond = (above(apart) | below(apart)) & ~beside
    return (
        worth,
        rank,
        int(card & ACES != 0),
        int(card & KINGS != 0),
        int(card & unseen != 0),
        int(card & unseen & ~live != 0),
        int(card & seat.passed != 0),
        int(card & thrown != 0),
        int(card & refused != 0),
        int(card & recent != 0),
        (mates & known).bit_count(),
        (beside & known).bit_count(),
        (apart & known).bit_count(),
        (beyond & known).bit_count(),
        int(card & paired(known) != 0),
        int(card & running(known, middles) != 0),
        int(mates & known & ~running(possible, middles) != 0),
        int((beside | apart) & known & ~completing(possible & ~known, 0) != 0),
        int(card & running(known | beside & possible, middles) != 0),
        (mates & thrown).bit_count(),
        (beside & thrown).bit_count(),
        (apart & thrown).bit_count(),
        (mates & recent).bit_count(),
        (beside & recent).bit_count(),
        (apart & recent).bit_count(),
        (mates & refused).bit_count(),
        (beside & refused).bit_count(),
        (apart & refused).bit_count(),
        (mates & possible).bit_count(),
        (beside & possible).bit_count(),
        (apart & possible).bit_count(),
        int(card & running(possible, middles) != 0),
        int(card & running(possible & ~same_rank(thrown), middles) != 0),
        (beside & same_rank(thrown)).bit_count(),
        (mates & adjacent(thrown, middles)).bit_count(),
        min(6, (lower & thrown).bit_count()),
        (lower & recent).bit_count(),
        min(6, (thrown & ~lower).bit_count()),
    )


def guessed(network: Network, evidence: Evidence) -> Floats:
    """For each card of the pack, the chances of `HOLDS`, `WANTS` and `FITS`."""
    odds = np.exp(np.minimum(np.maximum(forward(network, clues(evidence)), -12), 12))
    found: Floats = (odds / (1 + odds)).astype(np.float32)
    places, seat = np.arange(52), evidence.seat
    unseen, known = evidence.unseen >> places & 1, seat.known.once >> places & 1
    held = to_sum(odds[:, HOLDS].astype(np.float64) * unseen, seat.size - size_of(seat.known))
    found[:, HOLDS] = np.maximum(held, known)
    found[:, WANTS] *= 1 - known
    found[:, FITS] *= 1 - known
    return found


def to_sum(odds: np.ndarray, total: int) -> np.ndarray:
    """Chances with odds in these proportions, scaled until they nearly sum to the total."""
    room = np.count_nonzero(odds)
    if not 0 < total < room:
        return np.where(odds > 0, 1.0 if total > 0 else 0.0, 0.0)
    scale = total / (room - total) * room / odds.sum()
    for _ in range(3):
        got = (odds * scale / (1 + odds * scale)).sum()
        scale *= total / got * (room - got) / (room - total)
    found: np.ndarray = odds * scale / (1 + odds * scale)
    return found


def belief_in(network: Network, evidence: Evidence) -> Belief:
    """The guess, in the form that the features read."""
    found = guessed(network, evidence)
    return Belief(packed(found[:, HOLDS]), packed(found[:, WANTS]), packed(found[:, FITS]))


def packed(chances: Floats) -> Chances:
    ones = twos = fours = eights = sixteens = 0
    for place, level in enumerate((chances * CERTAIN + 0.5).astype(np.int64)):
        number = int(level)
        ones |= (number & 1) << place
        twos |= (number >> 1 & 1) << place
        fours |= (number >> 2 & 1) << place
        eights |= (number >> 3 & 1) << place
        sixteens |= (number >> 4) << place
    return Chances(ones, twos, fours, eights, sixteens)
