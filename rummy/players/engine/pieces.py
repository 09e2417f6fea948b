"""The pieces of which a turn's laydown is made.

A piece is a whole new meld, all that is laid off on one old meld, or one swap. Pieces do not
depend on each other, so any of them can go down together if the hand has the cards for all.
"""

from typing import NamedTuple

from rummy.players.engine.bags import JOKER_CARD, Bag, size_of
from rummy.players.engine.bits import (
    ACES,
    DECK,
    KINGS,
    SUIT,
    above,
    adjacent,
    below,
    melding,
    paired,
    partners,
    points,
    same_rank,
    singly,
    tripled,
)
from rummy.players.engine.house import House
from rummy.players.engine.rows import LARGEST_SET, Row, Spots, fitting, keeps_joker_limit, spots_at

NEW = -1
# Bits of `Piece.slot` from this one up are for swaps. Those below are for lay-offs, one per meld.
FIRST_SWAP = 1 << 56
# A hand larger than this has so many pieces that the rarer uses of a joker are left out.
LARGE_HAND = 16
# Towards an opening an ace counts 11, or 1 at the foot of a run.
HIGH_ACE = 11


class Piece(NamedTuple):
    """The first three fields are added to the meld's. A swap subtracts its joker that way."""

    real: int
    wild: int
    jokers: int
    meld: int  # its number on the table, or NEW
    slot: int  # a bit that it shares with the pieces that cannot go down along with it
    points: int  # as Rummy 500 scores them
    worth: int  # towards an opening
    opens: int  # the cards that could then be laid off on the meld, or swapped into it


NO_PIECE = Piece(0, 0, 0, NEW, 0, 0, 0, 0)


def pieces_in(hand: Bag, table: list[Row], may_swap: bool, house: House) -> list[Piece]:
    """Every piece that the hand has the cards for, counting the jokers that it could win."""
    found = [NO_PIECE][:0]
    spots = [spots_at(row, house) for row in table]
    fits = won = 0
    for number, at in enumerate(spots):
        fits |= fitting(at)
        if may_swap and at.swaps & hand.once:
            # Where a won joker is owed, a second swap must wait until it is paid for.
            won = 1 if house.strict_debts else won + 1
            for card in singly(at.swaps & hand.once):
                wild, worth = card & table[number].wild, points(card, house.pack)
                found.append(Piece(card, -wild, -1, number, FIRST_SWAP << won - 1, worth, 0, 0))
    large = size_of(hand) > LARGE_HAND
    jokers = min(2, hand.jokers + won) if large else hand.jokers + won
    contested = contested_in(hand, fits, house) if jokers and not large else 0

    for number, at in enumerate(spots):
        old = table[number]
        if at.sets & hand.once or (at.sets and jokers):
            # A card that has been swapped into a set leaves no room there for its twin.
            cards = at.sets & hand.once & ~(at.swaps & hand.twice)
            for row in sets_from(old, cards, jokers, house):
                found.append(piece_of(old, row, number, house))
        elif (at.up | at.down) & (DECK if jokers else hand.once):
            for row in runs_from(old, hand.once, hand.once, jokers, contested, house)[1:]:
                found.append(piece_of(old, row, number, house))

    nothing, once = Row(0, 0, 0), hand.once
    for card in singly(set_ranks(once, jokers)):
        for row in sets_from(nothing, once & same_rank(card), jokers, house):
            found.append(piece_of(nothing, row, NEW, house))
    feet = below(once & above(once) & below(once) & house.pack.middles)
    for card in singly(once if jokers else feet):
        for row in runs_from(Row(card, 0, 0), once, 0, jokers, contested, house):
            if row.real.bit_count() + row.jokers >= 3:
                found.append(piece_of(nothing, row, NEW, house))
    return found


def set_ranks(cards: int, jokers: int) -> int:
    """The spade of each rank that has enough cards here for a set."""
    enough = same_rank(cards) if jokers > 1 else paired(cards) if jokers else tripled(cards)
    return enough & SUIT


def contested_in(hand: Bag, fits: int, house: House) -> int:
    """The held cards that two melds might both want, so that a joker may stand in for one."""
    middles = house.pack.middles
    elsewhere = paired(hand.once) | partners(hand.twice, middles) | fits | adjacent(fits, middles)
    return hand.once & (elsewhere | ACES)


