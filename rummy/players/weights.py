"""The trained networks, kept as plain arrays."""

from functools import cache
from pathlib import Path

import numpy as np

from rummy.assets import asset
from rummy.players.engine.position import GIN, RUMMY, House
from rummy.players.engine.search import Floats, Network

NAMES = ("rummy", "rummy-many", "rummy500", "gin")
# Each name has a network that chooses Expert's turn, and one that says what a position is worth.
JOBS = ("play", "points")


def name_for(house: House) -> str:
    """Rummy for two is a different game from Rummy for more, and has a network of its own."""
    if house.game == RUMMY:
        return "rummy" if house.seats == 2 else "rummy-many"
    return "gin" if house.game == GIN else "rummy500"


def shipped(name: str, job: str) -> Path:
    return asset("weights", f"{name}-{job}.npz")


def read(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(*(arrays[layer] for layer in Network._fields))


def joined(play: Network, points: Network) -> Network:
    """Two networks side by side as one, so that a single pass gives the output of each.

    The second may leave out the last inputs.
    """
    unread = len(play.w1) - len(points.w1)
    return Network(
        np.hstack((play.w1, np.pad(points.w1, ((0, unread), (0, 0))))),
        np.hstack((play.b1, points.b1)),
        _diagonal(play.w2, points.w2),
        np.hstack((play.b2, points.b2)),
        _diagonal(play.w3, points.w3),
        np.hstack((play.b3, points.b3)),
    )


def _diagonal(first: Floats, second: Floats) -> Floats:
    both = np.pad(first, ((0, len(second)), (0, second.shape[1])))
    both[len(first) :, first.shape[1] :] = second
    return both


@cache
def _both(name: str) -> Network:
    return joined(read(shipped(name, "play")), read(shipped(name, "points")))


def network_for(house: House) -> Network:
    return _both(name_for(house))
