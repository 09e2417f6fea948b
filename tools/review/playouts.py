"""Tries two moves against each other, from the same re-dealt hidden cards."""

from collections.abc import Sequence
from copy import copy
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np
from msgspec import Struct

from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.engine.reading import whereabouts
from rummy.players.winning import points_of, wins_with
from rummy.rules.cards import Card
from rummy.rules.moves import Move
from rummy.rules.state import State
from tools.review.redeal import dealt_again
from tools.train.compiler import compiled
from tools.train.curriculum import set_up
from tools.train.finish import finish, unfinished
from tools.train.playing import LEARNER

# Play-outs come in batches, and stop early once either move leads by this many standard errors.
BATCH, SETTLED = 40, 3


class Gain(Struct, frozen=True):
    """What one move gains over another."""

    points: float
    wins: float  # the chance of winning the game
    error: float  # the standard error of `wins`
    deals: int

    @property
    def settled(self) -> bool:
        return abs(self.wins) > SETTLED * self.error


def gain(hand: Hand, better: Sequence[Move], worse: Sequence[Move], most: int, seed: int) -> Gain:
    """Plays out at most `most` deals. Each side's moves begin a turn, or are the whole of it."""
    view, chance = hand.view(hand.state.table.to_move), Random(seed)
    nothing_hidden = not whereabouts(view).unseen and not view.table.stock
    gains: list[np.ndarray] = []
    while True:
        for _ in range(2 if nothing_hidden else BATCH):
            state, number = dealt_again(view, chance), chance.getrandbits(32)
            ours, theirs = (_played_out(hand, state, m, number) for m in (better, worse))
            gains.append(_worth(view, ours) - _worth(view, theirs))
        points, wins = np.transpose(gains).tolist()
        found = Gain(fmean(points), fmean(wins), stdev(wins) / sqrt(len(wins)), len(wins))
        if found.settled or nothing_hidden or len(gains) >= most:
            return found


def _worth(view: View, scores: Sequence[int]) -> np.ndarray:
    each = np.array([scores], float)
    return np.array([points_of(view, each)[0], wins_with(view, each, any(scores))[0]])


def _played_out(hand: Hand, state: State, moves: Sequence[Move], seed: int) -> Sequence[int]:
    """The scores. Expert ends the turn, and plays on in the simulator."""
    again, chance, rules = copy(hand), Random(seed), state.table.rules
    again.state, again.events = state, list(hand.events)
    again.moves, again.movers, again.reshuffles = [], [], []

    def shuffle(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(chance.sample(pile, len(pile)))

    while True:
        for move in moves:
            again.play(move, shuffle)
        table = again.state.table
        if table.result:
            return table.result.scores
        searched = rules.variant.table_scores and len(table.held) == 2 and not table.stock
        if table.phase == "draw" and table.turns and not searched:
            return [score * (1 + table.doubled) for score in _simulated(again, seed)]
        moves = turns(again.view(table.to_move))[0].moves


def _simulated(hand: Hand, seed: int) -> list[int]:
    rest = unfinished(hand)
    players = set_up(hand.state.table.rules, rest.house.seats, LEARNER, LEARNER).players
    return list(map(int, compiled(finish)(rest, players, np.random.default_rng(seed))))
