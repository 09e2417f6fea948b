"""Why to end the hand, or play on. Where one of these speaks, nothing else matters as much."""

from rummy.coach.odds import percent
from rummy.coach.reasons import knocks
from rummy.coach.reasons.contrast import Contrast, Reason
from rummy.rules.five_hundred import way_down
from rummy.rules.moves import LayOff, Meld, Pass, cards_played
from rummy.wording.phrases import chip, counted


def reason(both: Contrast) -> Reason | None:
    kinds = (_goes_out, _is_owed, _stays_in, knocks.knocking, knocks.waiting, _ends_hand)
    return next(filter(None, (kind(both) for kind in kinds)), None)


def _goes_out(both: Contrast) -> Reason | None:
    ours = both.ours
    if not ours.out:
        return None
    if both.theirs.out and both.theirs.turn.moves != ours.turn.moves:
        if both.rules.variant.table_scores and (more := ours.scored - both.theirs.scored) > 0:
            words = f"You go out either way, but this way scores {counted(more, 'more point')}."
            return Reason("out_for_more", words)
        return Reason("goes_out", "You go out either way.")
    words = "That takes you out." if len(ours.turn.moves) == 1 else "You can go out in this turn."
    if ours.turn.wins == 1 and ours.turn.exact:
        return Reason("goes_out", f"{words} It wins you the game.")
    if ours.turn.wins > 0.99:
        return Reason("goes_out", f"{words} It should win you the game.")
    return Reason("goes_out", words)


def _is_owed(both: Contrast) -> Reason | None:
    owed, move = both.table.owed, both.ours.move
    if owed is None or not isinstance(move, Meld | LayOff):
        return None
    if both.theirs.turn.moves != both.ours.turn.moves:
        return None
    if owed in cards_played(move):
        return Reason(
            "owed", f"You took {chip(owed)} from the pile, so you must play it in this turn."
        )
    if move in way_down(both.table, both.view.cards, owed):
        return Reason("owed", f"That makes a place for {chip(owed)}, which you must play.")
    return None


def _stays_in(both: Contrast) -> Reason | None:
    ours, theirs = both.ours.turn, both.theirs.turn
    if not both.theirs.out or both.ours.out:
        return None
    if theirs.wins == 0 < ours.wins and theirs.exact:
        return Reason("out_loses", "Going out now would lose you the game.")
    if theirs.wins < 0.01 < ours.wins:
        return Reason("out_loses", "Going out now would all but surely lose you the game.")
    return for_the_game(both)


def _ends_hand(both: Contrast) -> Reason | None:
    if both.table.phase != "draw" or not isinstance(both.ours.move, Pass) or both.gap < 0:
        return None
    return Reason("ends_hand", "Passing ends the hand, before anyone else can put more down.")


def worked_out(both: Contrast) -> Reason | None:
    ours, theirs = both.ours.turn, both.theirs.turn
    if not (ours.exact and theirs.exact) or both.tracked.unseen or both.seats > 2:
        return None
    if both.close or (more := round(both.gap)) < 1:
        return None
    words = f"With every card known, this works out {counted(more, 'point')} better by the end."
    return Reason("worked_out", words)


def for_the_game(both: Contrast) -> Reason | None:
    ours, theirs = percent(both.ours.turn.wins), percent(both.theirs.turn.wins)
    if both.ours.turn.wins <= both.theirs.turn.wins:
        return None
    if ours == theirs:
        return Reason("score", "At this score it is a little better for winning the game.")
    words = f"At this score it makes your chance of winning the game {ours}, instead of {theirs}."
    return Reason("score", words)
