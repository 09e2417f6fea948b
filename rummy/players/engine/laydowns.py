"""Of all the ways to put cards down, the few that are worth thinking about."""

from rummy.players.engine.bags import Bag, dearest, distinct, plus, points_in, points_of, size_of
from rummy.players.engine.bits import Pack
from rummy.players.engine.house import GIN, RUMMY_500, House
from rummy.players.engine.pieces import FIRST_SWAP, NEW, NO_PIECE, placed, playable
from rummy.players.engine.position import Laydown, Position, Seen, duties_of, may_not_take, owes_top
from rummy.players.engine.rows import Row, fitting, spots_of
from rummy.players.engine.ways import Duties, Effort, Way, Ways, pieces_of, ways

# For a turn that will be played, and for one of many that are only being compared.
CAREFUL, HASTY = Effort(4000, 24, 0), Effort(250, 6, 0)
# A laydown is all that goes down in a turn. A long list is cut to its fullest and smallest.
FULLEST_KEPT, SMALLEST_KEPT = 6, 3


def nothing_down(position: Position) -> Laydown:
    return Laydown([NO_PIECE][:0], position.hand, 0, 0, 0, position.spots)


def laydown_of(way: Way, every: Ways, table: list[Row], house: House) -> Laydown:
    pieces = pieces_of(way, every.links)
    melded = won = 0
    for piece in pieces:
        melded |= int(piece.meld == NEW)
        won += int(piece.jokers < 0)
    spots = spots_of(placed(table, pieces), house)
    return Laydown(pieces, way.left, way.points, melded, won, spots)


def burden(left: Bag, pack: Pack) -> int:
    return points_in(left, pack) + pack.per_card * size_of(left)


def joker_cost(left: Bag) -> int:
    """Lower is better. It makes a joker worth spending only to put two real cards down."""
    return 2 * (size_of(left) - left.jokers) - 3 * left.jokers


def laydowns(position: Position, table: list[Row], effort: Effort) -> list[Laydown]:
    """The best way to go out, if any, then ways to play on, from most cards down to fewest.

    There are none if no way was found to pay what is owed.
    """
    house, hand = position.house, position.hand
    if house.game == GIN:
        return [nothing_down(position)]
    every = ways(hand, table, position.duties, house, effort)
    ranked = best_of_each(every.found, position)
    out = [way for way in ranked if size_of(way.left) <= 1]
    for way in out[1:]:
        if way.points > out[0].points:
            out[0] = way

    on = [way for way in ranked if size_of(way.left) > 1]
    kept, joker_counts = on[:0], 0
    for place, way in enumerate(on):
        # Keep the fullest for each number of jokers left, the smallest, and any that `is_tidy`.
        first = not joker_counts >> way.left.jokers & 1
        joker_counts |= 1 << way.left.jokers
        if first or place == len(on) - 1 or is_tidy(way, position):
            kept.append(way)
    if len(kept) > FULLEST_KEPT + SMALLEST_KEPT:
        kept = kept[:FULLEST_KEPT] + kept[-SMALLEST_KEPT:]
    return [laydown_of(way, every, table, house) for way in out[:1] + kept]


def best_of_each(found: list[Way], position: Position) -> list[Way]:
    """Fullest first, with one way for each hand left.

    It is the one that scores most, and then the one that gives the others least to lay off.
    """
    theirs, pack = position.rivals.unseen.once | position.rivals.known, position.house.pack
    ranked = [
        (burden(way.left, pack), way.left, -way.points, (way.opens & theirs).bit_count(), place)
        for place, way in enumerate(found)
    ]
    ranked.sort()
    return [found[each[4]] for n, each in enumerate(ranked) if not n or each[1] != ranked[n - 1][1]]


def is_tidy(way: Way, position: Position) -> bool:
    """Whether it spends no joker, puts its melds down whole, and lays off everything or nothing."""
    left, lay_offs = way.left, (way.slots % FIRST_SWAP).bit_count()
    if left.jokers < position.hand.jokers or left.once & way.opens:
        return False
    return not left.once & fitting(position.spots) or lay_offs <= int(position.duties.owed != 0)


def leanest(position: Position, table: list[Row]) -> list[Laydown]:
    """The best laydown short of going out, if any, supposing the hand ends after this turn."""
    house = position.house
    every = ways(position.hand, table, position.duties, house, CAREFUL)
    best, most = every.found[:0], 0
    for way in best_of_each(every.found, position):
        allowed = distinct(way.left) & ~position.barred
        thrown = points_of(dearest(allowed, house.pack), house.pack)
        worth = way.points * int(house.game == RUMMY_500) + thrown - points_in(way.left, house.pack)
        if size_of(way.left) > 1 and (worth > most or not best):
            best, most = [way], worth
    return [laydown_of(way, every, table, house) for way in best]


def could_use(card: int, cards: Bag, seat: Seen, table: list[Row], house: House) -> bool:
    """Whether a seat known to hold `cards` could take `card` alone and put it down.

    In Gin, whether it would make a set or run with two of them.
    """
    hand = plus(cards, card)
    usable = playable(hand, spots_of(table, house), house.pack.middles)
    if not card & usable or may_not_take(house, seat):
        return False
    _, _, opening, _, melds, keep = duties_of(house, seat.opened, 0)
    in_meld = int(opening > 0 and owes_top(house, seat.opened)) * house.strict_debts
    duties = Duties(card, in_meld, opening, 0, melds, keep - (seat.size - size_of(cards)))
    return len(ways(hand, table, duties, house, CAREFUL).found) > 0
