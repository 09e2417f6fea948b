"""A hand on bit sets, fast enough to learn from. A test holds it to the referee move for move."""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.bags import JOKER_CARD, NO_BAG, Bag, joined, minus, plus, points_in
from rummy.players.engine.house import GIN, House
from rummy.players.engine.pieces import NO_PIECE, Piece, pieces_in, placed
from rummy.players.engine.plans import DISCARDED, Plan
from rummy.players.engine.position import (
    Clock,
    Habits,
    Position,
    Seen,
    dealt,
    duties_of,
    gained,
    is_called,
    pile_of,
    put_down,
    rivals_of,
    seen_after,
)
from rummy.players.engine.ready import deadwood, fullest
from rummy.players.engine.rows import NO_SPOTS, Row, spots_of
from rummy.players.engine.scoring import Points, knock_gains, scores

# What the log holds. Each entry has a number or a piece, as the comment says.
DREW, TOOK, PASSED = 0, 1, 2  # the card drawn; how many were taken
PUT_DOWN, CALLED = 3, 4  # the piece
THREW, KNOCKED_WITH = 5, 6  # the card
Log = list[tuple[int, int, Piece]]


class Simulation(NamedTuple):
    """A hand in progress. Seat 0 plays first."""

    house: House
    habits: tuple[Habits, ...]  # by seat, padded to six
    hands: list[Bag]
    seats: list[Seen]
    stock: list[int]  # top card last
    pile: list[int]
    table: list[Row]
    stocked: list[Bag]  # every card, then the pile at each renewal
    log: Log


def shuffled(house: House, chance: np.random.Generator) -> list[int]:
    cards = [1 << place for place in range(52)] * house.packs + [JOKER_CARD] * house.jokers
    return [cards[place] for place in chance.permutation(len(cards))]


def bagged(cards: list[int]) -> Bag:
    bag = NO_BAG
    for card in cards:
        bag = plus(bag, card)
    return bag


def deal(house: House, habits: tuple[Habits, ...], deck: list[int], size: int) -> Simulation:
    hands = [bagged(deck[seat * size :][:size]) for seat in range(house.seats)]
    rest, seats = deck[house.seats * size :], [dealt(size) for _ in hands]
    table, log = [Row(0, 0, 0)][:0], [(DREW, 0, NO_PIECE)][:0]
    stock, pile = rest[1:][::-1], rest[:1]
    return Simulation(house, habits, hands, seats, stock, pile, table, [bagged(deck)], log)


def seen_from(sim: Simulation, seat: int, turns: int) -> Position:
    house, me, hidden = sim.house, sim.seats[seat], bagged(sim.stock)
    for other, hand in enumerate(sim.hands):
        if other != seat:
            hidden = joined(hidden, hand)
    return Position(
        house,
        sim.habits[seat],
        sim.hands[seat],
        me,
        rivals_of(sim.seats, seat, hidden, sim.stocked[-1]),
        pile_of(sim.pile),
        spots_of(sim.table, house),
        Clock(turns, len(sim.stock), len(sim.stocked) - 1),
        duties_of(house, me.opened, 0),
        0,
        int(me.laid == 0),
    )


def take(sim: Simulation, seat: int, count: int) -> None:
    cards = bagged(sim.pile[-count:])
    del sim.pile[-count:]
    sim.hands[seat] = joined(sim.hands[seat], cards)
    sim.seats[seat] = gained(sim.seats[seat], 0, cards, 0)
    sim.log.append((TOOK, count, NO_PIECE))


def draw(sim: Simulation, seat: int, refused: int, chance: np.random.Generator) -> None:
    if not sim.stock:
        sim.stocked.append(bagged(sim.pile))
        while sim.pile:
            place = int(chance.random() * len(sim.pile)) if sim.house.renewals > 1 else -1
            sim.stock.append(sim.pile.pop(place))
    sim.log.append((DREW, sim.stock[-1], NO_PIECE))
    sim.hands[seat] = plus(sim.hands[seat], sim.stock.pop())
    sim.seats[seat] = gained(sim.seats[seat], 1, NO_BAG, refused)


def finish_turn(sim: Simulation, seat: int, plan: Plan) -> None:
    laydown, card = plan.laydown, plan.discard
    sim.seats[seat] = seen_after(sim.seats[seat], sim.hands[seat], laydown, card)
    sim.hands[seat] = minus(laydown.left, card)
    sim.table[:] = placed(sim.table, laydown.pieces)
    for piece in laydown.pieces:
        sim.log.append((PUT_DOWN, 0, piece))
    if sim.house.game == GIN and plan.stage != DISCARDED:
        sim.log.append((KNOCKED_WITH, card, NO_PIECE))
    elif card:
        sim.pile.append(card)
        sim.log.append((THREW, card, NO_PIECE))


def call(sim: Simulation, seat: int) -> bool:
    """That seat calls "Rummy!" on the last discard, if it may."""
    house = sim.house
    if not house.calls or not is_called(sim.pile[-1], spots_of(sim.table, house), house):
        return False
    piece = pieces_in(plus(NO_BAG, sim.pile.pop()), sim.table, False, house)[0]
    sim.table[:] = placed(sim.table, [piece])
    sim.seats[seat] = put_down(sim.seats[seat], NO_BAG, 0, piece.points, 0)
    sim.log.append((CALLED, 0, piece))
    return True


def knock_gain(house: House, hand: int, defender: int) -> int:
    """What the knocker scores, or minus what the defender does."""
    mine = deadwood(hand, NO_SPOTS, house.pack)
    shown = fullest(hand, NO_SPOTS, house.pack).spots if mine else NO_SPOTS
    theirs = np.array([deadwood(defender, shown, house.pack)])
    return int(knock_gains(house, mine, theirs, hand.bit_count() > 10)[0])


def final_scores(sim: Simulation, out: int, clean: int) -> Points:
    """By seat. `out` is the seat that went out or knocked, or `BLOCKED`."""
    house = sim.house
    if house.game == GIN and out >= 0:
        gain = knock_gain(house, sim.hands[out].once, sim.hands[1 - out].once)
        return np.array([max(0, gain if seat == out else -gain) for seat in range(2)])
    left = np.array([points_in(hand, house.pack) for hand in sim.hands]).reshape(-1, 1)
    return scores(house, left, np.array([seat.laid for seat in sim.seats]), out, clean).ravel()
