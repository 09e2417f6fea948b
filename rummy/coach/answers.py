"""Judges an answer to a position: a draw, or the rest of a turn. Imports numpy."""

from msgspec import Struct
from msgspec.structs import replace

from rummy.coach.alternatives import following
from rummy.coach.decisions import Stretch, judge_stretch
from rummy.coach.findings import Decision, Remark, ends_answer
from rummy.coach.loss import is_worse, loss
from rummy.coach.review import remark
from rummy.game.view import View
from rummy.players.computer import computer
from rummy.players.engine import imagine
from rummy.rules.moves import Move
from rummy.wording.phrases import Names


class Judged(Struct, frozen=True):
    decision: Decision
    fault: Remark | None  # what was wrong, if the answer was not as good as the best
    why: str  # the fault's reason, or else why the best beats the earlier try, if there was one


def as_one(answer: Stretch) -> Decision:
    """An answer's moves as one decision, compared with the best turn at its start."""
    each = judge_stretch(answer)
    first, last = each[0], each[-1].chosen
    chosen = replace(last, moves=(*(decision.played for decision in each[:-1]), *last.moves))
    best = first.choices[0]
    if any(decision.better for decision in each) and is_worse(chosen, best):
        return Decision(first.view, chosen, best, first.choices, loss(first.view, best, chosen))
    return Decision(first.view, chosen, None, first.choices)


def answer_of(level: str, view: View, seed: int = 0) -> Decision:
    player, stretch = computer(level, seed), []
    while True:
        stretch.append((view, player.choose(view)))
        if ends_answer(*stretch[-1]):
            return as_one(stretch)
        view = imagine.after(*stretch[-1])


def judge(answer: Stretch, names: Names, earlier: Move | None = None) -> Judged:
    decision = as_one(answer)
    view, best = decision.view, decision.choices[0]
    if not decision.is_right:
        found = remark(view, best, decision.chosen, names)
        return Judged(decision, found, found.why)
    if earlier is None or earlier in (decision.played, best.moves[0]):
        return Judged(decision, None, "")
    return Judged(decision, None, remark(view, best, following(view, [earlier]), names).why)
