"""Tries two moves against each other, from the same re-dealt hidden cards."""

from copy import copy
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from rummy.coach.tracker import track
from rummy.game.hand import Hand
from rummy.players.evaluator import expected_points
from rummy.players.expert import best_turn
from rummy.players.reckoning.position import FOR_POINTS
from rummy.players.styles import style_for
from rummy.players.weights import network_for
from rummy.rules.cards import Card, each, together
from rummy.rules.moves import Move
from rummy.rules.state import State
from tools.train.compiler import compiled
from tools.train.finish import finish, unfinished
from tools.train.simulator import LEARNER, Players

# Playouts come in batches, and stop early once either move leads by this many standard errors.
BATCH, SETTLED = 100, 3


def dealt_again(hand: Hand, chance: Random) -> State:
    """The position, with every card that the seat to move cannot place shuffled afresh."""
    table = hand.state.table
    tracked = track(hand.view(table.to_move))
    unseen = each(tracked.unseen)
    chance.shuffle(unseen)
    cards = list(tracked.known)
    cards[table.to_move] = tracked.hand
    for seat, held in enumerate(table.held):
        cards[seat] |= together(unseen.pop() for _ in range(held - cards[seat].bit_count()))
    return State(table, tuple(cards), tuple(unseen))


def played_out(hand: Hand, state: State, move: Move, seed: int) -> float:
    """The mover's result, when Expert plays both seats after this move."""
    again, chance, mover = copy(hand), Random(seed), state.table.to_move
    again.state, again.events = state, list(hand.events)
    again.moves, again.movers, again.reshuffles = [], [], []

    def shuffle(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(chance.sample(pile, len(pile)))

    again.play(move, shuffle)
    while not (table := again.state.table).result:
        if table.phase == "draw" and table.turns:
            rest = unfinished(again)
            style, network = style_for(rest.house), network_for(rest.house)
            players = Players((LEARNER,) * 6, (style, style), (FOR_POINTS,) * 6, network)
            scores = compiled(finish)(rest, players, np.random.default_rng(seed))
            return scores[mover] - scores[1 - mover]
        for following in best_turn(again.view(table.to_move)):
            again.play(following, shuffle)
    return expected_points(again.view(mover))


def gain(hand: Hand, better: Move, worse: Move, most: int, chance: Random) -> float:
    """How many more points the first move earns."""
    gains: list[float] = []
    while len(gains) < most:
        for _ in range(BATCH):
            state, seed = dealt_again(hand, chance), len(gains)
            gains.append(
                played_out(hand, state, better, seed) - played_out(hand, state, worse, seed)
            )
        if abs(fmean(gains)) > SETTLED * stdev(gains) / sqrt(len(gains)):
            break
    return fmean(gains)
