"""The cards that a player might throw instead. Importing this imports numpy."""

from itertools import chain

from rummy.coach.case import FEW_CARDS, Case
from rummy.players import normal
from rummy.players.analysis import turns
from rummy.rules.cards import ACE, KING, Card
from rummy.rules.moves import Discard, Move

_MUCH_LOWER = 4  # points: no one is tempted to throw a card that counts so much less
_FAR_HIGHER = 6  # and everyone by one that counts so much more, unless it is plainly paired


def idle_discard(case: Case) -> Card | None:
    """The highest loose card with no partner. Of equal ones, the card that this turn throws."""
    loose = case.loose_before
    idle = [card for card in case.allowed if card in loose and not _links(case, card)]
    return max(idle, key=lambda card: (case.points[card], card == case.thrown), default=None)


def ordinary_discards(case: Case, usual: Move) -> list[Card]:
    """Normal's discard, and the highest idle card or else the highest loose ones. Plainest first.

    Normal notices neither a dead pair nor a second partner, so its card is not always the first.
    """
    loose = [card for card in case.allowed if card in case.loose_before]
    most, idle = max(map(case.points.__getitem__, loose), default=0), idle_discard(case)
    cards = [usual.card] if isinstance(usual, Discard) else []
    cards += [card for card in loose if case.points[card] == most] if idle is None else [idle]
    return sorted(cards, key=lambda card: (-case.points[card], _links(case, card)))


def _links(case: Case, card: Card) -> int:
    """How many partners a player would see for it. A spare twin needs none."""
    loose = case.loose_among(case.view.cards.real)
    return 0 if loose.count(card) > 1 else len(case.live_partners(card, loose))


def tempting_discard(ours: Case) -> Card | None:
    """What an everyday player would throw, if that is not the advice."""
    thrown, worth = ours.thrown, ours.points
    assert thrown is not None
    usual = normal.turn(ours.view)[-1]
    is_usual = not isinstance(usual, Discard) or usual.card == thrown
    free = [card for card in ours.allowed if card in ours.loose and card != thrown]
    # A card that is in a meld, if the hand is arranged another way, does not look loose.
    free = [card for card in free if not ours.pairs(card, ours.left.real)]
    # The question is why to break a pair at all, and not which of its two equal cards to throw.
    free = [card for card in free if card.rank != thrown.rank] or free
    links = {card: _links(ours, card) for card in (*free, thrown)}
    free.sort(key=lambda card: (-worth[card], links[card], usual != Discard(card)))
    if not free:
        return None
    twins = [card for card in free if ours.loose.count(card) > 1]
    if twins and thrown in ours.left:
        return twins[0]
    alone = [card for card in free if not links[card]]
    hopeless = (card for card in alone if worth[card] >= worth[thrown] and not ours.hopes(card))
    dearest, idle = free[0], next(chain(hopeless, alone), None)
    if idle is not None and worth[idle] >= worth[thrown] + (is_usual and not links[thrown]):
        return idle
    gap = worth[dearest] - worth[thrown]
    if ours.fewest < FEW_CARDS and ours.throws_highest:
        return dearest if gap == 0 and links[dearest] < links[thrown] else None
    if gap > 0 and ((gap > 1 and ours.fewest < FEW_CARDS) or _looks_alone(ours, dearest, gap)):
        return dearest
    if is_usual or ours.view.refusal(usual):
        return None
    if thrown == idle_discard(ours):
        if gap < 0:
            return None
    elif idle is not None and not ours.rules.variant.knocking:
        return idle
    return max(free, key=lambda card: worth[card] - _MUCH_LOWER * max(0, links[card] - 1))


def _looks_alone(ours: Case, card: Card, higher: int) -> bool:
    """Whether its one hope of a meld lies across a gap, and so is easy to miss."""
    gaps = {abs(other.rank - card.rank) for other in ours.partners(card, ours.loose)}
    one_hope = len(ours.hopes(card).distinct) < 2
    return higher > _FAR_HIGHER and one_hope and not gaps & {1, KING - ACE}


def other_discard(ours: Case, thrown: Card) -> Card | None:
    """What to compare with, if nothing tempts: the highest idle card, or else the next best."""
    loose, worth = ours.loose_before, ours.points
    allowed = [card for card in ours.allowed if card != thrown]
    free = [card for card in allowed if card in loose]
    near = [c for c in free if thrown not in loose or worth[c] > worth[thrown] - _MUCH_LOWER]
    if idle := [card for card in near if not ours.partners(card, loose)]:
        return max(idle, key=lambda card: (worth[card], card.rank))
    free = near if near and ours.rules.variant.knocking else free
    # The other card of a pair comes last: the question is why to break that pair at all.
    apart = [card for card in free if card not in ours.partners(thrown, loose)]
    ranked = [turn.moves[0].card for turn in turns(ours.view) if isinstance(turn.moves[0], Discard)]
    listed = (card for cards in (apart, free, allowed) for card in ranked if card in cards)
    return next(listed, max(free or allowed, key=worth.__getitem__, default=None))
