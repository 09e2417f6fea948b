"""The fitted constants of the chance of winning, for each kind of table.

They are kept beside the networks, and `python -m tools.train.fit` refits them all.
"""

from functools import cache

from msgspec import Struct, json

from rummy.assets import asset
from rummy.players.engine.reading import house_of
from rummy.players.kinds import kind_of
from rummy.rules.standings import Standings


class Fitted(Struct, frozen=True):
    # A race to the target, where only a hand's winner scores. The odds fall with the root of the
    # usual wins that a seat still needs, plus a last one.
    usual_win: float  # as a share of what the rules suggest
    steepness: float
    last_win: float
    small_win: float  # with more seats a win is seldom small, so the last few points cost much
    # Where every total drifts upwards. Both are shares of what the rules suggest.
    pace: float  # a seat's gain in a hand
    spread: float  # how far two seats' gains differ
    leader: float  # how far the highest total, and not the mean, tells when the game will end
    last_hand: float  # the hands still to play, beyond those that the pace calls for
    # The networks learn partly against weaker players, so among equals they are too sure. This
    # share of the chance of winning is left as the score has it.
    doubt: float


@cache
def table() -> dict[str, Fitted]:
    return json.decode(asset("weights", "fitted.json").read_bytes(), type=dict[str, Fitted])


def fitted_for(standings: Standings) -> Fitted:
    return table()[kind_of(house_of(standings.rules, len(standings.totals), 0))]
