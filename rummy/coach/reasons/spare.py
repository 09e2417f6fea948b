"""Why a card can be spared, whatever else might be thrown."""

from typing import Literal

from rummy.coach.case import FEW_CARDS, Case
from rummy.coach.surprise import is_gift
from rummy.rules.cards import PACK, Card, Cards, together
from rummy.wording import reasons as why

_FEW_POINTS, _HIGH_PAIR = 4, 16  # points


def unwanted(ours: Case, card: Card) -> why.Reason | None:
    """The reason for a discard so obvious that it needs no comparison. Otherwise None."""
    loose = ours.loose_before
    if not any(other in loose for other in ours.allowed):
        return why.Unwanted("spare") if not ours.loose - loose and not card.is_joker else None
    if card not in loose:
        return None
    if len(loose) == 1:
        return why.Unwanted("only_loose")
    if len(loose) == 2 and ours.partners(card, loose) and ours.deadwood < ours.points[card]:
        return why.Unwanted("only_pair")
    idle = [other for other in loose if not ours.partners(other, loose)]
    if card not in idle or any(ours.points[other] > ours.points[card] for other in idle):
        return None
    kind: Literal["idle", "only_idle"] = "idle" if idle[1:] or ours.throws_highest else "only_idle"
    return why.Unwanted("no_loose" if ours.partners(card, ours.view.cards) else kind)


def least_hopeful(ours: Case, card: Card) -> why.Reason | None:
    """Why this card is the one to throw even though it has a partner."""
    return needless(ours, card) or weak_pair(ours, card) or _costly_pair(ours, card)


def weak_pair(ours: Case, card: Card) -> why.WeakPair | None:
    """Holds if the discard has partners, but at most one card is left that would meld them."""
    hand, loose = ours.left + card, ours.loose_among(ours.left + card)
    partners = ours.partners(card, loose)
    if card not in loose or not partners or hand.jokers or ours.pairs(card, hand):
        return None
    pairs = [pair for pair in ours.pairs(card, Cards.of(PACK)) if pair & (hand + ours.in_reach)]
    needed = Cards.of({*together(pairs)}) - hand
    draws = needed & ours.live
    at_hand = needed & (ours.in_reach + ours.returning)
    if at_hand or not needed or draws.distinct[1:]:
        return None
    if len(loose) == 2:  # that says nothing of which of the two to throw
        return None
    points = ours.points[card]
    # If a higher card is just as hopeless, the reason lies elsewhere.
    dearer = (c for c in ours.loose.distinct if ours.points[c] > points and c not in partners)
    as_weak = (c for c in dearer if len(ours.hopes(c).distinct) <= len(draws.distinct))
    hopeless = [*ours.idle, *as_weak, *(() if draws else partners)]
    if any(ours.points[c] > points for c in hopeless) or ours.bridges(card) & ours.live:
        return None
    idle = [other for other in ours.idle if other not in partners]
    thin = points * (bool(idle) and points > _FEW_POINTS)
    return why.WeakPair(Cards.of(partners), needed - draws, draws, thin, ours.live.jokers > 0)


def needless(ours: Case, card: Card) -> why.Needless | None:
    """Holds if each draw that would meld this card makes a meld of other loose cards anyway."""
    spare = card in ours.loose_among(ours.left + card) and not ours.must_open
    if not spare or ours.left.jokers or not ours.draws_again:
        return None
    pairs = ours.pairs(card, ours.loose + ours.live.real)
    draws = together(pair - ours.loose for pair in pairs if len(pair - ours.loose) == 1).distinct
    mates = ours.pairs(draws[0], ours.loose) if len(draws) == 1 else []
    return why.Needless(draws[0], mates[0]) if mates else None


def _costly_pair(ours: Case, card: Card) -> why.CostlyPair | None:
    """Holds in Gin, if the discard is from a pair of high cards and no loose card counts more."""
    partners = ours.live_partners(card, ours.loose)
    if not ours.after.knock_limit or len(partners) != 1 or not ours.throws_highest:
        return None
    mate = partners.distinct[0]
    pairs = (pair for pair in ours.pairs(card, ours.live + mate) if mate in pair)
    draws, points = together(pair - mate for pair in pairs), ours.points[card] + ours.points[mate]
    high = points >= _HIGH_PAIR and len(ours.partners(card, ours.left)) == 1
    return why.CostlyPair(points, draws) if high and draws and ours.idle else None


def bait(ours: Case, card: Card) -> why.Bait | None:
    """Holds if the discard can be dug out again, to make a meld."""
    if not ours.rules.variant.spread_pile or not ours.draws_again or ours.fewest < FEW_CARDS:
        return None
    if is_gift(ours, card):  # they would dig first
        return None
    hand = ours.loose
    pairs = ours.pairs(card, hand) or ours.pairs(card, hand + ours.in_reach.real)
    return next((why.Bait(pair & hand, pair - hand) for pair in pairs if pair & hand), None)
