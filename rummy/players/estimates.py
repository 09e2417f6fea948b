"""Turns after which the hand goes on, as Expert's networks judge them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from rummy.game.view import View
from rummy.players.engine.belief import Belief, Evidence, belief_in, evidence_on
from rummy.players.engine.network import Floats, results_of
from rummy.players.engine.position import Position
from rummy.players.engine.reading import house_in
from rummy.players.turn import Turn
from rummy.players.weights import fitted_for, networks_for
from rummy.players.winning import Numbers, Scoreboard, scoreboard, wins_at
from rummy.rules.moves import Move

# Each of the network's results stands for a range of points. Five equally likely points sample that
# range, and these are their offsets, as shares of the gap to the nearest result.
AROUND = (-0.55, -0.23, 0.0, 0.23, 0.55)


class Estimate(NamedTuple):
    moves: tuple[Move, ...]
    spread: Floats  # the chance of each result still to come
    sure: float  # points on top of that
    kept: int = 0  # as in a `Turn`


def estimated(view: View, found: Sequence[Estimate]) -> list[Turn]:
    if not found:
        return []
    house = house_in(view)
    results, doubt = results_of(house.game), fitted_for(view.standings).doubt
    times, sure = 1 + view.table.doubled, tuple(sorted({each.sure for each in found}))
    spreads = np.array([each.spread for each in found], float)
    gains = (spreads @ results * times).tolist()
    spreads = (1 - doubt) * spreads + doubt * (results == 0)
    wins = spreads @ _wins_by_result(scoreboard(view), house.game, times, sure)
    return [
        Turn(each.moves, gain + each.sure, chances[sure.index(each.sure)], kept=each.kept)
        for each, gain, chances in zip(found, gains, wins.clip(0, 1).tolist(), strict=True)
    ]


@lru_cache(maxsize=32)
def _wins_by_result(board: Scoreboard, game: int, times: int, sure: tuple[float, ...]) -> Numbers:
    """The chance of winning the game, for each result (rows) and each of `sure` (columns)."""
    found: Numbers = wins_at(board, times * _around(game)[..., None] + np.array(sure)).mean(1)
    return found


@cache
def _around(game: int) -> Numbers:
    """For each result, the five points that sample its range. They keep its mean and its sign."""
    results = results_of(game).astype(np.float64)
    nearest = np.minimum(np.diff(results, prepend=-np.inf), np.diff(results, append=np.inf))
    found: Numbers = results[:, None] + (nearest * (results != 0))[:, None] * np.array(AROUND)
    return found


def belief_of(position: Position) -> Belief:
    """What the next seat probably holds and wants."""
    return _belief(evidence_on(position.rivals.next, position))


@lru_cache(maxsize=8)  # it stays the same through a turn
def _belief(evidence: Evidence) -> Belief:
    return belief_in(networks_for(evidence.house).holds, evidence)
