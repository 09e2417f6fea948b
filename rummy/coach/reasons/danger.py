"""Why one discard is safer than another."""

from rummy.coach.case import in_reach
from rummy.coach.odds import how_often
from rummy.coach.reasons.contrast import Contrast, Reason
from rummy.rules.cards import Card, Cards
from rummy.rules.events import Discarded, Took
from rummy.wording.phrases import RANK_NAMES, chip, chips, meld_chips

_CLEARLY_SAFER = 0.03
_USUAL_POINTS = 7


def reason(both: Contrast) -> Reason | None:
    throw, keep = both.ours.thrown, both.theirs.thrown
    if throw is None or keep is None or throw == keep or throw.is_joker or keep.is_joker:
        return None
    if both.ours.knock or both.theirs.knock:  # no one may take a knock's discard
        return None
    ours, theirs = both.our_risk, both.their_risk
    weight = theirs * _gift(both, keep) - ours * _gift(both, throw)
    if weight <= 0:
        return None
    if theirs == 1 > ours:
        return Reason(*_sure_gift(both, keep), weight)
    if theirs >= ours + _CLEARLY_SAFER and how_often(ours) != how_often(theirs):
        return Reason("safer", _odds(both, throw, keep), weight)
    dearer = both.rules.variant.table_scores and both.points[keep] >= both.points[throw] + 3
    if theirs >= ours + _CLEARLY_SAFER and not dearer:
        words = f"{both.name(both.next, True)} is a little likelier to want {chip(keep)}."
        return Reason("safer", words, weight)
    if theirs < ours or not dearer:
        return None
    words = (
        f"If {both.name(both.next)} can use your discard, {chip(keep)} gives away "
        f"{both.points[keep]} points, and {chip(throw)} only {both.points[throw]}."
    )
    return Reason("safer", words, weight)


def _gift(both: Contrast, card: Card) -> float:
    """Where the table scores, a dear card is a larger gift."""
    scores = both.rules.variant.table_scores
    return both.worth.gift * (both.points[card] / _USUAL_POINTS if scores else 1)


def _sure_gift(both: Contrast, keep: Card) -> tuple[str, str]:
    theirs, who, it = both.theirs, both.name(both.next), chip(keep)
    known = both.tracked.known[both.next]
    if pairs := theirs.pairs(keep, known):
        words = f"{both.name(both.next, first=True)} holds {chips(pairs[0])}, so {it} is a gift."
        return "gives_meld", words
    meld = theirs.fitted_by(keep)
    if not meld:
        return "gives_meld", f"From the cards seen, {who} is sure to be able to use {it}."
    words = f"{it} fits {meld_chips(meld.row, 4)} on the table, so {who} could lay it off."
    return "feeds_table", words


def _odds(both: Contrast, throw: Card, keep: Card) -> str:
    """With what the player could have noticed, if anything."""
    who, theirs = both.name(both.next, first=True), both.theirs
    odds = (
        f"{chip(keep)} {how_often(both.their_risk)}, but {chip(throw)} {how_often(both.our_risk)}"
    )
    known, pile = both.tracked.known[both.next], in_reach(theirs.after)
    hidden = both.tracked.unseen.real + known
    events = [event for event in reversed(both.view.events) if event.seat == both.next]
    near = {card for pair in theirs.pairs(keep, hidden) for card in (pair & known).real}
    for event in events:
        if isinstance(event, Took) and (taken := [card for card in event.cards if card in near]):
            return f"{who} took {chip(taken[0])}, and could use {odds}."
    words = f"{who} could use {odds}."
    lying = Cards.of({c for pair in theirs.pairs(keep, hidden + pile) for c in (pair & pile).real})
    if any(card.rank == keep.rank for card in lying):
        ranks = [card.rank for card in pile]
        if ranks.count(keep.rank) == 1 and throw.rank not in ranks:
            return f"{chip(keep)} would put a second {RANK_NAMES[keep.rank]} in the pile. {words}"
    elif lying:
        return (
            f"With {chip(lying.distinct[0])}, {chip(keep)} would start a run in the pile. {words}"
        )
    for event in events if not pile else ():
        if isinstance(event, Discarded) and event.card.rank == throw.rank != keep.rank:
            return f"{who} could use {odds}, having thrown {chip(event.card)}."
    return words
