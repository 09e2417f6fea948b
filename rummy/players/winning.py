"""What a hand's result does to the chance of winning the game, among equal players."""

from functools import lru_cache
from itertools import product
from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rummy.game.view import View
from rummy.players.engine.reading import laid_before_this_turn
from rummy.players.weights import Fitted, fitted_for
from rummy.rules.dealing import cards_dealt
from rummy.rules.options import Rules
from rummy.rules.standings import Standings, better
from rummy.rules.state import Result

Numbers = NDArray[np.float64]

# The logistic curve that best matches the normal one.
STEEPNESS = 1.7
# Four equally likely gaps between a hand's mean score and the usual one, as shares of the usual.
SWINGS = (-0.75, -0.2, 0.2, 0.75)


class Scoreboard(NamedTuple):
    """All of a view that bears on what a result is worth."""

    standings: Standings
    seat: int
    laid: tuple[int, ...] = ()  # in Rummy 500, each seat's points on the table before this turn
    stock: int = 0  # in Rummy 500, the cards in the stock


def scoreboard(view: View) -> Scoreboard:
    if not view.rules.variant.table_scores:
        return Scoreboard(view.standings, view.seat)
    return Scoreboard(view.standings, view.seat, laid_before_this_turn(view), view.table.stock)


def usual_win(rules: Rules, seats: int, fitted: Fitted) -> float:
    """What the winner of a hand scores, where only the winner does.

    The numbers here and in `_drift` say roughly how the rules change it. The fit does the rest.
    """
    if rules.variant.knocking:
        usual = (13 + 0.7 * rules.gin_bonus) * (1.25 if rules.spades_double else 1)
    else:
        left_in_hand = 26 * (cards_dealt(rules, seats) / 9) ** 0.3
        usual = left_in_hand * (seats - 1) * (1.3 if rules.going_rummy == "double" else 1)
    return float(fitted.usual_win * usual)


def wins_with(view: View | Scoreboard, scores: Numbers, counts: bool = True) -> Numbers:
    """The seat's chance after each of these results. The last axis is the seats."""
    standings, rules = view.standings, view.standings.rules
    if rules.hollywood:
        rows = np.rint(scores).astype(int).reshape(-1, 2).tolist()
        each = [_hollywood(standings, tuple(row), view.seat) for row in rows]
        return np.array(each).reshape(scores.shape[:-1])
    # Seats first: numpy is several times slower to sum along a short last axis.
    totals = np.array([total + scores[..., seat] for seat, total in enumerate(standings.totals)])
    hands_left = None if rules.deals is None else rules.deals - standings.hands_counted - counts
    found: Numbers = chances_at(rules, totals, hands_left, fitted_for(standings))[view.seat]
    return found


def chances_at(rules: Rules, totals: Numbers, hands_left: int | None, fitted: Fitted) -> Numbers:
    """Each seat's chance between two hands. The first axis is the seats."""
    merits, seats, highest = better(rules) * totals, len(totals), totals.max(0)
    if hands_left is None and better(rules) > 0 and not rules.variant.table_scores:
        needed = np.maximum(0, rules.target - totals) / usual_win(rules, seats, fitted)
        needed = np.hypot(needed, fitted.small_win * (seats - 2))
        standing = -fitted.steepness * np.sqrt(needed + fitted.last_win)
    else:
        pace, spread = _drift(rules, seats, fitted)
        leaders = fitted.leader * highest + (1 - fitted.leader) * totals.sum(0) / seats
        to_go = np.maximum(0, rules.target - leaders) / pace + fitted.last_hand
        hands = to_go if hands_left is None else max(1, hands_left)
        standing = STEEPNESS * merits / (spread * np.sqrt(hands))
    odds = np.exp(standing - standing.max(0))
    best = merits == merits.max(0)
    played_out = highest >= rules.target if hands_left is None else hands_left <= 0
    over = played_out & (best.sum(0) == 1)
    found: Numbers = np.where(over, best, odds / odds.sum(0))
    return found


