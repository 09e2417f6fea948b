"""The move to make next, and why. Importing this imports numpy.

Expert has many slight preferences that no fact explains, and they teach nothing. So of the moves
that the review would call as good as the best, a hint advises the one that is easiest to follow.
"""

from collections.abc import Iterator
from functools import lru_cache

from rummy.coach.alternatives import played_on
from rummy.coach.case import Case
from rummy.coach.explaining import explained
from rummy.coach.loss import NOISE, loss
from rummy.coach.phrasing import Hint
from rummy.coach.reasons.melds import is_harmless
from rummy.coach.tempting import ordinary_discards
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import turns
from rummy.players.turn import Turn
from rummy.rules.cards import ACE
from rummy.rules.moves import Discard, LayOff, Move, PutDown
from rummy.wording import reasons as why
from rummy.wording.phrases import Names

# Reasons that anyone can see in the cards. They are worth telling, however little they gain.
_LESSONS = (
    *(why.Twin, why.WeakPair, why.Hopes, why.Finishes, why.LaysOffLater, why.CanWait, why.Regroups),
    *(why.Gift, why.LetsOut, why.FeedsPile, why.Safer, why.KeepsShut, why.GuardsJoker, why.Joker),
    *(why.NeedsJoker, why.GoesRummy, why.OpensEarly, why.OpensLess, why.ScoresMore, why.FewerLoose),
    *(why.NeedsDiscard, why.FearsUndercut, why.WaitsForGin),
)
_RUNNERS_UP = 7  # of Expert's turns, that may be advised in place of the best


def hint(view: View, instead: Move | None = None, names: Names | None = None) -> Hint:
    """`instead` is a legal move that the player has in mind."""
    return explained(view, advised(view), instead, names)


@lru_cache(maxsize=8)
def advised(view: View) -> Turn:
    best = Case(view, turns(view)[0])
    if best.turn.exact or best.turn.safe or best.out or best.knock:
        return best.turn
    experts = explained(view, best.turn)
    hardest = _difficulty(best, experts)
    if not hardest and isinstance(experts.facts[0], _LESSONS):
        return best.turn
    hardest += isinstance(best.move, PutDown)  # a player expects the ordinary meld to go first
    found: dict[Turn, int] = {}
    for move in dict.fromkeys(_candidates(best)):
        turn = best.turn if move == best.move else played_on(view, move)
        if turn is best.turn:
            found[turn] = hardest
        elif not turn.lets_out and not loss(view, best.turn, turn):
            difficulty = _difficulty(Case(view, turn), explained(view, turn))
            # Slight losses add up over a hand, so only an easier hint gets the whole allowance.
            if difficulty < hardest or not loss(view, best.turn, turn, NOISE / 4):
                found[turn] = difficulty
        if found.get(turn) == 0:
            break
    easiest = min(found, key=found.__getitem__)
    # The analysis's own copy keeps a list of choices from showing one turn twice.
    return next((turn for turn in turns(view) if turn.moves == easiest.moves), easiest)


def _candidates(best: Case) -> Iterator[Move]:
    """The ordinary moves first, then Expert's, then its other discards."""
    usual = normal.choose(best.view)
    if not isinstance(best.move, Discard):
        yield from (usual, best.move)
        return
    yield from [usual] * (not isinstance(usual, Discard))
    yield from map(Discard, ordinary_discards(best, usual))
    yield from _harmless(best)
    yield from [t.moves[0] for t in turns(best.view) if len(t.moves) == 1][: 1 + _RUNNERS_UP]


def _harmless(best: Case) -> list[LayOff]:
    """A lay-off that is held back, though it opens nothing. No short reason explains that."""
    held = best.lay_offs if isinstance(best.move, Discard) else []
    spare = (m for m in held if len(best.loose_among(best.left - m.card)) <= len(best.loose))
    return [move for move in spare if is_harmless(best, move)][:1]


def _difficulty(case: Case, told: Hint) -> int:
    """How much there is to take in, beyond a move and one good reason."""
    weak = sum(map(_is_weak, told.facts))
    return told.caveats + len(_harmless(case)) + 2 * (len(told.facts) - 1 + weak)


def _is_weak(reason: why.Reason) -> bool:
    match reason:
        case why.Safer(cause=cause):
            return cause == "odds"
        case why.Sheds(cause=cause, saved=saved):
            return cause != "last_turn" and (cause != "both_idle" or saved < 3)
        case why.Pairs(draws=draws, thrown=thrown):
            return len(draws.distinct) < 2 or thrown is None
        case why.CanWait(seat=seat):
            return seat is not None
        case why.WorthMore(keep, points, instead):
            return points < instead + 5 or keep.rank == ACE
    return isinstance(reason, why.Alike | why.Judgement | why.Hides)
