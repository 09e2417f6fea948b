"""Plays a hand on bit sets, fast enough to learn from. A test holds it to the real referee."""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.belief import Belief, Chances, belief_in
from rummy.players.engine.bits import DECK, partners, points
from rummy.players.engine.heuristic import Style, plan_take, plan_turn
from rummy.players.engine.laydowns import Spots, fitting, fullest
from rummy.players.engine.network import TYPICAL, Networks
from rummy.players.engine.plans import DISCARDED, DRAWING, KNOCKED, OUT, WATCHING, Plan, takes
from rummy.players.engine.position import (
    GIN,
    NO_BAGS,
    RUMMY_500,
    STRANGERS,
    Clock,
    Habits,
    History,
    House,
    Pile,
    Position,
    SoFar,
    after_take,
    after_turn,
    dealt,
    gained,
    pile_of,
    rivals_of,
)
from rummy.players.engine.search import judge, search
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
NO_BELIEF = Belief(*(Chances(0, 0, 0, 0, 0),) * 3)


class Players(NamedTuple):
    kinds: tuple[int, ...]  # by seat, padded to six
    styles: tuple[Style, Style]  # for even seats and odd
    habits: tuple[Habits, ...]  # by seat, padded to six
    networks: Networks
    stray_near: float = 0.0  # how often a learner strays to a choice nearly as good
    stray_far: float = 0.0  # and to any choice
    lapse: float = 0.0  # and to what a greedy player would do, as a person under review may
    glimpsed: float = 0.0  # how often the next seat's hand is noted, to learn what it holds


class Moment(NamedTuple):
    seat: int
    position: Position
    belief: Belief
    stage: int
    use: int
    result: float


class Notes(NamedTuple):
    """What a hand leaves to learn from."""

    moments: list[Moment]
    glimpses: list[tuple[Position, int]]  # what a seat saw, and the next seat's real hand


class Simulation(NamedTuple):
    """A hand in progress. History 0 plays first."""

    house: House
    habits: tuple[Habits, ...]
    hands: list[int]
    seats: list[History]
    stock: list[int]  # top card last
    pile: list[int]
    stocked: list[int]  # the deck, then the pile at each renewal
    spots: list[Spots]  # after each turn
    notes: Notes


def deal(house: House, habits: tuple[Habits, ...], deck: np.ndarray, size: int) -> Simulation:
    stock = [1 << int(card) for card in deck[::-1]]
    hands = [sum([stock.pop() for _ in range(size)]) for _ in range(house.seats)]
    return laid_out(house, habits, hands, [dealt(size) for _ in hands], stock[:-1], stock[-1:])


def laid_out(
    house: House,
    habits: tuple[Habits, ...],
    hands: list[int],
    seats: list[History],
    stock: list[int],
    pile: list[int],
) -> Simulation:
    """With nothing on the table."""
    notes = no_notes(house, seats)
    return Simulation(house, habits, hands, seats, stock, pile, [DECK], [Spots(0, 0, 0)], notes)


def no_notes(house: House, seats: list[History]) -> Notes:
    """numba learns a list's type from an item."""
    rivals, clock, so_far = rivals_of(seats, 0, 0, DECK), Clock(0, 0, 0), SoFar(0, 0, 0, 0)
    pile, spots = Pile(0, 0, 0), Spots(0, 0, 0)
    blank = Position(house, STRANGERS, 0, seats[0], rivals, pile, spots, clock, so_far, NO_BAGS)
    return Notes([Moment(0, blank, NO_BELIEF, DRAWING, ASIDE, 0.0)][:0], [(blank, 0)][:0])


def seen_from(sim: Simulation, seat: int, turns: int) -> Position:
    hidden = sum(sim.stock) + sum(sim.hands) - sim.hands[seat]
    me = sim.seats[seat]
    return Position(
        sim.house,
        sim.habits[seat],
        sim.hands[seat],
        me,
        rivals_of(sim.seats, seat, DECK & ~hidden, sim.stocked[-1]),
        pile_of(sim.pile),
        sim.spots[-1],
        Clock(turns, len(sim.stock), len(sim.stocked) - 1),
        SoFar(0, 0, 0, int(me.laid == 0)),
        NO_BAGS,
    )


def play_hand(sim: Simulation, players: Players, chance: np.random.Generator) -> list[int]:
    """Each seat's score."""
    last = sim.house.seats - 1
    if players.kinds[last] == LEARNER:
        note_aside(sim, last, 0, DISCARDED, players)
    return play_on(sim, players, chance, 0, 0)


