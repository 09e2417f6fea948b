"""The trained networks, kept as plain arrays."""

from functools import cache
from pathlib import Path

import numpy as np

from rummy.assets import asset
from rummy.players.engine.network import Network, Networks
from rummy.players.engine.position import GIN, RUMMY, House, is_mixed

MIXED = "-mixed"
_RUMMIES = ("rummy", "rummy-many", "rummy500")
NAMES = (*_RUMMIES, "gin", *(name + MIXED for name in _RUMMIES))


def name_for(house: House) -> str:
    """Rummy for two is a different game from Rummy for more, and so is any with jokers or twins."""
    name = "gin" if house.game == GIN else "rummy500"
    if house.game == RUMMY:
        name = "rummy" if house.seats == 2 else "rummy-many"
    return name + MIXED if is_mixed(house) else name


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
