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


class OutAnyway(_Fact, frozen=True): ...


class OutLoses(_Fact, frozen=True): ...


class PassEnds(_Fact, frozen=True): ...


class HasGin(_Fact, frozen=True): ...


class Knocks(_Fact, frozen=True):
    deadwood: int
    undercut: float  # its chance
    cause: Literal["last_turn", "wins_game", "risky", "no_gin", "usual"]
    early: bool


class LessDeadwood(_Fact, frozen=True):
    shown: int
    instead: int


class WaitsForGin(_Fact, frozen=True):
    draws: Cards


class FearsUndercut(_Fact, frozen=True):
    deadwood: int
    undercut: float
    late: bool
    loses: bool  # whether an undercut would lose the game
    draws: Cards  # that would give gin


class MayUndercut(_Fact, frozen=True):
    deadwood: int
    seat: int


# Of the pile.


class Melds(_Fact, frozen=True):
    card: Card
    mates: Cards
    waits: bool = False  # for its turn, as the hand has another meld and only one may go down


class Regroups(_Fact, frozen=True):
    """The card melds with cards from another meld, and that is a gain."""

    card: Card
    moved: Cards
    melded: int  # cards in all
    instead: int


class LaysOff(_Fact, frozen=True):
    card: Card
    meld: tuple[Card, ...]


class FollowsOn(_Fact, frozen=True):
    """The card can be laid off, once these from the hand have been."""

    card: Card
    first: Cards


class LaysOffLater(_Fact, frozen=True):
    """The card fits the table, but the player may not lay off yet."""

    keep: Card


class Digs(_Fact, frozen=True):
    meld: tuple[Card, ...]  # that the deepest card goes down in, or the cards laid off up to it
    lays_off: bool
    points: int  # what that scores or, for a gamble, all that the take scores at once
    moved: bool  # whether it takes cards from the hand's other melds
    useful: bool  # whether other cards picked up meld or lay off
    loose: bool  # whether some that are of no use yet stay in the hand
    more_outs: bool  # whether there is then more to draw for
    gamble: bool  # whether the loose cards outweigh the score, with a seat nearly out
    time: bool  # whether the hand is far from over
    seat: int  # that is nearest to going out
    cards: int  # in its hand


class Pairs(_Fact, frozen=True):
    card: Card
    partners: Cards
    draws: Cards  # that would then put it in a meld, if there is time to draw one
    thrown: Card | None  # none, if it is not the card that a player would spare
    mate: Card | None = None  # the partner that the thrown card leaves, in a less likely pair


class Bridges(_Fact, frozen=True):
    card: Card
    draws: Cards  # that lie between it and a run on the table


class LeadsToKnock(_Fact, frozen=True):
    deadwood: int


class NearsGin(_Fact, frozen=True):
    thrown: Card
    draws: Cards  # that would then give gin
    heavier: int  # the deadwood that it adds, or 0


class Lightens(_Fact, frozen=True):
    thrown: Card
    saved: int  # points in loose cards
    partner: Card | None
    low: bool  # whether it counts less than most cards in the stock


class Denies(_Fact, frozen=True):
    card: Card
    seat: int
    bait: bool  # whether that seat threw it
    known: Cards  # in that hand, which go with it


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


class AcesLow(_Fact, frozen=True):
    """The card would make a run of queen, king and ace, were that allowed."""


class CouldKnock(_Fact, frozen=True):
    """Taking the card would allow a knock, which the hand does not allow now."""

    card: Card
    deadwood: int
    draws: Cards  # that would give gin


class NothingToTake(_Fact, frozen=True):
    because: Literal["no_meld", "no_play", "no_opening", "one_card", "passed"]


class Steals(_Fact, frozen=True):
    card: Card
    melded: Cards  # the cards that it would take from another meld


class NeedsJoker(_Fact, frozen=True):
    card: Card
    jokers: int


class LoadsUp(_Fact, frozen=True):
    card: Card
    loose: int  # cards that would come with it, and be of no use
    points: int  # that they count


class CanWait(_Fact, frozen=True):
    card: Card
    mates: Cards
    also: Card | None  # in the pile, which can wait too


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
    worth: int | None  # none, if the first meld is not enough by itself
    mates: Cards  # of the card taken, if one was


class WinsJoker(_Fact, frozen=True):
    card: Card
    melds: Card | None = None  # taken from the pile, to go down with that joker


class SpendsJoker(_Fact, frozen=True):
    points: int  # that it counts in the hand
    cards: int  # real ones that go down with it
    scored: int


class ScoresMore(_Fact, frozen=True):
    points: int
    other: Move  # the first of the other turn that the advice does without


class FewerLoose(_Fact, frozen=True):
    other: Move
    loose: int
    instead: int


class LeavesMore(_Fact, frozen=True):
    """Of two melds that need the same card."""

    other: Move
    outs: int  # for the cards that are left
    instead: int


class SavesFor(_Fact, frozen=True):
    """A card is left out of a meld that it fits, because another needs it."""

    card: Card
    mates: Cards


class OpensLess(_Fact, frozen=True):
    """Of two melds, only one of which can go down."""

    other: Move
    fitting: Cards  # which others could lay off on that one
    closed: bool  # whether they could lay off nothing on this one


class Unloads(_Fact, frozen=True):
    points: int  # that the cards count in the hand
    cause: Literal["last_turn", "stock", "no_stock", "gives_nothing", "scores", "usual"]


class Hurries(_Fact, frozen=True):
    seat: int
    cards: int
    points: int | None  # that the move puts down, if no more goes down after it


class OneMeldATurn(_Fact, frozen=True): ...


