"""From the engine's plans to the referee's moves."""

from collections.abc import Iterator, Sequence

from rummy.game.view import View
from rummy.players.engine.bags import JOKER_CARD
from rummy.players.engine.bits import ranks
from rummy.players.engine.house import House
from rummy.players.engine.pieces import NEW, Piece
from rummy.players.engine.plans import DISCARDED, Plan
from rummy.players.engine.reading import house_in, table_in
from rummy.players.engine.ready import widened
from rummy.players.engine.rows import NO_SPOTS, Row, Spots, is_set, spots_at
from rummy.rules import patterns
from rummy.rules.cards import JOKER, PACK, Card, Cards, each, joker_as, joker_as_rank, together
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, PutDown, Swap, Take
from rummy.rules.referee import referee


def card_of(bit: int) -> Card:
    return JOKER if bit == JOKER_CARD else PACK[bit.bit_length() - 1]


def moves_of(plan: Plan, view: View) -> tuple[Move, ...]:
    if view.rules.variant.knocking and plan.stage != DISCARDED:
        return (knock_of(plan, view),)
    pieces = plan.laydown.pieces
    moves = put_downs(pieces, table_in(view), house_in(view)) if pieces else ()
    return (*moves, Discard(card_of(plan.discard))) if plan.discard else moves


def knock_of(plan: Plan, view: View) -> Knock:
    knock = Knock(card_of(plan.discard) if plan.discard else None)
    return referee(view.rules).in_full(view.table, view.cards, knock)


def put_downs(pieces: Sequence[Piece], table: Sequence[Row], house: House) -> tuple[PutDown, ...]:
    moves: list[PutDown] = []
    for piece in pieces:
        if piece.meld == NEW:
            moves.append(Meld.of(_cards_in(piece, Row(piece.real, piece.wild, piece.jokers))))
        elif piece.jokers < 0:
            moves.append(Swap(card_of(piece.real), piece.meld))
        else:
            old = table[piece.meld]
            cards = _cards_in(piece, old) if is_set(old) else _outwards(piece, old, house)
            moves += [LayOff(card, piece.meld) for card in cards]
    return tuple(moves)


def _cards_in(piece: Piece, row: Row) -> list[Card]:
    if is_set(row):
        return each(piece.real) + [joker_as_rank(ranks(row.real).bit_length() - 1)] * piece.jokers
    return each(piece.real) + list(map(joker_as, each(piece.wild)))


def _outwards(piece: Piece, run: Row, house: House) -> Iterator[Card]:
    """The cards laid off on a run, in the order in which they can go: upwards, then downwards."""
    places, rest = run.real | run.wild, piece.real | piece.wild
    while rest:
        ends = spots_at(Row(places, 0, 0), house)
        card = ends.up & rest or ends.down
        yield card_of(card) if card & piece.real else joker_as(card_of(card))
        places, rest = places | card, rest ^ card


def take_of(count: int, view: View) -> Take:
    """The move that takes that many cards from the pile."""
    return Take.at(view.table.pile, len(view.table.pile) - count)


def spots_shown(melds: Sequence[Cards], house: House) -> Spots:
    """Where a defender may lay off."""
    sets = sum(meld.once for meld in melds if patterns.is_set(meld.once))
    return widened(NO_SPOTS, together(melds).once ^ sets, sets, house.pack.middles)


def may_take(view: View) -> bool:
    """Whether the pile may be taken: in Gin, not after both have passed the first upcard."""
    table = view.table
    return not (view.rules.variant.knocking and table.phase == "draw" and not table.turns)


def declining(view: View) -> Draw | Pass:
    """The move that leaves the pile alone."""
    return Pass() if view.refusal(Draw()) else Draw()


def takes_in(view: View) -> list[Take]:
    """The legal takes, shallowest first."""
    pile, reach = view.table.pile, referee(view.rules).reach(view.table)
    return [take for place in reversed(reach) if not view.refusal(take := Take.at(pile, place))]


def paying(view: View) -> PutDown:
    """The referee's own first step towards paying the turn's debts.

    It is for the rare turn in which the generator, within its limit on work, finds no way to pay.
    """
    moves = referee(view.rules).way_to_finish(view.table, view.cards)
    assert moves, "the referee allows no dead end"
    return moves[0]
