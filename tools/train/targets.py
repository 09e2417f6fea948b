"""Plays a hand and turns its moments into things to learn, by TD(λ)."""

import numpy as np

from rummy.players.reckoning.features import features
from rummy.players.reckoning.position import House, banked
from rummy.players.reckoning.search import ODDS, SIZES, TYPICAL, Floats, as_floats, chances, forward
from tools.train.simulator import FORESEEN, FORGONE, PLAYED, Players, deal, play_hand

# How far a moment's target looks past the network's opinion of the next one.
LAMBDA = 0.7


def lesson(
    house: House, size: int, players: Players, chance: np.random.Generator
) -> tuple[Floats, Floats, list[int]]:
    """Rows of features, the outputs they should give, and the hand's scores."""
    baize = deal(house, chance.permutation(52), size)
    scores = play_hand(baize, players, chance)
    moments = baize.moments
    if not moments:
        nothing = np.zeros((0, 0), dtype=np.float32)
        return nothing, nothing, scores
    rows = as_floats([features(moment.position, moment.stage) for moment in moments])
    outputs = forward(players.network, rows)
    targets = np.zeros_like(outputs)
    sign = -1 if house.penalty else 1
    ahead = [
        certainty(sign * (score - (sum(scores) - score) / (len(scores) - 1)), house)
        for score in scores
    ]
    for index in range(len(moments) - 1, -1, -1):
        seat, position, _, use, result = moments[index]
        targets[index] = certainty(result, house) if use == FORESEEN else ahead[seat]
        targets[index, :ODDS] -= banked(position)
        opinion = outputs[index]
        opinion[:ODDS] += banked(position)
        opinion[ODDS:] = chances(opinion)
        if use == FORGONE:
            ahead[seat][:] = opinion
        elif use == PLAYED:
            ahead[seat][:] = LAMBDA * ahead[seat] + (1 - LAMBDA) * opinion
    learnt = np.array([moment.use != FORGONE for moment in moments], dtype=np.bool_)
    return rows[learnt], targets[learnt], scores


def certainty(result: float, house: House) -> Floats:
    """The outputs for a known result, which is shared between the two nearest sizes."""
    target = np.zeros(ODDS + len(SIZES), dtype=np.float32)
    target[:ODDS] = result
    size = min(max(result / TYPICAL[house.game], SIZES[0]), SIZES[-1])
    upper = 1
    while SIZES[upper] < size:
        upper += 1
    share = (size - SIZES[upper - 1]) / (SIZES[upper] - SIZES[upper - 1])
    target[ODDS + upper - 1], target[ODDS + upper] = 1 - share, share
    return target
