"""Tries two moves against each other, from the same re-dealt hidden cards."""

from collections.abc import Callable
from copy import copy
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from rummy.coach.tracker import track
from rummy.game.hand import Hand
from rummy.players.engine.position import FOR_POINTS
from rummy.players.evaluator import expected_points
from rummy.players.expert import best_turn
from rummy.players.styles import style_for
from rummy.players.weights import network_for
from rummy.rules.cards import Card, Cards
from rummy.rules.deadwood import best_layout, least_deadwood, value
from rummy.rules.events import Drew
from rummy.rules.moves import Move
from rummy.rules.state import State
from tools.train.compiler import compiled
from tools.train.finish import finish, unfinished
from tools.train.simulator import LEARNER, Players

# Playouts come in batches, and stop early once either move leads by this many standard errors.
BATCH, SETTLED = 100, 3


def dealt_again(hand: Hand, chance: Random, blind: bool = False) -> State:
    """The position, with every card that the seat to move cannot place shuffled afresh."""
    table = hand.state.table
    tracked = track(hand.view(table.to_move))
    unseen = list(tracked.unseen)
    chance.shuffle(unseen)
    cards = list(tracked.known)
    cards[table.to_move] = tracked.hand
    for seat, held in enumerate(table.held):
        cards[seat] |= Cards.of(unseen.pop() for _ in range(held - len(cards[seat])))
    if table.rules.variant.knocking and not blind:
        rival = 1 - table.to_move
        for event in hand.events:
            if isinstance(event, Drew) and event.seat == rival:
                cards[rival] = _after_a_draw(cards[rival], tracked.known[rival], unseen, chance)
    return State(table, tuple(cards), tuple(unseen))


def _after_a_draw(held: Cards, known: Cards, stock: list[Card], chance: Random) -> Cards:
    """Swap a card of the stock for the worst loose one, short of the gin that would have ended it.

    A Gin hand stays hidden while it improves. Against one dealt blind, every knock looks safe.
    """
    place = chance.randrange(len(stock))
    more = held + stock[place]
    loose = list(best_layout(more).loose - known)
    thrown = max(loose, key=value, default=stock[place])
    if not least_deadwood(more - thrown):
        return held
    stock[place] = thrown
    return more - thrown


def as_it_lay(hand: Hand, chance: Random) -> State:
    """The real hands, with only the stock shuffled. Fair on average, but not to any one move."""
    table, cards, stock = hand.state.table, hand.state.cards, hand.state.stock
    return State(table, cards, tuple(chance.sample(stock, len(stock))))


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
