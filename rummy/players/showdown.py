"""Turns that end the hand, valued over the hands that the others may hold, at the real score."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from rummy.game.view import View
from rummy.players.engine.belief import HOLDS
from rummy.players.engine.house import GIN
from rummy.players.engine.knock import defences, possible_hands
from rummy.players.engine.moves import knock_of, spots_shown
from rummy.players.engine.network import Floats, results_of
from rummy.players.engine.plans import Plan
from rummy.players.engine.reading import house_in, position_in, seats_in, whereabouts
from rummy.players.engine.scoring import BLOCKED, Points, knock_gains, scores
from rummy.players.holdings import guess, unseen_with
from rummy.players.turn import Turn
from rummy.players.winning import Numbers, points_of, wins_with
from rummy.rules.cards import together
from rummy.rules.deadwood import count
from rummy.rules.gin import kept
from rummy.rules.moves import Knock, Move
from rummy.rules.points import card_points, hand_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS

DEALS = 400


def is_last_turn(view: View) -> bool:
    """Whether the hand is blocked when this turn ends, unless the seat goes out."""
    table = view.table
    return table.idle_turns >= MOST_IDLE_TURNS or referee(view.rules).draws_left(table) == 0


def final_turn(
    view: View, moves: tuple[Move, ...], kept: int, laid: Sequence[int], out: int
) -> Turn:
    """Values a turn that ends the hand with `kept` points in hand, and `laid` more down by seat.

    `out` is the seat that goes out, or `BLOCKED`.
    """
    rules, table = view.rules, view.table
    if out == BLOCKED and rules.blocked_hand == "no_score" and not rules.variant.table_scores:
        nothing = np.zeros((1, len(table.held)))
        return Turn(moves, 0.0, float(wins_with(view, nothing, counts=False)[0]), exact=True)
    results = final_scores(view, kept, laid, out)
    points, wins = points_of(view, results), wins_with(view, results)
    exact = not whereabouts(view).unseen or _same_for_all(view, out)
    safe = out == view.seat and bool(wins.min() > 0)
    return Turn(moves, float(points.mean()), float(wins.mean()), exact, safe=safe)


def final_scores(view: View, kept: int, laid: Sequence[int], out: int) -> Numbers:
    """The hand's scores, with a row for each possible deal and a column for each seat."""
    left = _points_held(view).copy()
    left[view.seat] = kept
    if out != BLOCKED:
        left[out] = 0
    on_table = np.array([seat.laid for seat in seats_in(view)]) + laid
    clean = int(out not in view.table.opened)
    return scores(house_in(view), left, on_table, out, clean).T.astype(np.float64)


def _same_for_all(view: View, out: int) -> bool:
    """Whether every deal gives the same points: the stock is gone, and only the total matters."""
    plain_sum = out == view.seat and view.rules.going_rummy != "plus_10"
    return (view.rules.variant.table_scores or plain_sum) and not view.table.stock


@lru_cache(maxsize=4)
def _points_held(view: View) -> Points:
    """The points in each hand, by seat and deal. Every turn is judged on these same deals."""
    known, unseen, _ = whereabouts(view)
    held = np.repeat([[hand_points(cards, view.rules)] for cards in known], DEALS, 1)
    worth = np.array([card_points(view.rules)[card] for card in unseen])
    chances, dealt = unseen_with(view), np.zeros((DEALS, len(unseen)), bool)
    noise, deals = np.random.default_rng(0), np.arange(DEALS)[:, None]
    for seat, cards in enumerate(known):
        if seat != view.seat and (hidden := view.table.held[seat] - len(cards)):
            # Taking the smallest exponential times samples by weight, without replacement.
            rest = np.maximum(1e-6, 1 - chances[: seat + 1].sum(0))
            times = noise.exponential(size=dealt.shape) / np.log1p(chances[seat] / rest + 1e-9)
            picked = np.where(dealt, np.inf, times).argsort(1)[:, :hidden]
            dealt[deals, picked] = True
            held[seat] += worth[picked].sum(1)
    return held


def knock_turns(view: View, knocks: Sequence[Knock], lowest: Plan, spread: Floats) -> list[Turn]:
    """Each knock against the same possible hands.

    The cards seen say little about how near a rival is to knocking. So the hands are reweighted
    until the results of the `lowest` knock match `spread`, the chances that the network gives.
    """
    first = knock_of(lowest, view)
    hands, weights = possible_hands(position_in(view), guess(view, 1 - view.seat)[:, HOLDS])
    results = {knock: _results(view, knock, hands) for knock in {first, *knocks}}
    sizes = results_of(GIN)
    shares = np.array([np.interp(results[first], sizes, one) for one in np.eye(len(sizes))])
    weights = weights * ((spread + 1e-6) / (shares @ weights + 1e-30) @ shares)
    weights /= weights.sum()
    turns = []
    for knock in knocks:
        gains = results[knock] * (1 + view.table.doubled)
        scored = np.maximum(0, np.column_stack((-gains, gains) if view.seat else (gains, -gains)))
        wins, exact = wins_with(view, scored), len(hands) == 1
        points, undercut = float(weights @ gains), float(weights @ (gains < 0))
        chance = float(weights @ wins) if wins.min() < 1 else 1.0
        turns.append(Turn((knock,), points, chance, exact, undercut, not _deadwood(view, knock)))
    return turns


def _deadwood(view: View, knock: Knock) -> int:
    return count(kept(view.cards, knock) - together(knock.melds))


def _results(view: View, knock: Knock, hands: np.ndarray) -> Numbers:
    """What the knocker scores against each hand, or minus what the defender does."""
    house, mine = house_in(view), _deadwood(view, knock)
    theirs = defences(hands, spots_shown(knock.melds if mine else (), house), house.pack)
    return knock_gains(house, mine, theirs, knock.card is None).astype(np.float64)
