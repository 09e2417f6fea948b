"""Whole turns in words, for the seats at the table and the move log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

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
from rummy.wording.events import MOST_TAKEN, sentence
from rummy.wording.phrases import Names, chip, chips, counted, meld_chips

# Moves that share one sentence: a draw unseen (D) or seen (S), a take (T), melds (M), lay-offs (L)
# and a discard (X). The longest come first.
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

_VERBS: dict[type[Event], str] = {
    Drew: "Drew a card",
    Took: "Took",
    Passed: "Passed",
    Melded: "Melded",
    LaidOff: "Laid off",
    Discarded: "Discarded",
    Knocked: "Knocked",
}
_MOST_LISTED = 3


def turns_of(events: Sequence[Event]) -> list[list[Event]]:
    """Each seat's moves in a row."""
    return [list(turn) for _, turn in groupby(events, key=lambda event: event.seat)]


def last_turn(events: Sequence[Event], seat: int) -> list[Event]:
    """That seat's latest moves in a row. Calls passed up are left out."""
    latest_first: Iterator[Event] = (e for e in reversed(events) if not isinstance(e, LetGo))
    turns = groupby(latest_first, key=lambda event: event.seat)
    return next((list(turn)[::-1] for mover, turn in turns if mover == seat), [])


def turn_text(turn: Sequence[Event], names: Names) -> str:
    return " ".join(_told(turn, names))


def turn_sentences(events: Sequence[Event], names: Names) -> list[str]:
    return [turn_text(turn, names) for turn in turns_of(events)]


def tellings(turn: Sequence[Event]) -> Iterator[list[str]]:
    """A turn in phrases, to go beside the player's face: in full, and then ever more briefly."""
    runs = [list(run) for kind, run in groupby(turn, key=type) if kind is not Renewed]
    full = [_phrase(run) for run in runs]
    yield full
    if len(runs) > 1:
        yield [phrase.replace("Drew a card", "Drew") for phrase in full]
    last = turn[-1]
    threw = [f"Threw {chip(last.card)}"] if isinstance(last, Discarded) else []
    took = [f"Took {meld_chips(e.cards, most=2)}" for e in turn if isinstance(e, Took)]
    # What was put down is only counted, since it is there on the table.
    count = sum(
        len(e.cards) if isinstance(e, Melded) else isinstance(e, LaidOff | Swapped | Called)
        for e in turn
    )
    put_down = [f"Put down {count}"] * bool(count)
    played = [f"Played {counted(count, 'card')}"] * bool(count)
    for phrases in (
        [*took, *played, *full[-1:] * bool(threw)],
        [*took, *played, *threw],
        [*took, *put_down, *threw],
        [*took, *threw],
        threw or put_down,
    ):
        yield phrases or [full[-1].partition(" ")[0]]


def _phrase(run: Sequence[Event]) -> str:
    """Moves of one kind."""
    match run[0]:
        case Took(_, cards) if len(cards) > _MOST_LISTED:
            return f"Took {len(cards)} cards, to {chip(cards[0])}"
        case Took() | Melded() | LaidOff() | Discarded():
            return f"{_VERBS[type(run[0])]} {_cards_of(run)}"
        case Swapped(_, card):
            return f"Won a joker with {chip(card)}"
        case Called(_, card):
            return f"Called {chip(card)}"
    return _VERBS[type(run[0])]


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