def wins_at(board: Scoreboard, points: Numbers) -> Numbers:
    """The seat's chance, should the hand be worth that many points to it."""
    found: Numbers = wins_with(board, _likely_scores(board, points)).mean(0)
    return found


def points_of(view: View, scores: Numbers) -> Numbers:
    """The seat's score less the others' mean, turned so that more is better."""
    mine = scores[..., view.seat]
    found: Numbers = better(view.rules) * (mine - (scores.sum(-1) - mine) / (scores.shape[-1] - 1))
    return found


def _drift(rules: Rules, seats: int, fitted: Fitted) -> tuple[float, float]:
    """What a total gains in a hand, and how far two seats' gains differ."""
    if rules.variant.table_scores:
        size, share = cards_dealt(rules, seats) / 13, 2 / seats
        pace, spread = 88 * size * share**0.7, 110 * size**0.75 * share**0.3
    else:
        won = usual_win(rules, seats, fitted)
        pace = won / seats
        spread = 1.2 * won * (sqrt(2 / seats) if better(rules) > 0 else 1 / (seats - 1))
    return fitted.pace * pace, fitted.spread * spread


def _likely_scores(board: Scoreboard, points: Numbers) -> Numbers:
    """Equally likely scores that are worth these points. Axes: the cases, `points`, the seats."""
    rules, seats = board.standings.rules, len(board.standings.totals)
    pace = _drift(rules, seats, fitted_for(board.standings))[0]
    who, gain = np.eye(seats), points[..., None]
    me, rivals = who[board.seat], who[np.arange(seats) != board.seat]
    if rules.variant.table_scores:
        laid = np.array(board.laid)
        usual = laid.mean() + pace * min(1, board.stock / (24 * rules.packs)) ** 0.5
        leads = (laid - laid[me == 0].mean()) * (1 - me)  # of the rivals over each other
        scores = usual + gain * (me - 1 / seats) + leads
        return np.array([scores + swing * pace / (1 if board.stock else 3) for swing in SWINGS])
    if better(rules) > 0:
        won, lost = np.maximum(gain, 0), np.maximum(-gain, 0)
        return np.array([won * me + lost * len(rivals) * out for out in rivals])
    # Under penalty scoring the other losers score too, so with three seats or more a small gain
    # may be a hand that was lost cheaply. Only a gain above the usual penalty is surely a win.
    found = []
    for swing, out in product(SWINGS, rivals):
        usual = (1 + swing) * pace * seats / len(rivals)
        beyond, losers = gain - usual * (1 - 1 / len(rivals)), np.maximum(usual, gain)
        winner = np.clip(beyond * len(rivals), 0, losers)
        found.append(np.maximum(0, -beyond) * me + winner * out + losers * (1 - me - out))
    return np.array(found)


@lru_cache(maxsize=2048)
def _hollywood(before: Standings, scores: tuple[int, ...], seat: int) -> float:
    """Each open column is a race, and the three tend to go the same way."""
    standings, rules = before.after(Result("knock", seat, scores, ())), before.rules
    if standings.winner is not None:
        return float(standings.winner == seat)
    margin = rules.game_bonus + 2 * rules.box_bonus + rules.target / 2  # a column's usual margin
    lead, doubt, fitted = 0.0, margin / 5, fitted_for(before)
    for column in standings.columns:
        if column.winner is not None:
            lead += column.final(seat, rules) - column.final(1 - seat, rules)
            continue
        needed = [(rules.target - score) / usual_win(rules, 2, fitted) for score in column.scores]
        roots = [sqrt(need + fitted.last_win) for need in needed]
        chance = 1 / (1 + exp(fitted.steepness * (roots[seat] - roots[1 - seat])))
        lead += (2 * chance - 1) * margin
        doubt += 1.7 * margin * sqrt(chance * (1 - chance))
    return 1 / (1 + exp(-max(-30, min(30, STEEPNESS * lead / doubt))))
