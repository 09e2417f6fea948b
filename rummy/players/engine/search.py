"""The search for a turn, by what the network makes of the position afterwards."""

import numpy as np

from rummy.players.engine.belief import Belief
from rummy.players.engine.bits import singly
from rummy.players.engine.extras import extras
from rummy.players.engine.features import features
from rummy.players.engine.nearest import without_twins
from rummy.players.engine.network import Floats, Network, as_floats, chances, forward, results_of
from rummy.players.engine.plans import (
    DISCARDED,
    Plan,
    discards,
    endings,
    laydowns,
    plainest,
    sheddable,
)
from rummy.players.engine.position import Position, after_turn, banked, is_mixed

# Of a long list of laydowns, this many of the fullest and of the smallest are tried.
FULLEST_TRIED, SMALLEST_TRIED = 5, 3


def inputs(positions: list[Position], stages: list[int], beliefs: list[Belief]) -> Floats:
    """A row for each position. All are at the same table."""
    places = range(len(positions))
    if not is_mixed(positions[0].house):
        return as_floats([features(positions[n], stages[n], beliefs[n]) for n in places])
    nearest = [features(without_twins(positions[n]), stages[n], beliefs[n]) for n in places]
    real = [extras(positions[n], stages[n]) for n in places]
    return np.concatenate((as_floats(nearest), as_floats(real)), 1)


def judge(
    network: Network, positions: list[Position], stages: list[int], belief: Belief
) -> tuple[Floats, Floats]:
    """For each position, the chance of each result still to come, and its expected points."""
    spread = chances(forward(network, inputs(positions, stages, [belief] * len(positions))))
    points: Floats = (spread * results_of(positions[0].house.game)).sum(1)
    for index, position in enumerate(positions):
        points[index] += banked(position)
    return spread, points


def judge_plans(
    network: Network, position: Position, plans: list[Plan], belief: Belief
) -> tuple[Floats, Floats]:
    afters = [after_turn(position, plan.laydown, plan.discard) for plan in plans]
    return judge(network, afters, [plan.stage for plan in plans], belief)


def search(
    network: Network, position: Position, belief: Belief
) -> tuple[list[Plan], Floats, Floats]:
    """Ways to finish the turn, each as `judge` finds it. An ending comes first.

    Trying every laydown with every discard would cost several times as much, and the two choices
    are nearly independent. So it tries each laydown with a plain discard, each discard with the
    best laydown, and then the other laydowns with the best discard.
    """
    options = laydowns(position, position.hand)
    plans = endings(position, options)
    wanted = sheddable(position)
    options = [option for option in options if discards(position, option, wanted)]
    if len(options) > FULLEST_TRIED + SMALLEST_TRIED:
        options = options[:FULLEST_TRIED] + options[-SMALLEST_TRIED:]
    first = len(plans)
    for option in options:
        plans.append(
            Plan(option, plainest(position, discards(position, option, wanted)), DISCARDED)
        )
    spread, points = judge_plans(network, position, plans, belief)
    if not options:
        return plans, spread, points

    plain = plans[first + int(points[first:].argmax())]
    others = discards(position, plain.laydown, wanted) & ~plain.discard
    more = [Plan(plain.laydown, card, DISCARDED) for card in singly(others)]
    if more:
        plans += more
        found = judge_plans(network, position, more, belief)
        spread, points = np.concatenate((spread, found[0])), np.concatenate((points, found[1]))

    best = plans[first + int(points[first:].argmax())]
    more = [
        Plan(plan.laydown, best.discard, DISCARDED)
        for plan in plans[first : first + len(options)]
        if plan.laydown.cards != best.laydown.cards
        and plan.discard != best.discard
        and best.discard & discards(position, plan.laydown, best.discard)
    ]
    if more:
        plans += more
        found = judge_plans(network, position, more, belief)
        spread, points = np.concatenate((spread, found[0])), np.concatenate((points, found[1]))
    return plans, spread, points


def judge_one(network: Network, position: Position, stage: int, belief: Belief) -> Floats:
    """The chance of each result still to come."""
    spread: Floats = judge(network, [position], [stage], belief)[0][0]
    return spread
