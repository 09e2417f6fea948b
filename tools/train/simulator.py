"""Plays a hand on bit sets, fast enough to learn from. A test holds it to the real referee."""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.bits import DECK, partners, points
from rummy.players.engine.heuristic import Style, plan_take, plan_turn
from rummy.players.engine.laydowns import Spots, fitting, fullest
from rummy.players.engine.plans import DISCARDED, DRAWING, KNOCKED, OUT, WATCHING, Plan, takes
from rummy.players.engine.position import (
    GIN,
    RUMMY_500,
    Clock,
    House,
    Position,
    Seat,
    SoFar,
    Stakes,
    after_take,
    after_turn,
    dealt,
    gained,
    pile_of,
    rivals_of,
)
from rummy.players.engine.search import FIELD, Network, judge, search
from rummy.players.engine.utility import TYPICAL
from rummy.rules.gin import BIG_GIN_EXTRA, WALL
from rummy.rules.rummy import MOST_IDLE_TURNS
from tools.train.sparring import greedy_take, greedy_turn

# An apprentice plays by the heuristic, but learns from it.
LEARNER, HEURISTIC, GREEDY, APPRENTICE = 0, 1, 2, 3
# What a moment is for. PLAYED: learn it, and learn earlier moments from it. ASIDE: only learn it.
# FORGONE: the best choice, where another was explored; earlier moments learn from this instead.
# FORESEEN: a knock that was not made, whose result is known all the same.
PLAYED, ASIDE, FORGONE, FORESEEN = 0, 1, 2, 3
# How often a waiting seat's position is learnt, and a useless discard is weighed.
WATCHED, WEIGHED = 0.05, 0.1
EVERYONE = -1


class Players(NamedTuple):
    kinds: tuple[int, ...]  # by seat, padded to six
    styles: tuple[Style, Style]  # for even seats and odd
    stakes: tuple[Stakes, ...]  # by seat, padded to six
    network: Network
    wobble: float = 0.0  # how often a learner strays to a choice nearly as good
    whim: float = 0.0  # and to any choice
    lapse: float = 0.0  # and to what a player of the `lapsing` kind would do
    lapsing: int = HEURISTIC
    pupil: int = EVERYONE  # the one seat that strays and is learnt from


class Moment(NamedTuple):
    seat: int
    position: Position
    stage: int
    use: int
    result: float


class Baize(NamedTuple):
    """A hand in progress. Seat 0 plays first."""

    house: House
    stakes: tuple[Stakes, ...]
    hands: list[int]
    seats: list[Seat]
    stock: list[int]  # top card last
    pile: list[int]
    stocked: list[int]  # the deck, then the pile at each renewal
    spots: list[Spots]  # after each turn
    moments: list[Moment]


def deal(house: House, stakes: tuple[Stakes, ...], deck: np.ndarray, size: int) -> Baize:
    stock = [1 << int(card) for card in deck[::-1]]
    hands = [sum([stock.pop() for _ in range(size)]) for _ in range(house.seats)]
    return laid_out(house, stakes, hands, [dealt(size) for _ in hands], stock[:-1], stock[-1:])


def laid_out(
    house: House,
    stakes: tuple[Stakes, ...],
    hands: list[int],
    seats: list[Seat],
    stock: list[int],
    pile: list[int],
) -> Baize:
    """With nothing on the table."""
    spots, rivals, clock = Spots(0, 0, 0), rivals_of(seats, 0, 0, DECK), Clock(0, 0, 0)
    blank = Position(
        house, stakes[0], 0, seats[0], rivals, pile_of(pile), spots, clock, SoFar(0, 0, 0, 0)
    )
    # numba learns a list's type from an item.
    moments = [Moment(0, blank, DRAWING, ASIDE, 0.0)][:0]
    return Baize(house, stakes, hands, seats, stock, pile, [DECK], [spots], moments)


def seen_from(baize: Baize, seat: int, turns: int) -> Position:
    hidden = sum(baize.stock) + sum(baize.hands) - baize.hands[seat]
    me = baize.seats[seat]
    return Position(
        baize.house,
        baize.stakes[seat],
        baize.hands[seat],
        me,
        rivals_of(baize.seats, seat, DECK & ~hidden, baize.stocked[-1]),
        pile_of(baize.pile),
        baize.spots[-1],
        Clock(turns, len(baize.stock), len(baize.stocked) - 1),
        SoFar(0, 0, 0, int(me.laid == 0)),
    )


def play_hand(baize: Baize, players: Players, chance: np.random.Generator) -> list[int]:
    """Each seat's score."""
    last = baize.house.seats - 1
    if players.kinds[last] == LEARNER:
        baize.moments.append(Moment(last, seen_from(baize, last, 0), DISCARDED, ASIDE, 0.0))
    return play_on(baize, players, chance, 0, 0)


