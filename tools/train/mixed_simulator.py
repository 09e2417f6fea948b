"""Plays a hand with twins or jokers, fast enough to learn from. No calls, and no joker is won back.

Its turns are those of `showings`, so the game is close to the referee's but not the same.
"""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.bags import (
    JOKER_CARD,
    NO_BAG,
    Bag,
    joined,
    plus,
    points_in,
    size_of,
    without,
)
from rummy.players.engine.belief import Belief
from rummy.players.engine.bits import DECK
from rummy.players.engine.heuristic import appeal
from rummy.players.engine.laydowns import Spots
from rummy.players.engine.nearest import LONGEST_PILE, as_rival, nearest_to, sized
from rummy.players.engine.plans import DISCARDED, DRAWING, WATCHING
from rummy.players.engine.position import (
    RUMMY_500,
    Bags,
    Clock,
    Habits,
    History,
    House,
    Pile,
    Position,
    SoFar,
    dealt,
    gained,
    pile_of,
    rivals_of,
)
from rummy.players.engine.search import judge
from rummy.rules.rummy import MOST_IDLE_TURNS
from tools.train.mixed_players import (
    Finish,
    Start,
    goes_out,
    going_out,
    greedy_finish,
    learner_finishes,
    styled_finish,
    worths,
)
from tools.train.showings import Showing, showings
from tools.train.simulator import (
    ASIDE,
    FORGONE,
    GREEDY,
    LEARNER,
    PLAYED,
    WATCHED,
    Moment,
    Notes,
    Players,
    believed,
    explore,
    no_notes,
    scores_for,
)

Ways = list[Showing]


class Simulation(NamedTuple):
    """A hand in progress. Seat 0 plays first."""

    house: House
    habits: tuple[Habits, ...]
    hands: list[Bag]
    known: list[Bag]  # by seat: taken in sight of all, and still held
    seats: list[History]
    stock: list[int]  # top card last
    pile: list[int]
    stocked: list[Bag]  # every card, then the pile at each renewal
    spots: list[Spots]  # after each turn
    notes: Notes


def shuffled(house: House, chance: np.random.Generator) -> list[int]:
    cards = ([1 << place for place in range(52)] + [JOKER_CARD] * 2 * house.jokers) * house.packs
    return [cards[place] for place in chance.permutation(len(cards))]


def bagged(cards: list[int]) -> Bag:
    bag = NO_BAG
    for card in cards:
        bag = plus(bag, card)
    return bag


def deal(house: House, habits: tuple[Habits, ...], deck: list[int], size: int) -> Simulation:
    hands = [bagged(deck[seat * size :][:size]) for seat in range(house.seats)]
    rest, seats = deck[house.seats * size :], [dealt(size) for _ in hands]
    stock, pile, known = rest[1:][::-1], rest[:1], [NO_BAG for _ in hands]
    stocked, spots, notes = [bagged(deck)], [Spots(0, 0, 0)], no_notes(house, seats)
    return Simulation(house, habits, hands, known, seats, stock, pile, stocked, spots, notes)


def seen_from(sim: Simulation, seat: int, turns: int) -> Position:
    house, seats, stocked = sim.house, sim.seats[:], sim.stocked[-1]
    hidden = unseen = bagged(sim.stock)
    for other, hand in enumerate(sim.hands):
        if other != seat:
            hidden, unseen = joined(hidden, hand), joined(unseen, without(hand, sim.known[other]))
            seats[other] = as_rival(seats[other], size_of(hand), sim.known[other])
    live = without(unseen, without(unseen, stocked)) if sim.stock else NO_BAG
    known, me = sim.known[(seat + 1) % house.seats], sized(seats[seat], 0, sim.known[seat].once)
    position = Position(
        house,
        sim.habits[seat],
        0,
        me,
        rivals_of(seats, seat, DECK & ~hidden.once, stocked.once),
        nearest_pile(sim.pile),
        sim.spots[-1],
        Clock(turns, len(sim.stock), len(sim.stocked) - 1),
        SoFar(0, 0, 0, int(me.laid == 0)),
        Bags(sim.hands[seat], known, bagged(sim.pile), live if house.seats == 2 else unseen),
    )
    return nearest_to(position, live.once)


