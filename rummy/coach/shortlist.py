"""The best few turns, for the screen and for `rummy.analyse`. Importing this imports numpy."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rummy.coach.explaining import in_mind
from rummy.coach.findings import Choice
from rummy.coach.hint import advised, hint
from rummy.coach.loss import loss
from rummy.coach.reasons.compare import compare
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.holdings import holds
from rummy.players.risk import risk_of
from rummy.players.turn import Turn
from rummy.rules.moves import Move
from rummy.wording import reasons as why
from rummy.wording.labels import LABELS
from rummy.wording.phrases import plain

_FEW = 5


class Shortlist(Struct, frozen=True):
    choices: tuple[Choice, ...]
    own: Turn | None


def best_few(view: View, instead: Move | None = None) -> Shortlist:
    """The hint's turn, then the best, and the one that the player has in mind however it ranks."""
    found, first = list(turns(view)), advised(view)
    own = in_mind(view, first, instead)
    for turn in (first, own):
        if turn and turn not in found:
            found.insert(max(1, sum(other.wins >= turn.wins for other in found)), turn)
    shown = [first, *[turn for turn in found if turn != first][: _FEW - 1], own]
    return Shortlist(ranked(view, found, shown, first), own)


def ranked(
    view: View, found: Sequence[Turn], shown: Sequence[Turn | None], first: Turn | None = None
) -> tuple[Choice, ...]:
    """The turns of `found` that are in `shown`, each labelled by how it compares with the best.

    `first` leads the list in place of the best, and must be as good.
    """
    first, choices = first or found[0], []
    merit = LABELS[why.Alike if found[1:] else why.OnlyMove][0]
    for rank, turn in enumerate(found, 1):
        if turn == first or turn not in shown:
            continue
        if not loss(view, found[0], turn):
            choices.append(Choice(1, turn, LABELS[why.Alike][1]))
            continue
        reason = compare(view, found[0], turn)
        if first == found[0] and all(choice.rank == 1 for choice in choices):
            merit = LABELS[type(reason)][0]
        choices.append(Choice(rank, turn, LABELS[type(reason)][1]))
    return Choice(1, first, merit), *sorted(choices, key=lambda choice: choice.rank)


def _as_data(view: View, turn: Turn) -> dict[str, Any]:
    moves = turn.moves if view.table.phase == "play" else turn.moves[:1]
    found = {
        "moves": list(map(str, moves)),
        "points": turn.points,
        "wins": turn.wins,
        "exact": turn.exact,
    }
    risk = risk_of(view, moves)
    return found if risk is None else found | {"risk": risk}


def as_data(view: View) -> dict[str, Any]:
    """What `rummy.analyse` returns."""
    return {
        "turns": [_as_data(view, turn) for turn in turns(view)],
        "reason": plain(hint(view).words),
        "holds": [{str(card): number for card, number in held.items()} for held in holds(view)],
    }
