"""What was wrong with a move: a name for it, and the reason. Importing this imports numpy."""

from rummy.coach.case import Case
from rummy.coach.findings import Decision, Fault
from rummy.coach.reasons.compare import compare
from rummy.rules.moves import Call, Discard, Knock, Pass, Take
from rummy.wording.phrases import Names

# For one discard against another, by the kind of reason that parts them.
_DISCARDS = {
    "Broke up a meld": ("melded",),
    "Threw a joker away": ("joker",),
    "Threw a card you could lay off": ("lays_off",),
    "A risky discard": ("safer", "gives_meld", "feeds_table", "fills_pile"),
    "Threw a useful card": ("hopes", "outs", "more_outs", "digs", "room", "scores_more"),
    "Kept a useless card": ("dead", "twin"),
    "Kept a costly card": ("sheds", "sheds_idle", "sheds_in_time"),
}


def fault(decision: Decision, names: Names | None = None) -> Fault:
    """The decision must have had a better turn."""
    assert decision.better
    view = decision.view
    reason = compare(view, decision.better, decision.chosen, names)
    right, wrong = Case(view, decision.better), Case(view, decision.chosen)
    if decision.passed_up_the_game:
        name = "Passed up the game"
    elif view.table.phase == "play":
        name = _in_play(right, wrong, reason.kind)
    else:
        name = _in_drawing(decision)
    return Fault(name, reason.words)


def _in_drawing(decision: Decision) -> str:
    table = decision.view.table
    match decision.best[0], decision.played:
        case Call(), Pass():
            return "Missed a call"
        case _, Call():
            return "A poor call"
        case Take() as right, Take() as wrong:
            deeper = len(table.taken_by(wrong)) > len(table.taken_by(right))
            return "Dug too deep" if deeper else "Didn’t dig deep enough"
        case Take() as right, _:
            return "Missed a dig" if table.taken_by(right)[1:] else "Left a useful card"
        case _, Take() as wrong:
            return "Dug too deep" if table.taken_by(wrong)[1:] else "Took the wrong card"
    return "The wrong time to pass"


def _in_play(right: Case, wrong: Case, kind: str) -> str:
    best, played = right.turn.moves, wrong.turn.moves
    if isinstance(best[-1], Knock):
        return "Not the best knock" if isinstance(played[-1], Knock) else "Missed a knock"
    if isinstance(played[-1], Knock):
        return "Knocked too soon"
    if right.out != wrong.out:
        return "Missed going out" if right.out else "Went out too soon"
    if kind != "melded" and len(right.put_down) != len(wrong.put_down):
        held_back = len(right.put_down) > len(wrong.put_down)
        return "Held cards back" if held_back else "Put cards down too soon"
    if not isinstance(played[0], Discard):
        return "Not the best meld"
    return next((name for name, kinds in _DISCARDS.items() if kind in kinds), "The wrong discard")