def nearest_pile(pile: list[int]) -> Pile:
    return pile_of([card & DECK for card in pile[-LONGEST_PILE:]])


def takes(position: Position, pile: list[int]) -> list[tuple[Start, Ways]]:
    """Each take that can be played, shallowest first."""
    house, habits, hand, me, rivals, _, spots, clock, so_far, bags = position
    clock = Clock(clock.turns + 1, clock.stock, clock.renewed)
    found, taken = [(Start(position, 0, 0), [Showing(NO_BAG, spots, 0, 0)])][:0], NO_BAG
    for depth in range(1, 1 + (len(pile) if house.game == RUMMY_500 else min(1, len(pile)))):
        card, left = pile[-depth], nearest_pile(pile[:-depth])
        taken = plus(taken, card)
        real = Bags(joined(bags.hand, taken), bags.known, without(bags.pile, taken), bags.unseen)
        taker = gained(me, depth, taken.once, 0)
        after = Position(house, habits, hand, taker, rivals, left, spots, clock, so_far, real)
        owed = card if depth > 1 or house.top_is_owed else 0
        ways = showings(after, owed)
        if ways:
            found.append((Start(after, 0 if owed else card & ~bags.hand.once, depth), ways))
    return found


def play_hand(sim: Simulation, players: Players, chance: np.random.Generator) -> list[int]:
    """Each seat's score."""
    house, seat, turns, idle, out, clean = sim.house, 0, 0, 0, -1, 0
    note_aside(sim, house.seats - 1, 0, DISCARDED, players)
    while out < 0 and idle < MOST_IDLE_TURNS:
        position = seen_from(sim, seat, turns)
        belief = believed(position, seat, players)
        if players.glimpsed and chance.random() < players.glimpsed:
            sim.notes.glimpses.append((position, sim.hands[(seat + 1) % house.seats].once))
        options = takes(position, sim.pile)
        choice = choose_take(sim, seat, position, belief, options, players, chance)
        if choice >= 0:
            (start, ways), idle = options[choice], idle + 1
            take(sim, seat, start)
        elif not sim.stock and not house.renewals:
            break
        else:
            draw(sim, seat, turns, chance)
            start, idle = Start(seen_from(sim, seat, turns + 1), 0, 0), 0
            ways, belief = showings(start.position, 0), believed(start.position, seat, players)
        turns, clean = turns + 1, position.so_far.clean
        watch(sim, seat, turns, players, chance)
        finish(sim, seat, choose_finish(sim, seat, start, ways, belief, players, chance))
        if not size_of(sim.hands[seat]):
            out = seat
        elif not sim.stock and 0 < house.renewals == len(sim.stocked) - 1:
            break
        elif house.seats > 2:
            watch(sim, seat, turns, players, chance)
        seat = (seat + 1) % house.seats
    left = [points_in(hand, house.pack) for hand in sim.hands]
    return scores_for(house, sim.seats, left, out, clean * (out >= 0))


def take(sim: Simulation, seat: int, start: Start) -> None:
    sim.known[seat] = joined(sim.known[seat], bagged(sim.pile[-start.depth :]))
    sim.hands[seat], sim.seats[seat] = start.position.bags.hand, start.position.me
    del sim.pile[-start.depth :]


def draw(sim: Simulation, seat: int, turns: int, chance: np.random.Generator) -> None:
    refused = sim.pile[-1] & DECK if turns else 0
    if not sim.stock:
        sim.stocked.append(bagged(sim.pile))
        mixed_up = sim.house.renewals > 1
        for place in chance.permutation(len(sim.pile)) if mixed_up else np.arange(len(sim.pile)):
            sim.stock.append(sim.pile[-1 - place])
        sim.pile.clear()
    sim.hands[seat] = plus(sim.hands[seat], sim.stock.pop())
    sim.seats[seat] = gained(sim.seats[seat], 1, 0, refused)


