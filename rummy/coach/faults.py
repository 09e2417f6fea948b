"""What was wrong with a discard, where the position shows it plainly."""

from rummy.coach.case import Case
from rummy.coach.findings import Decision
from rummy.players.engine.reading import is_plain
from rummy.rules.moves import Discard
from rummy.wording.phrases import chip, chips, counted


def fault(decision: Decision) -> str | None:
    """Each fault is one that the better discard does not share."""
    view, played, best = decision.view, decision.played, decision.best[0]
    if not isinstance(played, Discard) or not isinstance(best, Discard) or not is_plain(view.rules):
        return None
    wrong, right = Case(view, (played,)), Case(view, (best,))
    thrown = chip(played.card)
    if (mine := wrong.trios(wrong.card, wrong.left)) and not right.trios(right.card, right.left):
        return f"{thrown} made a meld with your {chips(mine[0] - played.card)}."
    if wrong.lays_off(wrong.card) and not right.lays_off(right.card):
        return f"{thrown} could be laid off."
    at_hand = wrong.tracked.known[(view.seat + 1) % len(view.table.held)] | wrong.diggable
    if (theirs := wrong.trios(wrong.card, at_hand)) and not right.trios(right.card, at_hand):
        return f"{thrown} gave away a meld with {chips(theirs[0] - played.card)}."
    lost = len(right.outs(right.left)) - len(wrong.outs(wrong.left))
    return f"Without {thrown}, {counted(lost, 'fewer card')} could help you." if lost > 0 else None
