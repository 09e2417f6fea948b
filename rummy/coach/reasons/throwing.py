"""The reason for a discard that the player has set against no other card."""

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.reasons import spare
from rummy.coach.reasons.compare import compare
from rummy.coach.reasons.discards import in_time
from rummy.coach.surprise import is_gift
from rummy.coach.tempting import other_discard, tempting_discard
from rummy.players.analysis import appraise
from rummy.rules.cards import Card
from rummy.rules.moves import Discard
from rummy.wording import reasons as why

# Reasons from a comparison that say less than a plain fault of the card thrown would.
_VAGUE = (why.Alike, why.Judgement, why.Sheds, why.WorthMore)


def reason(ours: Case, card: Card) -> why.Reason:
    """Something about the card that is easy to miss, or else why it beats the one expected."""
    if overlooked := _overlooked(ours, card):
        return overlooked
    tempting = tempting_discard(ours)
    if tempting is None and not is_gift(ours, card) and (plain := _plainly(ours, card)):
        return plain
    if (other := other_discard(ours, card) if tempting is None else tempting) is None:
        return why.OnlyMove()
    found = compare(ours.view, ours.turn, appraise(ours.view, Discard(other)))
    one_sided = isinstance(found, why.Hopes) and found.instead is None
    if (one_sided or isinstance(found, _VAGUE)) and (fault := spare.least_hopeful(ours, card)):
        return fault
    return (_plainly(ours, card) if isinstance(found, why.Judgement) else None) or found


def _overlooked(ours: Case, card: Card) -> why.Reason | None:
    loose = ours.loose_before
    if ours.throws_twin:
        spares = (*ours.idle, *(other for other in ours.loose if ours.loose.count(other) > 1))
        dearer = any(ours.points[other] > ours.points[card] + MANY_POINTS for other in spares)
        return None if dearer else why.Twin(card)
    splits = ours.live_partners(card, ours.loose) and len(ours.idle) == len(ours.left) == 2
    if ours.too_few_to_meld and splits:
        return why.NeedsDiscard(pair=True)
    bait = spare.bait(ours, card)
    if bait and (card not in loose or bait.lying):
        return bait
    weak = spare.weak_pair(ours, card)
    return weak if weak and not weak.draws else None


def _plainly(ours: Case, card: Card) -> why.Reason | None:
    """The reason for a discard that needs no comparison, if it is one."""
    loose = ours.loose_before
    if ours.throws_twin:
        return why.Twin(card)
    hurried = ours.fewest < FEW_CARDS and ours.throws_highest
    if unwanted := spare.unwanted(ours, card):
        return unwanted
    if not hurried and (weak := spare.least_hopeful(ours, card)):
        return weak
    if card not in loose or not ours.throws_highest or len(loose) < 3:
        return None
    if hurried:
        return in_time(ours)
    paired = all(ours.partners(other, loose) for other in loose) and not ours.pairs(card, ours.left)
    rest = (other for other in ours.loose if other not in ours.partners(card, loose))
    dearest = all(ours.points[other] < ours.points[card] for other in rest)
    return why.Unwanted("all_paired") if paired and dearest else None
