"""The trained networks, kept as plain arrays."""

from functools import cache
from pathlib import Path

import numpy as np

from rummy.assets import asset
from rummy.players.engine.house import House
from rummy.players.engine.network import Network, Networks
from rummy.players.kinds import kind_of


def shipped(kind: str, job: str) -> Path:
    """`job` is a field of `Networks`."""
    return asset("weights", f"{kind}-{job}.npz")


def read(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(*(arrays[layer] for layer in Network._fields))


@cache
def networks_of(kind: str) -> Networks:
    return Networks(*(read(shipped(kind, job)) for job in Networks._fields))


def networks_for(house: House) -> Networks:
    return networks_of(kind_of(house))