def play_on(
    baize: Baize, players: Players, chance: np.random.Generator, seat: int, turns: int
) -> list[int]:
    """From the start of that seat's turn, after that many turns."""
    house, idle = baize.house, 0
    passes = 0 if house.game == GIN and not turns else 2
    while True:
        position = seen_from(baize, seat, turns)
        declined = DRAWING if passes == 2 else WATCHING if passes else DISCARDED
        both_passed = house.game == GIN and passes == 2 and turns == 0
        pile = baize.pile[:0] if both_passed else baize.pile
        cards = choose_take(baize, seat, position, pile, declined, players, chance)
        if cards:
            idle += 1
            position = take(baize, seat, position, cards)
        elif passes < 2:
            seat, passes = 1 - seat, passes + 1
            continue
        elif not baize.stock and not house.renewals:
            return scores(baize, -1, 0)
        else:
            idle = 0
            draw(baize, seat, turns, chance)
            position = seen_from(baize, seat, turns + 1)
        turns, passes = turns + 1, 2
        watch(baize, seat, turns, players, chance)

        plan = choose_turn(baize, seat, position, players, chance)
        after = after_turn(position, plan.laydown, plan.discard)
        baize.hands[seat], baize.seats[seat] = after.hand, after.me
        baize.spots.append(after.spots)
        baize.pile.append(plan.discard)
        if plan.stage != DISCARDED and house.game == GIN:
            gain = knock_gain(house, after.hand, baize.hands[1 - seat])
            return [max(0, gain if each == seat else -gain) for each in range(2)]
        if plan.stage != DISCARDED:
            return scores(baize, seat, position.so_far.clean)
        spent = len(baize.stock) == 0 and 0 < house.renewals == after.clock.renewed
        if idle >= MOST_IDLE_TURNS or spent or (house.game == GIN and len(baize.stock) == WALL):
            return scores(baize, -1, 0)
        if house.seats > 2:
            watch(baize, seat, turns, players, chance)
        seat = (seat + 1) % house.seats


def take(baize: Baize, seat: int, position: Position, cards: int) -> Position:
    taken = after_take(position, cards, baize.pile[-cards.bit_count()])
    del baize.pile[-cards.bit_count() :]
    baize.hands[seat], baize.seats[seat] = taken.hand, taken.me
    return taken


def draw(baize: Baize, seat: int, turns: int, chance: np.random.Generator) -> None:
    refused = baize.pile[-1] if turns else 0
    if not baize.stock:
        baize.stocked.append(sum(baize.pile))
        while baize.pile:
            shuffled = baize.house.renewals > 1
            place = int(chance.random() * len(baize.pile)) if shuffled else -1
            baize.stock.append(baize.pile.pop(place))
    baize.hands[seat] |= baize.stock.pop()
    baize.seats[seat] = gained(baize.seats[seat], 1, 0, refused)


def watch(
    baize: Baize, mover: int, turns: int, players: Players, chance: np.random.Generator
) -> None:
    """Now and then, note how things look to a seat that is waiting: the review asks."""
    for seat in range(baize.house.seats):
        if seat != mover and players.kinds[seat] == LEARNER and chance.random() < WATCHED:
            baize.moments.append(Moment(seat, seen_from(baize, seat, turns), WATCHING, ASIDE, 0.0))


def choose_take(
    baize: Baize,
    seat: int,
    position: Position,
    pile: list[int],
    declined: int,
    players: Players,
    chance: np.random.Generator,
) -> int:
    if players.kinds[seat] != LEARNER:
        cards = styled_take(players.kinds[seat], players.styles[seat % 2], position, pile)
        if players.kinds[seat] == APPRENTICE and not cards:
            baize.moments.append(Moment(seat, position, declined, PLAYED, 0.0))
        return cards
    choices = [0]
    moments = [Moment(seat, position, declined, FORGONE, 0.0)]
    values = [judge(players.network, position, declined)[FIELD]]
    for taken in takes(position, pile):
        if is_useless(taken.so_far.taken, position) and chance.random() > WEIGHED + players.whim:
            continue
        plans, outputs = search(players.network, taken)
        if plans[0].stage == OUT:
            return taken.hand & ~position.hand
        best = int(outputs[:, FIELD].argmax())
        after = after_turn(taken, plans[best].laydown, plans[best].discard)
        choices.append(taken.hand & ~position.hand)
        moments.append(Moment(seat, after, plans[best].stage, FORGONE, 0.0))
        values.append(outputs[best, FIELD])
    best, chosen = explore(np.asarray(values), baize.house, seat, players, chance)
    cards = choices[chosen]
    if strays(seat, players.lapse, players, chance):
        cards = styled_take(players.lapsing, players.styles[seat % 2], position, pile)
    if cards != choices[best]:
        baize.moments.append(moments[best])
    if not cards:
        baize.moments.append(Moment(seat, position, declined, PLAYED, 0.0))
    return cards