def finish(sim: Simulation, seat: int, chosen: Finish) -> None:
    after = chosen.after
    sim.known[seat] = without(sim.known[seat], without(sim.hands[seat], after.bags.hand))
    sim.hands[seat], sim.seats[seat] = after.bags.hand, after.me
    sim.spots.append(after.spots)
    sim.pile.append(chosen.discard)


def watch(
    sim: Simulation, mover: int, turns: int, players: Players, chance: np.random.Generator
) -> None:
    for seat in range(sim.house.seats):
        if seat != mover and chance.random() < WATCHED:
            note_aside(sim, seat, turns, WATCHING, players)


def note_aside(sim: Simulation, seat: int, turns: int, stage: int, players: Players) -> None:
    if players.kinds[seat] == LEARNER:
        position = seen_from(sim, seat, turns)
        note(sim, seat, position, believed(position, seat, players), stage, ASIDE)


def note(
    sim: Simulation, seat: int, position: Position, belief: Belief, stage: int, use: int
) -> None:
    sim.notes.moments.append(Moment(seat, position, belief, stage, use, 0.0))


def choose_take(
    sim: Simulation,
    seat: int,
    position: Position,
    belief: Belief,
    options: list[tuple[Start, Ways]],
    players: Players,
    chance: np.random.Generator,
) -> int:
    """Which of the options; -1 to draw or pass."""
    for number, (_, ways) in enumerate(options):
        if goes_out(ways):
            return number
    if players.kinds[seat] == GREEDY:
        return greedy_take(position, options)
    if players.kinds[seat] != LEARNER:
        style = players.styles[seat % 2]
        worth = [styled_finish(style, start, ways).worth for start, ways in options]
        return int(np.array([appeal(style, position) + style.draw] + worth).argmax()) - 1  # noqa: RUF005
    network = players.networks.results
    found = [Finish(position, 0, np.float64(judge(network, [position], [DRAWING], belief)[1][0]))]
    for start, ways in options:
        found.append(best_of(learner_finishes(network, start, ways, belief, False)))
    if options:  # every discard after every take would cost several times as much
        likeliest = int(worths(found[1:]).argmax())
        start, ways = options[likeliest]
        found[1 + likeliest] = best_of(learner_finishes(network, start, ways, belief, True))
    best, chosen = explore(worths(found), sim.house, players, chance)
    if chance.random() < players.lapse:
        chosen = 1 + greedy_take(position, options)
    if chosen != best:
        note(sim, seat, found[best].after, belief, DISCARDED if best else DRAWING, FORGONE)
    if not chosen:
        note(sim, seat, position, belief, DRAWING, PLAYED)
    return chosen - 1


def greedy_take(position: Position, options: list[tuple[Start, Ways]]) -> int:
    as_it_is = greedy_finish(Start(position, 0, 0), showings(position, 0)).worth
    worth = [greedy_finish(start, ways).worth for start, ways in options]
    joker = int(position.pile.top == 0 and len(options) > 0 and options[0][0].depth == 1)
    return int(np.array([as_it_is - joker / 2] + worth).argmax()) - 1  # noqa: RUF005


def best_of(finishes: list[Finish]) -> Finish:
    return finishes[int(worths(finishes).argmax())]


def choose_finish(
    sim: Simulation,
    seat: int,
    start: Start,
    ways: Ways,
    belief: Belief,
    players: Players,
    chance: np.random.Generator,
) -> Finish:
    if goes_out(ways):
        return going_out(start, ways)
    if players.kinds[seat] == GREEDY:
        return greedy_finish(start, ways)
    if players.kinds[seat] != LEARNER:
        return styled_finish(players.styles[seat % 2], start, ways)
    found = learner_finishes(players.networks.results, start, ways, belief, True)
    best, chosen = explore(worths(found), sim.house, players, chance)
    played = greedy_finish(start, ways) if chance.random() < players.lapse else found[chosen]
    if played.after.bags != found[best].after.bags:
        note(sim, seat, found[best].after, belief, DISCARDED, FORGONE)
    note(sim, seat, played.after, belief, DISCARDED, PLAYED)
    return played
