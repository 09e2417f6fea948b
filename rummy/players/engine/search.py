"""The search for a turn, by what the network makes of the position afterwards."""

import numpy as np

from rummy.players.engine.belief import Belief
from rummy.players.engine.features import features
from rummy.players.engine.laydowns import HASTY, laydowns
from rummy.players.engine.network import Floats, Network, as_floats, chances, forward, results_of
from rummy.players.engine.plans import (
    DISCARDED,
    MOST_DISCARDS,
    Plan,
    discards,
    endings,
    plainest,
    plainest_few,
    playing_on,
    sheddable,
)
from rummy.players.engine.position import Position, after_turn, banked
from rummy.players.engine.rows import Row
from rummy.players.engine.ways import Effort


def inputs(positions: list[Position], stages: list[int], beliefs: list[Belief]) -> Floats:
    """A row for each position."""
    return as_floats([features(positions[n], stages[n], beliefs[n]) for n in range(len(positions))])


def judge(
    network: Network, positions: list[Position], stages: list[int], belief: Belief
) -> tuple[Floats, Floats]:
    """For each position, the chance of each result still to come, and its expected points."""
    spread = chances(forward(network, inputs(positions, stages, [belief] * len(positions))))
    points: Floats = (spread * results_of(positions[0].house.game)).sum(1)
    for index, position in enumerate(positions):
        points[index] += banked(position)
    return spread, points


def judge_one(network: Network, position: Position, stage: int, belief: Belief) -> Floats:
    """The chance of each result still to come."""
    spread: Floats = judge(network, [position], [stage], belief)[0][0]
    return spread


def judge_plans(
    network: Network, position: Position, plans: list[Plan], belief: Belief
) -> tuple[Floats, Floats]:
    if not plans:
        results = len(results_of(position.house.game))
        return np.zeros((0, results), np.float32), np.zeros(0, np.float32)
    afters = [after_turn(position, plan.laydown, plan.discard) for plan in plans]
    return judge(network, afters, [plan.stage for plan in plans], belief)


def search(
    network: Network, position: Position, table: list[Row], belief: Belief, effort: Effort
) -> tuple[list[Plan], Floats, Floats]:
    """Ways to finish the turn, with their values from `judge`. Any that ends the hand is first.

    Trying every laydown with every discard would cost several times as much, and the two choices
    are nearly independent. So it tries each laydown with a plain discard, each discard with the
    best laydown, and then the other laydowns with the best discard. A hasty search tries only the
    fullest laydown, with a plain discard.
    """
    options = laydowns(position, table, effort)
    plans, wanted = endings(position, options), sheddable(position)
    first, hasty = len(plans), effort == HASTY
    options = playing_on(options)[:1] if hasty else playing_on(options)
    for option in options:
        card = plainest(position, discards(position, option, wanted))
        plans.append(Plan(option, card, DISCARDED))
    spread, points = judge_plans(network, position, plans, belief)

    for other_laydowns in (False, True):
        if hasty or not options:
            break
        best = plans[first + int(points[first:].argmax())]
        if other_laydowns:
            more = [
                Plan(plan.laydown, best.discard, DISCARDED)
                for plan in plans[first : first + len(options)]
                if plan.laydown.left != best.laydown.left
                and plan.discard != best.discard
                and best.discard & discards(position, plan.laydown, best.discard)
            ]
        else:
            others = discards(position, best.laydown, wanted) & ~best.discard
            cards = plainest_few(position, others, MOST_DISCARDS)
            more = [Plan(best.laydown, card, DISCARDED) for card in cards]
        plans += more
        found = judge_plans(network, position, more, belief)
        spread, points = np.concatenate((spread, found[0])), np.concatenate((points, found[1]))
    return plans, spread, points