def sets_from(old: Row, cards: int, jokers: int, house: House) -> list[Row]:
    """Each set that comes of adding some of these cards and jokers."""
    found = [old][:0]
    some = cards
    while True:
        for more in range(jokers + 1):
            row = Row(old.real | some, 0, old.jokers + more)
            size = row.real.bit_count() + row.jokers
            is_meld = row.real != 0 and 3 <= size <= LARGEST_SET
            if is_meld and (some or more) and keeps_joker_limit(row, house):
                found.append(row)
        if not some:
            return found
        some = (some - 1) & cards  # the next smaller subset


def runs_from(
    old: Row, higher: int, lower: int, jokers: int, contested: int, house: House
) -> list[Row]:
    """The run itself, and each longer one: `higher` cards may go above it, and `lower` below.

    It grows a card at a time, upwards first, which is the order in which they are laid off.
    """
    found = [old]
    for rising in (True, False):
        usable, place = higher if rising else lower, 0
        while place < len(found) and (usable or jokers):
            row = found[place]
            place += 1
            places = row.real | row.wild
            ends = places & house.pack.middles if places & places - 1 else places
            card = (above(ends) if rising else below(ends)) & ~places
            if card & usable:
                found.append(Row(row.real | card, row.wild, row.jokers))
            if card and row.jokers - old.jokers < jokers:
                # At most one joker in a piece may stand for a card that is in the hand.
                spare = card & contested != 0 and not row.wild & ~old.wild & contested
                longer = Row(row.real, row.wild | card, row.jokers + 1)
                if (spare or not card & higher) and keeps_joker_limit(longer, house):
                    found.append(longer)
    return found


def piece_of(old: Row, row: Row, meld: int, house: House) -> Piece:
    """What turns the old meld into this one."""
    real, wild, jokers = row.real ^ old.real, row.wild ^ old.wild, row.jokers - old.jokers
    at = spots_at(row, house)
    worth = opening_worth(row, house) if meld == NEW and house.opening else 0
    slot = 0 if meld == NEW else 1 << meld
    scored = table_points(row, real, jokers, house)
    return Piece(real, wild, jokers, meld, slot, scored, worth, fitting(at) | at.swaps)


def low_ace(row: Row) -> int:
    """The ace at the foot of a run, be it real or a joker's meaning."""
    places = row.real | row.wild
    return 0 if places & KINGS else places & below(places) & ACES


def table_points(row: Row, real: int, jokers: int, house: House) -> int:
    """What these cards score for joining a meld. `row` is the meld with them in it."""
    loss = house.low_ace_loss if real & ACES and real & low_ace(row) else 0
    return points(real, house.pack) + jokers * house.pack.joker - loss


def opening_worth(row: Row, house: House) -> int:
    """Each joker counts as the card that it stands for."""
    places = row.real | row.wild
    worth = points(places & ~ACES, house.pack) + HIGH_ACE * (places & ACES).bit_count()
    if row.jokers and not row.wild:  # a set
        return worth // places.bit_count() * (places.bit_count() + row.jokers)
    return worth - (HIGH_ACE - 1) * low_ace(row).bit_count()


def placed(table: list[Row], pieces: list[Piece]) -> list[Row]:
    """The table once these pieces are on it."""
    after = table.copy()
    for piece in pieces:
        if piece.meld == NEW:
            after.append(Row(piece.real, piece.wild, piece.jokers))
        else:
            real, wild, jokers = after[piece.meld]
            after[piece.meld] = Row(real + piece.real, wild + piece.wild, jokers + piece.jokers)
    return after


def playable(hand: Bag, spots: Spots, middles: int) -> int:
    """A quick screen: a card that is not among these cannot reach the table in this turn."""
    once, ends = hand.once, spots.up | spots.down
    jokers = hand.jokers + (once & spots.swaps).bit_count()
    if jokers > 1:
        return once | JOKER_CARD
    if jokers:
        ends = adjacent(ends, DECK) | partners(once, middles)
    else:
        ends = above(once & spots.up) | below(once & spots.down) | melding(once, middles)
    return once & (ends | fitting(spots) | spots.swaps) | JOKER_CARD
