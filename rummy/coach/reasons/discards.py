"""Why one discard is better than another."""

from collections.abc import Iterator

from rummy.coach.odds import how_often
from rummy.coach.reasons.contrast import FEW_CARDS, MOST_NAMED, Contrast, Reason, either
from rummy.coach.risk import in_reach
from rummy.rules.cards import Card
from rummy.rules.events import Discarded, Took
from rummy.rules.points import card_points
from rummy.wording.phrases import chip, chips, counted

_CLEARLY_SAFER = 0.04


def reasons(both: Contrast) -> Iterator[Reason]:
    throw, keep = both.ours.thrown, both.theirs.thrown
    if throw is None or keep is None or throw == keep or throw.is_joker:
        return
    if keep.is_joker:
        yield Reason("joker", "A joker fills any gap in a meld, so never give one away.", 1000)
        return
    kinds = [gives_away, safer]
    if keep in both.ours.left:
        kinds += [breaks_meld, twin, draws_for, digs, sheds, scores_more, has_room, bait]
    yield from filter(None, (kind(both, throw, keep) for kind in kinds))


def breaks_meld(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    loosened = len(theirs.loose) - len(ours.loose)
    if keep in ours.loose or loosened <= 0:
        return None
    weight = loosened * both.worth.card + both.worth.point * (theirs.deadwood - ours.deadwood)
    melded = ours.left - ours.loose
    if pairs := ours.partners(keep, melded) or ours.partners(keep, melded, jokers=1):
        return Reason("melded", f"{chip(keep)} makes a meld with your {chips(pairs[0])}.", weight)
    if ours.fits(keep):
        words = f"{chip(keep)} fits a meld on the table, so you can lay it off yourself."
        return Reason("lays_off", words, weight + both.worth.gift * both.their_risk)
    return None


def gives_away(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    if both.their_risk < 1 or both.our_risk == 1:
        return None
    theirs, who = both.theirs, both.name(both.next)
    weight, pile = both.worth.gift * (1 - both.our_risk), in_reach(theirs.after)
    if pairs := theirs.partners(keep, pile):
        words = f"{chip(keep)} would leave a whole meld in the pile, with {chips(pairs[0])}."
        return Reason("fills_pile", words, weight)
    at_hand = both.tracked.known[both.next] + pile
    if pairs := theirs.partners(keep, at_hand) or theirs.partners(keep, at_hand, jokers=1):
        words = f"{chip(keep)} would hand {who} a meld with {chips(pairs[0])}."
        return Reason("gives_meld", words, weight)
    words = f"{chip(keep)} fits a meld on the table, so {who} could take it and lay it off."
    return Reason("feeds_table", words, weight)


def safer(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs = both.our_risk, both.their_risk
    if theirs == 1 or theirs < 1.3 * ours + _CLEARLY_SAFER or how_often(ours) == how_often(theirs):
        return None
    words = (
        f"{both.name(both.next, first=True)} could use {chip(keep)} {how_often(theirs)}, "
        f"and {chip(throw)} {how_often(ours)}."
    )
    return Reason(
        "safer", f"{_clue(both, throw, keep)} {words}".strip(), both.worth.gift * (theirs - ours)
    )


def _clue(both: Contrast, throw: Card, keep: Card) -> str:
    """What the player could have noticed."""
    who, known = both.name(both.next, first=True), both.tracked.known[both.next]
    theirs = [event for event in reversed(both.view.events) if event.seat == both.next]
    hidden = both.tracked.unseen + known
    near = {card for pair in both.theirs.partners(keep, hidden) for card in pair & known}
    for event in theirs:
        if isinstance(event, Took) and (taken := [card for card in event.cards if card in near]):
            return f"{who} took {chip(taken[0])}."
    pile = in_reach(both.theirs.after)
    for pair in both.theirs.partners(keep, hidden + pile):
        if lying := (pair & pile).distinct:
            return f"{chip(keep)} would pair with {chip(lying[0])} in the pile."
    for event in theirs:
        alike = isinstance(event, Discarded) and event.card.rank == throw.rank != keep.rank
        if alike and isinstance(event, Discarded) and event.card != throw:
            return f"{who} threw {chip(event.card)}."
    return ""


def twin(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    if throw not in both.ours.loose or both.ours.left.count(keep) > 1:
        return None
    words = f"You hold {chip(throw)} twice, and twins can’t share a meld."
    return Reason("twin", words, 2 * both.worth.out)


def draws_for(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    more = len(ours.outs) - len(theirs.outs)
    if more <= 0:
        return None
    weight, hopes = more * both.worth.out, ours.hopes(keep) & ours.outs
    if hopes and keep in ours.loose and not theirs.hopes(throw) and throw in theirs.loose:
        words = (
            f"Drawing {either(hopes)} would put {chip(keep)} in a meld. "
            f"No draw would do that for {chip(throw)}."
        )
        if not ours.left.jokers:
            return Reason("hopes", words, weight)
    lost = (ours.outs - theirs.outs).distinct
    if len(lost) <= MOST_NAMED and ours.outs.includes(theirs.outs):
        words = f"With {chip(keep)} kept, drawing {either(lost)} would help you too."
        return Reason("more_outs", words, weight)
    words = (
        f"Keeping {chip(keep)} leaves {counted(len(ours.outs), 'card')} that would help you. "
        f"Keeping {chip(throw)} leaves only {len(theirs.outs)}."
    )
    return Reason("outs", words, weight)


def digs(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    lying = ours.wanted_by(keep, in_reach(ours.after))
    if keep not in ours.loose or not lying or theirs.wanted_by(throw, in_reach(theirs.after)):
        return None
    words = f"Keep {chip(keep)}, and you can dig {either(lying)} out of the pile for a meld."
    return Reason("digs", words, both.worth.card)


def sheds(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs, points = both.ours, both.theirs, card_points(both.rules)
    saved = points[throw] - points[keep]
    if saved <= 0 or theirs.deadwood - ours.deadwood != saved:
        return None
    words = (
        f"{chip(throw)} counts {points[throw]} against you, and {chip(keep)} only {points[keep]}."
    )
    weight = saved * both.worth.point
    if both.fewest <= FEW_CARDS:
        close = f"{both.name(both.nearest, first=True)} is down to {counted(both.fewest, 'card')}."
        return Reason("sheds_in_time", f"{close} {words}", 2.5 * weight)
    if not ours.hopes(keep) and not theirs.hopes(throw) and not ours.left.jokers:
        return Reason("sheds_idle", f"Neither is one draw from a meld. {words}", weight)
    return Reason("sheds", words, weight)


def scores_more(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    points = card_points(both.rules)
    more = points[keep] - points[throw]
    if not both.rules.variant.table_scores or more < 3 or not both.ours.hopes(keep):
        return None
    words = (
        f"In a set {chip(keep)} would score {points[keep]}, and {chip(throw)} only {points[throw]}."
    )
    if not any(card.rank == keep.rank for card in both.ours.hopes(keep)):
        return None
    return Reason("scores_more", words, more * both.worth.point)


def has_room(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    ours, theirs, live = both.ours, both.theirs, both.tracked.live
    many, few = (
        len(case.partners(card, case.left | live | in_reach(case.after)))
        for case, card in ((ours, keep), (theirs, throw))
    )
    if many <= few or throw not in theirs.loose or theirs.left.jokers:
        return None
    weight = (many - few) * both.worth.out / 4
    if not few:
        words = (
            f"The cards that {chip(throw)} needs for a meld are gone. {chip(keep)} has a chance."
        )
        return Reason("dead", words, weight + both.worth.out)
    words = f"{chip(keep)} has {many} ways to make a meld, and {chip(throw)} only {few}."
    return Reason("room", words, weight)


def bait(both: Contrast, throw: Card, keep: Card) -> Reason | None:
    pairs = both.ours.partners(throw, both.ours.left)
    if not both.rules.variant.spread_pile or not pairs or both.our_risk > both.their_risk:
        return None
    if both.theirs.partners(keep, both.theirs.left):
        return None
    words = (
        f"You hold {chips(pairs[0])}, so if {chip(throw)} stays in the pile you can take it back "
        "with all that lands on it."
    )
    return Reason("bait", words, both.worth.card)
