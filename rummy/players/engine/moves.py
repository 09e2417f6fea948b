"""Between the engine's plans and the referee's moves."""

from collections.abc import Sequence
from functools import lru_cache

from rummy.game.view import View
from rummy.players.engine.bits import above, below, points, same_rank, singly
from rummy.players.engine.laydowns import Laydown, Spots, fitting, lay_offs, widened
from rummy.players.engine.plans import DISCARDED, Plan
from rummy.players.engine.position import GIN, House, Position, after_take, after_turn, table_points
from rummy.rules.cards import Card, Cards, each, together
from rummy.rules.melds import TableMeld
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, Take
from rummy.rules.options import Aces
from rummy.rules.patterns import fits, is_set
from rummy.rules.referee import referee


def moves_of(plan: Plan, position: Position, view: View) -> tuple[Move, ...]:
    card = each(plan.discard)[0] if plan.discard else None
    if position.house.game == GIN and plan.stage != DISCARDED:
        return (referee(view.rules).in_full(view.table, Cards(position.hand), Knock(card)),)
    laydown, table = plan.laydown, view.table.melds
    moves = (
        _put_down(laydown, position.spots, position.house, table, view.rules.aces)
        if laydown.cards
        else ()
    )
    return moves if card is None else (*moves, Discard(card))


def take_of(cards: int, view: View) -> Take:
    """The move that takes these cards from the pile."""
    return Take(view.table.pile[-cards.bit_count()])


def outcome_of(plan: Plan, position: Position) -> tuple[int, int, bool]:
    """The points kept, those put down, and whether the discard fits a meld on the table."""
    laydown, house = plan.laydown, position.house
    return (
        points(position.hand & ~laydown.cards & ~plan.discard, house.pack),
        table_points(laydown.cards, laydown.low, house) if laydown.cards else 0,
        bool(plan.discard & fitting(laydown.spots)),
    )


def top_fits(position: Position) -> bool:
    return bool(position.pile.top & fitting(position.spots))


def after_taking(position: Position, cards: int, take: Take) -> Position:
    return after_take(position, cards, 1 << take.card)


def after_discard(position: Position, card: Card) -> Position:
    return after_turn(position, Laydown(0, 0, 0, 0, position.spots), 1 << card)


def spots_shown(melds: Sequence[Cards], house: House) -> Spots:
    """Where a defender may lay off."""
    sets = sum(meld.once for meld in melds if is_set(meld.once))
    return widened(Spots(0, 0, 0), together(melds).once ^ sets, sets, house.pack.middles)


def may_take(view: View) -> bool:
    """Not so in Gin once both players have passed the first upcard."""
    table = view.table
    return not (view.rules.preset == "gin" and table.phase == "draw" and not table.turns)


def declining(view: View) -> Draw | Pass:
    """The move that leaves the pile alone."""
    return Pass() if view.refusal(Draw()) else Draw()


@lru_cache(maxsize=16)  # many plans differ only in their discard
def _put_down(
    laydown: Laydown, before: Spots, house: House, table: tuple[TableMeld, ...], aces: Aces
) -> tuple[Move, ...]:
    """New melds go down whole, and then the lay-offs in an order that works."""
    middles = house.pack.middles
    runs = [below(centre) | centre | above(centre) for centre in singly(laydown.centres)]
    in_sets = laydown.trios & ~sum(runs)
    sets = sorted({in_sets & same_rank(card) for card in singly(in_sets)})
    old = len(table)
    melds = [meld.cards.once for meld in table] + runs + sets
    spots = widened(before, sum(runs), in_sets, middles)
    off = lay_offs(laydown.cards & ~laydown.trios, spots, middles)

    def belongs(card: int, meld: int) -> bool:
        beside = below(card) if card & off.up else above(card)
        right_kind = is_set(meld) if card & off.sets else beside & meld and not is_set(meld)
        return bool(right_kind)

    laid_off = []
    left = fitting(off)
    while left:
        card, number = next(
            (card, number)
            for number, meld in enumerate(melds)
            for card in singly(left & fits(meld, aces))
            if belongs(card, meld)
        )
        melds[number] |= card
        left ^= card
        if number < old:
            laid_off.append(LayOff(each(card)[0], number))
    return (*(Meld.of(Cards(meld)) for meld in melds[old:]), *laid_off)


def takes_in(view: View) -> list[Take]:
    """The legal ones, shallowest first."""
    pile, reach = view.table.pile, referee(view.rules).reach(view.table)
    return [take for place in reversed(reach) if not view.refusal(take := Take.at(pile, place))]
