"""A finished hand's result, split into an average hand, luck and play. Imports numpy."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from statistics import fmean

import numpy as np

from rummy.coach.decisions import decisions
from rummy.coach.findings import SLIP, Decision, GoodMove, HandReview, Luck, Remark
from rummy.coach.loss import loss
from rummy.coach.phrasing import on_its_own
from rummy.coach.reasons.compare import compare
from rummy.game import shuffle
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players import analysis, normal
from rummy.players.analysis import prospects
from rummy.players.turn import Turn
from rummy.players.winning import wins_with
from rummy.rules.moves import Draw, Pass, Take
from rummy.rules.options import Rules
from rummy.rules.standings import Standings
from rummy.rules.state import Deal
from rummy.task import stop_if_cancelled
from rummy.wording.labels import LABELS
from rummy.wording.phrases import Names

_DEALS = 16  # that an average hand is worked out from
_LEAST_GAIN = SLIP / 8
_QUICK = 100  # in units of `analysis.work`: slower positions are not searched for a good move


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
    faults: dict[int, Remark] = {}
    for place, made in decisions(hand, seat):
        judged[place] = made
        if made.better and not made.is_right:
            faults[place] = remark(made.view, made.better, made.chosen, names)
        progress(place / len(hand.moves))
    rules, players, view = hand.standings.rules, len(hand.deal.cards), hand.view(seat)
    before = {place: made.after + made.cost for place, made in judged.items()}
    dealt = before[0] if 0 in before else prospects(hand.after(0).view(seat)).points
    draws = sum(before[n + 1] - d.after for n, d in judged.items() if isinstance(d.played, Draw))
    end, cost = prospects(view), sum(made.cost for made in judged.values())
    average = average_hands(rules, players)[(seat - hand.deal.dealer - 1) % players]
    luck = Luck(dealt - average, draws, end.points + cost - dealt - draws)
    wins = float(wins_with(view, np.zeros((1, players)), counts=False)[0]), end.wins
    good = good_move(judged, names)
    return HandReview(rules, average, luck, judged, faults, end.points, wins, good)


@lru_cache(maxsize=16)
def average_hands(rules: Rules, players: int) -> tuple[float, ...]:
    """Expected points by place at the table, from the first to play round to the dealer.

    Every place is given the same few hands. The places' values must sum to zero, so subtracting
    their mean removes the luck of those hands.
    """
    standings = Standings(rules, (0,) * players)
    deals = [shuffle.deal(rules, players, 0, 0, number) for number in range(_DEALS)]

    def worth(dealt: Deal, place: int) -> float:
        stop_if_cancelled()
        deal = Deal(players - 1 - place, dealt.cards, dealt.pile, dealt.stock)
        return prospects(Hand(deal, standings).view(0)).points

    places = [fmean(worth(dealt, place) for dealt in deals) for place in range(players)]
    return tuple(points - fmean(places) for points in places)


def remark(view: View, best: Turn, other: Turn, names: Names | None, good: bool = False) -> Remark:
    """Its heading says what is wrong with `other` or, with `good`, what is right about `best`."""
    reason = compare(view, best, other)
    return Remark(LABELS[type(reason)][not good], on_its_own(reason, view, names))


def good_move(decisions: Mapping[int, Decision], names: Names | None) -> GoodMove | None:
    """The move that gained most over Normal's. Failing that, the take that gained most."""

    def found() -> Iterator[tuple[bool, float, int, Turn]]:
        for place, made in decisions.items():
            if made.is_right and made.choices[1:] and analysis.work(made.view) <= _QUICK:
                usual = normal.choose(made.view)
                unusual = usual != made.played
                tempting = (usual,) if unusual else (Draw(), Pass()) * isinstance(usual, Take)
                other = next((turn for turn in made.choices if turn.moves[0] in tempting), None)
                if other and (gain := loss(made.view, made.chosen, other)) >= _LEAST_GAIN:
                    yield unusual, gain, place, other

    if not (best := max(found(), key=lambda each: each[:2], default=None)):
        return None
    _, gain, place, other = best
    made = decisions[place]
    return GoodMove(place, gain, remark(made.view, made.chosen, other, names, good=True))
