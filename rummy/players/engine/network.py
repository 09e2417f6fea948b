"""A small neural network, and how its outputs are read as the chances of a hand's results."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Inputs = tuple[int, ...]

# The size of a typical result, by game.
TYPICAL = (30.0, 80.0, 30.0)
# The results whose chances a network gives, as multiples of that. One that falls between two of
# them is shared between both, which keeps the mean.
_SIZES = (0.07, 0.17, 0.32, 0.52, 0.78, 1.1, 1.5, 2.0, 2.7, 3.8, 7.0)
RESULTS = (*(-size for size in reversed(_SIZES)), 0.0, *_SIZES)


class Network(NamedTuple):
    """Two hidden layers of rectified units."""

    w1: Floats
    b1: Floats
    w2: Floats
    b2: Floats
    w3: Floats
    b3: Floats


class Networks(NamedTuple):
    """All that Expert has learnt of one game."""

    results: Network  # how the hand will end, less the points already banked
    holds: Network  # what another seat holds and wants
    risk: Network  # whether the next seat could use a discard


def as_floats(rows: list[Inputs]) -> Floats:
    # On its own because numba cannot compile this next to the comprehension that makes the rows.
    return np.array(rows, dtype=np.float32)


def forward(network: Network, rows: Floats) -> Floats:
    zero = np.float32(0)
    first = np.maximum(rows @ network.w1 + network.b1, zero)
    second = np.maximum(first @ network.w2 + network.b2, zero)
    outputs: Floats = second @ network.w3 + network.b3
    return outputs


def chances(outputs: Floats) -> Floats:
    """Each row of outputs as chances that sum to 1."""
    # Measured from its mean, and held below 60, no row vanishes or overflows in single precision.
    means = outputs.sum(1).reshape(-1, 1) / np.float32(outputs.shape[1])
    odds = np.exp(np.minimum(outputs - means, np.float32(60)))
    found: Floats = odds / odds.sum(1).reshape(-1, 1)
    return found


def results_of(game: int) -> Floats:
    """The results whose chances a network gives, in points."""
    results: Floats = (np.array(RESULTS) * TYPICAL[game]).astype(np.float32)
    return results
