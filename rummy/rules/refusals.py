"""Why a move is refused. The sentences are in `wording.refusals`."""

from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import Card
from rummy.rules.moves import Move


class _Reason(Struct, frozen=True):
    pass


class HandIsOver(_Reason, frozen=True): ...


class DrawFirst(_Reason, frozen=True): ...


class AlreadyDrew(_Reason, frozen=True): ...


class StockIsSpent(_Reason, frozen=True): ...


class CannotPass(_Reason, frozen=True): ...


class NotInPile(_Reason, frozen=True):
    card: Card
    nth: int = 1


class NotOnTop(_Reason, frozen=True):
    card: Card


class NotHeld(_Reason, frozen=True):
    card: Card
    held: int = 0  # how many copies are held, when the move needs more


class NotAMeld(_Reason, frozen=True):
    cards: tuple[Card, ...]


class UnclearJoker(_Reason, frozen=True):
    choices: tuple[Move, ...]


class NoSwapping(_Reason, frozen=True): ...


class NoJokerFor(_Reason, frozen=True):
    card: Card
    meld: tuple[Card, ...]


class CallOrPass(_Reason, frozen=True):
    card: Card


class NothingToCall(_Reason, frozen=True): ...


class OneMeldATurn(_Reason, frozen=True): ...


class MeldFirst(_Reason, frozen=True): ...


class NoSuchMeld(_Reason, frozen=True): ...


class DoesNotFit(_Reason, frozen=True):
    card: Card
    meld: tuple[Card, ...]


class KeepADiscard(_Reason, frozen=True): ...


class JustTaken(_Reason, frozen=True):
    card: Card


class CannotBePlayed(_Reason, frozen=True):
    card: Card


class StillOwed(_Reason, frozen=True):
    card: Card


class WouldStrand(_Reason, frozen=True):
    card: Card


class OverJokerLimit(_Reason, frozen=True):
    meld: tuple[Card, ...]  # as it would be


class SetKeepsJoker(_Reason, frozen=True):
    meld: tuple[Card, ...]


class JokerFirst(_Reason, frozen=True):
    """A swap while a joker is owed."""


class NoPlaceForJoker(_Reason, frozen=True):
    """A swap whose joker could not be played."""


class OneCardLeft(_Reason, frozen=True): ...


class NotOpened(_Reason, frozen=True):
    """A lay-off or swap before the opening is complete, or a discard in the middle of it."""

    so_far: int
    owed: Card | None


class OpeningFallsShort(_Reason, frozen=True):
    """A meld after which the opening could not be completed."""

    so_far: int  # with this meld
    at_best: int  # with the other melds in the hand too


class CannotOpenWith(_Reason, frozen=True):
    """A take that would oblige the player to open, when they cannot."""

    card: Card
    at_best: int  # 0 if the card makes no meld


class OnlyInGin(_Reason, frozen=True): ...


class NotInGin(_Reason, frozen=True): ...


class TakeOrPass(_Reason, frozen=True): ...


class UpcardDeclined(_Reason, frozen=True): ...


class NoBigGin(_Reason, frozen=True): ...


class UsedTwice(_Reason, frozen=True):
    card: Card


class TooMuchDeadwood(_Reason, frozen=True):
    deadwood: int
    limit: int


Refusal: TypeAlias = (
    HandIsOver
    | DrawFirst
    | AlreadyDrew
    | StockIsSpent
    | CannotPass
    | NotInPile
    | NotOnTop
    | NotHeld
    | NotAMeld
    | UnclearJoker
    | NoSwapping
    | NoJokerFor
    | CallOrPass
    | NothingToCall
    | OneMeldATurn
    | MeldFirst
    | NoSuchMeld
    | DoesNotFit
    | KeepADiscard
    | JustTaken
    | CannotBePlayed
    | StillOwed
    | WouldStrand
    | OverJokerLimit
    | SetKeepsJoker
    | JokerFirst
    | NoPlaceForJoker
    | OneCardLeft
    | NotOpened
    | OpeningFallsShort
    | CannotOpenWith
    | OnlyInGin
    | NotInGin
    | TakeOrPass
    | UpcardDeclined
    | NoBigGin
    | UsedTwice
    | TooMuchDeadwood
)
