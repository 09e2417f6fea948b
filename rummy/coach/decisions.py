"""What each of a seat's moves cost, from its own views alone. Importing this imports numpy.

Between two things that a seat cannot control (a card drawn, an opponent's move) lies a stretch of
its own moves. The stretch is worth what the network makes of where it ended. Working back from
there, the best turn open at each decision is Expert's, or the player's own where that proved
better. A cost is the step from one such value to the next, so the costs of a stretch add up to
exactly what was lost in it, none is negative, and a move of Expert's has none.
"""

from collections.abc import Sequence

from rummy.coach.findings import Decision
from rummy.game.view import View
from rummy.players.candidates import candidates, leaving_the_pile
from rummy.players.engine.laydowns import Laydown
from rummy.players.engine.plans import DISCARDED, KNOCKED, OUT, Plan
from rummy.players.engine.search import EQUAL, judge_plans
from rummy.players.expert import favourite
from rummy.players.reading import position_in
from rummy.players.weights import network_for
from rummy.rules.cards import NO_CARDS, Cards, together
from rummy.rules.deadwood import count, least_deadwood
from rummy.rules.gin import kept
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass

# The same position, judged in two batches, can differ by this much in single precision.
_ROUNDING = 1e-3


def judge_stretch(stretch: Sequence[tuple[View, Move]]) -> list[Decision]:
    """One seat's moves in a row, each with the view it was made in. The last ends the stretch."""
    decisions = []
    after = _worth_of_last(*stretch[-1])
    for view, move in reversed(stretch):
        best = favourite(view)
        turn = best.moves(view)
        before = after if move == turn[0] else float(best.outputs[EQUAL])
        if before < after + _ROUNDING:
            before, turn = after, (move,)
        decisions.append(Decision(view, move, turn, before, after))
        after = before
    return decisions[::-1]


def _worth_of_last(view: View, move: Move) -> float:
    """As it looked when the move was made: never the result, which shows the other hands."""
    position = position_in(view)
    if isinstance(move, Draw | Pass):
        return float(leaving_the_pile(view, position).outputs[EQUAL])
    if isinstance(move, Meld | LayOff):
        going_out = (c for c in candidates(view) if c.plan and c.plan.stage == OUT)
        return float(next(going_out).outputs[EQUAL])
    assert isinstance(move, Discard | Knock)
    thrown = NO_CARDS if move.card is None else Cards.of([move.card])
    stage, wasted = (OUT if view.cards == thrown else DISCARDED), 0
    if isinstance(move, Knock):
        # The network takes the best layout for granted.
        cards = kept(view.cards, move)
        least, shown = least_deadwood(cards), count(cards - together(move.melds))
        stage = KNOCKED if least else OUT
        wasted = shown - least + (view.rules.gin_bonus if shown and not least else 0)
    plan = Plan(Laydown(0, 0, 0, 0, position.spots), thrown.once, stage)
    return float(judge_plans(network_for(position.house), position, [plan])[0, EQUAL]) - wasted
