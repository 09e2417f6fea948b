"""Signs, in the cards that were seen, that one discard is safer than another."""

from collections.abc import Iterator

from rummy.coach.case import MANY_POINTS, Case
from rummy.rules.cards import NO_CARDS, PACK, Card, Cards, of_rank, together
from rummy.rules.events import Discarded, Took
from rummy.rules.opening import has_opened
from rummy.wording import reasons as why

Signs = Iterator[tuple[why.Safety, Cards]]


def signs(ours: Case, throw: Card, keep: Card) -> Signs:
    """Visible signs that `throw` is safer than `keep`, the most telling first."""
    known, events = ours.known[ours.next], [e for e in ours.view.events if e.seat == ours.next]
    may_have = (ours.unseen + known + ours.in_reach).real
    near, also = (Cards.of({*together(ours.pairs(card, may_have))}) for card in (keep, throw))
    threw = Cards.of(e.card for e in events if isinstance(e, Discarded)).real - known
    taken = Cards.of(card for e in events if isinstance(e, Took) for card in e.cards) & known
    if threw & of_rank(keep.rank):  # a player who threw one of a rank is not collecting them
        taken -= of_rank(keep.rank)
    for card in taken & near if not (taken + ours.in_reach) & also else ():
        yield "took" if card in ours.chosen else "holds", Cards.of([card])
    for card in ours.in_reach & near if not ours.in_reach & also else ():
        yield "lying", Cards.of([card])
    shut = ours.rules.variant.must_open and not has_opened(ours.view.table, ours.next)
    bridges = ours.bridges(keep) & may_have
    if bridges and not shut and not ours.bridges(throw) & may_have and not ours.in_reach & also:
        yield "bridges", bridges
    if taken & also:  # they have shown that they may want the discard, so no other sign counts
        return
    # In Rummy 500 a card of the pile can be dug out along with the discard, so it is not safe.
    if not ours.in_reach & also:
        yield from _unwanted(ours, throw, keep, threw, may_have)
    if shut and ours.points[keep] > ours.points[throw] + MANY_POINTS:
        yield "opening", NO_CARDS


def _unwanted(ours: Case, throw: Card, keep: Card, threw: Cards, may_have: Cards) -> Signs:
    """Signs that the next seat has less use for `throw`, where it threw those cards."""
    if throw in threw and keep not in threw:
        yield "threw", Cards.of([throw])
    pack = Cards.of(PACK)
    beside = (c for c in threw & together(ours.pairs(keep, pack)) if abs(c.rank - keep.rank) < 2)
    if (same := threw & of_rank(throw.rank)) and next(beside, None) is None:
        yield "threw", Cards.of(same.distinct[:1])
    ways, every = ([len(ours.pairs(c, among)) for c in (throw, keep)] for among in (may_have, pack))
    gone = gone_from(ours, throw, may_have)
    # One missing partner says little, and nothing helps if a run on the table is near.
    telling = len(gone) > 1 and not ours.bridges(throw) & may_have
    if telling and ways[0] < ways[1] and every[0] - ways[0] > every[1] - ways[1]:
        yield "in_sight", gone - keep
    runs = [len(ours.pairs(card, may_have - of_rank(card.rank))) for card in (throw, keep)]
    if ways[0] < ways[1] and every[0] < every[1] and runs[0] < runs[1]:
        yield "edge", NO_CARDS


def gone_from(ours: Case, card: Card, left: Cards) -> Cards:
    """The cards that could share a meld with this one, and are not among those left."""
    return Cards.of({*together(ours.pairs(card, Cards.of(PACK)))}) - left
