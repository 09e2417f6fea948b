"""The network, and the search for a turn by what it makes of the position afterwards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rummy.players.engine.bits import singly
from rummy.players.engine.features import Row, features
from rummy.players.engine.plans import (
    DISCARDED,
    Plan,
    discards,
    endings,
    laydowns,
    plainest,
    sheddable,
)
from rummy.players.engine.position import Position, after_turn, banked

Floats = NDArray[np.float32]

# The network's outputs: what a position is worth to the game against a mix of opponents, and its
# expected points when Expert plays every seat. See `weights.joined`.
FIELD, EQUAL = 0, 1
# Of a long list of laydowns, this many of the fullest and of the smallest are tried.
FULLEST_TRIED, SMALLEST_TRIED = 5, 3


class Network(NamedTuple):
    """Two hidden layers of rectified units. Its outputs leave out points already banked."""

    w1: Floats
    b1: Floats
    w2: Floats
    b2: Floats
    w3: Floats
    b3: Floats


def as_floats(rows: list[Row]) -> Floats:
    # On its own because numba cannot compile this next to the comprehension that makes the rows.
    return np.array(rows, dtype=np.float32)


def forward(network: Network, rows: Floats) -> Floats:
    zero = np.float32(0)
    first = np.maximum(rows @ network.w1 + network.b1, zero)
    second = np.maximum(first @ network.w2 + network.b2, zero)
    outputs: Floats = second @ network.w3 + network.b3
    return outputs


def judge(network: Network, position: Position, stage: int) -> Floats:
    """The outputs for a position, with the banked points added."""
    outputs: Floats = forward(network, as_floats([features(position, stage)]))[0]
    outputs += banked(position)
    return outputs


def judge_plans(network: Network, position: Position, plans: list[Plan]) -> Floats:
    """The same for the position after each plan, in one pass."""
    afters = [after_turn(position, plan.laydown, plan.discard) for plan in plans]
    rows = [features(after, plans[index].stage) for index, after in enumerate(afters)]
    outputs = forward(network, as_floats(rows))
    for index, after in enumerate(afters):
        outputs[index] += banked(after)
    return outputs


def search(network: Network, position: Position) -> tuple[list[Plan], Floats]:
    """Ways to finish the turn, with the network's outputs for each. An ending comes first.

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
    outputs = judge_plans(network, position, plans)
    if not options:
        return plans, outputs

    plain = plans[first + int(outputs[first:, FIELD].argmax())]
    others = discards(position, plain.laydown, wanted) & ~plain.discard
    more = [Plan(plain.laydown, card, DISCARDED) for card in singly(others)]
    if more:
        plans += more
        outputs = np.concatenate((outputs, judge_plans(network, position, more)))

    best = plans[first + int(outputs[first:, FIELD].argmax())]
    more = [
        Plan(plan.laydown, best.discard, DISCARDED)
        for plan in plans[first : first + len(options)]
        if plan.laydown.cards != best.laydown.cards
        and plan.discard != best.discard
        and best.discard & discards(position, plan.laydown, best.discard)
    ]
    if more:
        plans += more
        outputs = np.concatenate((outputs, judge_plans(network, position, more)))
    return plans, outputs
