"""How the computers look and what the regulars say, from what an onlooker has seen and no more."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from msgspec import Struct

from rummy.game.hand import Hand
from rummy.rules.cards import Card
from rummy.rules.events import (
    Called,
    Discarded,
    Drew,
    Event,
    LaidOff,
    Melded,
    Took,
    seen_by,
)
from rummy.rules.standings import hand_winner
from rummy.sitting.portraits import Mood
from rummy.wording.voices import VOICES, Cue

_MOODS: dict[Cue, Mood] = {
    "takes": "pleased",
    "gave": "rueful",
    "admires": "calm",
    "worries": "rueful",
    "won": "pleased",
    "lost": "rueful",
}
# The chance that a cue prompts a remark, in a hand in which no one has spoken yet.
_CHANCES: dict[Cue, float] = {"hello": 0.7, "won": 0.7, "lost": 0.7, "worries": 0.3}
_USUAL_CHANCE = 0.15
_MOOD_LASTS = 3  # events


class Watched(Struct, frozen=True):
    """A hand as an onlooker saw it."""

    upcard: Card
    dealt: tuple[int, ...]  # how many cards each seat got
    events: tuple[Event, ...]
    over: bool
    winner: int | None


class Remark(Struct, frozen=True):
    hand: int
    after: int  # so many events of that hand
    seat: int
    words: str


def watched(hand: Hand) -> Watched:
    table, deal = hand.state.table, hand.deal
    winner = hand_winner(table.result, table.rules) if table.result else None
    events = tuple(seen_by(None, event) for event in hand.events)
    return Watched(deal.pile[-1], tuple(map(len, deal.cards)), events, bool(table.result), winner)


def _cues(hand: Watched, people: Collection[int]) -> Iterator[tuple[int, int, Cue]]:
    """In order, each with the number of events so far and the computer that it touches."""
    computers = [seat for seat in range(len(hand.dealt)) if seat not in people]
    held, thrower = list(hand.dealt), None
    for after, event in enumerate(hand.events, 1):
        seat = event.seat
        held[seat] += _cards_gained(event)
        if hand.over and after == len(hand.events):
            if hand.winner is not None:
                yield from ((after, n, "won" if n == hand.winner else "lost") for n in computers)
        elif isinstance(event, Took) and seat in computers:
            yield after, seat, "takes"
        elif isinstance(event, Took) and thrower is not None and thrower in computers:
            yield after, thrower, "gave"
        elif isinstance(event, Melded) and seat in people:
            yield from ((after, n, "admires") for n in computers)
        elif isinstance(event, Discarded) and seat in people and held[seat] <= 2:
            yield from ((after, n, "worries") for n in computers)
        if isinstance(event, Discarded | Took | Called):
            thrower = seat if isinstance(event, Discarded) else None


def _cards_gained(event: Event) -> int:
    match event:
        case Drew():
            return 1
        case Took(_, cards):
            return len(cards)
        case Melded(_, cards):
            return -len(cards)
    return -isinstance(event, LaidOff | Discarded)


def moods(hand: Watched, people: Collection[int]) -> dict[int, Mood]:
    """The mood of each computer that the last few events affected, by seat."""
    since = max(0, len(hand.events) - _MOOD_LASTS)
    found: dict[int, Mood] = {
        event.seat: "pleased"
        for event in hand.events[since:]
        if isinstance(event, Melded | Called) and event.seat not in people
    }
    return found | {seat: _MOODS[cue] for after, seat, cue in _cues(hand, people) if after > since}


def remarks(
    hands: Sequence[Watched], regulars: Sequence[str], people: Collection[int]
) -> list[Remark]:
    """All that has been said in a game: at most one line a hand, and none twice."""
    said: list[Remark] = []
    for number, hand in enumerate(hands):
        # The upcard makes games differ. Play only adds cues, so what was said stays as it was.
        chance = Random(f"{number} {hand.upcard} {regulars}")
        greeter = chance.choice([seat for seat, name in enumerate(regulars) if name] or [0])
        hello: list[tuple[int, int, Cue]] = [] if number else [(0, greeter, "hello")]
        for after, seat, cue in (*hello, *_cues(hand, people)):
            lines = VOICES[regulars[seat]][cue] if regulars[seat] else ()
            fresh = [line for line in lines if all(line != remark.words for remark in said)]
            if fresh and chance.random() < _CHANCES.get(cue, _USUAL_CHANCE):
                said.append(Remark(number, after, seat, chance.choice(fresh)))
                break
    return said
