"""Why to take from the pile, or leave it alone."""

from collections.abc import Iterator

from rummy.coach.case import Case
from rummy.coach.odds import how_often
from rummy.coach.reasons.contrast import Contrast, Reason, either
from rummy.coach.risk import in_reach, risks
from rummy.rules.cards import Card, Cards
from rummy.rules.moves import Draw, Take
from rummy.rules.points import card_points
from rummy.wording.phrases import chip, chips, counted

_RISKY = 0.25


def reasons(both: Contrast) -> Iterator[Reason]:
    ours, theirs = both.ours.move, both.theirs.move
    if isinstance(ours, Take) and ours != theirs:
        kinds = (takes_joker, makes_meld, lightens, adds_outs, opens_pile, denies, safe_discard)
        yield from filter(None, (kind(both, ours.card) for kind in kinds))
    if isinstance(theirs, Take) and ours != theirs:
        kinds_against = (loads_up, no_use, no_better, forces, can_wait)
        yield from filter(None, (kind(both, theirs.card) for kind in kinds_against))


def _melded(case: Case) -> Cards:
    return case.put_down + (case.left - case.loose)


def takes_joker(both: Contrast, card: Card) -> Reason | None:
    if both.ours.taken.jokers <= both.theirs.taken.jokers:
        return None
    return Reason("takes_joker", "It brings you a joker, which fills any gap in a meld.", 100)


def makes_meld(both: Contrast, card: Card) -> Reason | None:
    ours, melded = both.ours, _melded(both.ours)
    more = len(melded) - len(_melded(both.theirs))
    # What is thrown back can be dug up again, so a meld counts even if it is not kept whole.
    if card not in melded or (more <= 0 and not (both.theirs.blind and card in ours.put_down)):
        return None
    weight = max(1, more) * both.worth.card
    if pairs := ours.partners(card, melded) or ours.partners(card, melded, jokers=1):
        pair = max(pairs, key=lambda pair: len(pair & both.theirs.loose))
        words = f"{chip(card)} makes a meld with {chips(pair)}."
        if both.rules.variant.table_scores and len(ours.taken) > 1:
            words += f" The pile brings you {counted(len(ours.taken), 'card')} for one turn."
            weight += 100
        return Reason("makes_meld", words, weight)
    if not ours.fits(card) and card not in ours.put_down:
        return None
    words = f"{chip(card)} fits a meld on the table: a sure card to lay off."
    return Reason("takes_lay_off", words, weight)


def lightens(both: Contrast, card: Card) -> Reason | None:
    ours, saved = both.ours, both.theirs.deadwood - both.ours.deadwood
    if saved < 3 or ours.thrown is None or not both.theirs.blind:
        return None
    words = (
        f"Take it and throw {chip(ours.thrown)}, and your loose cards count {ours.deadwood} "
        f"instead of {both.theirs.deadwood}."
    )
    return Reason("lightens", words, min(saved * both.worth.point, 0.9 * both.worth.card))


