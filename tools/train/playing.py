"""Plays a simulated hand, and notes the moments that there is something to learn from."""

from typing import NamedTuple

import numpy as np

from rummy.players.engine.bags import NO_BAG, Bag, size_of
from rummy.players.engine.belief import Belief, Chances, belief_in, evidence_on
from rummy.players.engine.bits import DECK, partners, points
from rummy.players.engine.greedy import greedy_take, greedy_turn
from rummy.players.engine.heuristic import Style, plan_take, plan_turn
from rummy.players.engine.house import GIN, RUMMY_500, House
from rummy.players.engine.laydowns import CAREFUL, could_use
from rummy.players.engine.network import TYPICAL, Networks
from rummy.players.engine.pieces import NO_PIECE, placed
from rummy.players.engine.plans import (
    DISCARDED,
    DRAWING,
    KNOCKED,
    OUT,
    WATCHING,
    Plan,
    effort_for,
    takes,
)
from rummy.players.engine.position import Habits, Position, after_take, after_turn
from rummy.players.engine.rows import fitting
from rummy.players.engine.scoring import BLOCKED, Points
from rummy.players.engine.search import judge, search
from rummy.rules.gin import WALL
from rummy.rules.rummy import MOST_IDLE_TURNS
from tools.train import simulator
from tools.train.simulator import PASSED, Simulation, bagged, final_scores, seen_from

LEARNER, HEURISTIC, GREEDY = 0, 1, 2
# A moment's `use`. PLAYED: train on it, and base earlier moments' targets on it. ASIDE: only train
# on it. FORGONE: the best choice, when another was explored; it only sets earlier moments' targets.
# FORESEEN: a knock that was not made, whose result is known all the same.
PLAYED, ASIDE, FORGONE, FORESEEN = 0, 1, 2, 3
# How often a waiting seat's position is trained on, and how often a useless take is considered.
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
    hoard: float = 0.0  # and to holding back all that it can, likewise
    glimpsed: float = 0.0  # how often the next seat's hand is noted, to learn what it holds
    offered: float = 0.0  # and whether it could use a discard
    # TD's λ: how far a moment's target looks past the network's opinion of the next one.
    foresight: float = 0.5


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
    offers: list[Moment]  # after a discard, with a result of 1 if the next seat could use it
    glimpses: list[tuple[Position, Bag]]  # what a seat saw, and the next seat's real hand


class Sitting(NamedTuple):
    sim: Simulation
    players: Players
    notes: Notes
    chance: np.random.Generator


def sitting_at(sim: Simulation, players: Players, chance: np.random.Generator) -> Sitting:
    any_position = seen_from(sim, 0, 0)
    moments = [Moment(0, any_position, NO_BELIEF, DRAWING, ASIDE, 0.0)]
    notes = Notes(moments[:0], moments[:0], [(any_position, NO_BAG)][:0])
    return Sitting(sim, players, notes, chance)


def play_on(sitting: Sitting, seat: int, turns: int) -> Points:
    """Each seat's score, from the start of that seat's turn, after that many turns."""
    sim, players, notes, chance = sitting
    house, idle = sim.house, 0
    passes = 0 if house.game == GIN and not turns else 2
    refused = sim.pile[-1] if turns and sim.pile else 0
    if not turns:
        note_aside(sitting, house.seats - 1, 0, DISCARDED)
    while True:
        position = seen_from(sim, seat, turns)
        belief = believed(position, seat, players)
        if players.kinds[seat] == LEARNER and chance.random() < players.glimpsed:
            notes.glimpses.append((position, sim.hands[(seat + 1) % house.seats]))
        declined = DRAWING if passes == 2 else WATCHING if passes else DISCARDED
        both_passed = house.game == GIN and passes == 2 and turns == 0
        pile = sim.pile[:0] if both_passed else sim.pile
        count = choose_take(sitting, seat, position, belief, pile, declined)
        if count:
            idle += 1
            position = after_take(position, bagged(pile[-count:]), pile[-count])
            simulator.take(sim, seat, count)
        elif passes < 2:
            sim.log.append((PASSED, 0, NO_PIECE))
            seat, passes = 1 - seat, passes + 1
            continue
        elif not sim.stock and not house.renewals:
            sim.log.append((PASSED, 0, NO_PIECE))
            return final_scores(sim, BLOCKED, 0)
        else:
            idle = 0
            simulator.draw(sim, seat, refused, chance)
            position = seen_from(sim, seat, turns + 1)
            belief = believed(position, seat, players)
        turns, passes = turns + 1, 2
        watch(sitting, seat, turns)

        plan = choose_turn(sitting, seat, position, belief)
        simulator.finish_turn(sim, seat, plan)
        if plan.stage != DISCARDED:
            return final_scores(sim, seat, position.clean)
        spent = len(sim.stock) == 0 and 0 < house.renewals == len(sim.stocked) - 1
        if idle >= MOST_IDLE_TURNS or spent or (house.game == GIN and len(sim.stock) == WALL):
            return final_scores(sim, BLOCKED, 0)
        if house.seats > 2:
            watch(sitting, seat, turns)
        seat = (seat + 1) % house.seats
        refused = 0 if simulator.call(sim, seat) else plan.discard


def watch(sitting: Sitting, mover: int, turns: int) -> None:
    """Now and then, note how things look to a seat that is waiting: the review asks."""
    for seat in range(sitting.sim.house.seats):
        if seat != mover and sitting.chance.random() < WATCHED:
            note_aside(sitting, seat, turns, WATCHING)