class GoesRummy(_Fact, frozen=True):
    gain: Literal["double", "double_penalty", "bonus"]
    how_far: Literal["close", "middling", "far"]


class Remakes(_Fact, frozen=True):
    card: Card
    partner: Card  # a loose one


class KeepsShut(_Fact, frozen=True):
    fitting: Cards  # which others could lay off, were the cards put down
    # Why to hold the rest, if more than one meld or lay-off is held.
    also: Literal["hides", "options"] | None


class Blocks(_Fact, frozen=True):
    """As `KeepsShut`, against a seat that is nearly out."""

    fitting: Cards
    hides: bool
    seat: int
    cards: int


class GuardsJoker(_Fact, frozen=True):
    card: Card | None  # with which another player could win it, if the hint names its meld


class Joker(_Fact, frozen=True): ...


class NeedsDiscard(_Fact, frozen=True):
    """The last card must be discarded, so three cards are too few to meld."""

    pair: bool = False  # whether the hand keeps only two, which therefore need not go together


class KeepsTwo(_Fact, frozen=True):
    """In Rommé, a player with one card may not take the discard."""


class Hides(_Fact, frozen=True):
    near: bool  # to going out; otherwise the cards are only being kept free


# Of discards. `keep` is the card that the player might have thrown instead.


class Unwanted(_Fact, frozen=True):
    """The discard is the highest loose card of the kind in `like`. Idle means with no partner."""

    like: Literal[
        "only_loose",
        "only_pair",
        "only_idle",
        "no_partner",
        "no_loose_partner",
        "all_paired",
    ]


class Spare(_Fact, frozen=True):
    """Every card that may be thrown is in a meld, and this one's is whole without it."""


class Twin(_Fact, frozen=True):
    card: Card
    riskier: Card | None = None  # a dearer twin, which is kept


class LetsOut(_Fact, frozen=True):
    keep: Card
    seat: int


class Gift(_Fact, frozen=True):
    keep: Card
    seat: int
    known: Cards  # in that hand, which make a meld with it
    meld: tuple[Card, ...]  # on the table, which it fits or wins a joker from


Safety: TypeAlias = Literal[
    "took", "holds", "lying", "bridges", "threw", "in_sight", "blocked", "edge", "opening", "odds"
]


class Safer(_Fact, frozen=True):
    keep: Card
    seat: int
    safest: bool  # of all the loose cards
    cause: Safety
    # The evidence for `cause`. For "took", "holds", "lying" and "bridges", cards that make the kept
    # card useful to the seat. For the others, any cards that make the discard less useful.
    cards: Cards
    risk: float  # of the card kept
    instead: float  # of the card thrown


class Hopes(_Fact, frozen=True):
    keep: Card
    draws: Cards  # that would put it in a meld
    instead: Cards | None  # those that would do so for the card thrown, unless that is arguable
    gone: Cards  # that the card thrown could have melded with
    alone: bool  # whether the card thrown has no loose partner


class Finishes(_Fact, frozen=True):
    """Keeping this card leaves more draws that would finish the hand."""

    keep: Card
    draws: Cards
    gin: bool


class WeakPair(_Fact, frozen=True):
    """The card thrown has a partner, but of the cards that would meld it, one at most is left."""

    partners: Cards
    gone: Cards
    draws: Cards  # the rest
    points: int  # that it counts, if it is a high card and one with no partner is kept, else 0
    jokers: bool  # whether one may yet be drawn


class CostlyPair(_Fact, frozen=True):
    points: int  # that the two cards count
    draws: Cards


class Shunned(_Fact, frozen=True):
    """The discard goes with nothing, and that seat threw this card of its rank."""

    seat: int
    card: Card


class StillPaired(_Fact, frozen=True):
    """The card thrown has partners, but each of them has another."""

    partner: Card
    other: Card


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
    mates: Cards  # in the hand, with which the discard can be dug out again
    lying: Cards  # in the pile, if its meld needs one


class Sheds(_Fact, frozen=True):
    keep: Card
    saved: int
    cause: Literal["last_turn", "both_idle", "both_hope", "usual"]


class ShedsInTime(_Fact, frozen=True):
    keep: Card | None  # none, if no loose card counts more than the one thrown
    seat: int
    cards: int
    paired: bool  # whether the card thrown has a partner
    likelier: Card | None = None  # that counts as much, but has more chances of a meld


class FeedsPile(_Fact, frozen=True):
    keep: Card
    seat: int
    lying: Cards  # in a spread pile, which make a meld with it


class ForOpening(_Fact, frozen=True):
    keep: Card
    needed: int


class WorthMore(_Fact, frozen=True):
    keep: Card
    seat: int
    points: int
    instead: int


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
    | OutAnyway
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
    | FollowsOn
    | LaysOffLater
    | Digs
    | Pairs
    | Bridges
    | LeadsToKnock
    | NearsGin
    | Lightens
    | Denies
    | SpoilsDig
    | OpensEarly
    | NoUse
    | AcesLow
    | CouldKnock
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
    | SavesFor
    | OpensLess
    | Unloads
    | Hurries
    | OneMeldATurn
    | GoesRummy
    | Remakes
    | KeepsShut
    | Blocks
    | GuardsJoker
    | Joker
    | NeedsDiscard
    | KeepsTwo
    | Hides
    | Unwanted
    | Spare
    | Twin
    | LetsOut
    | Gift
    | Safer
    | Hopes
    | Finishes
    | WeakPair
    | CostlyPair
    | Shunned
    | StillPaired
    | Needless
    | MoreOuts
    | DigsLater
    | Bait
    | Sheds
    | ShedsInTime
    | FeedsPile
    | ForOpening
    | WorthMore
    | Room
)
