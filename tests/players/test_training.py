"""The trainer's own rules and arithmetic, run as plain Python."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import rummy
from rummy.game.game import Game
from rummy.players.reading import position_in
from rummy.players.reckoning.features import features
from rummy.players.reckoning.plans import DISCARDED
from rummy.players.reckoning.position import FOR_POINTS
from rummy.players.reckoning.search import EQUAL, FIELD, forward
from rummy.players.styles import style_for
from rummy.players.weights import network_for
from rummy.rules.moves import Discard
from rummy.rules.state import Deal
from tests.positions import random_game
from tools.train.finish import finish, unfinished
from tools.train.learner import Learner
from tools.train.simulator import HEURISTIC, Players, deal, play_hand, seen_from


@pytest.mark.parametrize("seed", range(30))
def test_the_simulator_and_the_referee_agree_on_a_hand_between_hard_players(seed):
    game = random_game(Random(seed))
    first, seats = game.hand.deal, len(game.seats)
    # The simulator knows nothing of the score, so the game must be far from its end.
    rules = replace(game.rules, target=10_000, deals=None)
    game = Game(rules, game.seats, 1, Deal(seats - 1, first.cards, first.pile, first.stock))
    house = position_in(game.view(0)).house
    deck = np.array([*sum(first.cards, ()), *first.pile, *first.stock])
    style, stakes = style_for(house), (FOR_POINTS,) * 6
    baize = deal(house, stakes, deck, len(first.cards[0]))
    players = Players((HEURISTIC,) * 6, (style, style), stakes, network_for(house))
    scores = play_hand(baize, players, np.random.default_rng(seed))

    # A reshuffle is the one thing that the two leave to different chances.
    while not game.table.result and not game.hand.reshuffles:
        game.play(rummy.computer("hard").choose(game.view(game.table.to_move)))
    if not game.hand.reshuffles:
        assert scores == list(game.table.result.scores)
        for seat in range(seats):
            view = position_in(game.view(seat))
            simulated = seen_from(baize, seat, view.clock.turns)
            if game.table.result.outcome == "out" and isinstance(game.hand.moves[-1], Discard):
                assert features(simulated, DISCARDED) == features(view, DISCARDED)
            assert simulated.hand == view.hand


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
    players = Players((HEURISTIC,) * 6, styles, (FOR_POINTS,) * 6, network_for(rest.house))
    play_until(lambda: game.table.result)
    assert finish(rest, players, np.random.default_rng(0)) == list(game.table.result.scores)


def test_the_learner_learns_both_outputs_and_exports_them_in_points():
    chance = np.random.default_rng(1)
    rows = chance.integers(0, 20, (2000, 3)).astype(np.float32)
    targets = np.zeros((len(rows), 2), np.float32)
    targets[:, FIELD] = 3 * rows[:, 0] - rows[:, 1]
    targets[:, EQUAL] = np.where(rows[:, 2] % 2, np.nan, targets[:, FIELD] - 10)
    learner = Learner.fresh(3, 30.0, chance)
    learner.standardise(rows)
    learner.remember(rows, targets)
    learner.study(500_000, 1e-3, 50, chance)
    (outputs,) = forward(learner.network(), np.array([[15, 5, 9]], np.float32))
    assert outputs == pytest.approx([40, 30], abs=3)


def test_compiled_code_counts_bits_as_python_does():
    pytest.importorskip("numba")
    from rummy.players.reckoning.bits import DECK, costliest, points
    from tools.train.compiler import compiled

    pack = position_in(rummy.new_game({"preset": "rummy500"}).view(0)).house.pack
    hands = [0, 1, DECK, *(Random(seed).getrandbits(52) >> seed for seed in range(50))]
    for function in (points, costliest):
        fast = compiled(function)
        assert [fast(hand, pack) for hand in hands] == [function(hand, pack) for hand in hands]


def test_the_compiled_network_gives_what_the_plain_one_does():
    pytest.importorskip("numba")
    from tools.train.compiler import _forward

    position = position_in(rummy.new_game({"preset": "rummy500"}, seed=1).view(0))
    network = network_for(position.house)
    rows = np.array([features(position, DISCARDED)], np.float32)
    rows = np.concatenate((rows, -rows))
    assert _forward(network, rows) == pytest.approx(forward(network, rows), abs=0.05)