def styled_take(kind: int, style: Style, position: Position, pile: list[int]) -> int:
    return greedy_take(position, pile) if kind == GREEDY else plan_take(style, position, pile)


def styled_turn(kind: int, style: Style, position: Position) -> Plan:
    return greedy_turn(position) if kind == GREEDY else plan_turn(style, position, True)[0]


def strays(seat: int, how_often: float, players: Players, chance: np.random.Generator) -> bool:
    return players.pupil in (EVERYONE, seat) and chance.random() < how_often


def is_useless(card: int, position: Position) -> bool:
    """A high card that goes with nothing. Seldom weighing such takes saves time."""
    pack = position.house.pack
    useful = partners(position.hand, pack.middles) | fitting(position.spots)
    return position.house.game != RUMMY_500 and not card & useful and points(card, pack) > 5


def choose_turn(
    baize: Baize, seat: int, position: Position, players: Players, chance: np.random.Generator
) -> Plan:
    if players.kinds[seat] != LEARNER:
        plan = styled_turn(players.kinds[seat], players.styles[seat % 2], position)
        if players.kinds[seat] == APPRENTICE:
            note(baize, seat, position, plan, PLAYED)
        return plan
    plans, outputs = search(players.network, position)
    values = outputs[:, FIELD].copy()
    best, chosen = (
        (0, 0) if plans[0].stage == OUT else explore(values, baize.house, seat, players, chance)
    )
    if plans[chosen].stage == KNOCKED and strays(seat, players.wobble, players, chance):
        chosen = 1 + int(values[1:].argmax())
    plan = plans[chosen]
    if strays(seat, players.lapse, players, chance):
        plan = styled_turn(players.lapsing, players.styles[seat % 2], position)
    if gist(plan) != gist(plans[best]):
        note(baize, seat, position, plans[best], FORGONE)
    if plans[0].stage == KNOCKED and plan.stage != KNOCKED:
        note(baize, seat, position, plans[0], FORESEEN)
    note(baize, seat, position, plan, PLAYED)
    return plan


def gist(plan: Plan) -> tuple[int, int, int]:
    return plan.laydown.cards, plan.discard, plan.stage


def note(baize: Baize, seat: int, position: Position, plan: Plan, use: int) -> None:
    after = after_turn(position, plan.laydown, plan.discard)
    result = knock_gain(baize.house, after.hand, baize.hands[1 - seat]) if use == FORESEEN else 0
    baize.moments.append(Moment(seat, after, plan.stage, use, float(result)))


def explore(
    values: np.ndarray, house: House, seat: int, players: Players, chance: np.random.Generator
) -> tuple[int, int]:
    """The best choice, and the one to play."""
    best = int(values.argmax())
    if strays(seat, players.whim, players, chance):
        return best, int(chance.random() * len(values))
    if strays(seat, players.wobble, players, chance):
        noise = chance.standard_normal(len(values)) * TYPICAL[house.game] / 20
        return best, int((values + noise).argmax())
    return best, best


def knock_gain(house: House, hand: int, defender: int) -> int:
    """What the knocker scores, or minus what the defender does."""
    pack, nowhere = house.pack, Spots(0, 0, 0)
    shown = fullest(hand, nowhere, pack)
    mine = points(hand & ~shown.cards, pack)
    theirs = points(
        defender & ~fullest(defender, shown.spots if mine else nowhere, pack).cards, pack
    )
    if not mine:
        return theirs + house.gin_bonus + (BIG_GIN_EXTRA if hand.bit_count() > 10 else 0)
    return theirs - mine - (house.undercut_bonus if theirs <= mine else 0)


def scores(baize: Baize, out: int, clean: int) -> list[int]:
    """`out` is the seat that went out, or -1 for a blocked hand."""
    house = baize.house
    left = [points(hand, house.pack) for hand in baize.hands]
    if house.game == RUMMY_500:
        return [baize.seats[seat].laid - held for seat, held in enumerate(left)]
    if out < 0 and not house.lowest_wins:
        return [0 for _ in left]
    times, plus = 1 + clean * house.rummy_doubles, 10 * clean * house.rummy_adds
    if house.penalty:
        return [held * times + plus if held else 0 for held in left]
    lowest = min(left)
    won = (sum(left) - lowest * len(left)) * times + plus if left.count(lowest) == 1 else 0
    return [won if held == lowest else 0 for held in left]
