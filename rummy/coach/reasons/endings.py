"""Why to end the hand, or play on. These reasons come before all others."""

from rummy.coach.case import Case
from rummy.rules.cards import Card, Cards, together
from rummy.rules.deadwood import count, least_deadwood
from rummy.rules.moves import Pass
from rummy.wording import reasons as why

_SURE = 0.99  # of winning or losing the game
_ALL_BUT_WON = 0.9
_UNDERCUT_TO_FEAR, _SOME_RISK = 0.2, 0.07
_LOW_DEADWOOD, _DEAREST = 5, 10
_LATE = 12  # turns, of both players


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    if ours.out and theirs.out:
        return why.ScoresMore(more) if (more := ours.scored - theirs.scored) > 0 else None
    if ours.knock and theirs.knock:
        shown, instead = _shown(ours), _shown(theirs)
        return why.LessDeadwood(shown, instead) if shown < instead else None
    if ours.out or ours.knock:
        return ending(ours)
    if theirs.out:
        return why.OutLoses() if theirs.turn.wins < min(1 - _SURE, ours.turn.wins) else None
    if theirs.knock and not ours.blind:
        return _waiting(ours, theirs)
    passes = isinstance(ours.move, Pass) and ours.view.table.phase == "draw"
    return why.PassEnds() if passes else None


def ending(ours: Case) -> why.Reason:
    """The reason for a turn that goes out or knocks."""
    turn = ours.turn
    if not ours.knock:
        if turn.wins > _SURE:
            return why.GoesOut("won", len(turn.moves) == 1)
        return why.GoesOut("open" if turn.wins else "lost", len(turn.moves) == 1)
    if ours.taken:
        return why.LeadsToKnock(_shown(ours))
    if not (deadwood := _shown(ours)):
        return why.HasGin()
    undercut = turn.undercut or 0
    needed = ours.rules.target - ours.view.standings.totals[ours.view.seat]
    if not ours.draws_again:
        return why.Knocks(deadwood, undercut, "last_turn" if ours.last_turn else "usual")
    if turn.wins >= _ALL_BUT_WON and needed <= turn.points and not ours.rules.hollywood:
        return why.Knocks(deadwood, undercut, "wins_game")
    return why.Knocks(deadwood, undercut, "usual" if _gin_cards(ours) else "no_gin")


def _waiting(ours: Case, theirs: Case) -> why.Reason | None:
    undercut, gin = theirs.turn.undercut or 0, _gin_cards(ours)
    if gin and (undercut < _UNDERCUT_TO_FEAR or len(gin) > 2):
        return why.WaitsForGin(gin)
    low = (deadwood := least_deadwood(ours.left)) <= _LOW_DEADWOOD and ours.draws_again
    if undercut < _UNDERCUT_TO_FEAR and low:
        return why.MayUndercut(deadwood, ours.next)
    late = ours.view.table.turns >= _LATE
    return why.FearsUndercut(_shown(theirs), undercut, late) if undercut >= _SOME_RISK else None


def _shown(case: Case) -> int:
    melds = case.knock.melds if case.knock else ()
    return count(case.left - together(melds)) if melds else least_deadwood(case.left)


def _gin_cards(case: Case) -> Cards:
    def gives_gin(card: Card) -> bool:
        cards = case.left + card
        near = least_deadwood(cards) <= _DEAREST
        return near and any(not least_deadwood(cards - other) for other in case.left)

    return Cards.of(filter(gives_gin, case.live if case.draws_again else ()))