def adds_outs(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    more, hopes = len(ours.outs) - len(both.theirs.outs), ours.hopes(card) - both.theirs.outs
    if more <= 0 or not hopes or card not in ours.loose:
        return None
    words = f"With {chip(card)} in your hand, drawing {either(hopes)} would make you a meld."
    return Reason("adds_outs", words, more * both.worth.out)


def opens_pile(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    if ours.thrown is None or not both.rules.variant.spread_pile or card not in ours.left:
        return None
    lying = ours.wanted_by(card, in_reach(ours.after) + ours.thrown)
    if not lying:
        return None
    words = f"With {chip(card)} in your hand, you can later dig out {either(lying)} for a meld."
    return Reason("opens_pile", words, 0.8 * both.worth.card)


def denies(both: Contrast, card: Card) -> Reason | None:
    if not both.rules.variant.spread_pile or not both.theirs.blind or card.is_joker:
        return None
    risk = risks(both.view, both.ours.after)[card]
    if risk < _RISKY or risk <= both.our_risk:
        return None
    words = f"Left in the pile, {chip(card)} would help {both.name(both.next)} {how_often(risk)}."
    return Reason("denies", words, min(0.9 * both.worth.card, 0.4 * risk * both.worth.gift))


def safe_discard(both: Contrast, card: Card) -> Reason | None:
    thrown = both.ours.thrown
    if thrown is None or not both.theirs.blind or how_often(both.our_risk) != how_often(0):
        return None
    if both.ours.deadwood > both.theirs.deadwood or card in both.ours.put_down:
        return None
    words = (
        f"It costs you nothing to swap {chip(thrown)} for it, and {both.name(both.next)} "
        f"could hardly ever use {chip(thrown)}."
    )
    return Reason("safe_swap", words, 0.01)


def loads_up(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    more = theirs.deadwood - ours.deadwood
    if len(theirs.taken) < 2 or more < 5 or len(theirs.loose) <= len(ours.loose):
        return None
    words = (
        f"Digging down to {chip(card)} would leave you {theirs.deadwood} points in loose cards, "
        f"instead of {ours.deadwood}."
    )
    return Reason("loads_up", words, more * both.worth.point)


def no_use(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    whole = ours.left + theirs.taken
    useful = theirs.partners(card, whole) or theirs.partners(card, whole, 1) or ours.fits(card)
    if not ours.blind or useful or card in _melded(theirs) or card.is_joker:
        return None
    if not isinstance(ours.move, Draw) or not ours.outs:
        words = f"{chip(card)} makes no meld with your cards, so wait for a fresh one."
        return Reason("no_use", words, both.worth.card)
    words = (
        f"{chip(card)} makes no meld with your cards, and the stock could bring one of "
        f"{len(ours.outs)} that would help."
    )
    if len(ours.outs) == 1:
        words = f"{chip(card)} makes no meld, and the stock could bring {either(ours.outs)}."
    return Reason("draws_for_outs", words, both.worth.card)


def no_better(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if not ours.blind or len(theirs.taken) > 1 or theirs.thrown is None:
        return None
    if len(theirs.loose) >= len(ours.loose):
        words = f"Even with {chip(card)} you would have as many loose cards, so try a fresh one."
        return Reason("no_better", words, 0.6 * both.worth.card)
    fewer = len(ours.outs) - len(theirs.outs)
    if fewer > 0 and (hopes := ours.hopes(theirs.thrown)):
        words = (
            f"After taking {chip(card)} you would have to break up something: "
            f"{chip(theirs.thrown)} is waiting for {either(hopes)}."
        )
        return Reason("breaks_pair", words, fewer * both.worth.out)
    if card_points(both.rules)[theirs.thrown] <= 5 and len(ours.outs) > 1:
        words = (
            f"{chip(card)} would rid you of just one small card, {chip(theirs.thrown)}. "
            f"The stock could bring one of {len(ours.outs)} that would help."
        )
        small = ours.loose - theirs.loose == Cards.of([theirs.thrown])
        return Reason("small_gain", words, 0.01) if small else None
    return None


def forces(both: Contrast, card: Card) -> Reason | None:
    thrown, risk = both.theirs.thrown, both.their_risk
    if thrown is None or risk < _RISKY or not both.ours.blind:
        return None
    words = (
        f"After taking {chip(card)} your best discard would be {chip(thrown)}, which "
        f"{both.name(both.next)} could use {how_often(risk)}."
    )
    return Reason("forces", words, min(0.9 * both.worth.card, 0.5 * risk * both.worth.gift))


def can_wait(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    if not both.rules.variant.spread_pile or card in ours.taken or not both.table.stock:
        return None
    if not (pairs := ours.partners(card, ours.left)):
        return None
    words = f"You hold {chips(pairs[0])}, so {chip(card)} can wait while the pile grows above it."
    return Reason("can_wait", words, 0.7 * both.worth.card)
