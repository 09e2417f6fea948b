"""The moves, and their notation."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import BadNotation, Card, Cards, card, each, row, spell, together


class Draw(Struct, frozen=True):
    def __str__(self) -> str:
        return "draw"


class Take(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"take {self.card}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Meld(Struct, frozen=True):
    cards: Cards

    def __str__(self) -> str:
        return f"meld {spell(each(self.cards))}"


class LayOff(Struct, frozen=True):
    card: Card
    meld: int

    def __str__(self) -> str:
        return f"layoff {self.card} {self.meld}"


class Discard(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


class Knock(Struct, frozen=True):
    """With no card it is big gin. With no melds the game lays the hand out."""

    card: Card | None
    melds: tuple[Cards, ...] = ()

    def __str__(self) -> str:
        knock = "knock" if self.card is None else f"knock {self.card}"
        shown = ", ".join(spell(each(meld)) for meld in self.melds)
        return f"{knock} with {shown}" if shown else knock


Move: TypeAlias = Draw | Take | Pass | Meld | LayOff | Discard | Knock


@lru_cache(maxsize=1024)
def read_move(text: str) -> Move:
    match text.lower().replace(",", " , ").split():
        case ["draw"]:
            return Draw()
        case ["pass"]:
            return Pass()
        case ["take", name]:
            return Take(card(name))
        case ["discard", name]:
            return Discard(card(name))
        case ["meld", *names] if names:
            return Meld(_read_meld(" ".join(names)))
        case ["layoff", name, number] if number.isdecimal() and len(number) < 9:
            return LayOff(card(name), int(number))
        case ["knock"]:
            return Knock(None)
        case ["knock", "with", *shown]:
            return Knock(None, _read_layout(shown))
        case ["knock", name]:
            return Knock(card(name))
        case ["knock", name, "with", *shown]:
            return Knock(card(name), _read_layout(shown))
    raise BadNotation(
        f"{text[:60]!r} is not a move: write draw, take 7D, pass, meld 5D 6D 7D, layoff 8D 0, "
        "discard KS or knock 9C"
    )


def _read_layout(words: list[str]) -> tuple[Cards, ...]:
    return tuple(_read_meld(names) for names in " ".join(words).split(","))


def _read_meld(names: str) -> Cards:
    cards = row(names)
    if not cards:
        raise BadNotation("a meld has no cards")
    if len(set(cards)) < len(cards):
        raise BadNotation(f"a meld names {max(set(cards), key=cards.count)} twice")
    return together(cards)
