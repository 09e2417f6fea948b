"""Copies a hand in progress into the simulator, which plays it out several times faster."""

from typing import NamedTuple

import numpy as np

from rummy.game.hand import Hand
from rummy.players.engine.bags import Bag
from rummy.players.engine.house import House
from rummy.players.engine.memory import bag_of, bit_of, recall
from rummy.players.engine.pieces import NO_PIECE
from rummy.players.engine.position import Seen
from rummy.players.engine.reading import house_in, pile_in, seats_in, table_in
from rummy.players.engine.rows import Row
from rummy.players.engine.scoring import Points
from tools.train.playing import Players, play_on, sitting_at
from tools.train.simulator import DREW, Simulation


class Unfinished(NamedTuple):
    """A hand between two turns, in arrays, which cross into compiled code quickly."""

    house: House
    hands: np.ndarray
    seats: tuple[Seen, ...]  # padded to six
    stock: np.ndarray  # top card last
    pile: np.ndarray
    table: np.ndarray
    stocked: Bag
    renewals: int
    to_move: int
    turns: int


def unfinished(hand: Hand) -> Unfinished:
    state, table, view = hand.state, hand.state.table, hand.view(0)
    house = house_in(view)
    return Unfinished(
        house,
        np.array([bag_of(cards) for cards in state.cards]),
        tuple((seats_in(view) * 3)[:6]),
        np.array([bit_of(card) for card in state.stock[::-1]], np.int64),
        np.array(pile_in(view), np.int64),
        np.array(table_in(view), np.int64).ravel(),
        recall(view.events, house).stocked,
        table.renewals,
        table.to_move,
        table.turns,
    )


def rows_in(table: np.ndarray) -> list[Row]:
    return [Row(int(row[0]), int(row[1]), int(row[2])) for row in table.reshape(-1, 3)]


def finish(hand: Unfinished, players: Players, chance: np.random.Generator) -> Points:
    """Each seat's score."""
    sim = Simulation(
        hand.house,
        players.habits,
        [Bag(int(bag[0]), int(bag[1]), int(bag[2])) for bag in hand.hands],
        [hand.seats[seat] for seat in range(hand.house.seats)],
        [int(card) for card in hand.stock],
        [int(card) for card in hand.pile],
        rows_in(hand.table),
        [hand.stocked] * (1 + hand.renewals),
        [(DREW, 0, NO_PIECE)][:0],
    )
    return play_on(sitting_at(sim, players, chance), hand.to_move, hand.turns)
