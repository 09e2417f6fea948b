"""Picks the one reason to give for preferring a turn."""

from rummy.coach.case import Case
from rummy.coach.loss import loss
from rummy.coach.reasons import discards, endings, melds, pile
from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.wording import reasons as why


def compare(view: View, best: Turn, other: Turn) -> why.Reason:
    """Why the first turn is the better, or else that the two are alike."""
    ours, theirs = Case(view, best), Case(view, other)
    return fact(ours, theirs) or on_balance(ours, theirs)


def fact(ours: Case, theirs: Case) -> why.Reason | None:
    if found := endings.reason(ours, theirs):
        return found
    if ours.view.table.phase != "play":
        return pile.reason(ours, theirs)
    if (ours.out or ours.knock) and (theirs.out or theirs.knock):
        return None
    return melds.reason(ours, theirs) or discards.reason(ours, theirs)


def on_balance(ours: Case, theirs: Case) -> why.Reason:
    best, other = ours.turn, theirs.turn
    parting = theirs.parting_from(ours)
    if not loss(ours.view, best, other):
        return why.Alike(parting)
    gap = best.points - other.points
    exact = best.exact and other.exact and not ours.unseen
    return why.Judgement(parting, max(1, round(gap)) if gap > 0 else 0, exact)
