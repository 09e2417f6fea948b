"""Why a move is refused. The sentences are in `wording.refusals`."""

from typing import TypeAlias

from msgspec import Struct

from rummy.rules.cards import Card, Cards


class _Reason(Struct, frozen=True):
    pass


class HandIsOver(_Reason, frozen=True): ...


class DrawFirst(_Reason, frozen=True): ...


class AlreadyDrew(_Reason, frozen=True): ...


class StockIsSpent(_Reason, frozen=True): ...


class CannotPass(_Reason, frozen=True): ...


class NotInPile(_Reason, frozen=True):
    card: Card


class NotOnTop(_Reason, frozen=True):
    card: Card


class NotHeld(_Reason, frozen=True):
    card: Card


class NotAMeld(_Reason, frozen=True):
    cards: Cards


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
    | OneMeldATurn
    | MeldFirst
    | NoSuchMeld
    | DoesNotFit
    | KeepADiscard
    | JustTaken
    | CannotBePlayed
    | StillOwed
    | WouldStrand
    | OnlyInGin
    | NotInGin
    | TakeOrPass
    | UpcardDeclined
    | NoBigGin
    | UsedTwice
    | TooMuchDeadwood
)
