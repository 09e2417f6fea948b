"""What a player would not expect of a discard. A hint never passes over it."""

from rummy.coach.case import FEW_CARDS, Case
from rummy.players.risk import risk
from rummy.rules.cards import Card, Cards
from rummy.wording import reasons as why
from rummy.wording.moves import Surprise

_CLEARLY_RISKIER = 0.1


def surprise(ours: Case, card: Card, reason: why.Reason) -> Surprise | None:
    """The most surprising thing, unless the reason has owned up to it."""
    loose = ours.loose_among(ours.view.cards)
    if card not in loose and not isinstance(reason, why.Surplus):
        return _of_a_melded_card(ours, card, loose) if loose or ours.loose else None
    danger = _wanted(ours, card)
    if danger and danger.though != "took":
        return danger
    if card in ours.left:  # a twin stays
        return None
    partners = _partners_left(ours, card, loose, reason)
    low = Surprise("low") if _keeps_points(ours, card) else None
    if low and ours.rules.variant.knocking and (not partners or isinstance(reason, why.WeakPair)):
        return low
    return Surprise("partners", partners) if partners else danger or low


def _keeps_points(ours: Case, card: Card) -> bool:
    if ours.rules.variant.knocking:  # every point of deadwood matters
        return any(ours.points[other] > ours.points[card] + 1 for other in ours.loose)
    # With a rival nearly out, a warning tells of the points.
    lone = (other for other in ours.loose if not ours.partners(other, ours.view.cards))
    return ours.fewest >= FEW_CARDS and any(ours.much_higher(other, card) for other in lone)


def _wanted(ours: Case, card: Card) -> Surprise | None:
    """A visible sign that the next player wants the discard, if another card could be thrown."""
    known = ours.known[ours.next]
    if not ours.loose or ours.last_turn:
        return None
    if ours.turn.lets_out:
        return Surprise("lets_out")
    if ours.risk == 1 or ours.pairs(card, (known + ours.in_reach).real):
        return Surprise("gift")
    taken = ours.live_partners(card, ours.chosen)
    if taken and any(risk(ours.view, c) + _CLEARLY_RISKIER < ours.risk for c in ours.loose):
        return Surprise("took", Cards.of(taken.distinct[:1]))
    return None


def _of_a_melded_card(ours: Case, card: Card, loose: Cards) -> Surprise:
    if card.is_joker:
        return Surprise("joker")
    if not (pairs := ours.pairs(card, ours.view.cards - loose)):
        return Surprise("lays_off")
    return Surprise("with_joker" if pairs[0].jokers else "melded")


def _partners_left(ours: Case, card: Card, loose: Cards, reason: why.Reason) -> Cards:
    """The partners that the card leaves, unless the reason makes that plain already."""
    # A loose card may still make a meld, with cards that another meld needs.
    if (trios := ours.pairs(card, ours.left.real)) and not isinstance(reason, why.Surplus):
        return trios[0]
    told = isinstance(reason, why.Unwanted) or len(loose) == 2 or ours.too_few_to_meld
    live = not told and ours.live_partners(card, loose)
    return Cards.of(ours.partners(card, loose) if live else ())
