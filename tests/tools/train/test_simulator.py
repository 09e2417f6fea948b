"""The simulator is held to the referee: every move, every position seen, and every score."""

from random import Random

import numpy as np
import pytest

from rummy.game.view import View
from rummy.players.engine.bits import above, below, same_rank, singly
from rummy.players.engine.memory import bit_of
from rummy.players.engine.moves import card_of, put_downs
from rummy.players.engine.position import STRANGERS
from rummy.players.engine.reading import cards_of, house_of, position_in, table_in
from rummy.players.engine.ready import fullest, lay_offs, widened
from rummy.players.engine.rows import NO_SPOTS
from rummy.players.hard import style_for
from rummy.players.weights import KINDS, networks_of
from rummy.rules.cards import Cards
from rummy.rules.dealing import cards_dealt
from rummy.rules.events import seen_by
from rummy.rules.moves import Call, Discard, Draw, Knock, Pass, Take
from rummy.rules.patterns import fits
from rummy.rules.referee import referee
from rummy.rules.standings import Standings
from rummy.rules.state import Deal
from tools.train import playing, simulator
from tools.train.compiler import compiled
from tools.train.curriculum import COURSES, some_rules
from tools.train.playing import GREEDY, HEURISTIC, LEARNER, Players
from tools.train.targets import examples


def layout(hand, pack):
    """The melds that the simulator shows for a knock."""
    ready = fullest(hand, NO_SPOTS, pack)
    runs = [below(centre) | centre | above(centre) for centre in singly(ready.centres)]
    in_sets = ready.trios & ~sum(runs)
    spots = widened(NO_SPOTS, sum(runs), in_sets, pack.middles)
    off = lay_offs(ready.cards & ~ready.trios, spots, pack.middles)
    for way, rest in ((above, off.up), (below, off.down)):
        for _ in range(rest.bit_count()):
            runs = [run | way(run) & fits(run, "low") & rest for run in runs]
    sets = {(in_sets | off.sets) & same_rank(card) for card in singly(in_sets)}
    return tuple(map(Cards, (*runs, *sets)))


def simulated(kind, number, kinds, play):
    """A hand's rules, its first state under the referee, and all that the simulator made of it."""
    picker = Random(f"{kind} {number}")
    seats = picker.choice(COURSES[kind].seats)
    rules = some_rules(COURSES[kind], seats, picker)
    deck = simulator.shuffled(house_of(rules, seats, 0), np.random.default_rng(number))
    cards, size = tuple(map(card_of, deck)), cards_dealt(rules, seats)
    hands = tuple(cards[seat * size :][:size] for seat in range(seats))
    rest = cards[seats * size :]
    state = referee(rules).start(rules, Deal(seats - 1, hands, rest[:1], rest[1:]))
    house = house_of(rules, seats, state.table.knock_limit)
    kinds = tuple(picker.choice(kinds) for _ in range(6))
    players = Players(kinds, (style_for(house),) * 2, (STRANGERS,) * 6, networks_of(kind))
    return state, house, play(house, size, players, np.random.default_rng(number))


def replayed(state, house, log):
    """The referee's scores after the logged moves, and each view at the start of a turn."""
    judge, events, views = referee(state.table.rules), (), []
    standings = Standings(state.table.rules, (0,) * house.seats)
    draws = [card_of(number) for what, number, _ in log if what == simulator.DREW]

    def shuffle(pile):
        rest = Cards.of(pile) - Cards.of(draws[: len(pile)])
        return (*draws[: len(pile)], *rest)

    for what, number, piece in log:
        table = state.table
        seat, card = table.to_move, card_of(number) if number else None
        seen = tuple(seen_by(seat, event) for event in events)
        view = View(seat, state.cards[seat], table, standings, seen, ())
        views += [view] * (table.phase in ("draw", "offer"))
        if what in (simulator.PUT_DOWN, simulator.CALLED):
            moves = put_downs([piece], table_in(view), house)
            moves = moves if what == simulator.PUT_DOWN else [Call(moves[0].card, piece.meld)]
        elif what == simulator.KNOCKED_WITH:
            moves = [Knock(card, layout(view.cards.once & ~bit_of(card), house.pack))]
        elif what == simulator.TOOK:
            moves = [Take.at(table.pile, len(table.pile) - number)]
        else:
            others = {simulator.DREW: Draw(), simulator.PASSED: Pass()}
            moves = [others.get(what) or Discard(card)]
        for move in moves:
            assert judge.refusal(state.table, state.cards[seat], move) is None, (move, view)
            state, more = judge.apply(state, move, shuffle)
            events += more
        if what == simulator.DREW:
            assert more[-1].card == draws.pop(0)
    times = 1 + state.table.doubled
    return [score // times for score in state.table.result.scores], views, state


@pytest.mark.parametrize("kind", KINDS)
def test_the_referee_allows_every_move_and_shows_the_same_positions(kind, monkeypatch):

    def noting(sitting, seat, position, *rest):
        positions.append(position)
        sims.append(sitting.sim)
        return choose_take(sitting, seat, position, *rest)

    choose_take = playing.choose_take
    monkeypatch.setattr(playing, "choose_take", noting)
    for number in range(5):
        positions, sims = [], []
        kinds = [LEARNER] if not number else [GREEDY, HEURISTIC]
        state, house, (_, scores, _, log) = simulated(kind, number, kinds, examples)
        theirs, views, last = replayed(state, house, log)
        assert list(scores) == theirs
        assert [position_in(view) for view in views] == positions
        assert tuple(map(cards_of, sims[-1].hands)) == last.cards


@pytest.mark.compiled
@pytest.mark.parametrize("kind", KINDS)
def test_the_compiled_simulator_plays_by_the_rules_too(kind):
    for number in range(60):
        kinds = [LEARNER, GREEDY, HEURISTIC]
        state, house, (_, scores, _, log) = simulated(kind, number, kinds, compiled(examples))
        assert list(scores) == replayed(state, house, log)[0]
