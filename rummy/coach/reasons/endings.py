"""Why to end the hand, or play on. These reasons come before all others."""

from functools import partial

from rummy.coach.case import Case
from rummy.coach.reasons.melds import scores_more
from rummy.rules.cards import Card, Cards, together
from rummy.rules.deadwood import count, least_deadwood
from rummy.rules.moves import Pass
from rummy.wording import reasons as why

_HOPELESS = 0.01  # the chance of winning the game
_RISKY, _UNDERCUT_TO_FEAR, _SOME_RISK = 0.3, 0.2, 0.07  # chances of an undercut
_DEAREST = 10  # points, for a card
_EARLY, _LATE = 10, 12  # turns, of both players


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    if ours.blind and ours.turn.safe:
        return why.OutAnyway()
    if ours.out and theirs.out:
        return scores_more(ours, theirs)
    if ours.knock and theirs.knock:
        shown, instead = _shown(ours), _shown(theirs)
        return why.LessDeadwood(shown, instead) if shown < instead else None
    if ours.out or ours.knock:
        return ending(ours)
    if theirs.out:
        return why.OutLoses() if theirs.turn.wins < min(_HOPELESS, ours.turn.wins) else None
    if theirs.knock and not ours.blind:
        return _waiting(ours, theirs)
    if ours.blind and (tempting := _could_knock(ours, theirs)):
        return tempting
    passes = isinstance(ours.move, Pass) and ours.view.table.phase == "draw"
    return why.PassEnds() if passes else None


def ending(ours: Case) -> why.Reason:
    """The reason for a turn that goes out or knocks."""
    turn, undercut = ours.turn, ours.turn.undercut or 0
    if not ours.knock:
        at_once = len(turn.moves) == 1
        return why.GoesOut("won" if turn.wins == 1 else "open" if turn.wins else "lost", at_once)
    if ours.taken:
        return why.LeadsToKnock(_shown(ours))
    if not (deadwood := _shown(ours)):
        return why.HasGin()
    knocks = partial(why.Knocks, deadwood, undercut, early=ours.view.table.turns < _EARLY)
    if ours.last_turn:
        return knocks("last_turn")
    return knocks("risky" if undercut > _RISKY and ours.draws_again else "usual")


def _waiting(ours: Case, theirs: Case) -> why.Reason | None:
    undercut, gin = theirs.turn.undercut or 0, gin_cards(ours)
    if gin and (undercut < (_UNDERCUT_TO_FEAR if gin.distinct[1:] else _SOME_RISK) or len(gin) > 2):
        return why.WaitsForGin(gin)
    if undercut < _SOME_RISK:
        return None
    rules, theirs_now = ours.rules, ours.view.standings.totals[ours.next]
    loses = not rules.hollywood and theirs_now + rules.undercut_bonus >= rules.target
    return why.FearsUndercut(_shown(theirs), undercut, ours.view.table.turns >= _LATE, loses, gin)


def _could_knock(ours: Case, theirs: Case) -> why.CouldKnock | None:
    if not ours.rules.variant.knocking or not theirs.taken:
        return None
    hand, now, gin = ours.left + theirs.taken, least_deadwood(ours.left), gin_cards(ours)
    least = min(least_deadwood(hand - card) for card in ours.left)
    new = now > ours.after.knock_limit or (gin and least < now)
    knocks = new and 0 < least <= ours.after.knock_limit
    return why.CouldKnock(theirs.taken.distinct[0], least, gin) if knocks else None


def _shown(case: Case) -> int:
    melds = case.knock.melds if case.knock else ()
    return count(case.left - together(melds)) if melds else least_deadwood(case.left)


def gin_cards(case: Case) -> Cards:
    def gives_gin(card: Card) -> bool:
        cards = case.left + card
        near = least_deadwood(cards) <= _DEAREST
        return near and any(not least_deadwood(cards - other) for other in case.left)

    return Cards.of(filter(gives_gin, case.live if case.draws_again else ()))
