"""Why to leave the pile alone. The first reason that holds is the one given."""

from rummy.coach.odds import how_often
from rummy.coach.reasons.contrast import FEW_CARDS, MOST_NAMED, Contrast, Reason, either
from rummy.coach.reasons.takes import RISKY
from rummy.rules.cards import Card
from rummy.rules.moves import Draw, Take
from rummy.wording.phrases import chip, chips, counted


def reason(both: Contrast) -> Reason | None:
    if not isinstance(take := both.theirs.move, Take):
        return None
    kinds = (_no_use, _can_wait, _loads_up, _steals, _spends_joker, _forces, _small_gain)
    return next(filter(None, (kind(both, take.card) for kind in kinds)), None)


def forced(both: Contrast) -> Reason:
    if not both.table.pile:
        return Reason("forced", "The pile is empty.")
    if both.rules.variant.spread_pile:
        return Reason("forced", "Nothing in the pile can be melded or laid off.")
    return Reason("forced", "You both passed the upcard, so there is no choice.")


def _fresh(both: Contrast) -> str:
    """What the stock may bring."""
    ours = both.ours
    if not isinstance(ours.move, Draw):
        return "Passing keeps your chance of a better card." if both.table.phase == "offer" else ""
    if not both.table.stock:
        return ""
    finishers = ours.finishers(both.tracked.live)
    if finishers and len(finishers.distinct) <= MOST_NAMED:
        return f"Drawing {either(finishers)} would take you out."
    if finishers:
        return f"Any of {len(finishers)} unseen cards would take you out."
    if len(ours.outs.distinct) > MOST_NAMED:
        return f"Any of {len(ours.outs)} unseen cards would make or add to a meld."
    return (
        f"Drawing {either(ours.outs)} would make or add to a meld."
        if ours.outs
        else "A fresh card may do better."
    )


def _with_fresh(both: Contrast, kind: str, words: str) -> Reason:
    return Reason(kind, f"{words} {_fresh(both)}".strip())


def _no_use(both: Contrast, card: Card) -> Reason | None:
    ours, theirs, it = both.ours, both.theirs, chip(card)
    if not ours.blind or card.is_joker or len(theirs.taken) > 1:
        return None
    if ours.pairs(card, ours.left) or ours.fitted_by(card):
        return None
    if card in ours.left:
        return _with_fresh(both, "no_use", f"You already hold {it}, and twins can’t share a meld.")
    takes = [move for move in both.view.legal_moves() if isinstance(move, Take)]
    if both.rules.variant.spread_pile and len(both.table.pile) > 1 == len(takes):
        return _with_fresh(both, "no_use", "Nothing in the pile can be melded or laid off.")
    if partners := [other for other in ours.partners(card) if other in ours.loose]:
        words = f"{it} goes with your {chip(partners[0])}, but makes no meld."
        return _with_fresh(both, "no_use", words)
    return _with_fresh(both, "no_use", f"{it} makes no meld with your cards.")


def _can_wait(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    if not both.rules.variant.spread_pile or card in ours.taken or not both.draws_again:
        return None
    if not (pairs := ours.pairs(card, ours.left)) or card.is_joker:
        return None
    words = (
        f"You hold {chips(pairs[0])}, so you can dig for {chip(card)} later, "
        "and get more cards with it."
    )
    return _loads_up(both, card) or Reason("can_wait", words)


def _loads_up(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    more = theirs.deadwood - ours.deadwood
    if len(theirs.taken) <= max(1, len(ours.taken)) or more < 5:
        return None
    words = (
        f"Digging down to {chip(card)} would leave you {theirs.deadwood} points in loose cards, "
        f"instead of {ours.deadwood}."
    )
    if both.fewest <= FEW_CARDS:
        words += f" {both.name(both.nearest, True)} is down to {counted(both.fewest, 'card')}."
    return Reason("loads_up", words)


def _gains_no_card(both: Contrast, card: Card) -> bool:
    ours = both.ours
    single = ours.blind and len(both.theirs.taken) == 1
    return single and len(ours.loose_among(ours.left + card)) > len(ours.loose)


def _steals(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    pairs = ours.pairs(card, ours.left.real)
    if not pairs or not _gains_no_card(both, card) or not (used := pairs[0] - ours.loose):
        return None
    words = f"To meld {chip(card)} you would need {chips(used)}, which you can already meld."
    return _with_fresh(both, "steals", words)


def _spends_joker(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    if not ours.blind or len(both.theirs.taken) > 1 or card.is_joker or ours.fitted_by(card):
        return None
    if ours.pairs(card, ours.left.real):
        return None
    return _with_fresh(both, "spends_joker", f"{chip(card)} makes no meld without a joker.")


def _forces(both: Contrast, card: Card) -> Reason | None:
    ours, thrown, risk = both.ours, both.theirs.thrown, both.their_risk
    if thrown is None or not ours.blind:
        return None
    start = f"After taking {chip(card)} your best discard would be {chip(thrown)}"
    if both.draws_again and (hopes := ours.hopes(thrown)):
        return Reason("forces", f"{start}, which is waiting for {either(hopes)}.")
    if risk < RISKY:
        return None
    return Reason("forces", f"{start}, which {both.name(both.next)} could use {how_often(risk)}.")


def _small_gain(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if not isinstance(ours.move, Draw) or len(theirs.taken) > 1 or not ours.outs:
        return None
    if len(theirs.melded) != len(ours.melded) + 1:
        return None
    return _with_fresh(both, "small_gain", f"{chip(card)} would meld only one more card.")
