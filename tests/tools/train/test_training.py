"""The trainer's own rules and arithmetic, run as plain Python."""

from random import Random

import numpy as np
import pytest

import rummy
from rummy.players.engine.belief import HOLDS
from rummy.players.engine.house import RUMMY_500
from rummy.players.engine.network import RESULTS, Network, chances, forward, results_of
from rummy.players.engine.position import STRANGERS
from rummy.players.hard import style_for
from rummy.players.weights import KINDS, kind_of, networks_for, networks_of
from tools.train.curriculum import some_set_up
from tools.train.finish import finish, unfinished
from tools.train.learner import Learner, chance_loss, results_loss
from tools.train.playing import HEURISTIC, Players
from tools.train.targets import UNASKED, examples, shifted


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
    assert tuple(finish(rest, players, np.random.default_rng(0))) == game.table.result.scores


@pytest.mark.parametrize("kind", KINDS)
def test_a_hand_gives_examples_of_the_shapes_that_the_shipped_networks_have(kind):
    networks = networks_of(kind)
    house, size, players = some_set_up(kind, networks, Random(1))
    assert kind_of(house) == kind
    players = players._replace(glimpsed=1.0, offered=1.0)
    found, *_ = examples(house, size, players, np.random.default_rng(1))
    for network, (rows, targets) in zip(networks, found, strict=True):
        assert forward(network, rows).shape == targets.shape
    assert found[0][1].sum(1) == pytest.approx(1, abs=1e-4)
    assert set(found[1][1][:, HOLDS]) - {UNASKED} == {0, 1}


@pytest.mark.parametrize("points", [-70.0, -3.5, 0.0, 12.0, 150.0])
def test_adding_points_to_a_spread_of_results_adds_them_to_its_mean(points):
    results = results_of(RUMMY_500)
    spread = (np.abs(results) < 100).astype(np.float32)
    spread /= spread.sum()
    assert shifted(spread, points, results) @ results == pytest.approx(points, abs=1e-3)


def taught(chance, loss, outputs, rule):
    """A learner that has been shown a simple rule."""
    rows = chance.integers(0, 20, (2000, 3)).astype(np.float32)
    shapes = (3, 16), 16, (16, 8), 8, (8, outputs), outputs
    network = Network(*(chance.normal(0, 0.1, shape).astype(np.float32) for shape in shapes))
    learner = Learner(network, loss, rows)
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
    learner, rows = taught(chance, chance_loss, 1, lambda rows: rows[:, :1] > 9)
    network = learner.network()
    network.b2[3:] = -1000
    learner = Learner(network, chance_loss, rows)
    learner.remember(rows, rows[:, :1])
    learner.revive(chance)
    revived = learner.network()
    assert forward(revived, rows) == pytest.approx(forward(network, rows), abs=1e-3)
    assert (
        (np.maximum(rows @ revived.w1 + revived.b1, 0) @ revived.w2 + revived.b2 > 0).any(0).all()
    )
