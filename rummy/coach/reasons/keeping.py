"""Why one card is better kept than another: the use that it has, and what it may cost."""

from rummy.coach.case import Case, in_reach
from rummy.coach.reasons.contrast import FEW_CARDS, MOST_NAMED, Contrast, Reason, either
from rummy.rules.cards import ACE, KING, PACK, Card, Cards
from rummy.wording.phrases import chip, chips, counted, listed, meld_chips

_CLEARLY_DEARER = 3


def _discards(both: Contrast) -> tuple[Card, Card] | None:
    """The one advised, and the other, where they differ."""
    throw, keep = both.ours.thrown, both.theirs.thrown
    if throw is None or keep is None or throw == keep or both.ours.knock or both.theirs.knock:
        return None
    return throw, keep


def use(both: Contrast) -> Reason | None:
    if not (cards := _discards(both)) or cards[0].is_joker:
        return None
    if cards[1].is_joker:
        return Reason("joker", "A joker fills any gap in a meld, so keep it.", 1000)
    if found := _breaks_meld(both, cards[1]):
        return found
    if both.last_turn or cards[1] not in both.ours.left or cards[0] not in both.theirs.left:
        return None
    if cards[1] in both.theirs.left:  # its twin would stay, and be of the same use
        return None
    kinds = [_twin, _digs, _bait, *[_finishers] * both.draws_again]
    if both.draws_again and len(both.ours.loose) <= len(both.theirs.loose):
        kinds += [_hopes, _second_way, _more_outs, _scores_more, _has_room]
    return max(filter(None, (kind(both, *cards) for kind in kinds)), key=_weight, default=None)


def _weight(reason: Reason) -> float:
    return reason.weight


