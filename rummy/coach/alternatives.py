"""What a player might do instead of the best turn. Importing this imports numpy."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy.coach.case import Case
from rummy.coach.findings import ends_stretch
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import appraise, prospects, turns
from rummy.players.engine import imagine
from rummy.players.turn import Turn
from rummy.rules.moves import Discard, Knock, Move, PutDown
from rummy.rules.points import card_points


def beginning(view: View, move: Move) -> Turn:
    """The best turn that begins with this legal move."""
    if isinstance(move, Discard | Knock):
        return appraise(view, move)
    if listed := next((turn for turn in turns(view) if turn.moves[0] == move), None):
        return listed
    if ends_stretch(view, move):
        return appraise(view, move)
    rest = prospects(imagine.after(view, move))
    return replace(rest, moves=(move, *rest.moves))


def following(view: View, moves: Sequence[Move]) -> Turn:
    """The best turn that begins with these legal moves. It stops at a draw or a discard."""
    first, *rest = moves
    if not rest or ends_stretch(view, first):
        return beginning(view, first)
    later = following(imagine.after(view, first), rest)
    return replace(later, moves=(first, *later.moves))


def obvious(view: View) -> Turn:
    """What comes to mind first, other than the best turn. That turn, if there is nothing else."""
    best, *others = turns(view)
    first, last = best.moves[0], best.moves[-1]
    if view.table.phase != "play":
        plain = normal.choose(view)
        return beginning(view, plain) if plain != first else next(iter(others), best)
    if isinstance(last, Knock) or Case(view, best).out:
        playing_on = (t for t in others if not _ends_hand(view, t))
        return next(playing_on, best)
    if isinstance(first, PutDown):
        return best if view.refusal(last) or last == first else appraise(view, last)
    return other_discard(view, best) or next(iter(others), best)


def other_discard(view: View, best: Turn) -> Turn | None:
    """The highest loose card with no partner; where that is the advice, the next best."""
    case, points = Case(view, best), card_points(view.rules)
    allowed = [card for card in normal.discards(view) if card != case.thrown]
    loose = [card for card in allowed if card in case.loose]
    if not loose:
        valued = [appraise(view, Discard(card)) for card in allowed]
        return max(valued, key=lambda turn: turn.wins, default=None)
    return appraise(
        view,
        Discard(max(loose, key=lambda c: (not case.hopes(c), points[c], c.rank))),
    )


def held_back(view: View) -> Turn | None:
    """Where the advice is to discard: the best turn that would knock, go out or put cards down."""
    best, *others = turns(view)
    if not isinstance(best.moves[0], Discard) or len(view.cards) == 1:
        return None
    if ending := next((turn for turn in others if _ends_hand(view, turn)), None):
        return ending
    kept = Case(view, best).left
    for turn in others:
        if (down := Case(view, turn).put_down) and kept.includes(down):
            return turn
    return None


def _ends_hand(view: View, turn: Turn) -> bool:
    return isinstance(turn.moves[-1], Knock) or Case(view, turn).out
