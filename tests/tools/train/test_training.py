"""The trainer's own rules and arithmetic, run as plain Python."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import rummy
from rummy.game.game import Game
from rummy.players.engine.features import features, of_the_game
from rummy.players.engine.plans import DISCARDED
from rummy.players.engine.position import FOR_POINTS
from rummy.players.engine.search import EQUAL, FIELD, forward
from rummy.players.reading import position_in
from rummy.players.styles import style_for
from rummy.players.weights import JOBS, NAMES, joined, network_for, read, shipped
from rummy.rules.cards import Cards
from rummy.rules.deadwood import least_deadwood
from rummy.rules.moves import Discard, Draw, Pass
from rummy.rules.state import Deal
from tests.positions import random_game
from tools.train.finish import finish, unfinished
from tools.train.learner import Learner
from tools.train.simulator import (
    APPRENTICE,
    HEURISTIC,
    LEARNER,
    Players,
    deal,
    play_hand,
    seen_from,
)
from tools.train.targets import lesson


@pytest.mark.parametrize("seed", range(30))
def test_the_simulator_and_the_referee_agree_on_a_hand_between_hard_players(seed):
    game = random_game(Random(seed), level="expert")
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


def taught(chance):
    """A learner that has been shown a simple rule."""
    rows = chance.integers(0, 20, (2000, 3)).astype(np.float32)
    learner = Learner.fresh(3, 30.0, chance)
    learner.standardise(rows)
    learner.remember(rows, 3 * rows[:, :1] - rows[:, 1:2])
    return learner, rows


def test_the_learner_learns_and_exports_its_output_in_points():
    learner, _ = taught(chance := np.random.default_rng(1))
    learner.study(500_000, 1e-3, 50, chance)
    (outputs,) = forward(learner.network(), np.array([[15, 5, 9]], np.float32))
    assert outputs == pytest.approx([40], abs=3)


def test_dead_units_are_revived_without_changing_the_output():
    learner, rows = taught(chance := np.random.default_rng(2))
    network = learner.network()
    network.b2[3:] = -1000
    learner.imitate(network)
    learner.revive(chance)
    revived = learner.network()
    assert forward(revived, rows) == pytest.approx(forward(network, rows), abs=1e-3)
    assert (
        (np.maximum(rows @ revived.w1 + revived.b1, 0) @ revived.w2 + revived.b2 > 0).any(0).all()
    )


@pytest.mark.parametrize("name", NAMES)
def test_joined_networks_give_what_each_gives_alone_and_points_ignore_the_stakes(name):
    play, points = (read(shipped(name, job)) for job in JOBS)
    rows = np.random.default_rng(3).integers(0, 9, (20, len(play.w1))).astype(np.float32)
    both, unstaked = forward(joined(play, points), rows), rows[:, : -len(of_the_game(FOR_POINTS))]
    assert both[:, [FIELD]] == pytest.approx(forward(play, rows), abs=0.01)
    assert both[:, [EQUAL]] == pytest.approx(forward(points, unstaked), abs=0.01)


def test_a_pupil_that_always_lapses_plays_as_hard_does_and_its_rival_is_not_learnt_from():
    house = position_in(rummy.new_game({"preset": "rummy500"}).view(0)).house
    styles, network = (style_for(house),) * 2, network_for(house)
    hard = Players((APPRENTICE, *(LEARNER,) * 5), styles, (FOR_POINTS,) * 6, network, pupil=0)
    lapsing = hard._replace(kinds=(LEARNER,) * 6, lapse=1.0)
    hards, pupils = (
        lesson(house, 13, each, np.random.default_rng(4))[0] for each in (hard, lapsing)
    )
    watching = 1  # the place of that feature; such moments are noted at random
    assert len(hards) and np.array_equal(pupils[pupils[:, watching] == 0], hards)


def test_compiled_code_counts_bits_as_python_does():
    pytest.importorskip("numba")
    from rummy.players.engine.bits import DECK, costliest, points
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


def test_a_gin_rival_is_dealt_again_from_unseen_cards_and_as_if_it_had_drawn():
    pytest.importorskip("numba")
    from tools.review.playouts import dealt_again

    game, chance = rummy.new_game({"preset": "gin"}, seed=5), Random(1)
    while game.table.turns < 12 or game.table.phase != "draw":
        game.play(next(m for m in game.legal_moves() if isinstance(m, Pass | Draw | Discard)))
    mover, real = game.table.to_move, game.hand.state
    likely, blind = ([dealt_again(game.hand, chance, b) for _ in range(10)] for b in (False, True))
    for state in likely:
        assert state.cards[mover] == real.cards[mover] and len(state.stock) == len(real.stock)
        assert sum(state.cards, Cards.of(state.stock)) == sum(real.cards, Cards.of(real.stock))
    deadwood = [sum(least_deadwood(s.cards[1 - mover]) for s in each) for each in (likely, blind)]
    assert deadwood[0] < 0.8 * deadwood[1]
