"""Why to take from the pile. The first reason that holds is the one given."""

from rummy.coach.case import in_reach
from rummy.coach.odds import how_often
from rummy.coach.reasons.contrast import Contrast, Reason, either
from rummy.players.risk import risk as risk_in
from rummy.rules.cards import Card
from rummy.rules.moves import Take
from rummy.wording.phrases import chip, chips, counted, meld_chips

RISKY = 0.2
_NEARLY_OUT = 2  # cards in a rival's hand


def reason(both: Contrast) -> Reason | None:
    if not isinstance(take := both.ours.move, Take):
        return None
    kinds = (
        _joker,
        _makes_meld,
        _digs_deeper,
        _opens_pile,
        _pairs,
        _lightens,
        _widens,
        _denies,
        _is_free,
    )
    return next(filter(None, (kind(both, take.card) for kind in kinds)), None)


def _joker(both: Contrast, card: Card) -> Reason | None:
    if both.ours.taken.jokers <= both.theirs.taken.jokers:
        return None
    return Reason("takes_joker", "That brings you a joker, which fills any gap in a meld.")


def _makes_meld(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    more = len(ours.melded) - len(theirs.melded)
    if card not in ours.melded or more <= 0 or theirs.taken.includes(ours.taken):
        return None
    if pairs := ours.pairs(card, ours.left - ours.loose + ours.put_down):
        pair = max(pairs, key=lambda pair: len(pair - theirs.melded) - 2 * pair.jokers)
        words = f"{chip(card)} makes a meld with {chips(pair)}."
        # The two may belong to different melds.
        one_meld = any(theirs.pairs(third, pair) for third in theirs.melded - pair)
        if theirs.melded.includes(pair) and one_meld and theirs.blind:
            words = f"{chip(card)} adds to your meld with {chips(pair)}."
    elif meld := next((m for m in both.table.melds if card in m.fits), None):
        words = f"You can lay {chip(card)} off on {meld_chips(meld.row, 4)}."
    else:
        return None
    return Reason("makes_meld", f"{words} {_gain(both)}".strip())


def _gain(both: Contrast) -> str:
    ours, theirs = both.ours, both.theirs
    if (extra := len(ours.taken) - max(1, len(theirs.taken))) > 0:
        more = counted(extra, "more card")
        scores = ours.scored and not theirs.melded  # or some of those points were there already
        if both.fewest <= _NEARLY_OUT:
            return f"You score {ours.scored} at once." if scores else ""
        if scores:
            return f"You score {ours.scored} at once, and pick up {more}."
        return f"You also pick up {more}."
    if not theirs.blind or ours.thrown is None or ours.thrown not in theirs.loose:
        return ""
    if both.rules.variant.knocking and ours.deadwood < theirs.deadwood:
        falls = f"your deadwood falls from {theirs.deadwood} to {ours.deadwood}"
        return f"Throw {chip(ours.thrown)} next, and {falls}."
    if both.rules.variant.table_scores:
        return "Those are sure points, and a draw is a gamble."
    if len(ours.loose) < len(theirs.loose):
        return f"After your discard, that leaves just {counted(len(ours.loose), 'loose card')}."
    return ""


def _digs_deeper(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if len(ours.taken) <= max(1, len(theirs.taken)) or card not in ours.put_down:
        return None
    return Reason("digs_deeper", f"You can play {chip(card)}. {_gain(both)}".strip())


def _opens_pile(both: Contrast, card: Card) -> Reason | None:
    ours = both.ours
    if not both.rules.variant.spread_pile or not both.theirs.blind:
        return None
    if not (lying := ours.freeing(card, in_reach(ours.after))):
        return None
    words = f"With {chip(card)} in your hand, you can later dig out {either(lying)} for a meld."
    return Reason("opens_pile", words)


def _pairs(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    hopes = ours.hopes(card)
    if not hopes or len(ours.outs) <= len(theirs.outs) or not both.draws_again:
        return None
    words = f"With {chip(card)} in your hand, drawing {either(hopes)} would put it in a meld."
    if both.rules.variant.knocking and (cheaper := _lightens(both, card)):
        words = f"{cheaper.words} {words}"
    return Reason("adds_outs", words)


def _widens(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if len(ours.outs) > len(theirs.outs) and both.draws_again:
        words = (
            f"With {chip(card)} in your hand, {counted(len(ours.outs), 'unseen card')} would make "
            f"or add to a meld, instead of {len(theirs.outs)}."
        )
        return Reason("adds_outs", words)
    partners = [other for other in ours.partners(card) if other in ours.loose]
    if not partners or card not in ours.loose or both.draws_again or not both.pile_returns:
        return None
    words = f"{chip(card)} goes with your {chip(partners[0])}, and the pile is about to come round."
    return Reason("adds_outs", words)


def _lightens(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if theirs.deadwood - ours.deadwood < 2 or ours.thrown is None or not theirs.blind:
        return None
    words = (
        f"With {chip(card)} in place of {chip(ours.thrown)}, your loose cards count "
        f"{ours.deadwood} instead of {theirs.deadwood}."
    )
    return Reason("lightens", words)


def _denies(both: Contrast, card: Card) -> Reason | None:
    if not both.rules.variant.spread_pile or not both.theirs.blind or card == both.ours.thrown:
        return None
    risk = risk_in(both.view, card)
    if risk < RISKY or risk <= both.our_risk:
        return None
    words = f"Left in the pile, {chip(card)} would help {both.name(both.next)} {how_often(risk)}."
    return Reason("denies", words)


def _is_free(both: Contrast, card: Card) -> Reason | None:
    ours, theirs = both.ours, both.theirs
    if ours.thrown is None or ours.thrown == card or not theirs.blind:
        return None
    if how_often(both.our_risk) != how_often(0):
        return None
    if ours.deadwood > theirs.deadwood or len(ours.outs) < len(theirs.outs) or both.last_turn:
        return None
    words = (
        f"It costs you nothing to swap {chip(ours.thrown)} for {chip(card)}, and "
        f"{both.name(both.next)} could hardly ever use {chip(ours.thrown)}."
    )
    return Reason("safe_swap", words)
