"""What a review says of one move, good or bad. Importing this imports numpy."""

from collections.abc import Iterator, Mapping

from rummy.coach.findings import SLIP, Decision, GoodMove, Remark
from rummy.coach.loss import loss
from rummy.coach.phrasing import on_its_own
from rummy.coach.reasons.compare import compare
from rummy.game.view import View
from rummy.players import analysis, normal
from rummy.players.turn import Turn
from rummy.rules.moves import Draw, Pass, Take
from rummy.wording.labels import LABELS
from rummy.wording.phrases import Names

_LEAST_GAIN = SLIP / 8
_QUICK = 100  # in units of `analysis.work`: slower positions are not searched for a good move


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
