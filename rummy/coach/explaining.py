"""The reasons to give for a turn, as a hint. Importing this imports numpy."""

from msgspec.structs import replace

from rummy.coach.alternatives import beginning, held_back, other_draw, other_meld
from rummy.coach.case import MANY_POINTS, Case
from rummy.coach.loss import loss
from rummy.coach.phrasing import Hint, discarding, holding, in_words, playing
from rummy.coach.reasons import endings, melds, pile, throwing
from rummy.coach.reasons.compare import compare, fact, on_balance
from rummy.coach.tempting import idle_discard
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import turns
from rummy.players.turn import Turn
from rummy.rules.cards import JOKER
from rummy.rules.moves import Discard, Knock, Meld, Move, PutDown, cards_played
from rummy.wording import reasons as why
from rummy.wording.moves import advice
from rummy.wording.phrases import Names
from rummy.wording.surprises import holding_back, holding_cards


def explained(
    view: View, turn: Turn, instead: Move | None = None, names: Names | None = None
) -> Hint:
    """`instead` is a legal move that the player has in mind."""
    ours = Case(view, turn)
    own = in_mind(view, ours.turn, instead)
    mine = Case(view, own) if own and own != ours.turn else None
    if not isinstance(first := ours.move, Discard) or ours.out:
        if not mine and (partly := _putting_down_part(ours, names)):
            return partly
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


def _putting_down_part(ours: Case, names: Names | None) -> Hint | None:
    """The hint if the advice puts some cards down, but not Normal's first meld. Otherwise None."""
    view = ours.view
    if not isinstance(ours.move, PutDown) or ours.out or view.rules.melds_per_turn == "one":
        return None
    if melds.is_harmless(ours, ours.move):
        return None  # it is right whatever is held, and the next hint tells of that
    usual = normal.choose(view)
    if usual == ours.move or not isinstance(usual, Meld) or JOKER in view.table.debts:
        return None
    cards, first = cards_played(usual), cards_played(ours.move)
    more = len((ours.left - ours.loose - cards).real) > 2
    if ours.left.includes(cards):
        both, wait = (*ours.puts, usual), holding_back([usual], more, ours.after)
    elif cards.includes(first) and cards != first and ours.left.includes(cards - first):
        both, wait = (usual,), holding_cards(list(cards - first))
    else:
        return None
    if not (waiting := melds.holding(ours, Case(view, replace(ours.turn, moves=both)))):
        return None
    because = f"{wait}. {in_words(waiting, view, names)}"
    # To put one meld down and hold another is as hard to follow as a gamble.
    return Hint(ours.move, advice(ours.move, view.table), because, (waiting,), caveats=2)
