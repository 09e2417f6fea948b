"""Why a move is advised: facts with their cards and numbers. The sentences are in `hints`.

A `seat` is always another player's. `draws` are cards that may still be in the stock. `instead` is
the same figure for the choice that was not advised. A loose card is in no meld and fits none.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.moves import Move


class Reason(Struct, frozen=True): ...


# Of any move.


class OnlyMove(Reason, frozen=True):
    because: Literal["no_meld", "no_play", "no_opening", "one_card", "passed", "rules"] = "rules"


class Alike(Reason, frozen=True):
    other: Move


class Judgement(Reason, frozen=True):
    """No single fact explains the advice. `points` is 0 if it is better only at this score."""

    other: Move
    points: int
    exact: bool


# Of ending the hand.


class GoesOut(Reason, frozen=True):
    game: Literal["won", "lost", "open"]  # how the game very likely stands after going out
    at_once: bool  # with this very move


class OutAnyway(Reason, frozen=True): ...


class OutLoses(Reason, frozen=True): ...


class PassEnds(Reason, frozen=True): ...


class HasGin(Reason, frozen=True): ...


class Knocks(Reason, frozen=True):
    deadwood: int
    undercut: float  # its chance
    cause: Literal["last_turn", "risky", "usual"]
    early: bool


class LessDeadwood(Reason, frozen=True):
    shown: int
    instead: int


class WaitsForGin(Reason, frozen=True):
    draws: Cards


class FearsUndercut(Reason, frozen=True):
    deadwood: int
    undercut: float
    late: bool
    loses: bool  # whether an undercut would lose the game
    draws: Cards  # that would give gin


# Of the pile.


class Melds(Reason, frozen=True):
    card: Card
    mates: Cards
    waits: bool = False  # for its turn, as the hand has another meld and only one may go down


class Regroups(Reason, frozen=True):
    """The card melds with cards from another meld, and that is a gain."""

    card: Card
    moved: Cards
    melded: int  # cards in all
    instead: int


class LaysOff(Reason, frozen=True):
    card: Card
    meld: tuple[Card, ...]
    first: Cards = NO_CARDS  # from the hand, which must be laid off before it


class LaysOffLater(Reason, frozen=True):
    """The card fits the table, but the player may not lay off yet."""

    keep: Card


class Digs(Reason, frozen=True):
    gained: Cards  # that can be played only after this take, apart from those of `meld`
    regroups: bool  # whether some other card can then no longer be played
    meld: tuple[Card, ...]  # of the deepest card, if it needs cards that had another use
    points: int | None  # that this is worth; none if they don't score, or with an ace or a joker
    deeper: bool  # whether it is set against a shallower take
    loose: Literal["none", "in_time", "worth_it", "gamble"]  # the cards that come along unused
    seat: int  # that is nearest to going out
    cards: int  # in its hand


class Pairs(Reason, frozen=True):
    card: Card
    partners: Cards
    draws: Cards  # that would then put it in a meld
    thrown: Card | None  # none, if it is not the card that a player would spare
    mate: Card | None = None  # the partner that the thrown card leaves, in a less likely pair


class LeadsToKnock(Reason, frozen=True):
    deadwood: int


class Lightens(Reason, frozen=True):
    thrown: Card
    saved: int  # points in loose cards
    partner: Card | None
    low: bool  # whether it counts less than most cards in the stock


class OpensEarly(Reason, frozen=True):
    """Taking the card would oblige the player to open now."""

    card: Card
    going_rummy: bool  # whether that gives up the bonus for going out in one turn
    jokers: int  # the fewest that an opening would spend


class NoUse(Reason, frozen=True):
    card: Card
    partner: Card | None  # a loose card that it goes with, or its twin
    twice: bool = False  # whether that is held twice, so that the three look like a set


class AcesLow(Reason, frozen=True):
    """The card would make a run of queen, king and ace, were that allowed."""


class CouldKnock(Reason, frozen=True):
    """Taking the card would allow a knock, which the hand does not allow now."""

    card: Card
    deadwood: int
    draws: Cards  # that would give gin


class Steals(Reason, frozen=True):
    card: Card
    melded: Cards  # the cards that it would take from another meld


class NeedsJoker(Reason, frozen=True):
    card: Card
    jokers: int


class LoadsUp(Reason, frozen=True):
    card: Card
    loose: int  # cards that would come with it, and be of no use
    points: int  # that they count


class CanWait(Reason, frozen=True):
    card: Card
    mates: Cards
    also: Card | None  # in the pile, which can wait too
    seat: int | None  # that may go out first


# Of putting cards down, or holding them.


class Calls(Reason, frozen=True):
    points: int


class Owed(Reason, frozen=True):
    card: Card


class Opens(Reason, frozen=True):
    worth: int
    rest: tuple[tuple[Card, ...], ...]  # the melds that are needed after the first
    mates: Cards  # of the card taken, if one was


class WinsJoker(Reason, frozen=True):
    card: Card
    melds: Card | None = None  # taken from the pile, to go down with that joker


class SpendsJoker(Reason, frozen=True):
    points: int  # that it counts in the hand
    cards: int  # real ones that go down with it


class ScoresMore(Reason, frozen=True):
    points: int | None  # none, if the figure depends on how the rest of the turn is played
    other: Move  # the first of the other turn that the advice does without


class FewerLoose(Reason, frozen=True):
    other: Move


class LeadsOn(Reason, frozen=True):
    cards: Cards  # of the hand, that can be laid off after this one


class OpensLess(Reason, frozen=True):
    """Of two melds, only one of which can go down."""

    other: Move
    fitting: Cards  # which others could lay off on that one
    closed: bool  # whether they could lay off nothing on this one


class Unloads(Reason, frozen=True):
    points: int  # that the cards count in the hand
    cause: Literal["last_turn", "stock", "no_stock", "one_meld", "gives_nothing", "scores", "usual"]


class Hurries(Reason, frozen=True):
    seat: int
    cards: int
    points: int | None  # that the move puts down, if no more goes down after it


class GoesRummy(Reason, frozen=True):
    gain: Literal["double", "double_penalty", "bonus"]
    how_far: Literal["close", "middling", "far"]


class Remakes(Reason, frozen=True):
    card: Card  # that could be laid off
    partner: Card  # a loose one


class KeepsShut(Reason, frozen=True):
    fitting: Cards  # which others could lay off, were the cards put down
    # Why to hold the rest, if more than one meld or lay-off is held.
    also: Literal["hides", "options"] | None


class Blocks(Reason, frozen=True):
    """As `KeepsShut`, against a seat that is nearly out."""

    fitting: Cards
    hides: bool
    seat: int
    cards: int


class GuardsJoker(Reason, frozen=True):
    card: Card | None  # with which another player could win it, if the hint names its meld


class Joker(Reason, frozen=True): ...


class NeedsDiscard(Reason, frozen=True):
    """The last card must be discarded, so three cards are too few to meld."""

    pair: bool = False  # whether the hand keeps only two, which therefore need not go together


class Hides(Reason, frozen=True):
    near: bool  # to going out; otherwise the cards are only being kept free


# Of discards. `keep` is the card that the player might have thrown instead.


class Unwanted(Reason, frozen=True):
    """The discard is the highest card of the kind in `like`. Idle means loose, with no partner."""

    like: Literal["only_loose", "only_pair", "only_idle", "idle", "no_loose", "all_paired", "spare"]


class Twin(Reason, frozen=True):
    card: Card


class LetsOut(Reason, frozen=True):
    keep: Card
    seat: int


class Gift(Reason, frozen=True):
    keep: Card
    seat: int
    known: Cards  # in that hand, which make a meld with it
    meld: tuple[Card, ...]  # on the table, which it fits
    joker: bool = False  # whether it wins one from the table


Safety: TypeAlias = Literal[
    "took", "holds", "lying", "bridges", "threw", "in_sight", "edge", "opening", "odds"
]


class Safer(Reason, frozen=True):
    keep: Card
    seat: int
    safest: bool  # of all the loose cards
    cause: Safety
    # The evidence for `cause`. For "took", "holds", "lying" and "bridges", cards that make the kept
    # card useful to the seat. For the others, any cards that make the discard less useful.
    cards: Cards


class Hopes(Reason, frozen=True):
    keep: Card
    draws: Cards  # that would put it in a meld
    instead: Cards | None  # those that would do so for the card thrown, unless that is arguable
    gone: Cards  # that the card thrown could have melded with
    alone: bool  # whether the card thrown has no loose partner


class Finishes(Reason, frozen=True):
    """Keeping this card leaves more draws that would finish the hand."""

    keep: Card
    draws: Cards
    gin: bool


class WeakPair(Reason, frozen=True):
    """The card thrown has a partner, but of the cards that would meld it, one at most is left."""

    partners: Cards
    gone: Cards
    draws: Cards  # the rest
    points: int  # that it counts, if it is a high card and one with no partner is kept, else 0
    jokers: bool  # whether one may yet be drawn


class CostlyPair(Reason, frozen=True):
    points: int  # that the two cards count
    draws: Cards


class Needless(Reason, frozen=True):
    """The only draw that would meld the card thrown makes a meld without it."""

    draw: Card
    mates: Cards


class Bait(Reason, frozen=True):
    mates: Cards  # in the hand, with which the discard can be dug out again
    lying: Cards  # in the pile, if its meld needs one


class Sheds(Reason, frozen=True):
    keep: Card
    saved: int
    cause: Literal["last_turn", "both_idle", "both_hope", "usual"]


class ShedsInTime(Reason, frozen=True):
    seat: int
    cards: int
    paired: bool  # whether the card thrown has a partner
    likelier: Card | None  # that counts as much, but has more chances of a meld


class FeedsPile(Reason, frozen=True):
    keep: Card
    seat: int
    lying: Cards  # in a spread pile, which make a meld with it


class WorthMore(Reason, frozen=True):
    keep: Card
    points: int
    instead: int
