"""Why a move is advised: facts with their cards and numbers. The sentences are in `hints`.

A `seat` is always another player's. `draws` are cards that may still be in the stock. `instead` is
the same figure for the choice that was not advised. A loose card is in no meld and fits none.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.rules.cards import Card, Cards
from rummy.rules.moves import Move


class _Fact(Struct, frozen=True):
    pass


# Of any move.


class OnlyMove(_Fact, frozen=True): ...


Likeness: TypeAlias = Literal["idle", "partners", "weak_pair", "safer", "highest", "either"]


class Alike(_Fact, frozen=True):
    other: Move
    discards: Likeness | None = None  # of two discards


class Judgement(_Fact, frozen=True):
    """No single fact explains the advice. `points` is 0 if it is better only at this score."""

    other: Move
    points: int
    exact: bool


# Of ending the hand.


class GoesOut(_Fact, frozen=True):
    game: Literal["won", "lost", "open"]  # how the game very likely stands after going out
    at_once: bool  # with this very move


class OutLoses(_Fact, frozen=True): ...


class PassEnds(_Fact, frozen=True): ...


class HasGin(_Fact, frozen=True): ...


class Knocks(_Fact, frozen=True):
    deadwood: int
    undercut: float  # its chance
    cause: Literal["last_turn", "wins_game", "no_gin", "usual"]


class LessDeadwood(_Fact, frozen=True):
    shown: int
    instead: int


class WaitsForGin(_Fact, frozen=True):
    draws: Cards


class FearsUndercut(_Fact, frozen=True):
    deadwood: int
    undercut: float
    late: bool


class MayUndercut(_Fact, frozen=True):
    deadwood: int
    seat: int


# Of the pile.


class Melds(_Fact, frozen=True):
    card: Card
    mates: Cards


class Regroups(_Fact, frozen=True):
    """The card melds with cards from another meld, and that is a gain."""

    card: Card
    mates: Cards
    loose: int  # cards, before the discard
    instead: int


class LaysOff(_Fact, frozen=True):
    card: Card
    meld: tuple[Card, ...]


class Digs(_Fact, frozen=True):
    down: int  # cards that go down at once, in melds and lay-offs that use the cards taken
    points: int  # what they score, in Rummy 500
    loose: int  # cards picked up that are of no use yet
    seat: int  # that is nearest to going out
    cards: int  # in its hand


Gain: TypeAlias = Literal["cheaper", "likelier"] | None


class Pairs(_Fact, frozen=True):
    card: Card
    partners: Cards
    draws: Cards  # that would then put it in a meld, if there is time to draw one
    thrown: Card
    mate: Card | None = None  # the partner that the thrown card leaves
    gain: Gain = None  # of the new pair over that one


class Bridges(_Fact, frozen=True):
    card: Card
    draws: Cards  # that lie between it and a run on the table


class LeadsToKnock(_Fact, frozen=True):
    deadwood: int


class Lightens(_Fact, frozen=True):
    thrown: Card
    before: int  # points in loose cards
    after: int


class Denies(_Fact, frozen=True):
    card: Card
    seat: int
    risk: float


class SpoilsDig(_Fact, frozen=True):
    card: Card
    seat: int
    lying: Cards  # in the pile, and they go with it


class OpensEarly(_Fact, frozen=True):
    """Taking the card would oblige the player to open now."""

    card: Card
    going_rummy: bool  # whether that gives up the bonus for going out in one turn
    jokers: int  # the fewest that an opening would spend


class NoUse(_Fact, frozen=True):
    card: Card
    partner: Card | None  # a loose card that it goes with, or its twin


class NothingToTake(_Fact, frozen=True):
    because: Literal["no_meld", "no_play", "no_opening", "one_card", "passed"]


class Steals(_Fact, frozen=True):
    card: Card
    melded: Cards  # the cards that it would take from another meld


class NeedsJoker(_Fact, frozen=True):
    card: Card


class LoadsUp(_Fact, frozen=True):
    card: Card
    points: int  # in loose cards, after digging down to it and before discarding
    instead: int


class CanWait(_Fact, frozen=True):
    card: Card
    mates: Cards


class Forces(_Fact, frozen=True):
    card: Card
    thrown: Card
    draws: Cards  # that would meld the thrown card
    melds: bool  # whether the card taken could be put down


class SmallGain(_Fact, frozen=True):
    card: Card
    outs: int


# Of putting cards down, or holding them.


class Calls(_Fact, frozen=True):
    points: int


class Owed(_Fact, frozen=True):
    card: Card


class Opens(_Fact, frozen=True):
    worth: int


class WinsJoker(_Fact, frozen=True):
    card: Card


class SpendsJoker(_Fact, frozen=True):
    points: int  # that it counts in the hand
    cards: int  # real ones that go down with it


class ScoresMore(_Fact, frozen=True):
    points: int


class FewerLoose(_Fact, frozen=True):
    other: Move
    loose: int
    instead: int


class LeavesMore(_Fact, frozen=True):
    """Of two melds that need the same card."""

    other: Move
    outs: int  # for the cards that are left
    instead: int


class Unloads(_Fact, frozen=True):
    points: int  # that the cards count in the hand
    cause: Literal["last_turn", "stock", "gives_nothing", "scores", "usual"]


class Hurries(_Fact, frozen=True):
    seat: int
    cards: int
    points: int  # that the whole turn puts down
    more: bool  # whether more cards go down after this move


class OneMeldATurn(_Fact, frozen=True): ...


class GoesRummy(_Fact, frozen=True):
    gain: Literal["double", "double_penalty", "bonus"]
    far_off: bool


class Remakes(_Fact, frozen=True):
    card: Card
    partner: Card  # a loose one


class KeepsShut(_Fact, frozen=True):
    fitting: Cards  # which others could lay off, were the cards put down
    hides: bool  # whether cards are held that would open no place, and are only being hidden


class GuardsJoker(_Fact, frozen=True):
    card: Card  # with which another player could win it from the table


class Joker(_Fact, frozen=True): ...


class NeedsDiscard(_Fact, frozen=True): ...


class Hides(_Fact, frozen=True): ...


# Of discards. `keep` is the card that the player might have thrown instead.


class Unwanted(_Fact, frozen=True):
    """The discard is the highest loose card of the kind in `like`. Idle means with no partner."""

    like: Literal["only_loose", "only_idle", "no_partner", "no_loose_partner", "any"]


class Spare(_Fact, frozen=True):
    """Every card that may be thrown is in a meld, and this one's is whole without it."""


