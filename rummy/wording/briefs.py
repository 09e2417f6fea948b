"""Reasons in a few words, for a hint that has two things to say."""

from collections.abc import Sequence

from rummy.rules.cards import Cards
from rummy.wording import reasons as why
from rummy.wording.hints import dead, either
from rummy.wording.phrases import chip, chips

BLOCKING = "so others can’t lay off"
_SAFER_IN_BRIEF = {
    "took": "Keep {keep}, as {who} took {sign}.",
    "holds": "Keep {keep}, as {who} holds {sign}.",
    "lying": "{keep} is riskier, with {sign} in the pile.",
    "bridges": "{keep} is nearly a lay-off.",
    "threw": "It is safer, as {who} threw {sign}.",
    "in_sight": "It is safer: {who} can’t have {signs}.",
    "edge": "It is safer, as it fits fewer runs.",
    "opening": "{keep} might help {who} open.",
    "odds": "It is safer than {keep}.",
}


def purpose(reason: why.Reason) -> str | None:
    """Why to hold cards back, in a few words that can end the sentence which advises it."""
    match reason:
        case why.KeepsShut(_, "hides") | why.Blocks(_, True):
            return "to hide your progress and deny lay-offs"
        case why.KeepsShut(_, "options"):
            return "to keep your options and deny lay-offs"
        case why.KeepsShut(fitting) | why.Blocks(fitting):
            return f"so no one lays off {either(Cards.of(fitting.distinct[:2]))}"
        case why.GoesRummy(_, "far"):
            return "so others can’t lay off"
        case why.GoesRummy():
            return "to try going out all at once"
        case why.Joker():
            return "so your joker stays free for any meld"
        case why.GuardsJoker():
            return "so no one wins your joker"
        case why.Hides(near):
            return "so you look far from going out" if near else "to keep your options open"
        case why.Remakes(card, partner):
            return f"as {chip(card)} may yet meld with {chip(partner)}"
    return None


def in_brief(reason: why.Reason, names: Sequence[str]) -> str | None:
    """Why to throw a card, in a few words, for a hint that has more to say."""
    match reason:
        case why.Safer(keep, seat, _, cause, cards):
            sign = chip(cards.distinct[0]) if cards else ""
            words, signs = _SAFER_IN_BRIEF[cause], either(Cards.of(cards.distinct[:2]))
            return words.format(who=names[seat], keep=chip(keep), sign=sign, signs=signs)
        case why.Gift(keep, seat) | why.LetsOut(keep, seat):
            return f"{chip(keep)} would help {names[seat]}."
        case why.FeedsPile(keep):
            return f"{chip(keep)} would complete a meld in the pile."
        case why.Finishes():
            return "That leaves more ways to finish."
        case why.LaysOffLater(keep):
            return f"You can lay {chip(keep)} off later."
        case why.Hopes(keep, draws, None):
            return f"Keep {chip(keep)}, hoping for {either(Cards.of(draws.distinct[:2]))}."
        case why.Hopes(keep):
            return f"More cards can meld {chip(keep)}."
        case why.WeakPair(partners, _, draws, _, jokers):
            hope = f"Only {either(draws)}{' or a joker' * jokers} would meld it."
            return hope if draws else f"{dead(partners, jokers)}."
        case why.Bait(_, lying) if lying:
            return f"You can dig it out again with the pile’s {chips(lying)}."
        case why.Bait():
            return "It is bait, to dig out later with more."
        case why.CostlyPair():
            return "That sheds points."
        case why.Twin():
            return "It is a spare twin."
        case why.Needless():
            return "It adds no chances."
        case why.Sheds(keep):
            return f"It counts more than {chip(keep)}."
        case why.WorthMore(keep):
            return f"{chip(keep)} scores more in a meld."
    return None
