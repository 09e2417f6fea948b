"""What a player would not expect of a turn: its discard, or a gamble. A hint owns up to it."""

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.players.risk import risk
from rummy.rules.cards import NO_CARDS, Card, Cards, together
from rummy.rules.moves import cards_played
from rummy.rules.points import hand_points
from rummy.wording import reasons as why
from rummy.wording import surprises
from rummy.wording.surprises import Surprise

ROOMY = 7  # a rival with this many cards is not about to go out
_HIGH_STAKE = 40  # points that deserve a warning even before a rival is nearly out
_CAUTIOUS = why.Alike | why.LetsOut | why.Judgement | why.ShedsInTime
_CLEARLY_RISKIER = 0.1


def surprise(ours: Case, card: Card, reason: why.Reason) -> Surprise | None:
    """The most surprising thing, unless the reason has owned up to it."""
    loose = ours.loose_before
    needed = _needed_elsewhere(ours, card, loose)
    if card not in loose and not needed:
        return _of_a_melded_card(ours, card, loose) if loose or ours.loose else None
    danger = _wanted(ours, card)
    if danger and danger.though != "took":
        return danger
    low = Surprise("low") if _keeps_points(ours, card) else None
    if ours.throws_twin:
        return low
    if needed and not isinstance(reason, why.Bait):
        return Surprise("needed", needed)
    partners = _partners_left(ours, card, loose, reason)
    minor = ours.rules.variant.knocking and ours.points[card] < MANY_POINTS
    if low and (minor or isinstance(reason, why.WeakPair | why.Hopes | why.Needless)):
        return low
    return Surprise("partners", partners) if partners else danger or low


def _needed_elsewhere(ours: Case, card: Card, loose: Cards) -> Cards:
    """A card that the discard would meld with, if as many cards are in melds without it."""
    if not ours.loose or len(ours.loose) >= len(loose):
        return NO_CARDS
    mates = together(ours.pairs(card, ours.left.real)) - ours.loose
    needed = [c for c in mates if len(ours.loose_among(ours.left - c)) > len(ours.loose)]
    return Cards.of(needed[:1])


def _keeps_points(ours: Case, card: Card) -> bool:
    if ours.rules.variant.knocking:  # every point of deadwood matters
        return any(ours.points[other] > ours.points[card] + 1 for other in ours.loose)
    # In Rummy 500 high cards may score. With a rival nearly out, a warning tells of the points.
    if ours.rules.variant.table_scores or ours.fewest < FEW_CARDS:
        return False
    lone = (other for other in ours.loose if not ours.partners(other, ours.view.cards))
    return any(ours.points[other] > ours.points[card] + MANY_POINTS for other in lone)


def is_gift(ours: Case, card: Card) -> bool:
    return ours.risk == 1 or bool(ours.pairs(card, (ours.known[ours.next] + ours.in_reach).real))


def _wanted(ours: Case, card: Card) -> Surprise | None:
    """A visible sign that the next player wants the discard, if another card could be thrown."""
    if not ours.loose or ours.last_turn:
        return None
    if ours.turn.lets_out:
        return Surprise("lets_out")
    if is_gift(ours, card):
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
    if trios := ours.pairs(card, ours.left.real):
        return trios[0]
    live = ours.live_partners(card, loose)
    equals = (other for other in ours.loose if ours.points[other] == ours.points[card])
    needless = any(len(ours.live_partners(other, loose)) < len(live) for other in equals)
    told = isinstance(reason, why.Unwanted) and not needless
    if told or not live or len(loose) == 2 or ours.too_few_to_meld:
        return NO_CARDS
    return Cards.of(ours.partners(card, loose))


def broken_meld(ours: Case) -> Cards:
    """A meld of the hand that the first move takes a card from, leaving another of no use."""
    hand, played = ours.view.cards.real, cards_played(ours.puts[0])
    idle = [card for card in hand - ours.melded if not ours.pairs(card, hand - played)]
    found = (pair + card for card in idle for pair in ours.pairs(card, hand))
    return next((meld for meld in found if len(meld & played) == 1), NO_CARDS)


def of_keeping(ours: Case, reason: why.Reason, name: str) -> str:
    """The warning for a discard that keeps a dearer card, or "". `name` is the nearest rival's."""
    assert ours.thrown is not None
    dearest = max(ours.loose, key=ours.points.__getitem__, default=ours.thrown)
    stake = ours.points[dearest] - ours.points[ours.thrown]
    if isinstance(reason, _CAUTIOUS) or ours.fewest >= FEW_CARDS or stake < MANY_POINTS:
        return ""
    if ours.loses_anyway:
        return surprises.LOST_ANYWAY.format(who=name)
    hopeful = isinstance(reason, why.Hopes | why.Finishes)
    named = hopeful and ours.points[getattr(reason, "keep", dearest)] == ours.points[dearest]
    return surprises.keeping(None if named else dearest, name, ours.fewest)


def of_holding(ours: Case, kept: Case, reason: why.Reason, name: str) -> tuple[str, ...]:
    """Ways to warn of holding back what the turn `kept` puts down, the fullest first."""
    if isinstance(reason, _CAUTIOUS) or kept.out or kept.knock:
        return ()
    # An opening would let all that is melded go down, in this turn or the next.
    held = ours.left - ours.loose if ours.must_open else kept.put_down & ours.left
    stake = hand_points(held, ours.rules) + max(0, kept.scored - ours.scored)
    if ours.fewest > FEW_CARDS:
        if not ours.has_time:
            return (surprises.LOW_STOCK,)
        if ours.fewest <= ROOMY and ours.loses_if_caught and not kept.loses_if_caught:
            return surprises.RISKS_GAME
        if ours.fewest >= ROOMY or stake < _HIGH_STAKE:
            return ()
    if stake < MANY_POINTS:
        return ()
    if kept.loses_if_caught:
        return (surprises.LOST_ANYWAY.format(who=name),)
    told = isinstance(reason, why.Blocks)
    return surprises.risking(None if ours.loses_if_caught else stake, name, ours.fewest, told)
