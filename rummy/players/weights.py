"""The trained networks, one for each game, kept as plain arrays."""

from functools import cache
from pathlib import Path

import numpy as np

from rummy.assets import asset
from rummy.players.reckoning.search import Network

NAMES = ("rummy", "rummy500", "gin")  # by game


def shipped(game: int) -> Path:
    return asset("weights", f"{NAMES[game]}.npz")


def read_network(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(*(arrays[name] for name in Network._fields))


@cache
def network_for(game: int) -> Network:
    return read_network(shipped(game))
