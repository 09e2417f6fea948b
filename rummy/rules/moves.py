"""The moves, and their notation."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import JOKER, BadNotation, Card, Cards, card, spell, words


class Draw(Struct, frozen=True):
    def __str__(self) -> str:
        return "draw"


class Take(Struct, frozen=True):
    card: Card
    nth: int = 1  # among its twins in the pile, from the top

    @classmethod
    def at(cls, pile: Sequence[Card], place: int) -> "Take":
        return cls(pile[place], pile[place:].count(pile[place]))

    def place(self, pile: Sequence[Card]) -> int:
        """Of its card, which must be in the pile that often."""
        place, deeper = pile.index(self.card), pile.count(self.card) - self.nth
        while deeper:
            place, deeper = pile.index(self.card, place + 1), deeper - 1
        return place

    def __str__(self) -> str:
        return f"take {self.card}" if self.nth == 1 else f"take {self.card} {self.nth}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Meld(Struct, frozen=True):
    cards: tuple[Card, ...]  # in the order that `of` gives, so that equal melds are equal

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Meld":
        return cls(tuple(sorted(cards, key=lambda card: card.place)))

    def __str__(self) -> str:
        return f"meld {spell(self.cards)}"


class LayOff(Struct, frozen=True):
    card: Card
    meld: int

    def __str__(self) -> str:
        return f"layoff {self.card} {self.meld}"


class Swap(Struct, frozen=True):
    """A real card for the joker that stands in its place."""

    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {self.card} {self.meld}"


class Call(Struct, frozen=True):
    """Lays off another player's discard."""

    card: Card
    meld: int

    def __str__(self) -> str:
        return f"call {self.card} {self.meld}"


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
        shown = ", ".join(map(spell, self.melds))
        return f"{knock} with {shown}" if shown else knock


PutDown: TypeAlias = Meld | LayOff | Swap
Move: TypeAlias = Draw | Take | Pass | PutDown | Call | Discard | Knock


@lru_cache(maxsize=1024)
def cards_played(move: PutDown) -> Cards:
    """What leaves the hand."""
    return Cards.of(move.cards) if isinstance(move, Meld) else Cards(1 << min(move.card, JOKER))


@lru_cache(maxsize=1024)
def read_move(text: str) -> Move:
    match words(text.lower().replace(",", " , ")):
        case ["draw"]:
            return Draw()
        case ["pass"]:
            return Pass()
        case ["take", name]:
            return Take(_held(name))
        case ["take", name, number] if _is_number(number):
            if int(number) < 2:
                raise BadNotation("the number after a card to take starts at 2, for its twin")
            return Take(_held(name), int(number))
        case ["discard", name]:
            return Discard(_held(name))
        case ["meld", *names] if names:
            return Meld.of(_read_meld(names))
        case ["layoff", name, number] if _is_number(number):
            return LayOff(card(name), int(number))
        case ["swap", name, number] if _is_number(number):
            return Swap(_held(name), int(number))
        case ["call", name, number] if _is_number(number):
            return Call(card(name), int(number))
        case ["knock"]:
            return Knock(None)
        case ["knock", "with", *shown]:
            return Knock(None, _read_layout(shown))
        case ["knock", name]:
            return Knock(_held(name))
        case ["knock", name, "with", *shown]:
            return Knock(_held(name), _read_layout(shown))
    raise BadNotation(
        f"{text[:60]!r} is not a move: write draw, take 7D, pass, meld 5D 6D 7D, layoff 8D 0, "
        "swap 6D 0, call 8D 0, discard KS or knock 9C"
    )


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 9


def _held(name: str) -> Card:
    if (named := card(name)) != named.held:
        raise BadNotation(f"a joker stands for nothing off the table: write JK, not {named}")
    return named


def _read_layout(shown: list[str]) -> tuple[Cards, ...]:
    return tuple(Cards.of(_read_meld(names.split())) for names in " ".join(shown).split(","))


def _read_meld(names: list[str]) -> list[Card]:
    cards = list(map(card, names))
    if not 0 < len(cards) <= 52:
        raise BadNotation(f"a meld has {len(cards) or 'no'} cards")
    if twins := [one for one in cards if not one.is_joker and cards.count(one) > 1]:
        raise BadNotation(f"a meld names {twins[0]} twice")
    return cards
