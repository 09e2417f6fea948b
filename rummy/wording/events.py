"""What happened, as sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import assert_never

from rummy.rules.events import (
    Called,
    Discarded,
    Drew,
    Event,
    Knocked,
    LaidOff,
    LetGo,
    Melded,
    Passed,
    Renewed,
    Swapped,
    Took,
)
from rummy.rules.options import Rules
from rummy.rules.state import Result
from rummy.wording.phrases import Names, chip, chips, meld_chips

_MOST_TAKEN = 5  # more cards than this are counted, not shown
# Moves that are told in one breath: a draw unseen (D) or seen (S), a take (T), melds (M),
# lay-offs (L) and a discard (X). The longest come first.
_TOGETHER = {
    "MLX": "{who} melded {M}, laid off {L} and discarded {X}.",
    "DX": "{who} drew from the stock and discarded {X}.",
    "SX": "{who} drew {S} and discarded {X}.",
    "TX": "{who} took {T} and discarded {X}.",
    "MX": "{who} melded {M} and discarded {X}.",
    "LX": "{who} laid off {L} and discarded {X}.",
    "ML": "{who} melded {M} and laid off {L}.",
    "M": "{who} melded {M}.",
    "L": "{who} laid off {L}.",
}


def sentence(event: Event, names: Names) -> str:
    who = names.subject(event.seat)
    match event:
        case Drew(_, card):
            return f"{who} drew from the stock." if card is None else f"{who} drew {chip(card)}."
        case Renewed(_, _, shuffled):
            return f"{who} shuffled the pile." if shuffled else f"{who} turned the pile over."
        case Took(_, cards):
            if len(cards) > _MOST_TAKEN:
                return f"{who} took {len(cards)} cards down to {chip(cards[0])}."
            return f"{who} took {chips(cards)}."
        case Passed():
            return f"{who} passed."
        case Melded(_, cards):
            return f"{who} melded {meld_chips(cards)}."
        case LaidOff(_, card):
            return f"{who} laid off {chip(card)}."
        case Swapped(_, card):
            return f"{who} won a joker with {chip(card)}."
        case Called(_, card):
            return f"{who} called “Rummy!” and laid off {chip(card)}."
        case LetGo(_, card):
            return f"{who} let {chip(card)} go."
        case Discarded(_, card):
            return f"{who} discarded {chip(card)}."
        case Knocked(_, card):
            if card is None:
                return f"{who} melded all 11 cards."
            return f"{who} knocked with {chip(card)}."
        case _:
            assert_never(event)


def turns_of(events: Sequence[Event]) -> list[list[Event]]:
    """Each seat's moves in a row."""
    return [list(turn) for _, turn in groupby(events, key=lambda event: event.seat)]


def turn_sentences(events: Sequence[Event], names: Names, brief: bool = False) -> list[str]:
    """A sentence or two for each turn. A brief one leaves out an unseen draw if more followed."""
    told = []
    for turn in turns_of(events):
        if brief:
            turn = [event for event in turn if event != Drew(event.seat, None)] or turn
        told.append(" ".join(_told(turn, names)))
    return told


def _told(turn: Sequence[Event], names: Names) -> Iterator[str]:
    runs = [(kind, list(run)) for kind, run in groupby(turn, key=_kind)]
    while runs:
        kinds = "".join(kind for kind, _ in runs)
        if shape := next((shape for shape in _TOGETHER if kinds.startswith(shape)), ""):
            cards = {kind: _cards_of(run) for kind, run in runs[: len(shape)]}
            yield _TOGETHER[shape].format(who=names.subject(turn[0].seat), **cards)
        else:
            yield from (sentence(event, names) for event in runs[0][1])
        del runs[: len(shape) or 1]


def _kind(event: Event) -> str:
    match event:
        case Drew(_, card):
            return "D" if card is None else "S"
        case Took(_, cards) if len(cards) <= _MOST_TAKEN:
            return "T"
    return {Melded: "M", LaidOff: "L", Discarded: "X"}.get(type(event), "-")


def _cards_of(run: Sequence[Event]) -> str:
    melds = [meld_chips(event.cards) for event in run if isinstance(event, Melded | Took)]
    single = [event.card for event in run if isinstance(event, Drew | LaidOff | Discarded)]
    return " + ".join(melds) or chips(card for card in single if card is not None)


def ending(result: Result, names: Names) -> str:
    """How a hand ended, as a heading with no score."""
    who = names.subject(1 - result.seat if result.outcome == "undercut" else result.seat)
    return {
        "out": f"{who} went out",
        "rummy": f"{who} went rummy",
        "blocked": "No one went out",
        "knock": f"{who} knocked",
        "undercut": f"{who} undercut the knock",
        "gin": f"{who} went gin",
        "big_gin": f"{who} made big gin",
    }[result.outcome]


def headline(result: Result, rules: Rules, names: Names) -> str:
    """How a hand ended, with the score where only one seat has any."""
    points = max(result.scores)
    if rules.variant.table_scores or rules.scoring == "penalty" or not points:
        return ending(result, names)
    who = names.subject(result.scores.index(points))
    return {
        "out": f"{who} went out and scored {points}",
        "rummy": f"{who} went rummy and scored {points}",
        "blocked": f"{who} held the least and scored {points}",
        "knock": f"{who} knocked and scored {points}",
        "undercut": f"{who} undercut the knock and scored {points}",
        "gin": f"{who} went gin and scored {points}",
        "big_gin": f"{who} made big gin and scored {points}",
    }[result.outcome]
