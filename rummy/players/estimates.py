"""Turns after which the hand goes on, as Expert's networks judge them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from rummy.game.view import View
from rummy.players.engine import mixed
from rummy.players.engine.belief import Belief, belief_in
from rummy.players.engine.laydowns import Spots
from rummy.players.engine.moves import after_discard, moves_of, outcome_of, top_fits
from rummy.players.engine.network import Floats, results_of
from rummy.players.engine.plans import DISCARDED, OUT
from rummy.players.engine.position import (
    NO_BAGS,
    RUMMY,
    RUMMY_500,
    Clock,
    Pile,
    Position,
    SoFar,
    banked,
)
from rummy.players.engine.reading import is_plain
from rummy.players.engine.search import judge_one, search
from rummy.players.turn import Turn
from rummy.players.weights import networks_for
from rummy.players.winning import Numbers, Scoreboard, scoreboard, wins_at
from rummy.rules.cards import Card, Cards
from rummy.rules.moves import Discard, Move
from rummy.rules.points import hand_points

# Each of the network's results stands for those around it. These are that spread's five fifths,
# as shares of the way to the next result.
AROUND = (-0.55, -0.23, 0.0, 0.23, 0.55)
# Rummy for more is learnt mostly against weaker players, so among equals its network is too sure.
# This share of the chance of winning is left as the score has it.
DOUBT = 0.15


class Option(NamedTuple):
    """A way to finish a turn."""

    moves: tuple[Move, ...]
    stage: int
    kept: int  # points left in the hand
    put_down: int  # and those put on the table
    spread: Floats  # the chance of each result still to come
    sure: float  # points on top of that
    feeds: bool = False  # its discard fits a meld on the table


def options(view: View, position: Position) -> list[Option]:
    """The ways worth thinking about, for a seat that has drawn. One that ends the hand is first."""
    if not is_plain(view.rules):
        return _mixed_options(view, position)
    house = position.house
    plans, spreads, _ = search(networks_for(house).results, position, _belief(position))
    found, already = [], banked(position)
    for plan, spread in zip(plans, spreads, strict=True):
        kept, put_down, feeds = outcome_of(plan, position)
        moves, sure = moves_of(plan, position, view), already + put_down * (house.game == RUMMY_500)
        found.append(Option(moves, plan.stage, kept, put_down, spread, sure, feeds))
    return found


def discarding(view: View, position: Position, card: Card) -> Option:
    """Any discard, with nothing more put down."""
    after = (after_discard if is_plain(view.rules) else mixed.after_discard)(position, card)
    return judged(view, (Discard(card),), after, DISCARDED, view.cards - card)


def judged(
    view: View,
    moves: tuple[Move, ...],
    position: Position,
    stage: int,
    kept: Cards,
    put_down: int = 0,
) -> Option:
    spread = judge_one(networks_for(position.house).results, position, stage, _belief(position))
    held = hand_points(kept, view.rules)
    return Option(moves, stage, held, put_down, spread, banked(position), top_fits(position))


def _mixed_options(view: View, position: Position) -> list[Option]:
    """As in `search`: each showing with a plain discard, then each discard with the best."""

    def option(showing: mixed.Showing, card: Card) -> Option:
        moves, after = (*showing.moves, Discard(card)), mixed.after_discard(showing.position, card)
        return judged(view, moves, after, DISCARDED, showing.left - card, showing.points)

    ways_out, playing_on = mixed.showings(view, position)
    results = results_of(position.house.game)
    found = [Option(mixed.going_out(way), OUT, 0, way.points, 0 * results, 0) for way in ways_out]
    if not playing_on:
        return found
    discards = [mixed.discards_after(showing, view) for showing in playing_on]
    plain = [option(way, cards[0]) for way, cards in zip(playing_on, discards, strict=True)]
    best = int(np.argmax([each.spread @ results + each.sure for each in plain]))
    return found + plain + [option(playing_on[best], card) for card in discards[best][1:]]


def estimated(view: View, game: int, found: Sequence[Option]) -> list[Turn]:
    times, sure = 1 + view.table.doubled, tuple(sorted({option.sure for option in found}))
    spreads = np.array([option.spread for option in found], float)
    gains = (spreads @ results_of(game) * times).tolist()
    if game == RUMMY and len(view.table.held) > 2:
        spreads = (1 - DOUBT) * spreads + DOUBT * (results_of(game) == 0)
    wins = (spreads @ _wins_by_result(scoreboard(view), game, times, sure)).tolist()
    return [
        Turn(option.moves, gain + option.sure, min(1.0, chances[sure.index(option.sure)]))
        for option, gain, chances in zip(found, gains, wins, strict=True)
    ]


@lru_cache(maxsize=32)
def _wins_by_result(board: Scoreboard, game: int, times: int, sure: tuple[float, ...]) -> Numbers:
    """By result, and by the points that are sure."""
    found: Numbers = wins_at(board, times * _around(game)[..., None] + np.array(sure)).mean(1)
    return found


@cache
def _around(game: int) -> Numbers:
    """By result, the points that it stands for. They keep its mean, and its sign."""
    results = results_of(game).astype(np.float64)
    nearest = np.minimum(np.diff(results, prepend=-np.inf), np.diff(results, append=np.inf))
    found: Numbers = results[:, None] + (nearest * (results != 0))[:, None] * np.array(AROUND)
    return found


def _belief(position: Position) -> Belief:
    """It stays the same through a turn, so it is worked out from only what it depends on."""
    return _remembered_belief(
        position._replace(
            hand=0,
            me=position.rivals.next,
            pile=Pile(0, 0, 0),
            spots=Spots(0, 0, 0),
            clock=Clock(0, 0, position.clock.renewed),
            so_far=SoFar(0, 0, 0, 0),
            bags=NO_BAGS,
        )
    )


@lru_cache(maxsize=8)
def _remembered_belief(position: Position) -> Belief:
    return belief_in(networks_for(position.house).holds, position)
