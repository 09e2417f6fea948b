"""What has been learnt for each kind of table: three networks, and the fitted constants.

One engine plays every kind. `tools.train` trains the networks, and `tools.train.fit` refits all
the constants.
"""

from functools import cache
from pathlib import Path

import numpy as np
from msgspec import Struct, json

from rummy.assets import asset
from rummy.players.engine.house import GIN, RUMMY_500, House
from rummy.players.engine.network import Network, Networks
from rummy.players.engine.reading import house_of
from rummy.rules.standings import Standings


class Fitted(Struct, frozen=True):
    """The constants of the chance of winning."""

    # For games where only a hand's winner scores. A seat's log-odds fall by `steepness` times the
    # square root of (the usual wins that it still needs + `last_win`).
    usual_win: float  # a factor on the rough figure in `winning.usual_win`
    steepness: float
    last_win: float
    small_win: float  # with more seats a win is seldom small, so the last few points cost much
    # For games where every total rises. The first two are factors on `winning._drift`'s figures.
    pace: float  # a seat's gain in a hand
    spread: float  # how far two seats' gains differ
    leader: float  # the weight of the highest total, against the mean, in judging the game's end
    last_hand: float  # the hands still to play, beyond those that the pace calls for
    # The networks learn partly against weaker players, so among equals they are too sure. For the
    # chance of winning, this share of each estimate is replaced by a result of 0 points.
    doubt: float


# "many" is for three or more seats, and "mixed" for a pack with twins or jokers in it.
FITTED = json.decode(asset("weights", "fitted.json").read_bytes(), type=dict[str, Fitted])
KINDS = tuple(FITTED)


def kind_of(house: House) -> str:
    many = "-many" if house.seats > 2 else ""
    if house.strict_debts:
        return "romme" + many
    game = {GIN: "gin", RUMMY_500: "rummy500"}.get(house.game, "rummy" + many)
    return game + "-mixed" if house.packs > 1 or house.jokers else game


def fitted_for(standings: Standings) -> Fitted:
    return FITTED[kind_of(house_of(standings.rules, len(standings.totals), 0))]


def shipped(kind: str, job: str) -> Path:
    """`job` is a field of `Networks`."""
    return asset("weights", f"{kind}-{job}.npz")


@cache
def networks_of(kind: str) -> Networks:
    return Networks(*(_read(shipped(kind, job)) for job in Networks._fields))


def networks_for(house: House) -> Networks:
    return networks_of(kind_of(house))


def _read(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(**arrays)
