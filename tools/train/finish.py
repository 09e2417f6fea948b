"""Hands a real hand over to the simulator, which finishes it several times sooner."""

from typing import NamedTuple

import numpy as np

from rummy.game.hand import Hand
from rummy.players.engine.bits import DECK
from rummy.players.engine.laydowns import Spots
from rummy.players.engine.memory import recall
from rummy.players.engine.position import History, House
from rummy.players.engine.reading import histories_in, house_in
from tools.train.simulator import Players, laid_out, play_on


class Unfinished(NamedTuple):
    """A hand between two turns, in arrays, which cross into compiled code quickly."""

    house: House
    hands: np.ndarray
    seats: tuple[History, ...]  # padded to six
    stock: np.ndarray  # top card last
    pile: np.ndarray
    spots: Spots
    stocked: int
    renewals: int
    to_move: int
    turns: int


def unfinished(hand: Hand) -> Unfinished:
    state, table, view = hand.state, hand.state.table, hand.view(0)
    house = house_in(view)
    memory = recall(view.events, house)
    return Unfinished(
        house,
        np.array([cards.once for cards in state.cards]),
        tuple((histories_in(view) * 3)[:6]),
        1 << np.array(state.stock[::-1], np.int64),
        1 << np.array(table.pile, np.int64),
        memory.spots,
        memory.stocked.once if memory.stocked else DECK,
        table.renewals,
        table.to_move,
        table.turns,
    )


def finish(hand: Unfinished, players: Players, chance: np.random.Generator) -> list[int]:
    """Each seat's score."""
    sim = laid_out(
        hand.house,
        players.habits,
        [int(cards) for cards in hand.hands],
        [hand.seats[seat] for seat in range(hand.house.seats)],
        [int(card) for card in hand.stock],
        [int(card) for card in hand.pile],
    )
    sim.spots.append(hand.spots)
    for _ in range(hand.renewals):
        sim.stocked.append(hand.stocked)
    return play_on(sim, players, chance, hand.to_move, hand.turns)
