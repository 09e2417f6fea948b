"""The trained networks, kept as plain arrays."""

from functools import cache
from pathlib import Path

import numpy as np

from rummy.assets import asset
from rummy.players.engine.network import Network, Networks
from rummy.players.engine.position import GIN, RUMMY, House

NAMES = ("rummy", "rummy-many", "rummy500", "gin")


def name_for(house: House) -> str:
    """Rummy for two is a different game from Rummy for more, and has networks of its own."""
    if house.game == RUMMY:
        return "rummy" if house.seats == 2 else "rummy-many"
    return "gin" if house.game == GIN else "rummy500"


def shipped(name: str, job: str) -> Path:
    """`job` is a field of `Networks`."""
    return asset("weights", f"{name}-{job}.npz")


def read(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(*(arrays[layer] for layer in Network._fields))


@cache
def _named(name: str) -> Networks:
    return Networks(*(read(shipped(name, job)) for job in Networks._fields))


def networks_for(house: House) -> Networks:
    return _named(name_for(house))
