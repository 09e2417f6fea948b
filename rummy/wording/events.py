"""What happened, as sentences."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from rummy.rules.events import (
    Discarded,
    Drew,
    Event,
    Knocked,
    LaidOff,
    Melded,
    Passed,
    Renewed,
    Took,
)
from rummy.rules.options import Rules
from rummy.rules.state import Result
from rummy.wording.phrases import Names, chip, chips, listed

_MOST_CHIPS = 5


def deed(event: Event) -> str:
    match event:
        case Drew(_, card):
            return "drew from the stock" if card is None else f"drew {chip(card)}"
        case Renewed(_, _, shuffled):
            return "shuffled the pile" if shuffled else "turned the pile over"
        case Took(_, cards):
            if len(cards) > _MOST_CHIPS:
                return f"took {len(cards)} cards down to {chip(cards[0])}"
            return f"took {chips(cards)}"
        case Passed():
            return "passed"
        case Melded(_, cards):
            if len(cards) > _MOST_CHIPS:
                return f"melded {chip(cards[0])} to {chip(cards[-1])}"
            return f"melded {chips(cards)}"
        case LaidOff(_, card):
            return f"laid off {chip(card)}"
        case Discarded(_, card):
            return f"discarded {chip(card)}"
        case Knocked(_, card):
            return "melded all 11 cards" if card is None else f"knocked with {chip(card)}"
        case _:
            assert_never(event)


def turn_sentences(events: Sequence[Event], names: Names, brief: bool = False) -> list[str]:
    """One sentence for each turn. A brief one leaves out an unseen draw if more followed."""
    sentences = []
    for seat, group in groupby(events, key=lambda event: event.seat):
        turn = list(group)
        if brief:
            turn = [event for event in turn if event != Drew(seat, None)] or turn
        deeds = []
        for kind, run in groupby(turn, key=type):
            first, *more = map(deed, run)
            # Several melds or lay-offs in a row share their verb.
            verb = "laid off " if kind is LaidOff else "melded "
            deeds.append(
                (" " if kind is LaidOff else " + ").join(
                    [first, *(d.removeprefix(verb) for d in more)]
                )
            )
        sentences.append(f"{names.subject(seat)} {listed(deeds)}")
    return sentences


def ending(result: Result, names: Names) -> str:
    """How a hand ended, with no score."""
    who = names.subject(result.seat)
    if result.outcome == "undercut":
        return f"{names.subject(1 - result.seat)} undercut the knock"
    return {
        "out": f"{who} went out",
        "rummy": f"{who} went rummy",
        "blocked": "No one went out",
        "knock": f"{who} knocked",
        "gin": f"{who} went gin",
        "big_gin": f"{who} made big gin",
    }[result.outcome]


def headline(result: Result, rules: Rules, names: Names) -> tuple[str, str]:
    """How a hand ended, and the figure that completes the sentence, if one does."""
    words, points = ending(result, names), max(result.scores)
    if rules.preset == "rummy500" or rules.scoring == "penalty" or not points:
        return words, ""
    if result.outcome == "blocked":
        words = f"{names.subject(result.scores.index(points))} held the least"
    return f"{words} and scored ", str(points)
