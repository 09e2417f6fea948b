"""What one seat knows of a hand, and how that changes with each move.

The melds themselves are passed beside a position, as a list: inside it they would slow every
compiled function that it is handed to.
"""

from typing import NamedTuple

from rummy.players.engine.bags import (
    JOKER_CARD,
    NO_BAG,
    Bag,
    common,
    joined,
    minus,
    plus,
    points_of,
    size_of,
    without,
)
from rummy.players.engine.bits import DECK
from rummy.players.engine.house import RUMMY_500, House
from rummy.players.engine.pieces import Piece
from rummy.players.engine.rows import Spots, fitting
from rummy.players.engine.ways import ANY_NUMBER, Duties

# How many of the pile's oldest cards are its bottom.
BOTTOM = 5
# A seat is prompt if it melds within this many of its turns.
PROMPT_TURNS = 3


class Habits(NamedTuple):
    """How often in the last few hands the rivals melded promptly, and how often they did not."""

    prompt: int
    slow: int


STRANGERS = Habits(0, 0)


class Seen(NamedTuple):
    """What everyone at the table has seen of one seat."""

    size: int
    known: Bag  # taken in sight of all, and still held
    thrown: int
    refused: int  # left on the pile in favour of the stock
    passed: int  # what could have been laid off when it last discarded
    last: int  # its latest discard
    previous: int  # the one before that
    laid: int  # the points it has put on the table
    opened: int  # 1 once it has melded
    prompt: int
    takes: int


class Rivals(NamedTuple):
    next: Seen  # who is offered this seat's discard
    nearest: Seen  # who holds fewest cards
    size: int
    known: int
    laid: int
    opened: int  # how many have
    prompt: int  # likewise
    hurry: int  # the sum of `nearness` of each hand's size: high if any is nearly out
    unseen: Bag
    live: int  # the unseen cards that could be in the stock


class Pile(NamedTuple):
    cards: Bag
    top: int
    bottom: int


class Clock(NamedTuple):
    turns: int  # begun so far, by all seats
    stock: int
    renewed: int


class Position(NamedTuple):
    house: House
    habits: Habits
    hand: Bag
    me: Seen
    rivals: Rivals
    pile: Pile
    spots: Spots
    clock: Clock
    duties: Duties
    barred: int  # the card just taken, which cannot be thrown back
    clean: int  # 1 if nothing was put down in an earlier turn


class Laydown(NamedTuple):
    """What goes on the table in a turn."""

    pieces: list[Piece]
    left: Bag
    points: int
    melded: int
    won: int  # jokers, by swaps
    spots: Spots  # the table afterwards


def dealt(size: int) -> Seen:
    return Seen(size, NO_BAG, 0, 0, 0, 0, 0, 0, 0, 0, 0)


def gained(seat: Seen, drawn: int, taken: Bag, refused: int) -> Seen:
    """The seat after drawing that many cards unseen, or taking these."""
    size, known, thrown, earlier, passed, last, previous, laid, opened, prompt, takes = seat
    size, known, takes = size + drawn + size_of(taken), joined(known, taken), takes + 1 - drawn
    refused = earlier | refused & DECK
    return Seen(size, known, thrown, refused, passed, last, previous, laid, opened, prompt, takes)


def put_down(seat: Seen, cards: Bag, won: int, points: int, melded: int) -> Seen:
    """The seat after winning that many jokers and putting these cards on the table."""
    size, known, thrown, refused, passed, last, previous, laid, opened, prompt, takes = seat
    size, known = size + won - size_of(cards), without(plus(known, won * JOKER_CARD), cards)
    prompt |= melded * int(thrown.bit_count() < PROMPT_TURNS)
    laid, opened = laid + points, opened | melded
    return Seen(size, known, thrown, refused, passed, last, previous, laid, opened, prompt, takes)


def threw(seat: Seen, card: int, spots: Spots) -> Seen:
    size, known, thrown, refused, _, last, _, laid, opened, prompt, takes = seat
    size, known = size - card.bit_count(), minus(known, card)
    real, passed = card & DECK, fitting(spots)
    return Seen(
        size, known, thrown | real, refused, passed, real, last, laid, opened, prompt, takes
    )


def holding(seat: Seen, size: int, known: Bag) -> Seen:
    _, _, thrown, refused, passed, last, previous, laid, opened, prompt, takes = seat
    return Seen(size, known, thrown, refused, passed, last, previous, laid, opened, prompt, takes)


def nearness(number: int) -> int:
    """Large for small numbers, where one more or less matters most."""
    return 60 // (number + 1)