class Twin(_Fact, frozen=True):
    card: Card


class LetsOut(_Fact, frozen=True):
    keep: Card
    seat: int


class Gift(_Fact, frozen=True):
    keep: Card
    seat: int
    known: Cards  # in that hand, which make a meld with it
    meld: tuple[Card, ...]  # on the table, which it fits or wins a joker from


Safety: TypeAlias = Literal[
    "took", "lying", "bridges", "threw", "in_sight", "edge", "opening", "odds"
]


class Safer(_Fact, frozen=True):
    keep: Card
    seat: int
    safest: bool  # of all the loose cards
    cause: Safety
    # The evidence for `cause`. For "took", "lying" and "bridges", cards that make the kept card
    # useful to the seat. For "threw" and "in_sight", cards that make the discard less useful.
    cards: Cards
    risk: float  # of the card kept
    instead: float  # of the card thrown


class Hopes(_Fact, frozen=True):
    keep: Card
    draws: Cards  # that would put it in a meld
    instead: int  # how many would do that for the card thrown, or 0 if that is arguable


class Finishes(_Fact, frozen=True):
    """Keeping this card leaves more draws that would finish the hand."""

    keep: Card
    draws: Cards
    gin: bool


class DeadPair(_Fact, frozen=True):
    """The card thrown has a partner, but no card that is left would complete their meld."""

    partner: Card
    gone: Cards


class Needless(_Fact, frozen=True):
    """The only draw that would meld the card thrown makes a meld without it."""

    draw: Card
    mates: Cards


class MoreOuts(_Fact, frozen=True):
    keep: Card
    outs: int
    instead: int


class DigsLater(_Fact, frozen=True):
    keep: Card
    lying: Cards  # in the pile, and each makes a meld of it


class Bait(_Fact, frozen=True):
    mates: Cards  # with which the discard can be dug out again


class Sheds(_Fact, frozen=True):
    keep: Card
    saved: int
    cause: Literal["last_turn", "both_idle", "both_hope", "usual"]


class ShedsInTime(_Fact, frozen=True):
    keep: Card | None  # none, if no loose card counts more than the one thrown
    seat: int
    cards: int


class FeedsPile(_Fact, frozen=True):
    keep: Card
    seat: int
    lying: Cards  # in a spread pile, which make a meld with it


class Weakest(_Fact, frozen=True):
    """Every loose card has a partner, and none has fewer cards to draw for than this one."""

    draws: Cards


class ForOpening(_Fact, frozen=True):
    keep: Card
    needed: int


class WorthMore(_Fact, frozen=True):
    keep: Card
    points: int
    instead: int
    cheapest: bool  # no idle card counts less than the one thrown


class Room(_Fact, frozen=True):
    """The card kept can still be in more melds of three than the card thrown."""

    keep: Card
    thrown: Card
    gone: Cards  # that the thrown card needed; none if the cause is that it lies near a suit's end


Reason: TypeAlias = (
    OnlyMove
    | Alike
    | Judgement
    | GoesOut
    | OutLoses
    | PassEnds
    | HasGin
    | Knocks
    | LessDeadwood
    | WaitsForGin
    | FearsUndercut
    | MayUndercut
    | Melds
    | Regroups
    | LaysOff
    | Digs
    | Pairs
    | Bridges
    | LeadsToKnock
    | Lightens
    | Denies
    | SpoilsDig
    | OpensEarly
    | NoUse
    | NothingToTake
    | Steals
    | NeedsJoker
    | LoadsUp
    | CanWait
    | Forces
    | SmallGain
    | Calls
    | Owed
    | Opens
    | WinsJoker
    | SpendsJoker
    | ScoresMore
    | FewerLoose
    | LeavesMore
    | Unloads
    | Hurries
    | OneMeldATurn
    | GoesRummy
    | Remakes
    | KeepsShut
    | GuardsJoker
    | Joker
    | NeedsDiscard
    | Hides
    | Unwanted
    | Spare
    | Twin
    | LetsOut
    | Gift
    | Safer
    | Hopes
    | Finishes
    | DeadPair
    | Needless
    | MoreOuts
    | DigsLater
    | Bait
    | Sheds
    | ShedsInTime
    | FeedsPile
    | Weakest
    | ForOpening
    | WorthMore
    | Room
)
