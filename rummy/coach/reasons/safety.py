"""Signs, in the cards that were seen, that one discard is safer than another."""

from collections.abc import Iterator

from rummy.coach.case import MANY_POINTS, Case
from rummy.rules.cards import NO_CARDS, PACK, Card, Cards, of_rank, together
from rummy.rules.events import Discarded, Took
from rummy.rules.opening import has_opened
from rummy.wording import reasons as why


def signs(ours: Case, throw: Card, keep: Card) -> Iterator[tuple[why.Safety, Cards]]:
    """Visible signs that `throw` is safer than `keep`, the most telling first."""
    known, events = ours.known[ours.next], [e for e in ours.view.events if e.seat == ours.next]
    may_have, pack = (ours.unseen + known + ours.in_reach).real, Cards.of(PACK)
    near, also = (Cards.of({*together(ours.pairs(card, may_have))}) for card in (keep, throw))
    threw = Cards.of(e.card for e in events if isinstance(e, Discarded)).real - known
    taken = Cards.of(card for e in events if isinstance(e, Took) for card in e.cards) & known
    if threw & of_rank(keep.rank):  # a player who threw one of a rank is not collecting them
        taken -= of_rank(keep.rank)
    for card in taken & near if not taken & also else ():
        yield "took" if card in ours.chosen else "holds", Cards.of([card])
    for card in ours.in_reach & near if not ours.in_reach & also else ():
        yield "lying", Cards.of([card])
    shut = ours.rules.variant.must_open and not has_opened(ours.view.table, ours.next)
    bridges = ours.bridges(keep) & may_have
    if bridges and not shut and not ours.bridges(throw) & may_have:
        yield "bridges", bridges
    if taken & also:  # they have shown that they may want the discard, so no other sign counts
        return
    if ours.in_reach & also:  # in Rummy 500, what they threw can be dug out along with this card
        threw = NO_CARDS
    if throw in threw and keep not in threw:
        yield "threw", Cards.of([throw])
    beside, shunned = (threw & _neighbours(card) for card in (throw, keep))
    shunned += threw & of_rank(keep.rank)
    if (same := threw & of_rank(throw.rank)) and not shunned:
        yield "threw", Cards.of(same.distinct[:1])
    ways = [len(ours.pairs(card, may_have)) for card in (throw, keep)]
    every = [len(ours.pairs(card, pack)) for card in (throw, keep)]
    gone = gone_from(ours, throw, may_have)
    # One missing partner says little, and nothing helps if a run on the table is near.
    telling = len(gone) > 1 and not ours.bridges(throw) & may_have
    if (
        telling
        and not ours.in_reach & also
        and ways[0] < ways[1]
        and every[0] - ways[0] > every[1] - ways[1]
    ):
        yield "blocked" if ours.left.includes(gone) else "in_sight", gone - keep or gone
    runs = [len(ours.pairs(card, may_have - of_rank(card.rank))) for card in (throw, keep)]
    if ways[0] < ways[1] and every[0] < every[1] and runs[0] < runs[1] and not ours.in_reach & also:
        yield "edge", NO_CARDS
    if beside and runs[0] and not threw & together(ours.pairs(keep, pack)):
        yield "threw", Cards.of(beside.distinct[:1])
    if shut and ours.points[keep] > ours.points[throw] + MANY_POINTS:
        yield "opening", NO_CARDS


def _neighbours(card: Card) -> Cards:
    return Cards.of(c for c in PACK if c.suit == card.suit and abs(c.rank - card.rank) == 1)


def gone_from(ours: Case, card: Card, left: Cards) -> Cards:
    """The cards that could share a meld with this one, and are not among those left."""
    return Cards.of({*together(ours.pairs(card, Cards.of(PACK)))}) - left
