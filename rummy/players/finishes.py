"""The ways to finish a turn, each valued in the surest way that there is for it."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from rummy.game.view import View
from rummy.players.certain import NextSeat
from rummy.players.engine.bags import dearest, minus, points_in
from rummy.players.engine.house import GIN, RUMMY_500
from rummy.players.engine.laydowns import CAREFUL, HASTY, leanest
from rummy.players.engine.moves import moves_of
from rummy.players.engine.network import Floats
from rummy.players.engine.pieces import LARGE_HAND
from rummy.players.engine.plans import (
    DISCARDED,
    MOST_DISCARDS,
    OUT,
    Plan,
    allowed_after,
    plainest_few,
)
from rummy.players.engine.position import after_turn, banked
from rummy.players.engine.reading import position_in, table_in
from rummy.players.engine.scoring import BLOCKED
from rummy.players.engine.search import judge_plans, search
from rummy.players.engine.ways import Effort
from rummy.players.estimates import Estimate, belief_of, estimated
from rummy.players.showdown import final_scores, final_turn, is_last_turn, knock_turns
from rummy.players.turn import Turn
from rummy.players.weights import networks_for
from rummy.players.winning import Scoreboard, wins_with
from rummy.rules.deadwood import least_deadwood
from rummy.rules.moves import Knock
from rummy.rules.referee import referee

MOST_KNOCKS = 3


def finishes(view: View, effort: Effort) -> list[Turn]:
    """The turns worth considering. There are none if no way was found to pay what is owed."""
    position, next_seat = position_in(view), NextSeat(view, effort)
    network, belief = networks_for(position.house).results, belief_of(position)
    plans, spreads, points = search(network, position, table_in(view), belief, effort)
    playing_on = [number for number, plan in enumerate(plans) if plan.stage == DISCARDED]
    may_be_last = position.house.game != GIN and (is_last_turn(view) or next_seat.is_readable)
    if playing_on and may_be_last and effort != HASTY:
        more = _for_a_last_turn(view, plans, plans[max(playing_on, key=points.__getitem__)])
        plans = plans + more
        spreads = np.concatenate((spreads, judge_plans(network, position, more, belief)[0]))
    return _valued(view, plans, spreads, next_seat)


def value_of(view: View, plan: Plan) -> Turn:
    """Values one given way to finish the turn, other than a knock."""
    position = position_in(view)
    network = networks_for(position.house).results
    spreads = judge_plans(network, position, [plan], belief_of(position))[0]
    return _valued(view, [plan], spreads, NextSeat(view, CAREFUL))[0]


def knocking(view: View, knock: Knock) -> Turn:
    """Values one given legal knock."""
    position = position_in(view)
    network = networks_for(position.house).results
    plans, spreads, _ = search(network, position, [], belief_of(position), HASTY)
    return knock_turns(view, [knock], plans[0], spreads[0])[0]


def _for_a_last_turn(view: View, plans: list[Plan], best: Plan) -> list[Plan]:
    """More plans for a turn that may be the seat's last, when the network's choices may not do.

    They are the laydown that leaves fewest points, and discards that break a meld.
    """
    position, more = position_in(view), []
    most = MOST_DISCARDS if len(view.cards) <= LARGE_HAND else 1
    listed = {(plan.laydown.left, plan.discard) for plan in plans}
    for laydown in (*leanest(position, table_in(view)), best.laydown):
        allowed = allowed_after(position, laydown)
        for card in (dearest(allowed, position.house.pack), *plainest_few(position, allowed, most)):
            if (laydown.left, card) not in listed:
                listed.add((laydown.left, card))
                more.append(Plan(laydown, card, DISCARDED))
    return more


def _valued(view: View, plans: list[Plan], spreads: Floats, next_seat: NextSeat) -> list[Turn]:
    position, last = position_in(view), is_last_turn(view)
    house, found, estimates = position.house, [], []
    for plan, spread in zip(plans, spreads, strict=True):
        if house.game == GIN and plan.stage != DISCARDED:
            found += knock_turns(view, _lowest_knocks(view), plan, spread)
            continue
        moves = moves_of(plan, view)
        held = points_in(minus(plan.laydown.left, plan.discard), house.pack)
        laid = [plan.laydown.points * (seat == view.seat) for seat in range(house.seats)]
        kept = held - plan.laydown.points * (house.game == RUMMY_500)
        if plan.stage == OUT or last:
            out = view.seat if plan.stage == OUT else BLOCKED
            found.append(replace(final_turn(view, moves, held, laid, out), kept=kept))
            continue
        if (theirs := next_seat.way_out(plan)) is not None:
            laid[next_seat.seat] = theirs
            if _would_go_out(view, next_seat.seat, held, laid):
                turn = final_turn(view, moves, held, laid, next_seat.seat)
                found.append(replace(turn, exact=False, lets_out=True, kept=kept))
                continue
        after = after_turn(position, plan.laydown, plan.discard)
        estimates.append(Estimate(moves, spread, banked(after), kept))
    return found + estimated(view, estimates)


def _would_go_out(view: View, seat: int, held: int, laid: Sequence[int]) -> bool:
    """A seat that can go out is assumed to do so, unless that is sure to lose it the game."""
    results = final_scores(view, held, laid, seat)
    return bool(wins_with(Scoreboard(view.standings, seat), results).max() > 0)


def _lowest_knocks(view: View) -> list[Knock]:
    cards, judge = view.cards, referee(view.rules)
    if view.rules.big_gin and not least_deadwood(cards):
        return [judge.in_full(view.table, cards, Knock(None))]
    left = {card: least_deadwood(cards - card) for card in cards if card != view.table.taken}
    lowest = sorted(left, key=left.__getitem__)[:MOST_KNOCKS]
    allowed = [card for card in lowest if left[card] <= view.table.knock_limit]
    return [judge.in_full(view.table, cards, Knock(card)) for card in allowed]