def rivals_of(seats: list[Seen], me: int, hidden: Bag, stocked: Bag) -> Rivals:
    """`hidden` is the other hands and the stock, and `stocked` what the stock was made from."""
    following = seats[(me + 1) % len(seats)]
    nearest, unseen = following, hidden
    size = known = laid = opened = prompt = hurry = 0
    for step in range(1, len(seats)):
        seat = seats[(me + step) % len(seats)]
        unseen = without(unseen, seat.known)
        size += seat.size
        known |= seat.known.once
        laid += seat.laid
        opened += seat.opened
        prompt += seat.prompt
        hurry += nearness(seat.size)
        if seat.size < nearest.size:
            nearest = seat
    live = common(unseen, stocked)
    if len(seats) == 2:
        # What never turned up before the stock ran out can only be in the other hand.
        nearest = following = holding(following, following.size, without(hidden, live))
        known, unseen = following.known.once, live
    return Rivals(following, nearest, size, known, laid, opened, prompt, hurry, unseen, live.once)


def pile_of(order: list[int]) -> Pile:
    """The pile, from its cards in order, top last."""
    pile = Pile(NO_BAG, 0, 0)
    for card in order:
        pile = topped(pile, card)
    return pile


def topped(pile: Pile, card: int) -> Pile:
    cards = plus(pile.cards, card)
    return Pile(cards, card, cards.once if size_of(cards) <= BOTTOM else pile.bottom)


def banked(position: Position) -> float:
    """The lead in points already safe on the table. Only Rummy 500 scores them."""
    if position.house.game != RUMMY_500:
        return 0.0
    return position.me.laid - position.rivals.laid / (position.house.seats - 1)


def duties_of(house: House, opened: int, owed: int) -> Duties:
    """For a seat that has just drawn or taken."""
    opening = 0 if opened else house.opening
    in_meld = int(opening > 0 and owed != 0) * house.strict_debts
    melds = 1 if house.one_meld else ANY_NUMBER
    return Duties(owed, in_meld, opening, 0, melds, house.must_discard_last)


def owes_top(house: House, opened: int) -> bool:
    """Whether a seat that takes just the top discard must put it on the table."""
    return house.top_is_owed == 1 or (house.top_is_owed_to_open == 1 and not opened)


def may_not_take(house: House, seat: Seen) -> bool:
    """In Rommé, a seat with one card may not take a discard that it would have to play."""
    return house.strict_debts == 1 and house.top_is_owed == 1 and seat.size == 1


def after_take(position: Position, cards: Bag, deepest: int) -> Position:
    house, habits, before, me, rivals, pile, spots, clock, _, _, clean = position
    hand, left = joined(before, cards), without(pile.cards, cards)
    owed = deepest if size_of(cards) > 1 or owes_top(house, me.opened) else 0
    has_twin = before.jokers > 0 if deepest == JOKER_CARD else before.once & deepest != 0
    return Position(
        house,
        habits,
        hand,
        gained(me, 0, cards, 0),
        rivals,
        Pile(left, 0, pile.bottom & left.once),
        spots,
        Clock(clock.turns + 1, clock.stock, clock.renewed),
        duties_of(house, me.opened, owed),
        0 if owed or has_twin else deepest,
        clean,
    )


def seen_after(seat: Seen, hand: Bag, laydown: Laydown, discard: int) -> Seen:
    down = without(plus(hand, laydown.won * JOKER_CARD), laydown.left)
    seat = put_down(seat, down, laydown.won, laydown.points, laydown.melded)
    return threw(seat, discard, laydown.spots)


def after_turn(position: Position, laydown: Laydown, discard: int) -> Position:
    house, habits, hand, me, rivals, pile, _, clock, duties, _, clean = position
    me = seen_after(me, hand, laydown, discard)
    hand, spots = minus(laydown.left, discard), laydown.spots
    if is_called(discard, spots, house) and me.size:
        following, nearest, size, known, laid, opened, prompt, hurry, unseen, live = rivals
        laid += points_of(discard, house.pack)
        rivals = Rivals(following, nearest, size, known, laid, opened, prompt, hurry, unseen, live)
        pile = Pile(pile.cards, 0, pile.bottom)
    else:
        pile = topped(pile, discard)
    return Position(house, habits, hand, me, rivals, pile, spots, clock, duties, 0, clean)


def is_called(discard: int, spots: Spots, house: House) -> bool:
    """Whether a rival may call "Rummy!" on it. A call is free, so it is assumed to be made."""
    fits = fitting(spots)
    return house.calls == 1 and fits != 0 and discard & (fits | JOKER_CARD) != 0
