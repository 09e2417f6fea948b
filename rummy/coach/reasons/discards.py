"""Why one card is thrown and another kept. Of all the differences, the weightiest is named."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rummy.coach.case import FEW_CARDS, MANY_POINTS, Case
from rummy.coach.reasons.endings import gin_cards
from rummy.coach.reasons.melds import use_of, wins_joker
from rummy.coach.reasons.safety import gone_from, signs
from rummy.coach.reasons.spare import bait, needless, weak_pair
from rummy.coach.surprise import is_gift
from rummy.players.engine.house import GIN, RUMMY, RUMMY_500
from rummy.players.engine.reading import game_of
from rummy.players.risk import risk
from rummy.rules.cards import NO_CARDS, PACK, Card, Cards, together
from rummy.wording import reasons as why


class Worth(NamedTuple):
    """Roughly what each thing is worth in points. It only decides which fact is named."""

    gift: float  # a discard that the next player is sure to use
    out: float  # one more card to draw for
    point: float  # each point that a loose card counts


_WORTHS = {RUMMY: Worth(5, 1, 0.17), RUMMY_500: Worth(20, 1.5, 0.2), GIN: Worth(8, 1, 0.45)}
_SAFER, _CLEARLY_SAFER, _BAIT_RISK = 0.005, 0.04, 0.3
# Factors for a safety reason's weight. Bare odds teach little, so they count less. A visible sign
# that the kept card is wanted (the causes in `_OF_KEEP`) counts more.
_BARE_ODDS, _PLAIN_SIGN, _OF_KEEP = 0.1, 3, ("took", "holds", "lying", "bridges")
# A fact worth less than this share of the gap between the turns does not explain it.
_LEAST_SHARE = 0.02
_LOW_STOCK = 6  # with no more cards to draw, a high card is likelier to cost than to score

Weighed = Iterator[tuple[float, why.Reason]]


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    throw, keep = ours.thrown, theirs.thrown
    if throw is None or keep is None or throw == keep or theirs.knock or theirs.out:
        return None
    if theirs.turn.lets_out and not ours.turn.lets_out and ours.put_down == theirs.put_down:
        return why.LetsOut(keep, ours.next)
    if keep.is_joker:
        return why.Joker()
    if keep in ours.melded and len(theirs.loose) > len(ours.loose):
        use = use_of(ours, keep, theirs.loose)
        if not (isinstance(use, why.Melds) and use.mates.jokers):  # a joker can go elsewhere
            return use
    twin = throw in ours.loose and keep not in theirs.left and theirs.risk < 1
    if twin and ours.points[keep] <= ours.points[throw] + MANY_POINTS:
        return why.Twin(throw)
    worth = _WORTHS[game_of(ours.rules)]
    found = [*_danger(ours, theirs, throw, keep, worth), *[(worth.out / 2, why.Twin(throw))] * twin]
    if not throw.is_joker and keep in ours.left and throw in theirs.left:
        found += _use_and_cost(ours, theirs, throw, keep, worth)
    weight, heaviest = max(found, key=lambda each: each[0], default=(0, None))
    least = max(0, _LEAST_SHARE * (ours.turn.points - theirs.turn.points))
    return heaviest if weight > least else None


def _danger(ours: Case, theirs: Case, throw: Card, keep: Card, worth: Worth) -> Weighed:
    weight = worth.gift * (theirs.risk - ours.risk)
    if keep in ours.in_reach:  # its twin can be had from the pile anyway
        return
    known = next(iter(ours.pairs(keep, ours.known[ours.next])), NO_CARDS)
    if theirs.risk == ours.risk == 1 and known and not ours.pairs(throw, ours.known[ours.next]):
        yield worth.gift, why.Gift(keep, ours.next, known, ())
    elif theirs.risk == 1 > ours.risk:
        meld = next((meld.row for meld in theirs.after.melds if keep in meld.fits), ())
        yield weight, why.Gift(keep, ours.next, known, meld, wins_joker(theirs, keep))
    elif (theirs.risk >= ours.risk + _SAFER or ours.in_reach) and not is_gift(ours, throw):
        cause, cards = next(signs(ours, throw, keep), ("odds", NO_CARDS))
        if cause == "lying":  # the risk figure ignores melds with other cards of the pile
            weight = max(weight, worth.point * (ours.points[keep] - ours.points[throw]) / 2)
        weight *= _BARE_ODDS if cause == "odds" else _PLAIN_SIGN if cause in _OF_KEEP else 1
        safest = all(ours.risk <= risk(ours.view_after, card) for card in ours.loose)
        safest &= throw in ours.loose_before
        clearly = keep.rank != throw.rank and theirs.risk >= ours.risk + _CLEARLY_SAFER
        if cause != "odds" or clearly:
            yield weight, why.Safer(keep, ours.next, safest, cause, cards)
    worse = ours.points[keep] > ours.points[throw] or not ours.pairs(throw, ours.in_reach)
    if worse and (lying := ours.pairs(keep, ours.in_reach.real)):
        yield worth.gift, why.FeedsPile(keep, ours.next, lying[0])


def _use_and_cost(ours: Case, theirs: Case, throw: Card, keep: Card, worth: Worth) -> Weighed:
    many, few = ours.hopes(keep), theirs.hopes(throw)
    saved = ours.points[throw] - ours.points[keep]
    # Points cannot be the reason if the card's partner is kept, and counts more.
    dearer_kept = any(ours.points[c] > ours.points[throw] for c in ours.partners(throw, ours.loose))
    if saved > 0 and theirs.deadwood - ours.deadwood == saved and not dearer_kept:
        yield _shedding(ours, throw, keep, worth, len(many), len(few))
    if ours.last_turn or keep in theirs.left:  # its twin would stay, and be of the same use
        return
    shut = ours.view.seat not in ours.after.opened
    if shut and keep in ours.loose and ours.fits_table(keep) and not ours.fits_table(throw):
        yield 4 * worth.out, why.LaysOffLater(keep)
    if not ours.draws_again or len(ours.left) == 1:  # any lay-off takes a last card out
        return
    if (lure := bait(ours, throw)) and ours.risk < _BAIT_RISK and not bait(theirs, keep):
        yield 12 * worth.out, lure
    if len(many) > len(few) and (hopes := _hopes(ours, throw, keep, many, few)):
        yield worth.out * (len(many) - len(few)), hopes
    last, fewer = _finishers(ours), _finishers(theirs)
    if len(last) > len(fewer):
        gin = ours.rules.variant.knocking
        yield 3 * worth.out * (len(last) - len(fewer)), why.Finishes(keep, last, gin)
    if weak := weak_pair(ours, throw):
        yield worth.out * (1 if weak.draws else 4), needless(ours, throw) or weak
    early = ours.rules.variant.table_scores and ours.view.table.stock > _LOW_STOCK
    early &= throw in ours.loose_before
    if saved < -2 and early and keep in ours.idle and ours.risk < 1 and keep not in ours.in_reach:
        cheapest = all(ours.points[card] >= ours.points[throw] for card in ours.idle)
        dearer = why.WorthMore(keep, ours.points[keep], ours.points[throw])
        yield -saved * worth.point / (1 if cheapest else 3), dearer


def _hopes(ours: Case, throw: Card, keep: Card, many: Cards, few: Cards) -> why.Reason | None:
    """`many` draws would meld the card kept, and `few` the card thrown."""
    # More draws may meld the card thrown, with the pile or by giving up a joker or another meld.
    held, reach = ours.left, ours.left + ours.in_reach
    others = sum(bool(ours.pairs(throw, reach + card)) for card in ours.live.real - few)
    if few and len(many) <= len(few) + others and not ours.pairs(throw, held):
        return None
    wild = ours.live.jokers and (few or ours.partners(throw, held))
    arguable = bool(others or wild or ours.bridges(throw) & (held + ours.live))
    to_come = held + ours.unseen + ours.in_reach + ours.returning + together(ours.known)
    gone = gone_from(ours, throw, to_come)
    gone, alone = gone if len(gone) > 1 else NO_CARDS, not ours.partners(throw, ours.loose)
    arguable |= not few and not gone and any(ours.pairs(throw, held + card) for card in PACK)
    return why.Hopes(keep, many, None if arguable else few, gone, alone)


def _finishers(case: Case) -> Cards:
    """The draws after which all the cards would meld, but for one to discard."""
    if case.rules.variant.knocking:
        return gin_cards(case)
    if case.must_open or case.rules.melds_per_turn == "one" or case.left.jokers:
        return NO_CARDS
    near = len(case.loose) <= FEW_CARDS and not case.too_few_to_meld
    hands = ((card, case.left + card) for card in case.live if near)
    close = ((card, hand) for card, hand in hands if len(case.loose_among(hand)) <= 1)
    # Where the last card must be discarded, one of a hand that is all melds has to be spare.
    free = not case.rules.must_discard_last
    return Cards.of(
        c for c, hand in close if free or any(not case.loose_among(hand - d) for d in hand)
    )


def in_time(ours: Case) -> why.ShedsInTime:
    """Why to throw the highest loose card, when a rival is nearly out."""
    card = ours.thrown
    assert card is not None
    dearest = all(ours.points[other] < ours.points[card] for other in ours.loose)
    paired = dearest and bool(ours.live_partners(card, ours.loose)) and not ours.too_few_to_meld
    own = sum(bool(ours.pairs(card, ours.loose + draw)) for draw in ours.live.real)
    equals = (other for other in ours.loose if ours.points[other] == ours.points[card])
    hopes = {other: len(ours.hopes(other)) for other in equals}
    likelier = min(
        (other for other in hopes if hopes[other] > own), key=hopes.__getitem__, default=None
    )
    return why.ShedsInTime(ours.nearest, ours.fewest, paired, likelier)


def _shedding(
    ours: Case, throw: Card, keep: Card, worth: Worth, kept_hopes: int, thrown_hopes: int
) -> tuple[float, why.Reason]:
    saved = ours.points[throw] - ours.points[keep]
    weight = worth.point * saved
    if ours.last_turn:
        return saved, why.Sheds(keep, saved, "last_turn")
    if ours.fewest <= FEW_CARDS and ours.throws_highest:
        return 2 * weight, in_time(ours)
    cause: Literal["both_idle", "both_hope", "usual"] = "usual"
    if kept_hopes and 0 < thrown_hopes <= kept_hopes + 1:
        cause = "both_hope"
    elif not ours.left.jokers and not any(ours.live_partners(c, ours.left) for c in (keep, throw)):
        cause = "both_idle"
    # Outside Gin, a few points are a poor reason to break a pair while no one is nearly out.
    slight = thrown_hopes > kept_hopes and not ours.rules.variant.knocking
    return weight / (3 if slight else 1), why.Sheds(keep, saved, cause)
