"""Plays a hand and turns it into things to learn: results by TD(λ), and what a rival held."""

import numpy as np

from rummy.players.engine.belief import FITS, HOLDS, WANTS, clues
from rummy.players.engine.bits import completing
from rummy.players.engine.laydowns import Spots, fitting, fullest
from rummy.players.engine.network import Floats, chances, forward, results_of
from rummy.players.engine.position import House, Position, banked
from rummy.players.engine.search import inputs
from tools.train import mixed_simulator
from tools.train.simulator import FORESEEN, FORGONE, PLAYED, Moment, Notes, Players, deal, play_hand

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
    return lessons_in(sim.notes, scores, players), [seat.prompt for seat in sim.seats]


def mixed_lesson(
    house: House, size: int, players: Players, chance: np.random.Generator
) -> tuple[Lessons, list[int]]:
    """The same, with twins or jokers."""
    sim = mixed_simulator.deal(house, players.habits, mixed_simulator.shuffled(house, chance), size)
    scores = mixed_simulator.play_hand(sim, players, chance)
    return lessons_in(sim.notes, scores, players), [seat.prompt for seat in sim.seats]


def lessons_in(notes: Notes, scores: list[int], players: Players) -> Lessons:
    if not (len(notes.glimpses) if players.glimpsed else len(notes.moments)):
        nothing = np.zeros((0, 0), dtype=np.float32)
        return nothing, nothing
    return (
        of_holds(notes.glimpses) if players.glimpsed else of_results(notes.moments, scores, players)
    )


def of_results(moments: list[Moment], scores: list[int], players: Players) -> Lessons:
    house = moments[0].position.house
    results, positions = results_of(house.game), [moment.position for moment in moments]
    rows = inputs(positions, [each.stage for each in moments], [each.belief for each in moments])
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


def of_holds(glimpses: list[tuple[Position, int]]) -> Lessons:
    first = glimpses[0][0]
    pack, places = first.house.pack, np.arange(52)
    width = clues(first, first.rivals.next).shape[1]
    rows = np.empty((len(glimpses), 52, width), np.float32)
    targets = np.empty((len(glimpses), 52, 3), np.float32)
    for index, (position, hand) in enumerate(glimpses):
        seat, melds = position.rivals.next, fullest(hand, Spots(0, 0, 0), pack)
        rows[index] = clues(position, seat)
        for output, cards, asked in (
            (HOLDS, hand, position.rivals.unseen),
            (WANTS, completing(hand & ~melds.cards, pack.middles), ~seat.known),
            (FITS, fitting(melds.spots) & ~hand, ~seat.known),
        ):
            targets[index, :, output] = np.where(asked >> places & 1, cards >> places & 1, UNASKED)
    return rows.reshape(-1, width), targets.reshape(-1, 3)
