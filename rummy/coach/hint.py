"""Expert's next move, and the reasons to give for it. Importing this imports numpy."""

from msgspec.structs import replace

from rummy.coach.alternatives import (
    beginning,
    held_back,
    other_discard,
    other_draw,
    other_meld,
    tempting_discard,
)
from rummy.coach.case import FEW_CARDS, Case
from rummy.coach.loss import loss
from rummy.coach.phrasing import Hint, discarding, holding, in_words
from rummy.coach.reasons import discards, endings, melds, pile
from rummy.coach.reasons.compare import compare, fact, on_balance
from rummy.game.view import View
from rummy.players import normal
from rummy.players.analysis import appraise, turns
from rummy.players.turn import Turn
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Knock, Meld, Move, PutDown, cards_played
from rummy.wording import reasons as why
from rummy.wording.moves import advice, holding_back
from rummy.wording.phrases import Names


def hint(view: View, instead: Move | None = None, names: Names | None = None) -> Hint:
    """`instead` is a legal move that the player has in mind."""
    ours, own = Case(view, turns(view)[0]), in_mind(view, instead)
    mine = Case(view, own) if own and own != ours.turn else None
    if not isinstance(first := ours.move, Discard) or ours.out:
        if not mine and (partly := _putting_down_part(ours, names)):
            return partly
        reason = _against(ours, mine) if mine else _for(ours)
        return Hint(first, advice(first, view.table), in_words(reason, view, names), (reason,))
    if not mine and (forced := melds.keeping_a_discard(ours)):
        return discarding(ours, first, forced, names)
    kept = Case(view, held) if (held := held_back(ours)) else None
    if mine and not isinstance(mine.move, Discard):
        kept, mine = mine, None
    reason = _against(ours, mine) if mine else _for_discard(ours, first.card)
    if not kept:
        return discarding(ours, first, reason, names)
    usual = not mine and getattr(normal.turn(view)[-1], "card", None) == first.card
    return holding(ours, first, reason, usual, kept, _for_holding(ours, kept), names)


def in_mind(view: View, move: Move | None) -> Turn | None:
    if move is None:
        return None
    best = turns(view)[0]
    # The player may have picked the second of two melds, or the card to knock with.
    last = best.moves[-1]
    knocks = isinstance(move, Discard) and isinstance(last, Knock) and last.card == move.card
    comes_later = knocks or (move in best.moves and not isinstance(move, Discard))
    return best if move == best.moves[0] or comes_later else beginning(view, move)


def _against(ours: Case, mine: Case) -> why.Reason:
    """Why the advice beats the player's own choice, or that the two are as good as each other."""
    alike = not loss(ours.view, ours.turn, mine.turn)
    return (None if alike else fact(ours, mine)) or on_balance(ours, mine)


def _for(ours: Case) -> why.Reason:
    """The reason for any first move other than a discard after which the hand goes on."""
    view = ours.view
    if ours.out or ours.knock:
        return endings.ending(ours)
    if isinstance(ours.move, PutDown):
        rival = None if melds.opens(ours) else other_meld(ours)
        at_its_best = rival and Case(view, beginning(view, rival.moves[0]))
        found = melds.of_two_melds(ours, at_its_best) if at_its_best else None
        telling = isinstance(found, why.ScoresMore | why.FewerLoose | why.LeavesMore)
        return (found if telling else None) or melds.putting_down(ours, ours.move)
    other = other_draw(view)
    return compare(view, ours.turn, other) if other else pile.forced(ours)


def _putting_down_part(ours: Case, names: Names | None) -> Hint | None:
    """The hint if the advice puts some cards down but holds back Normal's meld. Otherwise None."""
    if not isinstance(ours.move, PutDown) or ours.out:
        return None
    view, usual = ours.view, normal.turn(ours.view)[0]
    if not isinstance(usual, Meld) or not ours.left.includes(cards_played(usual)):
        return None
    both = Case(view, replace(ours.turn, moves=(*ours.puts, usual)))
    if not (waiting := melds.holding(ours, both)):
        return None
    wait = holding_back([usual], False, ours.after)
    because = f"{wait}. {in_words(waiting, view, names)}"
    return Hint(ours.move, advice(ours.move, view.table), because, (waiting,))


def _for_discard(ours: Case, card: Card) -> why.Reason:
    """Why this discard beats the one that a player would expect, or else the next most tempting."""
    view, loose = ours.view, ours.loose_among(ours.view.cards)
    if (tempting := tempting_discard(ours)) is not None:
        found = compare(view, ours.turn, appraise(view, Discard(tempting)))
        vague = isinstance(found, why.Alike | why.Judgement | why.Hopes | why.Room | why.MoreOuts)
        vague |= isinstance(found, why.ShedsInTime) and found.keep is not None
        return (discards.least_hopeful(ours, card) if vague else None) or found
    if plain := discards.plainly(ours, card):
        return plain
    if card in loose and ours.throws_highest and ours.fewest < FEW_CARDS:
        equals = (c for c in ours.allowed if c in ours.loose and c != card)
        equal = next((c for c in equals if ours.points[c] == ours.points[card]), None)
        if equal is not None:
            return compare(view, ours.turn, appraise(view, Discard(equal)))
        return why.ShedsInTime(None, ours.nearest, ours.fewest)
    if of_itself := discards.least_hopeful(ours, card):
        return of_itself
    if not (other := other_discard(ours)):
        return why.OnlyMove()
    found = compare(view, ours.turn, other)
    highest = card in loose and all(ours.points[c] < ours.points[card] for c in loose - card)
    return why.Unwanted("any") if highest and isinstance(found, why.Judgement) else found


def _for_holding(ours: Case, kept: Case) -> why.Reason:
    reason = endings.reason if kept.out or kept.knock else melds.holding
    return reason(ours, kept) or on_balance(ours, kept)
