"""The trained networks, kept as plain arrays."""

from functools import cache
from pathlib import Path

import numpy as np

from rummy.assets import asset
from rummy.players.reckoning.position import GIN, RUMMY, House
from rummy.players.reckoning.search import Network

NAMES = ("rummy", "rummy-many", "rummy500", "gin")


def name_for(house: House) -> str:
    """Rummy for two is a different game from Rummy for more, and has a network of its own."""
    if house.game == RUMMY:
        return "rummy" if house.seats == 2 else "rummy-many"
    return "gin" if house.game == GIN else "rummy500"


def shipped(name: str) -> Path:
    return asset("weights", f"{name}.npz")


@cache
def _read(name: str) -> Network:
    with np.load(shipped(name), allow_pickle=False) as arrays:
        return Network(*(arrays[layer] for layer in Network._fields))


def network_for(house: House) -> Network:
    return _read(name_for(house))
