"""A finished hand's result, split into an average hand, luck and play. Imports numpy."""

from collections.abc import Callable

import numpy as np

from rummy.coach.average import average_hands
from rummy.coach.decisions import decisions
from rummy.coach.faults import fault
from rummy.coach.findings import Decision, Fault, HandReview, Luck
from rummy.game.hand import Hand
from rummy.players.analysis import prospects
from rummy.players.winning import wins_with
from rummy.rules.moves import Draw
from rummy.task import stop_if_cancelled
from rummy.wording.phrases import Names


def review(
    hand: Hand,
    seat: int,
    names: Names | None = None,
    progress: Callable[[float], object] = lambda _: None,
) -> HandReview:
    """`progress` is told what share of the moves has been judged."""
    if not hand.state.table.result:
        raise ValueError("the hand is not over")
    judged: dict[int, Decision] = {}
    faults: dict[int, Fault] = {}
    for place, decision in decisions(hand, seat):
        judged[place] = decision
        if not decision.is_right:
            faults[place] = fault(decision, names)
        progress(place / len(hand.moves))
    course = []
    for place, so_far in enumerate(hand.replay()):
        stop_if_cancelled()
        own = judged.get(place)
        course.append(own.after + own.cost if own else prospects(so_far.view(seat)).points)
    draws = others = 0.0
    for place, move in enumerate(hand.moves):
        swing = course[place + 1] - (judged[place].after if place in judged else course[place])
        if place in judged and isinstance(move, Draw):
            draws += swing
        else:
            others += swing
    rules, players, view = hand.standings.rules, len(hand.deal.cards), hand.view(seat)
    average = average_hands(rules, players)[(seat - hand.deal.dealer - 1) % players]
    luck = Luck(course[0] - average, draws, others)
    wins = float(wins_with(view, np.zeros((1, players)), counts=False)[0]), prospects(view).wins
    return HandReview(rules, average, luck, judged, faults, tuple(course), wins)
