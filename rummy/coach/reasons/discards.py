"""Why one card is thrown and another kept. Each difference is weighed, and the heaviest is said."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rummy.coach.case import FEW_CARDS, Case
from rummy.coach.reasons.melds import use_of
from rummy.players import normal
from rummy.players.engine.house import GIN, RUMMY, RUMMY_500
from rummy.players.engine.outs import outs
from rummy.players.engine.reading import game_of
from rummy.rules.cards import ACE, NO_CARDS, PACK, Card, Cards, of_rank, together
from rummy.rules.events import Discarded, Took
from rummy.wording import reasons as why


class Worth(NamedTuple):
    """Roughly what each thing is worth in points. It only decides which fact is named."""

    gift: float  # a discard that the next player is sure to use
    out: float  # one more card to draw for
    way: float  # one more meld that is two cards off
    point: float  # in a loose card


_WORTHS = {
    RUMMY: Worth(5, 1, 0.15, 0.17),
    RUMMY_500: Worth(20, 1.5, 0.45, 0.2),
    GIN: Worth(8, 1, 0.15, 0.45),
}
_CLEARLY_SAFER, _BAIT_RISK = 0.01, 0.3
_FEW_JOKERS = 1  # with more, nearly every card is an out, and counting them is slow
# A fact that is worth under this share of the gap between the turns is not what parts them.
_LEAST_SHARE = 0.05

Weighed = Iterator[tuple[float, why.Reason]]


def plainly(ours: Case, card: Card) -> why.Reason | None:
    """Where the discard is the one that anyone would make, and so needs no comparing."""
    loose = ours.loose_among(ours.view.cards)
    if not any(other in loose for other in normal.discards(ours.view)):
        return why.Spare() if not ours.loose - loose and not card.is_joker else None
    if card not in loose:
        return None
    if loose.count(card) > 1:
        return why.Twin(card)
    if len(loose) == 1:
        return why.Unwanted("only_loose")
    idle = [other for other in loose if not ours.partners(other, loose)]
    if card not in idle or any(ours.points[other] > ours.points[card] for other in idle):
        return None
    partnered = ours.partners(card, ours.view.cards)
    return why.Unwanted("no_loose_partner" if partnered else "no_partner")


def reason(ours: Case, theirs: Case) -> why.Reason | None:
    throw, keep = ours.thrown, theirs.thrown
    if throw is None or keep is None or throw == keep or theirs.knock or theirs.out:
        return None
    if theirs.turn.lets_out and not ours.turn.lets_out and ours.put_down == theirs.put_down:
        return why.LetsOut(keep, ours.next)
    if keep.is_joker:
        return why.Joker()
    if keep in ours.melded and len(theirs.loose) > len(ours.loose):
        return use_of(ours, keep, theirs.loose)
    if throw in ours.loose and theirs.risk < 1:
        return why.Twin(throw)
    worth = _WORTHS[game_of(ours.rules)]
    found = [*_danger(ours, theirs, throw, keep, worth)]
    if not throw.is_joker and keep in ours.left and throw in theirs.left:
        found += _use_and_cost(ours, theirs, throw, keep, worth)
    weight, heaviest = max(found, key=lambda each: each[0], default=(0, None))
    if heaviest and weight >= _LEAST_SHARE * (ours.turn.points - theirs.turn.points):
        return heaviest
    if ours.puts or theirs.puts or not ours.draws_again or ours.view.cards.jokers > _FEW_JOKERS:
        return None
    many, few = (len(outs(ours.view, case.left)) for case in (ours, theirs))
    return why.MoreOuts(keep, many, few) if many > few else None


def _danger(ours: Case, theirs: Case, throw: Card, keep: Card, worth: Worth) -> Weighed:
    weight, known = worth.gift * (theirs.risk - ours.risk), ours.known[ours.next]
    if theirs.risk == 1 > ours.risk:
        yield weight, why.Gift(keep, ours.next, next(iter(ours.pairs(keep, known)), NO_CARDS))
    elif theirs.risk >= ours.risk + _CLEARLY_SAFER:
        theirs_or_may_be = (ours.unseen + known + ours.in_reach).real
        near, also = (together(ours.pairs(card, theirs_or_may_be)) for card in (keep, throw))
        events = [e for e in ours.view.events if isinstance(e, Took) and e.seat == ours.next]
        taken = Cards.of(card for event in events for card in event.cards) & known
        # A player who threw a card of this rank is not collecting them.
        threw = (
            e.card for e in ours.view.events if isinstance(e, Discarded) and e.seat == ours.next
        )
        if any(card.rank == keep.rank for card in threw):
            taken -= of_rank(keep.rank)
        took, lying = (
            next((card for card in cards & near if card not in also), None)
            for cards in (taken, ours.in_reach)
        )
        hidden = [len(ours.pairs(card, theirs_or_may_be)) for card in (throw, keep)]
        every = [len(ours.pairs(card, Cards.of(PACK))) for card in (throw, keep)]
        blocked = hidden[0] < hidden[1] and every[0] - hidden[0] > every[1] - hidden[1]
        yield weight, why.Safer(keep, ours.next, theirs.risk, ours.risk, took, lying, blocked)


def _use_and_cost(ours: Case, theirs: Case, throw: Card, keep: Card, worth: Worth) -> Weighed:
    many, few = ours.hopes(keep), theirs.hopes(throw)
    saved = ours.points[throw] - ours.points[keep]
    if saved > 0 and theirs.deadwood - ours.deadwood == saved:
        yield _shedding(ours, keep, saved, worth.point * saved, bool(many), bool(few))
    if ours.last_turn or keep in theirs.left:  # its twin would stay, and be of the same use
        return
    lying = ours.freeing(keep, ours.in_reach)
    if lying and not theirs.freeing(throw, theirs.in_reach):
        yield 3 * worth.out, why.DigsLater(keep, lying)
    if not ours.draws_again:
        return
    mates = ours.pairs(throw, ours.left.real) if ours.rules.variant.spread_pile else []
    if mates and ours.risk < _BAIT_RISK and not theirs.pairs(keep, theirs.left.real):
        yield 6 * worth.out, why.Bait(mates[0])
    if len(many) > len(few):
        # The card thrown may have more hopes, at the cost of a joker or another meld.
        held = theirs.left + keep
        others = (ours.pairs(throw, held + card) for card in ours.live.real - few)
        instead = 0 if any(others) else len(few)
        yield worth.out * (len(many) - len(few)), why.Hopes(keep, many, instead)
    may_score = many or ours.fewest > FEW_CARDS
    low_ace = keep.rank == ACE and any(
        ACE < c.rank <= ACE + 2 for c in ours.partners(keep, ours.left)
    )
    if saved < -2 and ours.rules.variant.table_scores and not low_ace and may_score:
        yield -saved * worth.point, why.WorthMore(keep, ours.points[keep], ours.points[throw])
    if len(many) < len(few) or throw not in theirs.loose:
        return
    held = ours.view.cards - ours.put_down
    to_come = (held | together(ours.known) + ours.unseen + ours.in_reach).real
    more = len(ours.pairs(keep, to_come)) - len(ours.pairs(throw, to_come))
    if more > 0:
        gone = Cards.of({*together(ours.pairs(throw, Cards.of(PACK)))}) - to_come
        yield worth.way * more, why.Room(keep, throw, gone)


def _shedding(
    ours: Case, keep: Card, saved: int, weight: float, kept_hopes: bool, thrown_hopes: bool
) -> tuple[float, why.Reason]:
    if ours.last_turn:
        return saved, why.Sheds(keep, saved, "last_turn")
    if ours.fewest <= FEW_CARDS:
        return 2 * weight, why.ShedsInTime(keep, ours.nearest, ours.fewest)
    cause: Literal["both_idle", "both_hope", "usual"] = "usual"
    if kept_hopes and thrown_hopes:
        cause = "both_hope"
    elif not kept_hopes and not thrown_hopes and not ours.left.jokers and ours.draws_again:
        cause = "both_idle"
    return weight, why.Sheds(keep, saved, cause)
