"""The generator: lists every legal way to put cards down, as far as a limit on work allows.

It is a beam search over the hand's cards, one at a time. Each way found so far either keeps the
card or adds a piece (see pieces.py) that holds it. If there are too many ways, those that have kept
fewest cards survive. Ways are compared only with others that have as many jokers in hand, so that
ways which save their jokers are not crowded out by ways which spend them.
"""

from typing import NamedTuple

from rummy.players.engine.bags import JOKER_CARD, Bag, copies, size_of
from rummy.players.engine.bits import DECK, singly
from rummy.players.engine.house import House
from rummy.players.engine.pieces import FIRST_SWAP, NEW, NO_PIECE, Piece, pieces_in
from rummy.players.engine.rows import Row

ANY_NUMBER = 99
LEAST_WIDTH = 2


class Duties(NamedTuple):
    """What the rules still ask of the turn."""

    owed: int  # must reach the table: a real card, a joker, or both
    owed_in_meld: int  # 1 if only a new meld can pay for it
    opening: int  # the points that new melds must still bring before anything else may go down
    begun: int  # 1 if that opening has been begun, and so must be finished
    melds: int  # how many new melds may go down
    keep: int  # how many cards must stay in the hand


NO_DUTIES = Duties(0, 0, 0, 0, ANY_NUMBER, 0)


class Effort(NamedTuple):
    """How far the generator goes."""

    work: int  # about how many times it tries a piece on a way
    width: int  # the most ways that it follows with the same number of jokers
    # Ways that leave the same cards count as one, unless they open the table to different
    # cards among these.
    watched: int


class Way(NamedTuple):
    left: Bag
    points: int
    opens: int  # the cards that could then be laid off on its melds, or swapped into them
    slots: int
    owed: int
    opening: int
    melds: int  # that may still go down
    link: int  # the index in `links` of its last piece, or 0 if it has none


class Ways(NamedTuple):
    found: list[Way]
    links: list[tuple[int, Piece]]  # each is the index of the previous link, and a piece
    whole: bool  # True if the limit on work dropped no way


def ways(hand: Bag, table: list[Row], duties: Duties, house: House, effort: Effort) -> Ways:
    pieces = pieces_in(hand, table, not duties.owed & JOKER_CARD, house)
    links = [(0, NO_PIECE)]
    found = [Way(hand, 0, 0, 0, duties.owed, duties.opening, duties.melds, 0)]
    width = effort.work // (1 + len(pieces)) // (1 + hand.jokers)
    effort = Effort(effort.work, max(LEAST_WIDTH, min(effort.width, width)), effort.watched)
    usable = 0
    for piece in pieces:
        usable |= piece.real
        if piece.jokers < 0:  # swaps come first, since any later piece may need their jokers
            found += grown(found, [piece], links, duties, house)

    # The owed card comes first, so that the smallest laydown that plays it is always found.
    owed, passed, whole = duties.owed & DECK, hand.once & ~usable, True
    least, due = found[:0], [due_at(piece, owed) for piece in pieces]
    for card in [owed, *singly(usable & ~owed), JOKER_CARD]:
        if len(links) > 2 * effort.work and card != owed:  # only a huge hand gets this far
            whole = False
            break
        batch = [pieces[place] for place in range(len(due)) if due[place] == card]
        passed |= card
        fresh = found
        while batch and fresh:  # a twin, or another joker, may go into a second piece
            fresh, all_kept = narrowed(grown(fresh, batch, links, duties, house), passed, effort)
            found, whole = found + fresh, whole and all_kept
        if card == owed:
            found = least = [way for way in found if not way.owed & DECK]
        found, all_kept = narrowed(found, passed, effort)
        whole &= all_kept
    legal = [way for way in least + found if is_legal(way, duties)]
    return Ways(legal, links, whole)


def due_at(piece: Piece, owed: int) -> int:
    """The card at which a piece is tried: the owed one, else its lowest, else `JOKER_CARD`."""
    if piece.jokers < 0:
        return -1
    return piece.real & owed or piece.real & -piece.real or JOKER_CARD


def is_legal(way: Way, duties: Duties) -> bool:
    opened = not way.opening or not (way.link or duties.begun)
    return opened and not way.owed and size_of(way.left) >= duties.keep


def grown(
    some: list[Way],
    pieces: list[Piece],
    links: list[tuple[int, Piece]],
    duties: Duties,
    house: House,
) -> list[Way]:
    """Each of these ways with each piece that it can take."""
    found = some[:0]
    for left, points, opens, slots, owed, opening, melds, link in some:
        once, twice, jokers = left
        for piece in pieces:
            real, new = piece.real, piece.meld == NEW
            if real & ~once or piece.jokers > jokers or piece.slot & slots or (new and not melds):
                continue
            # A joker can be won only after the opening, so it cannot be part of it.
            opens_with = new and not (piece.jokers and slots >= FIRST_SWAP)
            paid = real if opens_with or not duties.owed_in_meld else 0
            if piece.jokers > 0 and (new or not duties.owed_in_meld or slots >= FIRST_SWAP):
                paid |= JOKER_CARD
            owing = owed & ~paid | JOKER_CARD * house.strict_debts * int(piece.jokers < 0)
            links.append((link, piece))
            found.append(
                Way(
                    Bag(once & ~real | twice, twice & ~real, jokers - piece.jokers),
                    points + piece.points,
                    opens | piece.opens,
                    slots | piece.slot,
                    owing,
                    max(0, opening - piece.worth) if opens_with else opening,
                    melds - int(new and melds < ANY_NUMBER),
                    len(links) - 1,
                )
            )
    return found


def narrowed(some: list[Way], passed: int, effort: Effort) -> tuple[list[Way], bool]:
    """The most promising ways, and whether every distinct way was kept.

    Of ways that have come to the same state, the one that scores most goes on.
    """
    if len(some) <= effort.width:
        return some, True
    ranked = [(state_of(way, passed, effort), -way.points, n) for n, way in enumerate(some)]
    ranked.sort()
    found = some[:0]
    count, last, all_kept = 0, ranked[0][0], True
    for state, _, place in ranked:
        if state != last or not found:
            count = count + 1 if state[0] == last[0] else 1
            if count <= effort.width:
                found.append(some[place])
            all_kept &= count <= effort.width
        last = state
    return found, all_kept


def state_of(way: Way, passed: int, effort: Effort) -> tuple[int, int, int, int, int, int, int]:
    """A sort key: the jokers left, then how promising the way is (lowest first), then the rest."""
    once, twice, jokers = way.left
    behind = 10 * copies(passed, way.left) + way.opening + 30 * int(way.owed != 0)
    promise = 1000 * behind + size_of(way.left)
    duties = way.owed * ANY_NUMBER + way.melds
    return jokers, promise, once, twice, way.slots, duties, way.opens & effort.watched


def pieces_of(way: Way, links: list[tuple[int, Piece]]) -> list[Piece]:
    """In an order that the rules allow: plain new melds, swaps, other new melds, lay-offs."""
    found = [links[0][1]][:0]
    link = way.link
    while link:
        link, piece = links[link]
        place = 0
        while place < len(found) and stage_of(found[place]) < stage_of(piece):
            place += 1
        found.insert(place, piece)
    return found


def stage_of(piece: Piece) -> int:
    if piece.meld == NEW:
        return 2 if piece.jokers else 0
    return 1 if piece.jokers < 0 else 3
