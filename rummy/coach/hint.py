"""Expert's next move, in words, with a reason. Importing this imports numpy."""

from typing import Any

from msgspec import Struct

from rummy.coach.reasons import reason
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.holdings import holds
from rummy.rules.moves import Move
from rummy.wording.moves import advice
from rummy.wording.phrases import plain


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str


def hint(view: View) -> Hint:
    moves = turns(view)[0].moves
    return Hint(moves[0], advice(moves[0], view.table), reason(view, moves))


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
