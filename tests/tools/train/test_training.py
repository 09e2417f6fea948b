"""The trainer's own rules and arithmetic, run as plain Python."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import rummy
from rummy.game.game import Game
from rummy.players.engine.belief import HOLDS, belief_in
from rummy.players.engine.features import features
from rummy.players.engine.network import RESULTS, Networks, chances, forward, results_of
from rummy.players.engine.plans import DISCARDED
from rummy.players.engine.position import RUMMY_500, STRANGERS, is_mixed
from rummy.players.engine.reading import position_in
from rummy.players.styles import style_for
from rummy.players.weights import NAMES, name_for, networks_for, read, shipped
from rummy.rules.dealing import can_seat
from rummy.rules.moves import Discard
from tests.positions import random_game
from tools.train.curriculum import some_set_up
from tools.train.finish import finish, unfinished
from tools.train.learner import Learner, holds_loss, results_loss, untrained
from tools.train.simulator import HEURISTIC, LEARNER, Players, deal, play_hand, seen_from
from tools.train.targets import UNASKED, lesson, mixed_lesson, shifted


class InOrder:
    """In place of chance: the simulator then makes the pile into the stock as it lies."""

    def random(self):
        return 0.0


def simulated_game(seed):
    """The simulator knows one plain pack, and nothing of the score."""
    chance = Random(seed)
    while True:
        game = random_game(chance)
        plain = {"packs": 1, "jokers": False, "joker_swap": False, "rummy_call": False}
        rules = replace(game.rules, target=10_000, deals=None, spades_double=False, **plain)
        if can_seat(rules, len(game.seats)):
            first = Game.dealt(rules, game.seats, seed).hand.deal
            return Game(rules, game.seats, 1, replace(first, dealer=len(game.seats) - 1))


@pytest.mark.parametrize("seed", range(30))
def test_the_simulator_and_the_referee_agree_on_a_hand_between_hard_players(seed):
    game = simulated_game(seed)
    first, house = game.hand.deal, position_in(game.view(0)).house
    deck = np.array([*sum(first.cards, ()), *first.pile, *first.stock])
    style, habits, networks = style_for(house), (STRANGERS,) * 6, networks_for(house)
    sim = deal(house, habits, deck, len(first.cards[0]))
    scores = play_hand(sim, Players((HEURISTIC,) * 6, (style, style), habits, networks), InOrder())

    while not game.table.result:
        move = rummy.computer("hard").choose(game.view(game.table.to_move))
        game.play_with(move, lambda pile: pile[::-1])
    assert scores == list(game.table.result.scores)
    for seat in range(house.seats):
        real = position_in(game.view(seat))
        simulated = seen_from(sim, seat, real.clock.turns)
        assert simulated.hand == real.hand
        if game.table.result.outcome == "out" and isinstance(game.hand.moves[-1], Discard):
            one, other = (
                features(each, DISCARDED, belief_in(networks.holds, each))
                for each in (simulated, real)
            )
            assert one == other


@pytest.mark.parametrize("preset", ["rummy", "rummy500", "gin"])
@pytest.mark.parametrize("turns", [1, 6])
def test_the_simulator_finishes_a_real_hand_as_the_referee_does(preset, turns):
    game = rummy.new_game({"preset": preset, "target": 10_000}, seed=2)

    def play_until(done):
        while not done():
            game.play(rummy.computer("hard").choose(game.view(game.table.to_move)))

    play_until(lambda: game.table.turns == turns)
    rest = unfinished(game.hand)
    styles = (style_for(rest.house),) * 2
    players = Players((HEURISTIC,) * 6, styles, (STRANGERS,) * 6, networks_for(rest.house))
    play_until(lambda: game.table.result)
    assert finish(rest, players, np.random.default_rng(0)) == list(game.table.result.scores)


@pytest.mark.parametrize("name", NAMES)
def test_a_hand_gives_lessons_of_the_shapes_that_the_shipped_networks_have(name):
    networks = Networks(*(read(shipped(name, job)) for job in Networks._fields))
    house, size, players = some_set_up(name, "results", networks, LEARNER, Random(1))
    assert name_for(house) == name
    teach = mixed_lesson if is_mixed(house) else lesson
    (rows, targets), _ = teach(house, size, players, np.random.default_rng(1))
    assert forward(networks.results, rows).shape == targets.shape
    assert targets.sum(1) == pytest.approx(1, abs=1e-4)
    (rows, targets), _ = teach(
        house, size, players._replace(glimpsed=1.0), np.random.default_rng(1)
    )
    assert forward(networks.holds, rows).shape == targets.shape
    assert set(targets[:, HOLDS]) == {UNASKED, 0, 1}


@pytest.mark.parametrize("points", [-70.0, -3.5, 0.0, 12.0, 150.0])
def test_adding_points_to_a_spread_of_results_adds_them_to_its_mean(points):
    results = results_of(RUMMY_500)
    spread = (np.abs(results) < 100).astype(np.float32)
    spread /= spread.sum()
    assert shifted(spread, points, results) @ results == pytest.approx(points, abs=1e-3)


def taught(chance, loss, outputs, rule):
    """A learner that has been shown a simple rule."""
    rows = chance.integers(0, 20, (2000, 3)).astype(np.float32)
    learner = Learner(untrained((3, 16, 8, outputs), chance), loss, rows)
    learner.remember(rows, rule(rows).astype(np.float32))
    return learner, rows


def test_the_learner_learns_the_chances_of_results():
    def result(rows):
        return np.eye(len(RESULTS))[np.where(rows[:, 0] > rows[:, 1], 18, 7)]

    learner, _ = taught(chance := np.random.default_rng(1), results_loss, len(RESULTS), result)
    learner.study(400_000, 1e-2, 50, chance)
    found = chances(forward(learner.network(), np.array([[15, 5, 9], [5, 15, 9]], np.float32)))
    assert min(found[0, 18], found[1, 7]) > 0.9


def test_dead_units_are_revived_without_changing_the_output():
    chance = np.random.default_rng(2)
    learner, rows = taught(chance, holds_loss, 1, lambda rows: rows[:, :1] > 9)
    network = learner.network()
    network.b2[3:] = -1000
    learner = Learner(network, holds_loss, rows)
    learner.remember(rows, rows[:, :1])
    learner.revive(chance)
    revived = learner.network()
    assert forward(revived, rows) == pytest.approx(forward(network, rows), abs=1e-3)
    assert (
        (np.maximum(rows @ revived.w1 + revived.b1, 0) @ revived.w2 + revived.b2 > 0).any(0).all()
    )
