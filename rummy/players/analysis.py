"""Values every turn open to a seat. Expert's play, the hints and the review all come from here.

A turn is valued by a search where no card is hidden, over the possible hands where it ends the
hand, and otherwise by the networks. Only then is one chosen. Importing this imports numpy.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from rummy.game.view import View
from rummy.players.choosing import in_order
from rummy.players.engine import imagine
from rummy.players.engine.bags import NO_BAG
from rummy.players.engine.ending import Ending, Line
from rummy.players.engine.laydowns import CAREFUL, HASTY, laydowns, nothing_down
from rummy.players.engine.memory import bit_of
from rummy.players.engine.moves import declining, may_take, paying, takes_in
from rummy.players.engine.plans import DISCARDED, DRAWING, MANY_TAKES, MOST_TAKES, WATCHING, Plan
from rummy.players.engine.position import Position, after_turn, banked
from rummy.players.engine.reading import position_in, seats_in, table_in, whereabouts
from rummy.players.engine.scoring import BLOCKED
from rummy.players.engine.search import judge_one
from rummy.players.engine.ways import Effort
from rummy.players.estimates import Estimate, belief_of, estimated
from rummy.players.finishes import finishes, knocking, value_of
from rummy.players.holdings import unseen_with
from rummy.players.showdown import final_turn
from rummy.players.turn import Turn
from rummy.players.weights import networks_for
from rummy.players.winning import points_of, scoreboard, wins_at, wins_with
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, Take
from rummy.rules.points import hand_points, table_points
from rummy.rules.referee import referee
from rummy.task import stop_if_cancelled

# When there are many takes, each gets a hasty look, and this many of the best a careful one.
LOOKED_AT_AGAIN = 3


@lru_cache(maxsize=64)
def turns(view: View, hasty: bool = False) -> tuple[Turn, ...]:
    """The choices of the seat to move, best for the game first. Expert plays the first.

    Before the draw there is one for each legal move. After it, plainly bad turns are left out:
    `appraise` values any of those on the same scale. A review that has more work than it can do
    asks for a `hasty` look, which lists only a few choices.
    """
    if not view.to_move:
        raise ValueError(f"it is not seat {view.seat}'s move")
    stop_if_cancelled()
    if view.table.phase == "call":
        return in_order(view, _answers(view))
    if _is_open_ending(view) and not hasty:
        return _ending(view)
    if view.table.phase == "play":
        return _finishing(view, HASTY if hasty else CAREFUL)
    leaving, takes = _leaving_the_pile(view, hasty), _takes(view, hasty)
    return in_order(view, [_out_anyway(leaving, takes) or leaving, *takes])


def appraise(view: View, move: Move, hasty: bool = False) -> Turn:
    """Values a legal move that ends the turn or draws a card: so not a take, nor most melds.

    It is valued as it looks beforehand, never by the hands that it may reveal.
    """
    found = turns(view, True) if hasty else turns(view)  # passing False would miss the cache
    if isinstance(move, Knock):
        move = referee(view.rules).in_full(view.table, view.cards, move)
    listed = next((turn for turn in found if turn.moves == (move,)), None)
    searched = isinstance(move, Discard) and _is_open_ending(view) and not hasty
    if listed and (listed.exact or listed is found[0] or not searched):
        return listed
    if searched and len(view.cards) > 1:
        ending = Ending(view, whereabouts(view).known[1 - view.seat])
        return _searched(view, ending, [ending.line((move,))])[0]
    if isinstance(move, Knock):
        return knocking(view, move)
    if not isinstance(move, Discard) or len(view.cards) == 1:
        return final_turn(view, (move,), 0, _points_put_down(view, move), view.seat)
    return value_of(view, Plan(nothing_down(position_in(view)), bit_of(move.card), DISCARDED))


def work(view: View) -> int:
    """An upper estimate of the work that `turns` would do. An ordinary turn is about 10."""
    table, cards = view.table, view.cards
    pile = table.pile if view.rules.variant.spread_pile else table.pile[-1:]
    if _is_open_ending(view):
        return min(1000, 10 + (len(pile) + sum(table.held)) ** 3 // 64)
    reach = pile if table.phase != "play" else ()
    jokers = min(4, cards.jokers + sum(card.is_joker for card in reach))
    one_turn = (max(14, len(cards) + len(reach)) * 2 // 3) << jokers
    if referee(view.rules).draws_left(table) == 1 and reach:
        return one_turn * MANY_TAKES
    return one_turn * (1 + min(len(reach), MOST_TAKES) // 4)


def prospects(view: View) -> Turn:
    """What any view is worth, whoever is to move. Once the hand is over, the result."""
    table = view.table
    if table.result:
        scores = np.array([table.result.scores], float)
        wins = wins_with(view, scores, table.result.counts)
        return Turn((), float(points_of(view, scores)[0]), float(wins[0]), exact=True)
    if view.to_move:
        return turns(view)[0]
    if _is_open_ending(view):
        theirs = whereabouts(view).known[table.to_move]
        best = turns(replace(view, seat=table.to_move, cards=theirs))[0]
        return Turn((), -best.points, 1 - best.wins, best.exact)
    offered = table.phase != "play" and table.to_move == (view.seat + 1) % len(table.held)
    return _standing(view, (), DISCARDED if offered and may_take(view) else WATCHING)


def _standing(view: View, moves: tuple[Move, ...], stage: int, at: Position | None = None) -> Turn:
    position = at or position_in(view)
    spread = judge_one(networks_for(position.house).results, position, stage, belief_of(position))
    return estimated(view, [Estimate(moves, spread, banked(position))])[0]


def _finishing(view: View, effort: Effort) -> tuple[Turn, ...]:
    found = finishes(view, effort)
    if not found:
        move = paying(view)
        return tuple(_after(move, turn) for turn in _finishing(imagine.after(view, move), effort))
    # In training a hand that can go out always does, so the networks can't judge playing on.
    if any(turn.safe for turn in found):
        found = [turn for turn in found if turn.safe or turn.exact]
    return in_order(view, found)


def _after(move: Move, turn: Turn) -> Turn:
    return replace(turn, moves=(move, *turn.moves))


def _takes(view: View, hasty: bool) -> list[Turn]:
    """Values each take by the best turn after it. In a huge pile the deepest are only estimated."""
    takes, most, again = takes_in(view), MOST_TAKES, LOOKED_AT_AGAIN
    found: dict[Take, Turn] = {}
    if hasty:
        takes, again = list(dict.fromkeys(takes[:1] + takes[-1:])), 0
    elif len(takes) >= 2 * MOST_TAKES:  # even guessing at every take uses up half the work
        most, again = MANY_TAKES, 1
    if hasty or len(takes) > MANY_TAKES:
        for number, take in enumerate(takes):
            stop_if_cancelled()
            after, planned = imagine.after(view, take), number < most
            found[take] = _finishing(after, HASTY)[0] if planned else _standing(after, (), WATCHING)
        takes = sorted(takes, key=lambda take: (-found[take].wins, -found[take].points))[:again]
    found |= {take: turns(imagine.after(view, take))[0] for take in takes}
    return [_after(take, turn) for take, turn in found.items()]


def _answers(view: View) -> list[Turn]:
    """The answers to a chance to call "Rummy!". There may be many, so none is searched ahead."""
    found = []
    for move in view.legal_moves():
        after = imagine.after(view, move)
        found.append(_standing(after, (move,), DRAWING if after.to_move else WATCHING))
    return found


def _leaving_the_pile(view: View, hasty: bool) -> Turn:
    table, move = view.table, declining(view)
    if table.phase == "offer":
        return _standing(view, (move,), WATCHING if view.seat == table.dealer else DISCARDED)
    if isinstance(move, Pass):
        nothing = [0] * len(table.held)
        return final_turn(view, (move,), hand_points(view.cards, view.rules), nothing, BLOCKED)
    if hasty or referee(view.rules).draws_left(table) != 1:
        both = (_standing(view, (move,), DRAWING, at) for at in _before_drawing(view, hasty))
        return max(both, key=lambda turn: (turn.wins, turn.points))
    # The hand's last draw: each card that it may bring is played out.
    in_stock: dict[Card, float] = {}
    _, unseen, live = whereabouts(view)
    for card, held in zip(unseen, unseen_with(view).sum(0).tolist(), strict=True):
        if card in live:
            in_stock[card] = in_stock.get(card, 0) + max(1e-6, 1 - held)
    effort = CAREFUL if len(in_stock) <= 2 * MANY_TAKES else HASTY
    best = [_finishing(imagine.after(view, Draw(), card), effort)[0] for card in in_stock]
    points, wins = np.average([(t.points, t.wins) for t in best], 0, [*in_stock.values()])
    exact = all(turn.exact and turn.points == best[0].points for turn in best)
    return Turn((move,), float(points), float(wins), exact)


def _out_anyway(leaving: Turn, takes: Sequence[Turn]) -> Turn | None:
    """The draw, if a take goes out only to throw its card back. Any other card does as well."""
    for turn in takes if leaving.moves == (Draw(),) else ():
        take, last = turn.moves[0], turn.moves[-1]
        if turn.safe and isinstance(take, Take) and last == Discard(take.card):
            return replace(turn, moves=leaving.moves, exact=False)
    return None


def _before_drawing(view: View, hasty: bool) -> list[Position]:
    """The position as it is, and as it would be with the hand's melds down.

    The networks undervalue a hand that holds more back than Expert ever would. Its melds can still
    go down after the draw, so the draw is worth at least as much as if they were down already.
    """
    now = position_in(view)
    found = [] if hasty or now.house.one_meld else laydowns(now, table_in(view), HASTY)
    fullest = [way for way in found if way.pieces and way.left != NO_BAG][:1]
    return [now, *(after_turn(now, way, 0)._replace(pile=now.pile) for way in fullest)]


def _points_put_down(view: View, move: Move) -> list[int]:
    """The points that this move adds to the table, by seat."""
    rules, table, melds = view.rules, view.table, view.table.melds
    if isinstance(move, Meld | LayOff):
        judge = referee(rules)
        melds = judge.after_put_down(table, judge.in_full(table, view.cards, move)).melds
    seats = range(len(table.held))
    return [table_points(melds, s, rules) - table_points(table.melds, s, rules) for s in seats]


def _is_open_ending(view: View) -> bool:
    table = view.table
    return view.rules.variant.table_scores and len(table.held) == 2 and not table.stock


def _ending(view: View) -> tuple[Turn, ...]:
    ending = Ending(view, whereabouts(view).known[1 - view.seat])
    found = _searched(view, ending, ending.lines())
    if not found:
        move = paying(view)
        return tuple(_after(move, turn) for turn in turns(imagine.after(view, move)))
    # Keep the search's order, except that a sure win of the game is first and a sure loss last.
    return tuple(sorted(found, key=lambda turn: -turn.wins if turn.wins in (0, 1) else -0.5))


def _searched(view: View, ending: Ending, lines: Sequence[Line]) -> list[Turn]:
    laid = np.array([seat.laid for seat in seats_in(view)], float)
    points = float(points_of(view, laid)) + np.array([line.value for line in lines], float)
    theirs = hand_points(whereabouts(view).known[1 - view.seat], view.rules)
    found = []
    for line, value, wins in zip(lines, points, wins_at(scoreboard(view), points), strict=True):
        if line.ends_hand:
            scores = laid - theirs
            scores[view.seat] = scores[1 - view.seat] + value
            # Use the exact chance only if the game ends, so that otherwise more points rank higher.
            real = wins_with(view, scores[None])[0]
            wins = real if real in (0, 1) else wins
        found.append(Turn(ending.moves_of(line), float(value), float(wins), ending.is_exact(line)))
    return found
