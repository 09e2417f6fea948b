"""Why to knock, or wait."""

from rummy.coach.case import Case
from rummy.coach.odds import how_often, percent
from rummy.coach.reasons.contrast import MOST_NAMED, Contrast, Reason, either
from rummy.rules.cards import NO_CARDS, Card, Cards, together
from rummy.rules.deadwood import count, least_deadwood
from rummy.rules.moves import Discard, Take
from rummy.wording.phrases import counted

_ALL_BUT_WON = 0.9
_UNDERCUT_TO_FEAR = 0.12
_LOW_DEADWOOD = 5


def _shown(case: Case) -> int:
    melds = case.knock.melds if case.knock else ()
    return count(case.left - together(melds)) if melds else least_deadwood(case.left)


def _gin_cards(both: Contrast, left: Cards) -> Cards:
    def gives_gin(card: Card) -> bool:
        cards = left + card
        return least_deadwood(cards) <= 10 and any(not least_deadwood(cards - c) for c in left)

    return Cards.of(filter(gives_gin, both.tracked.live)) if both.draws_again else NO_CARDS


def knocking(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if not ours.knock:
        return None
    deadwood, turn = _shown(ours), ours.turn
    if theirs.knock and theirs.turn.moves != turn.moves:
        words = f"That shows {deadwood} deadwood instead of {_shown(theirs)}."
        return Reason("less_deadwood", words) if deadwood < _shown(theirs) else None
    taking = isinstance(ours.move, Take)
    if not deadwood:
        words = "That gives you gin," if taking else "You have gin,"
        return Reason("gin", f"{words} which earns a bonus and can’t be undercut.")
    if taking:
        return Reason("can_knock", f"You can then knock with {deadwood} deadwood.")
    stands = 1 - (turn.undercut or 0)
    odds = f"With {deadwood} deadwood a knock wins {how_often(stands)}"
    if not both.draws_left:
        words = "If you don’t knock, no one scores."
        return Reason("last_knock", f"{words} {odds}." if stands >= 0.5 else words)
    if stands < 0.5:
        return None
    if turn.wins >= _ALL_BUT_WON and turn.wins > theirs.turn.wins:
        needed = both.rules.target - both.view.standings.totals[both.view.seat]
        if 0 < needed <= turn.points and not both.rules.hollywood:
            words = f"You need only {counted(needed, 'point')} to win the game. {odds}."
            return Reason("knock_wins", words)
        if both.gap < 0 and percent(turn.wins) != percent(theirs.turn.wins):
            return None  # the score is the reason
    gin = _gin_cards(both, theirs.left)
    if turn.points >= 1:
        odds = f"{odds}, and is worth about {counted(round(turn.points), 'point')}"
    if len(gin) > 2 or not both.draws_again:
        return Reason("knocks", f"{odds}. Waiting gives {both.name(both.next)} time to catch up.")
    if gin:
        return Reason("knocks", f"{odds}. Only {either(gin)} would give you gin.")
    return Reason("knocks", f"{odds}. No one draw would give you gin.")


def waiting(both: Contrast) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if not theirs.knock or ours.knock or not isinstance(ours.turn.moves[-1], Discard):
        return None
    undercut, gin = theirs.turn.undercut or 0, _gin_cards(both, ours.left)
    risk = f"With {_shown(theirs)} deadwood a knock is undercut {how_often(undercut)}."
    if not both.draws_left:
        safe = "A discard ends the hand with no score."
        return Reason("draws_hand", f"{risk} {safe}") if undercut else None
    feared = risk if undercut >= _UNDERCUT_TO_FEAR else ""
    if len(gin) > MOST_NAMED:
        words = f"Any of {len(gin)} unseen cards would give you gin, and its bonus."
        return Reason("for_gin", f"{words} {feared}".strip())
    if gin:
        words = f"Drawing {either(gin)} would give you gin, and its bonus."
        return Reason("for_gin", f"{words} {feared}".strip())
    if least_deadwood(ours.left) <= _LOW_DEADWOOD and both.draws_again:
        words = f"If {both.name(both.next)} knocks, your low deadwood may win you an undercut."
        return Reason("undercut", f"{feared} {words}".strip())
    return Reason("undercut", risk) if undercut >= _UNDERCUT_TO_FEAR / 2 else None
