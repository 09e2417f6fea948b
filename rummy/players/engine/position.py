"""What one seat knows of a hand, and how that changes with each move."""

from typing import NamedTuple

from rummy.players.engine.bags import NO_BAG, Bag
from rummy.players.engine.bits import ACES, DECK, Pack, points
from rummy.players.engine.laydowns import Laydown, Spots, fitting

RUMMY, RUMMY_500, GIN = 0, 1, 2
# How many of the pile's oldest cards are its bottom.
BOTTOM = 5
# A seat is prompt if it melds within this many of its turns.
PROMPT_TURNS = 3


class Habits(NamedTuple):
    """How often in the last few hands the rivals melded promptly, and how often they did not."""

    prompt: int
    slow: int


STRANGERS = Habits(0, 0)


class House(NamedTuple):
    """The rules that bear on the play of a hand. A yes or no is 1 or 0."""

    game: int
    seats: int
    pack: Pack
    one_meld: int
    layoff_needs_meld: int
    must_discard_last: int
    rummy_doubles: int
    rummy_adds: int
    renewals: int
    lowest_wins: int
    penalty: int
    top_is_owed: int
    low_ace_loss: int  # how much less an ace scores at the foot of a run
    knock_limit: int
    gin_bonus: int
    undercut_bonus: int
    big_gin: int
    packs: int
    jokers: int


class History(NamedTuple):
    """What everyone at the table has seen of one seat."""

    size: int
    known: int  # taken from the pile and still held
    thrown: int
    refused: int  # left on the pile in favour of the stock
    passed: int  # what could have been laid off when it last discarded
    last: int  # its latest discard
    before_last: int
    laid: int  # the points it has put on the table
    opened: int
    prompt: int
    takes: int


class Rivals(NamedTuple):
    next: History  # who is offered this seat's discard
    nearest: History  # who holds fewest cards
    size: int
    known: int
    laid: int
    opened: int  # how many have
    prompt: int  # likewise
    hurry: int  # the nearness of each hand to being empty, summed
    unseen: int
    live: int  # the unseen cards that could be in the stock


class Pile(NamedTuple):
    cards: int
    top: int
    bottom: int


class Clock(NamedTuple):
    turns: int  # begun so far, by all seats
    stock: int
    renewed: int


class SoFar(NamedTuple):
    """The turn in progress."""

    taken: int  # cannot be thrown back
    owed: int
    melded: int
    clean: int  # nothing was put down in an earlier turn


class Bags(NamedTuple):
    """The real cards, at a table with twins or jokers."""

    hand: Bag
    known: Bag  # in the next seat's hand
    pile: Bag
    unseen: Bag


NO_BAGS = Bags(NO_BAG, NO_BAG, NO_BAG, NO_BAG)


class Position(NamedTuple):
    house: House
    habits: Habits
    hand: int
    me: History
    rivals: Rivals
    pile: Pile
    spots: Spots
    clock: Clock
    so_far: SoFar
    bags: Bags


def is_mixed(house: House) -> bool:
    return house.packs > 1 or house.jokers > 0


def dealt(size: int) -> History:
    return History(size, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)


def gained(seat: History, number: int, known: int, refused: int) -> History:
    """The seat after drawing or taking."""
    return History(
        seat.size + number,
        seat.known | known,
        seat.thrown,
        seat.refused | refused,
        seat.passed,
        seat.last,
        seat.before_last,
        seat.laid,
        seat.opened,
        seat.prompt,
        seat.takes + int(number > 0 and known != 0),
    )


def put_down(seat: History, cards: int, worth: int, melded: int) -> History:
    return History(
        seat.size - cards.bit_count(),
        seat.known & ~cards,
        seat.thrown,
        seat.refused,
        seat.passed,
        seat.last,
        seat.before_last,
        seat.laid + worth,
        seat.opened | melded,
        seat.prompt | melded * int(seat.thrown.bit_count() < PROMPT_TURNS),
        seat.takes,
    )


def threw(seat: History, card: int, spots: Spots) -> History:
    return History(
        seat.size - card.bit_count(),
        seat.known & ~card,
        seat.thrown | card,
        seat.refused,
        fitting(spots),
        card,
        seat.last,
        seat.laid,
        seat.opened,
        seat.prompt,
        seat.takes,
    )


def nearness(number: int) -> int:
    """Large for small numbers, where one more or less matters most."""
    return 60 // (number + 1)


def rivals_of(seats: list[History], me: int, seen: int, stocked: int) -> Rivals:
    """The other seats. `stocked` is what the stock was last made from: at first the whole deck."""
    following = seats[(me + 1) % len(seats)]
    nearest = following
    size = known = laid = opened = prompt = hurry = 0
    for step in range(1, len(seats)):
        seat = seats[(me + step) % len(seats)]
        size += seat.size
        known |= seat.known
        laid += seat.laid
        opened += seat.opened
        prompt += seat.prompt
        hurry += nearness(seat.size)
        if seat.size < nearest.size:
            nearest = seat
    unseen = DECK & ~seen & ~known
    if len(seats) == 2:
        # What never turned up before the stock ran out can only be in the other hand.
        nearest = following = gained(following, 0, unseen & ~stocked, 0)
        known, unseen = following.known, unseen & stocked
    live = unseen & stocked
    return Rivals(following, nearest, size, known, laid, opened, prompt, hurry, unseen, live)


def pile_of(order: list[int]) -> Pile:
    """The pile, from its cards in order, top last."""
    cards = top = bottom = 0
    for depth, top in enumerate(order):
        cards |= top
        if depth < BOTTOM:
            bottom = cards
    return Pile(cards, top, bottom)


def topped(pile: Pile, card: int) -> Pile:
    cards = pile.cards | card
    return Pile(cards, card, cards if cards.bit_count() <= BOTTOM else pile.bottom)


def table_points(cards: int, low: int, house: House) -> int:
    return points(cards, house.pack) - house.low_ace_loss * (low & ACES).bit_count()


def banked(position: Position) -> float:
    """The lead in points already safe on the table. Only Rummy 500 scores them."""
    if position.house.game != RUMMY_500:
        return 0.0
    return position.me.laid - position.rivals.laid / (position.house.seats - 1)


def after_take(position: Position, cards: int, deepest: int) -> Position:
    house, pile, clock = position.house, position.pile, position.clock
    owed = house.game == RUMMY_500 and (cards != deepest or house.top_is_owed == 1)
    return Position(
        house,
        position.habits,
        position.hand | cards,
        gained(position.me, cards.bit_count(), cards, 0),
        position.rivals,
        Pile(pile.cards & ~cards, 0, pile.bottom & ~cards),
        position.spots,
        Clock(clock.turns + 1, clock.stock, clock.renewed),
        SoFar(0 if owed else deepest, deepest if owed else 0, 0, position.so_far.clean),
        position.bags,
    )


def after_turn(position: Position, laydown: Laydown, discard: int) -> Position:
    house = position.house
    worth = table_points(laydown.cards, laydown.low, house)
    me = put_down(position.me, laydown.cards, worth, int(laydown.trios != 0))
    return Position(
        house,
        position.habits,
        position.hand & ~laydown.cards & ~discard,
        threw(me, discard, laydown.spots),
        position.rivals,
        topped(position.pile, discard),
        laydown.spots,
        position.clock,
        position.so_far,
        position.bags,
    )
