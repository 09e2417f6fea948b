"""What happened in a hand. The log, the animation and a computer's memory all read these."""

from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import Card, Cards


class Drew(Struct, frozen=True):
    seat: int
    card: Card | None  # None as the other seats see it


class Renewed(Struct, frozen=True):
    """The pile became the stock."""

    seat: int
    cards: Cards
    shuffled: bool


class Took(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]  # the deepest first


class Passed(Struct, frozen=True):
    seat: int


class Melded(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    meld: int


class LaidOff(Struct, frozen=True):
    seat: int
    card: Card
    meld: int


class Swapped(Struct, frozen=True):
    """The card took a joker's place, and the joker is now in that seat's hand."""

    seat: int
    card: Card
    meld: int


class Called(Struct, frozen=True):
    seat: int
    card: Card
    meld: int


class LetGo(Struct, frozen=True):
    """The seat did not call this discard."""

    seat: int
    card: Card


class Discarded(Struct, frozen=True):
    seat: int
    card: Card


class Knocked(Struct, frozen=True):
    seat: int
    card: Card | None
    melds: tuple[Cards, ...]


Event: TypeAlias = (
    Drew
    | Renewed
    | Took
    | Passed
    | Melded
    | LaidOff
    | Swapped
    | Called
    | LetGo
    | Discarded
    | Knocked
)


def seen_by(seat: int | None, event: Event) -> Event:
    """With no seat, as an onlooker sees it."""
    return Drew(event.seat, None) if type(event) is Drew and event.seat != seat else event
