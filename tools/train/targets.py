"""Plays a hand and turns its moments into things to learn, by TD(λ)."""

import numpy as np

from rummy.players.engine.features import features
from rummy.players.engine.position import House, Stakes, banked
from rummy.players.engine.search import Floats, as_floats, forward
from rummy.players.engine.utility import utility
from tools.train.simulator import EVERYONE, FORESEEN, FORGONE, PLAYED, Players, deal, play_hand

# How far a moment's target looks past the network's opinion of the next one.
LAMBDA = 0.5


def lesson(
    house: House, size: int, players: Players, chance: np.random.Generator
) -> tuple[Floats, Floats, list[int]]:
    """Rows of features, the outputs they should give, and who melded promptly."""
    baize = deal(house, players.stakes, chance.permutation(52), size)
    scores = play_hand(baize, players, chance)
    moments = [moment for moment in baize.moments if players.pupil in (EVERYONE, moment.seat)]
    prompt = [seat.prompt for seat in baize.seats]
    if not moments:
        nothing = np.zeros((0, 0), dtype=np.float32)
        return nothing, nothing, prompt
    rows = as_floats([features(moment.position, moment.stage) for moment in moments])
    outputs = forward(players.network, rows)
    targets = np.zeros_like(outputs)
    sign = -1 if house.penalty else 1
    gains = [sign * (score - (sum(scores) - score) / (len(scores) - 1)) for score in scores]
    ahead = [certainty(gain, players.stakes[seat], house) for seat, gain in enumerate(gains)]
    for index in range(len(moments) - 1, -1, -1):
        seat, position, _, use, result = moments[index]
        known = certainty(result, position.stakes, house) if use == FORESEEN else ahead[seat]
        targets[index] = known - banked(position)
        opinion = outputs[index] + banked(position)
        if use == FORGONE:
            ahead[seat][:] = opinion
        elif use == PLAYED:
            ahead[seat][:] = LAMBDA * ahead[seat] + (1 - LAMBDA) * opinion
    learnt = np.array([moment.use != FORGONE for moment in moments], dtype=np.bool_)
    return rows[learnt], targets[learnt], prompt


def certainty(result: float, stakes: Stakes, house: House) -> Floats:
    """The outputs for a known result."""
    return np.array([utility(result, stakes, house.game), result], dtype=np.float32)
