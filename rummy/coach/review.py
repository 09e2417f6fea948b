"""A finished hand's result, split into an average hand, luck and play. Imports numpy."""

from collections.abc import Iterator

from rummy.coach.average import average_hands
from rummy.coach.decisions import judge_stretch
from rummy.coach.findings import Decision, HandReview, Luck, ends_stretch
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players.analysis import prospects
from rummy.rules.moves import Draw, Move
from rummy.task import stop_if_cancelled


def decisions(hand: Hand, seat: int) -> Iterator[tuple[int, Decision]]:
    """Each of the seat's moves with its place in the hand, but for a turn that is unfinished."""
    stretch: list[tuple[View, Move]] = []
    for place, (move, so_far) in enumerate(zip(hand.moves, hand.replay(), strict=False)):
        if hand.movers[place] == seat:
            stop_if_cancelled()
            stretch.append((so_far.view(seat), move))
            if ends_stretch(*stretch[-1]):
                yield from enumerate(judge_stretch(stretch), place + 1 - len(stretch))
                stretch = []


def points_lost(hand: Hand, seat: int) -> float:
    return sum(decision.cost for _, decision in decisions(hand, seat))


def review(hand: Hand, seat: int) -> HandReview:
    if not hand.state.table.result:
        raise ValueError("the hand is not over")
    judged = dict(decisions(hand, seat))
    course = []
    for place, so_far in enumerate(hand.replay()):
        stop_if_cancelled()
        decision = judged.get(place)
        course.append(decision.before if decision else prospects(so_far.view(seat)).points)
    draws = others = 0.0
    for place, move in enumerate(hand.moves):
        left_at = course[place] - (judged[place].cost if place in judged else 0)
        swing = course[place + 1] - left_at
        if place in judged and isinstance(move, Draw):
            draws += swing
        else:
            others += swing
    rules, players = hand.standings.rules, len(hand.deal.cards)
    average = average_hands(rules, players)[(seat - hand.deal.dealer - 1) % players]
    luck = Luck(course[0] - average, draws, others)
    return HandReview(rules, average, luck, judged, tuple(course))
