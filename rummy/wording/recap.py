"""Whole turns in words, for the line on the table and the move log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rummy.rules.events import (
    Called,
    Discarded,
    Drew,
    Event,
    LaidOff,
    LetGo,
    Melded,
    Passed,
    Swapped,
    Took,
)
from rummy.wording.events import MOST_TAKEN, sentence
from rummy.wording.phrases import Names, chip, chips, meld_chips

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

# For a crowded table: whether the seat took from the pile, and whether it put cards down.
_IN_SHORT = {
    (False, False): "{who} threw {X}.",
    (True, False): "{who} took {T}, threw {X}.",
    (False, True): "{who} put down {count}, threw {X}.",
    (True, True): "{who} took {T}, put down {count}, threw {X}.",
}


def turns_of(events: Sequence[Event]) -> list[list[Event]]:
    """Each seat's moves in a row."""
    return [list(turn) for _, turn in groupby(events, key=lambda event: event.seat)]


def last_round(events: Sequence[Event], seat: int) -> list[list[Event]]:
    """The turns since that seat's last whole one, and that one. Calls passed up are left out."""
    turns = turns_of([event for event in events[-300:] if not isinstance(event, LetGo)])
    ended = [
        n
        for n, turn in enumerate(turns)
        if turn[0].seat == seat and isinstance(turn[-1], Discarded | Passed)
    ]
    return turns[ended[-1] if ended else 0 :]


def turn_text(turn: Sequence[Event], names: Names, brief: bool = False) -> str:
    """A brief one leaves out an unseen draw if more followed."""
    if brief:
        turn = [event for event in turn if event != Drew(event.seat, None)] or turn
    return " ".join(_told(turn, names))


def turn_sentences(events: Sequence[Event], names: Names) -> list[str]:
    return [turn_text(turn, names) for turn in turns_of(events)]


def short_turn(turn: Sequence[Event], names: Names) -> str:
    """What was put down is only counted: it is there on the table."""
    who, last = names.subject(turn[0].seat), turn[-1]
    if isinstance(last, Called):
        return f"{who} called {chip(last.card)}."
    if not isinstance(last, Discarded):
        return sentence(last, names)
    taken = [meld_chips(event.cards, most=2) for event in turn if isinstance(event, Took)]
    count = sum(
        len(e.cards) if isinstance(e, Melded) else isinstance(e, LaidOff | Swapped | Called)
        for e in turn
    )
    words = _IN_SHORT[bool(taken), bool(count)]
    return words.format(who=who, T=" ".join(taken), count=count, X=chip(last.card))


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
        case Took(_, cards) if len(cards) <= MOST_TAKEN:
            return "T"
    return {Melded: "M", LaidOff: "L", Discarded: "X"}.get(type(event), "-")


def _cards_of(run: Sequence[Event]) -> str:
    melds = [meld_chips(event.cards) for event in run if isinstance(event, Melded | Took)]
    single = [event.card for event in run if isinstance(event, Drew | LaidOff | Discarded)]
    return " + ".join(melds) or chips(card for card in single if card is not None)
