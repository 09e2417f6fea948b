"""Plays a hand and turns it into things to learn: results by TD(λ), and what a rival held."""

import numpy as np

from rummy.players.engine.belief import FITS, HOLDS, WANTS, clues
from rummy.players.engine.bits import completing
from rummy.players.engine.features import features
from rummy.players.engine.laydowns import Spots, fitting, fullest
from rummy.players.engine.network import Floats, as_floats, chances, forward, results_of
from rummy.players.engine.position import House, banked
from tools.train.simulator import FORESEEN, FORGONE, PLAYED, Players, Simulation, deal, play_hand

# How far a moment's target looks past the network's opinion of the next one.
LAMBDA = 0.5
# In place of a target that there is no need to learn.
UNASKED = -1.0

# Rows of inputs, and the outputs that they should give.
Lessons = tuple[Floats, Floats]


def lesson(
    house: House, size: int, players: Players, chance: np.random.Generator
) -> tuple[Lessons, list[int]]:
    """For the holds network if hands are glimpsed, else for results; and who melded promptly."""
    sim = deal(house, players.habits, chance.permutation(52), size)
    scores = play_hand(sim, players, chance)
    prompt = [seat.prompt for seat in sim.seats]
    if not (len(sim.glimpses) if players.glimpsed else len(sim.moments)):
        nothing = np.zeros((0, 0), dtype=np.float32)
        return (nothing, nothing), prompt
    return of_holds(sim) if players.glimpsed else of_results(sim, scores, players), prompt


def of_results(sim: Simulation, scores: list[int], players: Players) -> Lessons:
    house, moments, results = sim.house, sim.moments, results_of(sim.house.game)
    rows = as_floats([features(moment.position, moment.stage, moment.belief) for moment in moments])
    opinions = chances(forward(players.networks.results, rows))
    targets = np.zeros_like(opinions)
    sign = -1 if house.penalty else 1
    # By seat: the chances of what is still to come, on top of the points banked by then.
    banks = [sign * (score - (sum(scores) - score) / (len(scores) - 1)) for score in scores]
    nothing_more = (results == 0).astype(np.float32)
    ahead = [nothing_more for _ in scores]
    for index in range(len(moments) - 1, -1, -1):
        seat, position, _, _, use, result = moments[index]
        if use == FORESEEN:
            targets[index] = shifted(nothing_more, result, results)
        else:
            targets[index] = shifted(ahead[seat], banks[seat] - banked(position), results)
        if use in (FORGONE, PLAYED):
            trust = np.float32(1 if use == FORGONE else 1 - LAMBDA)
            ahead[seat] = targets[index] + trust * (opinions[index] - targets[index])
            banks[seat] = banked(position)
    learnt = np.array([moment.use != FORGONE for moment in moments], dtype=np.bool_)
    return rows[learnt], targets[learnt]


def shifted(spread: Floats, points: float, results: Floats) -> Floats:
    """The chance of each result, once that many points are added to all of them."""
    if not points:
        return spread
    found, upper = np.zeros_like(spread), 1
    for place in range(len(results)):
        result = min(max(results[place] + points, results[0]), results[-1])
        while results[upper] < result:
            upper += 1
        share = (result - results[upper - 1]) / (results[upper] - results[upper - 1])
        found[upper] += share * spread[place]
        found[upper - 1] += (1 - share) * spread[place]
    return found


def of_holds(sim: Simulation) -> Lessons:
    pack, places = sim.house.pack, np.arange(52)
    first = sim.glimpses[0][0]
    inputs = clues(first, first.rivals.next).shape[1]
    rows = np.empty((len(sim.glimpses), 52, inputs), np.float32)
    targets = np.empty((len(sim.glimpses), 52, 3), np.float32)
    for index, (position, hand) in enumerate(sim.glimpses):
        seat, melds = position.rivals.next, fullest(hand, Spots(0, 0, 0), pack)
        rows[index] = clues(position, seat)
        for output, cards, asked in (
            (HOLDS, hand, position.rivals.unseen),
            (WANTS, completing(hand & ~melds.cards, pack.middles), ~seat.known),
            (FITS, fitting(melds.spots) & ~hand, ~seat.known),
        ):
            targets[index, :, output] = np.where(asked >> places & 1, cards >> places & 1, UNASKED)
    return rows.reshape(-1, inputs), targets.reshape(-1, 3)
