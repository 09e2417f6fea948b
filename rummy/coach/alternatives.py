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
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Knock, Meld, Move, Pass, PutDown, Take, cards_played
from rummy.rules.points import card_points
from rummy.rules.referee import referee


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
    if view.table.phase != "play":
        return _other_draw(view, best, others)
    if _ends_hand(view, best):
        return next((turn for turn in others if not _ends_hand(view, turn)), best)
    if isinstance(best.moves[0], PutDown):
        return _holding_on(view, best, best.moves[0])
    return _other_discard(view, best) or next(iter(others), best)


def _other_draw(view: View, best: Turn, others: list[Turn]) -> Turn:
    """The plain player's choice. Where that is the advice: a draw, or else the best dig."""
    if (plain := normal.choose(view)) != best.moves[0]:
        return beginning(view, plain)

    def appeal(turn: Turn) -> int:
        first = turn.moves[0]
        return len(view.table.taken_by(first)) > 1 if isinstance(first, Take) else 2

    return max(others, key=appeal, default=best)


def _holding_on(view: View, best: Turn, first: PutDown) -> Turn:
    """The same discard, with nothing put down but what is owed."""
    owed, moves = view.table.owed, list[Move]()
    if way := referee(view.rules).way_to_finish(view.table, view.cards):
        if owed is None or view.rules.variant.must_open:
            return best
        if owed in cards_played(first) or first in way:
            return best
        paying = [m for m in best.moves if isinstance(m, Meld) and owed in cards_played(m)]
        moves += paying[:1] if paying and not view.refusal(paying[0]) else way
    paid = view
    for move in moves:
        paid = imagine.after(paid, move)
    allowed = [Discard(card) for card in normal.discards(paid)]
    if not allowed:
        return best
    return following(view, [*moves, best.moves[-1] if best.moves[-1] in allowed else allowed[-1]])


def _other_discard(view: View, best: Turn) -> Turn | None:
    """The highest loose card with nothing to draw for; where that is the advice, the next."""
    case, points = Case(view, replace(best, moves=(Pass(),))), card_points(view.rules)
    allowed = [card for card in normal.discards(view) if Discard(card) != best.moves[0]]
    loose = [card for card in allowed if card in case.loose]
    if not loose:
        valued = [appraise(view, Discard(card)) for card in allowed]
        return max(valued, key=lambda turn: turn.wins, default=None)

    def unwanted(card: Card) -> tuple[bool, bool, int, int]:
        # The other card of a pair comes last: the question is why to break the pair at all.
        mate = isinstance(advised := best.moves[0], Discard) and advised.card.rank == card.rank
        idle = case.loose.count(card) > 1 or not case.hopes(card)
        return not mate, idle, points[card], card.rank

    return appraise(view, Discard(max(loose, key=unwanted)))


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
