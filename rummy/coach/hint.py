"""Expert's next move, in words, with a reason. Importing this imports numpy."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rummy.coach.alternatives import beginning, following, held_back, obvious
from rummy.coach.case import Case
from rummy.coach.reasons import melds
from rummy.coach.reasons.compare import compare
from rummy.coach.reasons.contrast import Contrast, Reason
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.holdings import holds
from rummy.players.turn import Turn
from rummy.rules.events import Discarded, Drew, Took
from rummy.rules.moves import Discard, Meld, Move
from rummy.wording.moves import advice
from rummy.wording.phrases import Names, chip, plain


class Said(Struct, frozen=True):
    """A reason for the best turn, against this other."""

    reason: Reason
    against: Turn
    opening: str = ""


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    said: tuple[Said, ...]
    holding: bool = False  # it explains holding cards back

    @property
    def reason(self) -> str:
        return " ".join(f"{each.opening} {each.reason.words}".strip() for each in self.said)


def hint(
    view: View,
    instead: Move | None = None,
    names: Names | None = None,
    explain_holding: bool | None = None,
) -> Hint:
    """`instead` is a legal move that the player has in mind.

    Unless told, it explains holding a meld only in the turn when that was first possible.
    """
    best = turns(view)[0]
    move = best.moves[0]
    if instead is not None and instead != move and not _comes_later(best, instead):
        other = beginning(view, instead)
        said = Said(compare(view, best, other, names), other)
        return Hint(move, advised(view, best, other), (said,))
    other, held = obvious(view), held_back(view)
    said = Said(compare(view, best, other, names), other)
    words, case = advised(view, best, other), held and Case(view, held)
    if held is None or not case or held == other:
        return Hint(move, words, (said,))
    if case.knock or case.out:
        opening = "Don’t knock yet." if case.knock else "Don’t go out yet."
        return Hint(move, words, (said, Said(compare(view, best, held, names), held, opening)))
    reasons = melds.holding(Contrast(view, best, held, names))
    why = max(reasons, key=lambda reason: reason.weight, default=None)
    if not why or not (_is_new(case) if explain_holding is None else explain_holding):
        return Hint(move, words, (said,))
    melding = any(isinstance(move, Meld) for move in held.moves)
    opening = "Hold your meld for now." if melding else "Don’t lay off yet."
    return Hint(move, words, (said, Said(why, held, opening)), holding=True)


def why_not(view: View, played: Sequence[Move], names: Names | None = None) -> Reason:
    """Why the best turn beats these moves, which begin a turn or are the whole of it."""
    return compare(view, turns(view)[0], following(view, played), names)


def advised(view: View, best: Turn, other: Turn) -> str:
    ours, theirs = best.moves[0], other.moves[0]
    if isinstance(ours, Discard) and isinstance(theirs, Discard) and ours != theirs:
        return f"Discard {chip(ours.card)}, not {chip(theirs.card)}."
    return advice(ours, view.table)


def _comes_later(best: Turn, move: Move) -> bool:
    """As when the player has picked the second of two melds."""
    return move in best.moves and not isinstance(move, Discard)


def _is_new(held: Case) -> bool:
    view = held.view
    own = [event for event in view.events if event.seat == view.seat]
    if not any(isinstance(event, Discarded) for event in own):
        return True
    last = next(event for event in reversed(own) if isinstance(event, Drew | Took))
    drawn = last.cards if isinstance(last, Took) else (last.card,)
    return any(card in held.put_down for card in drawn)


def as_data(view: View) -> dict[str, Any]:
    """What `rummy.analyse` returns."""
    shown = None if view.table.phase == "play" else 1
    return {
        "turns": [
            {
                "moves": list(map(str, turn.moves[:shown])),
                "points": turn.points,
                "wins": turn.wins,
                "exact": turn.exact,
            }
            for turn in turns(view)
        ],
        "reason": plain(hint(view).reason),
        "holds": [{str(card): number for card, number in held.items()} for held in holds(view)],
    }