def note_aside(sitting: Sitting, seat: int, turns: int, stage: int) -> None:
    if sitting.players.kinds[seat] == LEARNER:
        position = seen_from(sitting.sim, seat, turns)
        belief = believed(position, seat, sitting.players)
        sitting.notes.moments.append(Moment(seat, position, belief, stage, ASIDE, 0.0))


def believed(position: Position, seat: int, players: Players) -> Belief:
    if players.kinds[seat] == LEARNER:
        return belief_in(players.networks.holds, evidence_on(position.rivals.next, position))
    return NO_BELIEF


def choose_take(
    sitting: Sitting, seat: int, position: Position, belief: Belief, pile: list[int], declined: int
) -> int:
    """How many cards to take."""
    sim, players, notes, chance = sitting
    kind, style = players.kinds[seat], players.styles[seat % 2]
    if kind == GREEDY:
        return greedy_take(position, sim.table, pile)
    if kind == HEURISTIC:
        return plan_take(style, position, sim.table, pile)
    counts, choices = [0], takes(position, pile)
    moments = [Moment(seat, position, belief, declined, FORGONE, 0.0)]
    values = [judge(players.networks.results, [position], [declined], belief)[1][0]]
    for taken in choices:
        if is_useless(taken.barred, position) and chance.random() > WEIGHED + players.stray_far:
            continue
        effort = effort_for(len(choices))
        plans, _, worth = search(players.networks.results, taken, sim.table, belief, effort)
        if not plans:
            continue
        if plans[0].stage == OUT:
            return taken.me.size - position.me.size
        best = int(worth.argmax())
        after = after_turn(taken, plans[best].laydown, plans[best].discard)
        counts.append(taken.me.size - position.me.size)
        moments.append(Moment(seat, after, belief, plans[best].stage, FORGONE, 0.0))
        values.append(worth[best])
    best, chosen = explore(np.asarray(values), sim.house, players, chance)
    count = counts[chosen]
    if chance.random() < players.lapse:
        count = greedy_take(position, sim.table, pile)
    if count != counts[best]:
        notes.moments.append(moments[best])
    if not count:
        notes.moments.append(Moment(seat, position, belief, declined, PLAYED, 0.0))
    return count


def is_useless(card: int, position: Position) -> bool:
    """A high card that goes with nothing. Seldom weighing such takes saves time."""
    pack, spots = position.house.pack, position.spots
    useful = partners(position.hand.once, pack.middles) | fitting(spots) | spots.swaps
    return position.house.game != RUMMY_500 and points(card & DECK & ~useful, pack) > 5


def choose_turn(sitting: Sitting, seat: int, position: Position, belief: Belief) -> Plan:
    sim, players, _, chance = sitting
    kind, style = players.kinds[seat], players.styles[seat % 2]
    if kind == GREEDY:
        return greedy_turn(position, sim.table, CAREFUL)[0]
    if kind == HEURISTIC:
        return plan_turn(style, position, sim.table, True, CAREFUL)[0][0]
    plans, _, values = search(players.networks.results, position, sim.table, belief, CAREFUL)
    best, chosen = (0, 0) if plans[0].stage == OUT else explore(values, sim.house, players, chance)
    if plans[chosen].stage == KNOCKED and chance.random() < players.stray_near:
        chosen = 1 + int(values[1:].argmax())
    if plans[0].stage == DISCARDED and chance.random() < players.hoard:
        kept = np.array([size_of(each.laydown.left) for each in plans])
        chosen = int(np.where(kept == kept.max(), values, -np.inf).argmax())
    plan = plans[chosen]
    if chance.random() < players.lapse:
        plan = greedy_turn(position, sim.table, CAREFUL)[0]
    if gist(plan) != gist(plans[best]):
        note(sitting, seat, position, belief, plans[best], FORGONE)
    if plans[0].stage == KNOCKED and plan.stage != KNOCKED:
        note(sitting, seat, position, belief, plans[0], FORESEEN)
    note(sitting, seat, position, belief, plan, PLAYED)
    if chance.random() < players.offered:
        for offer in (plan, plans[int(chance.random() * len(plans))]):
            note_offer(sitting, seat, position, belief, offer)
    return plan


def gist(plan: Plan) -> tuple[Bag, int, int]:
    return plan.laydown.left, plan.discard, plan.stage


def note(
    sitting: Sitting, seat: int, position: Position, belief: Belief, plan: Plan, use: int
) -> None:
    after, result = after_turn(position, plan.laydown, plan.discard), 0
    if use == FORESEEN:
        theirs = sitting.sim.hands[1 - seat].once
        result = simulator.knock_gain(position.house, after.hand.once, theirs)
    sitting.notes.moments.append(Moment(seat, after, belief, plan.stage, use, float(result)))


def note_offer(sitting: Sitting, seat: int, position: Position, belief: Belief, plan: Plan) -> None:
    """Unless the cards seen prove that the discard is of use, when the network is never asked."""
    house, rival, card = position.house, position.rivals.next, plan.discard
    table = placed(sitting.sim.table, plan.laydown.pieces)
    if plan.stage == DISCARDED and not could_use(card, rival.known, rival, table, house):
        used = could_use(card, sitting.sim.hands[(seat + 1) % house.seats], rival, table, house)
        after = after_turn(position, plan.laydown, card)
        sitting.notes.offers.append(Moment(seat, after, belief, DISCARDED, ASIDE, 1.0 * used))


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