def play_on(
    sim: Simulation, players: Players, chance: np.random.Generator, seat: int, turns: int
) -> list[int]:
    """From the start of that seat's turn, after that many turns."""
    house, idle = sim.house, 0
    passes = 0 if house.game == GIN and not turns else 2
    while True:
        position = seen_from(sim, seat, turns)
        belief = believed(position, seat, players)
        if players.glimpsed and chance.random() < players.glimpsed:
            sim.notes.glimpses.append((position, sim.hands[(seat + 1) % house.seats]))
        declined = DRAWING if passes == 2 else WATCHING if passes else DISCARDED
        both_passed = house.game == GIN and passes == 2 and turns == 0
        pile = sim.pile[:0] if both_passed else sim.pile
        cards = choose_take(sim, seat, position, belief, pile, declined, players, chance)
        if cards:
            idle += 1
            position = take(sim, seat, position, cards)
        elif passes < 2:
            seat, passes = 1 - seat, passes + 1
            continue
        elif not sim.stock and not house.renewals:
            return scores(sim, -1, 0)
        else:
            idle = 0
            draw(sim, seat, turns, chance)
            position = seen_from(sim, seat, turns + 1)
            belief = believed(position, seat, players)
        turns, passes = turns + 1, 2
        watch(sim, seat, turns, players, chance)

        plan = choose_turn(sim, seat, position, belief, players, chance)
        after = after_turn(position, plan.laydown, plan.discard)
        sim.hands[seat], sim.seats[seat] = after.hand, after.me
        sim.spots.append(after.spots)
        sim.pile.append(plan.discard)
        if plan.stage != DISCARDED and house.game == GIN:
            gain = knock_gain(house, after.hand, sim.hands[1 - seat])
            return [max(0, gain if each == seat else -gain) for each in range(2)]
        if plan.stage != DISCARDED:
            return scores(sim, seat, position.so_far.clean)
        spent = len(sim.stock) == 0 and 0 < house.renewals == after.clock.renewed
        if idle >= MOST_IDLE_TURNS or spent or (house.game == GIN and len(sim.stock) == WALL):
            return scores(sim, -1, 0)
        if house.seats > 2:
            watch(sim, seat, turns, players, chance)
        seat = (seat + 1) % house.seats


def take(sim: Simulation, seat: int, position: Position, cards: int) -> Position:
    taken = after_take(position, cards, sim.pile[-cards.bit_count()])
    del sim.pile[-cards.bit_count() :]
    sim.hands[seat], sim.seats[seat] = taken.hand, taken.me
    return taken


def draw(sim: Simulation, seat: int, turns: int, chance: np.random.Generator) -> None:
    refused = sim.pile[-1] if turns else 0
    if not sim.stock:
        sim.stocked.append(sum(sim.pile))
        while sim.pile:
            shuffled = sim.house.renewals > 1
            place = int(chance.random() * len(sim.pile)) if shuffled else -1
            sim.stock.append(sim.pile.pop(place))
    sim.hands[seat] |= sim.stock.pop()
    sim.seats[seat] = gained(sim.seats[seat], 1, 0, refused)


def watch(
    sim: Simulation, mover: int, turns: int, players: Players, chance: np.random.Generator
) -> None:
    """Now and then, note how things look to a seat that is waiting: the review asks."""
    for seat in range(sim.house.seats):
        if seat != mover and players.kinds[seat] == LEARNER and chance.random() < WATCHED:
            note_aside(sim, seat, turns, WATCHING, players)


def note_aside(sim: Simulation, seat: int, turns: int, stage: int, players: Players) -> None:
    position = seen_from(sim, seat, turns)
    sim.notes.moments.append(
        Moment(seat, position, believed(position, seat, players), stage, ASIDE, 0.0)
    )


def believed(position: Position, seat: int, players: Players) -> Belief:
    if players.kinds[seat] in (LEARNER, APPRENTICE):
        return belief_in(players.networks.holds, position)
    return NO_BELIEF


