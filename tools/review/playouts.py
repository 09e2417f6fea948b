"""Tries two moves against each other, from the same re-dealt hidden cards."""

from collections.abc import Callable
from copy import copy
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from rummy.game.hand import Hand
from rummy.players.analysis import prospects, turns
from rummy.players.engine.position import STRANGERS
from rummy.players.styles import style_for
from rummy.players.weights import networks_for
from rummy.rules.cards import Card
from rummy.rules.moves import Move
from rummy.rules.state import State
from tools.train.compiler import compiled
from tools.train.finish import finish, unfinished
from tools.train.simulator import LEARNER, Players

# Playouts come in batches, and stop early once either move leads by this many standard errors.
BATCH, SETTLED = 100, 3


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
            style, network = style_for(rest.house), networks_for(rest.house)
            players = Players((LEARNER,) * 6, (style, style), (STRANGERS,) * 6, network)
            scores = compiled(finish)(rest, players, np.random.default_rng(seed))
            return scores[mover] - scores[1 - mover]
        for following in turns(again.view(table.to_move))[0].moves:
            again.play(following, shuffle)
    return prospects(again.view(mover)).points


def gain(hand: Hand, better: Move, worse: Move, most: int, dealer: Callable[[], State]) -> float:
    """How many more points the first move earns, over at most that many deals."""
    gains: list[float] = []
    while len(gains) < most:
        for _ in range(min(BATCH, most)):
            state, seed = dealer(), len(gains)
            gains.append(
                played_out(hand, state, better, seed) - played_out(hand, state, worse, seed)
            )
        if abs(fmean(gains)) > SETTLED * stdev(gains) / sqrt(len(gains)):
            break
    return fmean(gains)