def _breaks_meld(both: Contrast, keep: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    loosened = len(theirs.loose) - len(ours.loose)
    if keep not in ours.melded or loosened <= 0:
        return None
    weight = loosened * both.worth.card + both.worth.point * (theirs.deadwood - ours.deadwood)
    if pairs := ours.pairs(keep, ours.left - ours.loose + ours.put_down):
        return Reason("melded", f"{chip(keep)} makes a meld with your {chips(pairs[0])}.", weight)
    if not (meld := next((m for m in both.table.melds if keep in m.fits), None)):
        return None
    words = f"You can lay {chip(keep)} off on {meld_chips(meld.row, 4)}, so don’t give it away."
    return Reason("lays_off", words, weight + both.worth.gift * both.their_risk)


def _twin(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    if throw not in both.ours.loose:
        return None
    words = f"You hold {chip(throw)} twice, and twins can’t share a meld."
    return Reason("twin", words, 3 * both.worth.out)


def _digs(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    lying = ours.freeing(keep, in_reach(ours.after) + throw if in_reach(both.table) else Cards())
    if not lying - throw or theirs.freeing(throw, in_reach(theirs.after)):
        return None
    words = f"Keep {chip(keep)}, and you can dig out {either(lying - throw)} to meld it."
    return Reason("digs", words, both.worth.card)


def _bait(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    pairs = both.ours.pairs(throw, both.ours.left)
    if not both.rules.variant.spread_pile or not pairs or both.our_risk > 0.3:
        return None
    if both.theirs.pairs(keep, both.theirs.left) or not both.draws_again:
        return None
    words = (
        f"{chip(throw)} is bait: with your {chips(pairs[0])} you can dig it out again, "
        "and all that lands on it."
    )
    return Reason("bait", words, 2 * both.worth.card)


def _hopes(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs, live = both.ours, both.theirs, both.tracked.live
    many, few = ours.hopes(keep), theirs.hopes(throw)
    others = theirs.joining(throw, live)
    # A draw that helps the hand elsewhere may be seen as a hope of the thrown card's too.
    if len(many) <= len(few | others & theirs.outs.real) or throw not in theirs.loose:
        return None
    weight, good = (len(many) - len(few)) * both.worth.out, chip(keep)
    if not any(ours.pairs(keep, ours.held + card) for card in many):
        words = f"Drawing {either(many)} would let you lay off {good} after it."
        return Reason("hopes", words, weight)
    start = f"Drawing {either(many)} would put {good} in a meld"
    if not few and not theirs.partners(throw):
        return Reason("hopes", f"{start}, and {chip(throw)} has no partner.", weight)
    if not others and not theirs.pairs(throw, theirs.held):
        return Reason("hopes", f"{start}. No draw would do that for {chip(throw)}.", weight)
    if (
        few
        and others == few
        and not theirs.pairs(throw, theirs.held)
        and len(few.distinct) < min(MOST_NAMED, len(many.distinct))
    ):
        return Reason(
            "hopes", f"{start}, but {chip(throw)} can hope only for {either(few)}.", weight
        )
    if len(others) >= len(many) or theirs.pairs(throw, theirs.held):
        return Reason("hopes", f"{start}.", weight)
    return Reason("hopes", f"{start}, and fewer cards would do that for {chip(throw)}.", weight)


def _finishers(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    if both.ours.put_down != both.theirs.put_down:
        return None
    ours = both.ours.finishers(both.ours.outs)
    theirs = both.theirs.finishers(both.tracked.live if ours else ours)
    if len(ours) <= len(theirs):
        return None
    words = f"Keep {chip(keep)}, and drawing {either(ours - theirs)} would take you out."
    return Reason("hopes", words, 1.5 * (len(ours) - len(theirs)) * both.worth.out)


def _second_way(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    """With a card that is already in a meld, or one that lies in the pile."""
    ours, theirs, live = both.ours, both.theirs, both.tracked.live.real

    def ways(case: Case, card: Card) -> list[tuple[Card, Card]]:
        mates = (case.left | in_reach(case.after)).real
        pairs = case.pairs(card, mates | live)
        found = ((m, c) for pair in pairs for m in pair & mates for c in (pair - m) & live)
        return [(mate, third) for mate, third in found if third not in mates]

    many, few = ways(ours, keep), ways(theirs, throw)
    if len(many) <= len(few) or ours.hopes(keep) or theirs.hopes(throw) or keep not in ours.loose:
        return None
    mate = max(many, key=lambda way: way[0] not in ours.left)[0]
    thirds, more = either(third for one, third in many if one == mate), len(many) - len(few)
    if mate in ours.left:
        words = f"{chip(keep)} could still make a meld with your {chip(mate)}, given {thirds}."
        return Reason("room", words, 0.3 * more * both.worth.out)
    words = f"Keep {chip(keep)}, and drawing {thirds} would let you dig out {chip(mate)}."
    return Reason("digs", words, 0.8 * more * both.worth.out)


def _more_outs(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs = both.ours.outs, both.theirs.outs
    if (more := len(ours) - len(theirs)) <= 0:
        return None
    weight = 0.9 * more * both.worth.out  # just under that of the plainer way to say it
    if len((ours - theirs).distinct) <= MOST_NAMED and ours.includes(theirs):
        words = (
            f"Keep {chip(keep)}, and drawing {either(ours - theirs)} would make or add to a meld."
        )
        return Reason("more_outs", words, weight)
    words = (
        f"Keep {chip(keep)}, and {counted(len(ours), 'unseen card')} would help your hand. "
        f"Keep {chip(throw)}, and only {len(theirs)} would."
    )
    return Reason("outs", words, weight) if theirs else None


def _scores_more(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    more, hopes = both.points[keep] - both.points[throw], both.ours.hopes(keep)
    if not both.rules.variant.table_scores or more < _CLEARLY_DEARER or not hopes:
        return None
    if keep.rank == ACE and any(card.rank != ACE for card in hopes):
        return None  # it may be a low one
    words = (
        f"{chip(keep)} is waiting for {either(hopes)}, and would score {both.points[keep]}. "
        f"{chip(throw)} would score only {both.points[throw]}."
    )
    enough = len(hopes) >= len(both.theirs.hopes(throw))
    return Reason("scores_more", words, 2 * more * both.worth.point) if enough else None


def _has_room(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    """For melds that are still two cards off."""
    ours, theirs, to_come = both.ours, both.theirs, both.to_come.real
    if len(ours.loose) < 2 and not both.rules.variant.spread_pile:
        return None  # the hand has no room to gather two more
    if throw not in theirs.loose or len(theirs.hopes(throw)) > len(ours.hopes(keep)):
        return None
    many, few = (
        ours.pairs(keep, ours.left.real | to_come),
        theirs.pairs(throw, theirs.held.real | to_come),
    )
    if len(many) <= len(few):
        return None
    weight, poor, good = (len(many) - len(few)) * both.worth.way, chip(throw), chip(keep)
    chained = theirs.joining(throw, to_come)
    if not few and not chained and not both.rules.jokers:
        words = f"The cards that {poor} needs for a meld are gone, but {good} still has a chance."
        return Reason("dead", words, weight + both.worth.out)
    every = theirs.pairs(throw, Cards.of(PACK))
    gone = Cards.of({card for pair in every for card in pair - (theirs.held | to_come)})
    if gone and len(few) < min(len(many), len(every)) and len(gone) <= MOST_NAMED:
        lost = listed([chip(card) for card in gone])
        words = f"With {lost} gone, {poor} has fewer ways into a meld than {good}."
        return Reason("room", words, weight)
    if len(every) < len(ours.pairs(keep, Cards.of(PACK))) and throw.rank in (
        ACE,
        1,
        KING - 1,
        KING,
    ):
        words = f"{poor} fits into fewer runs than {good}."
        return Reason("room", words, weight)
    return Reason("room", f"{good} has more ways left into a meld than {poor}.", weight)


def _is_idle(both: Contrast, case: Case, card: Card) -> bool:
    source = both.tracked.live + in_reach(case.after)
    return not (case.pairs(card, case.held) or case.fitted_by(card) or case.joining(card, source))


def _both_idle(both: Contrast, throw: Card, keep: Card) -> str:
    ours, theirs = both.ours, both.theirs
    if not both.draws_again or ours.hopes(keep) or theirs.hopes(throw) or throw.is_joker:
        return ""
    if keep not in ours.loose or throw not in theirs.loose:
        return ""
    if not ours.partners(keep) and not theirs.partners(throw):
        return f"Neither {chip(throw)} nor {chip(keep)} has a partner."
    if _is_idle(both, ours, keep) and _is_idle(both, theirs, throw):
        return f"No card that the stock may hold would put {chip(throw)} or {chip(keep)} in a meld."
    return ""


def cost(both: Contrast) -> Reason | None:
    if not (cards := _discards(both)):
        return None
    (throw, keep), ours, theirs, points = cards, both.ours, both.theirs, both.points
    saved = points[throw] - points[keep]
    if saved <= 0 or theirs.deadwood - ours.deadwood != saved or (both.last_turn and both.close):
        return None
    words = (
        f"{chip(throw)} counts {points[throw]} against you, and {chip(keep)} only {points[keep]}."
    )
    weight = saved * both.worth.point
    if both.last_turn:
        return Reason("sheds_in_time", f"This turn ends the hand. {words}", saved)
    if both.fewest <= FEW_CARDS:
        close = f"{both.name(both.nearest, first=True)} is down to {counted(both.fewest, 'card')}."
        return Reason("sheds_in_time", f"{close} {words}", 2 * weight)
    if idle := _both_idle(both, throw, keep):
        return Reason("sheds_idle", f"{idle} {words}", weight)
    return Reason("sheds", words, weight)


def alike(both: Contrast) -> Reason | None:
    """What can be said of two discards with nothing to choose between them."""
    if not (cards := _discards(both)) or both.ours.put_down != both.theirs.put_down:
        return None
    if both.last_turn:
        return Reason("close", "Any discard ends the hand.")
    if idle := _both_idle(both, *cards):
        return Reason("close", idle)
    ours, theirs = both.ours.hopes(cards[1]), both.theirs.hopes(cards[0])
    if ours and theirs and both.draws_again:
        return Reason(
            "close", f"{chip(cards[0])} and {chip(cards[1])} are each one draw from a meld."
        )
    return None