def choose_take(
    sim: Simulation,
    seat: int,
    position: Position,
    belief: Belief,
    pile: list[int],
    declined: int,
    players: Players,
    chance: np.random.Generator,
) -> int:
    if players.kinds[seat] != LEARNER:
        cards = styled_take(players.kinds[seat], players.styles[seat % 2], position, pile)
        if players.kinds[seat] == APPRENTICE and not cards:
            sim.notes.moments.append(Moment(seat, position, belief, declined, PLAYED, 0.0))
        return cards
    choices = [0]
    moments = [Moment(seat, position, belief, declined, FORGONE, 0.0)]
    values = [judge(players.networks.results, [position], [declined], belief)[1][0]]
    for taken in takes(position, pile):
        if (
            is_useless(taken.so_far.taken, position)
            and chance.random() > WEIGHED + players.stray_far
        ):
            continue
        plans, _, worth = search(players.networks.results, taken, belief)
        if plans[0].stage == OUT:
            return taken.hand & ~position.hand
        best = int(worth.argmax())
        after = after_turn(taken, plans[best].laydown, plans[best].discard)
        choices.append(taken.hand & ~position.hand)
        moments.append(Moment(seat, after, belief, plans[best].stage, FORGONE, 0.0))
        values.append(worth[best])
    best, chosen = explore(np.asarray(values), sim.house, players, chance)
    cards = choices[chosen]
    if chance.random() < players.lapse:
        cards = greedy_take(position, pile)
    if cards != choices[best]:
        sim.notes.moments.append(moments[best])
    if not cards:
        sim.notes.moments.append(Moment(seat, position, belief, declined, PLAYED, 0.0))
    return cards


def styled_take(kind: int, style: Style, position: Position, pile: list[int]) -> int:
    return greedy_take(position, pile) if kind == GREEDY else plan_take(style, position, pile)


def styled_turn(kind: int, style: Style, position: Position) -> Plan:
    return greedy_turn(position) if kind == GREEDY else plan_turn(style, position, True)[0]


def is_useless(card: int, position: Position) -> bool:
    """A high card that goes with nothing. Seldom weighing such takes saves time."""
    pack = position.house.pack
    useful = partners(position.hand, pack.middles) | fitting(position.spots)
    return position.house.game != RUMMY_500 and not card & useful and points(card, pack) > 5


def choose_turn(
    sim: Simulation,
    seat: int,
    position: Position,
    belief: Belief,
    players: Players,
    chance: np.random.Generator,
) -> Plan:
    if players.kinds[seat] != LEARNER:
        plan = styled_turn(players.kinds[seat], players.styles[seat % 2], position)
        if players.kinds[seat] == APPRENTICE:
            note(sim, seat, position, belief, plan, PLAYED)
        return plan
    plans, _, values = search(players.networks.results, position, belief)
    best, chosen = (0, 0) if plans[0].stage == OUT else explore(values, sim.house, players, chance)
    if plans[chosen].stage == KNOCKED and chance.random() < players.stray_near:
        chosen = 1 + int(values[1:].argmax())
    plan = plans[chosen]
    if chance.random() < players.lapse:
        plan = greedy_turn(position)
    if gist(plan) != gist(plans[best]):
        note(sim, seat, position, belief, plans[best], FORGONE)
    if plans[0].stage == KNOCKED and plan.stage != KNOCKED:
        note(sim, seat, position, belief, plans[0], FORESEEN)
    note(sim, seat, position, belief, plan, PLAYED)
    return plan


def gist(plan: Plan) -> tuple[int, int, int]:
    return plan.laydown.cards, plan.discard, plan.stage


def note(
    sim: Simulation, seat: int, position: Position, belief: Belief, plan: Plan, use: int
) -> None:
    after = after_turn(position, plan.laydown, plan.discard)
    result = knock_gain(sim.house, after.hand, sim.hands[1 - seat]) if use == FORESEEN else 0
    sim.notes.moments.append(Moment(seat, after, belief, plan.stage, use, float(result)))


def explore(
    values: np.ndarray, house: House, players: Players, chance: np.random.Generator
) -> tuple[int, int]:
    """The best choice, and the one to play."""
    best = int(values.argmax())
    if chance.random() < players.stray_far:
        return best, int(chance.random() * len(values))
    if chance.random() < players.stray_near:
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


def scores(sim: Simulation, out: int, clean: int) -> list[int]:
    """`out` is the seat that went out, or -1 for a blocked hand."""
    left = [points(hand, sim.house.pack) for hand in sim.hands]
    return scores_for(sim.house, sim.seats, left, out, clean)


def scores_for(
    house: House, seats: list[History], left: list[int], out: int, clean: int
) -> list[int]:
    """With those points left in the hands."""
    if house.game == RUMMY_500:
        return [seats[seat].laid - held for seat, held in enumerate(left)]
    if out < 0 and not house.lowest_wins:
        return [0 for _ in left]
    times, plus = 1 + clean * house.rummy_doubles, 10 * clean * house.rummy_adds
    if house.penalty:
        return [held * times + plus if held else 0 for held in left]
    lowest = min(left)
    won = (sum(left) - lowest * len(left)) * times + plus if left.count(lowest) == 1 else 0
    return [won if held == lowest else 0 for held in left]
