"""The reasons to give for a turn, as a hint. Importing this imports numpy."""

from rummy.coach.alternatives import beginning, held_back, other_draw, other_meld
from rummy.coach.case import MANY_POINTS, Case
from rummy.coach.loss import loss
from rummy.coach.phrasing import Hint, discarding, holding, playing
from rummy.coach.reasons import endings, melds, pile, throwing
from rummy.coach.reasons.compare import compare, fact, on_balance
from rummy.coach.tempting import idle_discard
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import turns
from rummy.players.turn import Turn
from rummy.rules.moves import Discard, Knock, Move, PutDown
from rummy.wording import reasons as why
from rummy.wording.phrases import Names


def explained(
    view: View, turn: Turn, instead: Move | None = None, names: Names | None = None
) -> Hint:
    """`instead` is a legal move that the player has in mind."""
    ours = Case(view, turn)
    own = in_mind(view, ours.turn, instead)
    mine = Case(view, own) if own and own != ours.turn else None
    if not isinstance(first := ours.move, Discard) or ours.out:
        reason = _against(ours, mine) if mine else _for(ours)
        return playing(ours, reason, names)
    if not mine and (forced := melds.keeping_a_discard(ours)):
        return discarding(ours, first, forced, names)
    kept = Case(view, held) if (held := held_back(ours)) else None
    if mine and not isinstance(mine.move, Discard):
        kept, mine = mine, None
    reason = _against(ours, mine) if mine else throwing.reason(ours, first.card)
    if not kept:
        return discarding(ours, first, reason, names)
    expected = getattr(normal.turn(view)[-1], "card", None), idle_discard(ours)
    low = any(ours.points[c] > ours.points[first.card] + 2 * MANY_POINTS for c in ours.loose)
    usual = first.card in expected and not (mine or low or ours.partners(first.card, ours.loose))
    waiting = (endings.reason if kept.out or kept.knock else melds.holding)(ours, kept)
    return holding(ours, first, reason, usual, kept, waiting or on_balance(ours, kept), names)


def in_mind(view: View, best: Turn, move: Move | None) -> Turn | None:
    """The turn that the player means by that move, where `best` is the one advised."""
    if move is None:
        return None
    # The player may have picked the second of two melds, or the card to knock with.
    last = best.moves[-1]
    knocks = isinstance(move, Discard) and isinstance(last, Knock) and last.card == move.card
    comes_later = knocks or (move in best.moves and not isinstance(move, Discard))
    return best if move == best.moves[0] or comes_later else beginning(view, move)


def _against(ours: Case, mine: Case) -> why.Reason:
    """Why the advice beats the player's own choice, or that the two are as good as each other."""
    best = Case(ours.view, turns(ours.view)[0])
    if not loss(ours.view, best.turn, mine.turn):
        return why.Alike(mine.parting_from(ours))
    return fact(ours, mine) or on_balance(best, mine)


def _for(ours: Case) -> why.Reason:
    """The reason for any first move other than a discard after which the hand goes on."""
    view = ours.view
    if ours.out or ours.knock:
        return endings.ending(ours)
    if isinstance(ours.move, PutDown):
        return _for_putting_down(ours, ours.move)
    other = other_draw(ours)
    return compare(view, ours.turn, other) if other else pile.forced(ours)


def _for_putting_down(ours: Case, move: PutDown) -> why.Reason:
    view = ours.view
    if not ours.must_open and (found := melds.leading_on(ours, move)):
        return found
    if not melds.opens(ours) and (rival := other_meld(ours)):
        theirs = Case(view, beginning(view, rival.moves[0]))
        if better := melds.of_two_melds(ours, theirs):
            return better
        if theirs.move == normal.choose(view) and loss(view, ours.turn, theirs.turn):
            return on_balance(ours, theirs)
    return melds.putting_down(ours, move)
