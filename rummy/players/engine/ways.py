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
    for way in some:
        (once, _, jokers), swaps = way.left, (way.slots // FIRST_SWAP).bit_count()
        won = 0 if house.strict_debts and not way.owed & JOKER_CARD else swaps
        for piece in pieces:
            new = piece.meld == NEW
            if piece.real & ~once or piece.jokers > jokers or piece.slot & way.slots:
                continue
            if new and not way.melds:
                continue
            # Jokers are won only after the opening. So in a turn with a swap, a meld with a joker
            # either comes afterwards, or helps to open with a joker that the hand already had.
            late = new and piece.jokers > 0 and swaps > 0
            needed = way.opening or duties.owed_in_meld * way.owed & piece.real
            if new and (not late or (needed and jokers - piece.jokers >= won)):
                found.append(with_piece(way, piece, True, links, duties, house))
            if late or not new:
                found.append(with_piece(way, piece, False, links, duties, house))
    return found


def with_piece(
    way: Way,
    piece: Piece,
    opens: bool,
    links: list[tuple[int, Piece]],
    duties: Duties,
    house: House,
) -> Way:
    """`opens` says that the piece is a new meld which goes down before any swap."""
    (once, twice, jokers), real, swapped = way.left, piece.real, way.slots >= FIRST_SWAP
    paid = real if opens or not duties.owed_in_meld else 0
    if piece.jokers > 0 and (not opens if swapped else opens or not duties.owed_in_meld):
        paid |= JOKER_CARD
    _, wild, spent, meld, slot, points, worth, opened = piece
    if worth and not opens:  # `pieces_of` goes by the worth to put the piece in its place
        piece, worth = Piece(real, wild, spent, meld, slot, points, 0, opened), 0
    links.append((way.link, piece))
    return Way(
        Bag(once & ~real | twice, twice & ~real, jokers - spent),
        way.points + points,
        way.opens | opened,
        way.slots | slot,
        way.owed & ~paid | JOKER_CARD * house.strict_debts * int(spent < 0),
        max(0, way.opening - worth),
        way.melds - int(meld == NEW and way.melds < ANY_NUMBER),
        len(links) - 1,
    )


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
    """In an order that the rules allow: the melds that may open, swaps, other melds, lay-offs."""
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
        return 0 if not piece.jokers else 1 if piece.worth else 3
    return 2 if piece.jokers < 0 else 4
