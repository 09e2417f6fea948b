"""Plays a hand and turns it into things to learn: its result, by TD(λ), and what a rival held."""

import numpy as np

from rummy.players.engine.bags import Bag
from rummy.players.engine.belief import FITS, HOLDS, WANTS, clues, evidence_on
from rummy.players.engine.bits import completing
from rummy.players.engine.house import House
from rummy.players.engine.network import Floats, chances, forward, results_of
from rummy.players.engine.position import Position, banked
from rummy.players.engine.ready import fullest
from rummy.players.engine.rows import NO_SPOTS, fitting
from rummy.players.engine.scoring import Points
from rummy.players.engine.search import inputs
from tools.train.playing import FORESEEN, FORGONE, PLAYED, Moment, Players, play_on, sitting_at
from tools.train.simulator import Log, deal, shuffled

# Marks a target that the loss should ignore.
UNASKED = -1.0

# Rows of inputs, and the outputs that they should give.
Examples = tuple[Floats, Floats]


def examples(
    house: House, size: int, players: Players, chance: np.random.Generator
) -> tuple[tuple[Examples, Examples, Examples], Points, list[int], Log]:
    """Returns each network's examples, the scores, which seats melded promptly, and the moves."""
    sim = deal(house, players.habits, shuffled(house, chance), size)
    sitting = sitting_at(sim, players, chance)
    scores = play_on(sitting, 0, 0)
    moments, offers, glimpses = sitting.notes
    none = np.zeros((0, 0), np.float32), np.zeros((0, 0), np.float32)
    found = (
        of_results(moments, scores, players) if moments else none,
        of_holds(glimpses) if glimpses else none,
        of_risk(offers) if offers else none,
    )
    return found, scores, [seat.prompt for seat in sim.seats], sim.log


def rows_of(moments: list[Moment]) -> Floats:
    positions, stages = [each.position for each in moments], [each.stage for each in moments]
    return inputs(positions, stages, [each.belief for each in moments])


def of_risk(offers: list[Moment]) -> Examples:
    targets = np.empty((len(offers), 1), np.float32)
    for index, offer in enumerate(offers):
        targets[index] = offer.result
    return rows_of(offers), targets


def of_results(moments: list[Moment], scores: Points, players: Players) -> Examples:
    house = moments[0].position.house
    results, rows = results_of(house.game), rows_of(moments)
    opinions = chances(forward(players.networks.results, rows))
    targets = np.zeros_like(opinions)
    sign = -1 if house.penalty else 1
    # By seat: the chances of what is still to come, on top of the points banked by then.
    banks = [sign * (score - (scores.sum() - score) / (len(scores) - 1)) for score in scores]
    nothing_more = (results == 0).astype(np.float32)
    ahead = [nothing_more for _ in scores]
    for index in range(len(moments) - 1, -1, -1):
        seat, position, _, _, use, result = moments[index]
        if use == FORESEEN:
            targets[index] = shifted(nothing_more, result, results)
        else:
            targets[index] = shifted(ahead[seat], banks[seat] - banked(position), results)
        if use in (FORGONE, PLAYED):
            trust = np.float32(1 if use == FORGONE else 1 - players.foresight)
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


def of_holds(glimpses: list[tuple[Position, Bag]]) -> Examples:
    first = glimpses[0][0]
    pack, places = first.house.pack, np.arange(52)
    width = clues(evidence_on(first.rivals.next, first)).shape[1]
    rows = np.empty((len(glimpses), 52, width), np.float32)
    targets = np.empty((len(glimpses), 52, 3), np.float32)
    for index, (position, cards) in enumerate(glimpses):
        seat, hand = position.rivals.next, cards.once
        melds, unknown = fullest(hand, NO_SPOTS, pack), ~seat.known.once
        rows[index] = clues(evidence_on(seat, position))
        for output, found, asked in (
            (HOLDS, hand, position.rivals.unseen.once),
            (WANTS, completing(hand & ~melds.cards, pack.middles), unknown),
            (FITS, fitting(melds.spots) & ~hand, unknown),
        ):
            targets[index, :, output] = np.where(asked >> places & 1, found >> places & 1, UNASKED)
    return rows.reshape(-1, width), targets.reshape(-1, 3)
