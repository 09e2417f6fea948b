"""The turns worth thinking about at a table with two packs or jokers."""

from collections.abc import Iterator
from typing import NamedTuple

from rummy.game.view import View
from rummy.players.engine import imagine
from rummy.players.engine.bags import JOKER_CARD
from rummy.players.engine.bits import DECK, completing
from rummy.players.engine.laydowns import fullest
from rummy.players.engine.memory import faces, spots_of
from rummy.players.engine.nearest import holding, shown, throwable, thrown
from rummy.players.engine.position import Position
from rummy.players.engine.reading import bag_of
from rummy.players.engine.ways import Limits, Way, copy_of, lying, moves_of_way, ways
from rummy.rules.cards import JOKER, Card, Cards, each
from rummy.rules.five_hundred import way_down
from rummy.rules.moves import Discard, Move, PutDown, Swap
from rummy.rules.points import card_points, table_points
from rummy.rules.rummy import may_lay_off

# How many ways of each size are followed.
WIDTH = 10


class Showing(NamedTuple):
    """What goes down in a turn, before its discard."""

    moves: tuple[PutDown, ...]
    left: Cards
    position: Position  # afterwards, as `shown` gives it
    points: int  # put down
    barred: Card | None  # from being the discard


def limits_in(view: View) -> Limits:
    table = view.table
    owed = 0 if table.owed is None else copy_of(table.owed, view.cards.bits)
    new_melds = 1 - table.melded if view.rules.melds_per_turn == "one" else Limits().new_melds
    return Limits(owed, new_melds, may_lay_off(table))


def showings(view: View, position: Position) -> tuple[list[Showing], list[Showing]]:
    """The best way out, if there is one; and ways to play on, from the fullest to the least."""
    found = list(_after(view, view, position, ()))
    if swaps := _swaps(view):
        found += _after(view, swaps[1], position, swaps[0])
    if not found and view.table.owed is not None:  # the search was too narrow to pay it
        paying, paid = way_down(view.table, view.cards, view.table.owed), view
        for move in paying:
            paid = imagine.after(paid, move)
        found += _after(view, paid, position, paying)
    out = [showing for showing in found if len(showing.left) <= 1]
    playing_on = [showing for showing in found if len(showing.left) > 1]
    playing_on.sort(key=lambda showing: (len(showing.left.real), len(showing.left)))
    return sorted(out, key=lambda showing: -showing.points)[:1], playing_on


def _swaps(view: View) -> tuple[tuple[PutDown, ...], View] | None:
    """Every joker that can be won back, and the view then."""
    moves: list[PutDown] = []
    while view.rules.joker_swap and may_lay_off(view.table):
        melds, real = enumerate(view.table.melds), view.cards.real.distinct
        swaps = (Swap(c, n) for n, meld in melds for c in real if meld.joker_for(c) is not None)
        if not (swap := next(swaps, None)):
            break
        moves.append(swap)
        view = imagine.after(view, swap)
    return (tuple(moves), view) if moves else None


def _after(
    first: View, view: View, position: Position, begun: tuple[PutDown, ...]
) -> Iterator[Showing]:
    """The ways to go on from `view`, which the moves `begun` have led to from `first`."""
    table, rules, hand = view.table, view.rules, view.cards.bits
    melds = tuple(lying(meld, rules) for meld in table.melds)
    before, now = (
        table_points(v.table.melds, view.seat, rules) if begun else 0 for v in (first, view)
    )
    taken = table.taken if table.taken is not None and view.cards.count(table.taken) == 1 else None
    for way in _worth_trying(ways(hand, melds, rules, limits_in(view), 0, WIDTH)[0], view):
        points = now - before + way.points
        melded = int(len(way.melds) > len(first.table.melds))
        spots = spots_of([meld.row for meld in way.melds], position.house.pack.middles)
        moves, left = (*begun, *moves_of_way(way, len(melds))), Cards(way.left)
        after = shown(position, bag_of(left), spots, points, melded)
        yield Showing(moves, left, after, points, taken)


def _worth_trying(found: list[Way], view: View) -> list[Way]:
    """The best of each kind: by the jokers kept, by new melds alone, and the least."""
    old, by_points = len(view.table.melds), view.rules.variant.table_scores

    def fullness(way: Way) -> tuple[int, int]:
        cards = -way.left.bit_count()
        return (way.points, cards) if by_points else (cards, way.points)

    kinds: dict[object, list[Way]] = {}
    for way in found:
        size, jokers = way.left.bit_count(), (way.left >> JOKER).bit_count()
        melds_alone = all(number >= old for _, number in way.lay_offs)
        names: list[object] = ["out"] if size <= 1 else [jokers]
        if size > 1 and melds_alone and jokers == view.cards.jokers:
            names.append("melds")
        if size == found[0].left.bit_count() > 1:
            names.append(("least", jokers == view.cards.jokers))
        for name in names:
            kinds.setdefault(name, []).append(way)
    return list({way.left: way for way in (max(k, key=fullness) for k in kinds.values())}.values())


def discards_after(showing: Showing, view: View) -> list[Card]:
    """Those worth trying, the plainest first. A joker is thrown only where nothing else can be."""
    left, position = showing.left, holding(showing.position)
    allowed = [card for card in left.distinct if card != showing.barred]
    pack, points = position.house.pack, card_points(view.rules)
    wanted = throwable(position, faces(allowed))
    loose = DECK & ~fullest(position.hand, position.spots, pack).cards | left.twice

    def plainness(card: Card) -> tuple[bool, bool, int]:
        hopes = completing(left.once, pack.middles) & ~completing((left - card).once, pack.middles)
        return bool(loose >> card & 1), not hopes & position.rivals.live, points[card]

    return sorted(each(wanted), key=plainness, reverse=True) or allowed


def after_discard(position: Position, card: Card) -> Position:
    return thrown(position, JOKER_CARD if card.is_joker else 1 << card)


def going_out(showing: Showing) -> tuple[Move, ...]:
    return (*showing.moves, *map(Discard, showing.left))
