from random import Random

import pytest

import rummy
from rummy.assets import asset
from rummy.players.evaluator import Turn, expected_points, turns
from rummy.players.expert import best_turn
from rummy.rules.moves import Draw, Pass, Take
from rummy.rules.options import VARIANTS
from tests.positions import position, random_game


def views_of_a_hand(preset, seed):
    """A game under random options, yielded before each of Expert's first moves."""
    game = random_game(Random(seed), preset, level="expert")
    while not game.table.result and len(game.hand.moves) < 30:
        view = game.view(game.table.to_move)
        yield game, view
        game.play(rummy.computer("expert").choose(view))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("preset", VARIANTS)
def test_every_turn_is_legal_and_worth_what_the_position_after_it_is_worth(preset, seed):
    for game, view in views_of_a_hand(preset, seed):
        played, found = len(game.hand.moves), turns(view)
        assert expected_points(view) <= found[0].points == max(turn.points for turn in found)
        if view.table.phase == "play":
            assert Turn(best_turn(view), expected_points(view)) in found
        for turn in (found[0], found[-1]):
            for move in turn.moves:
                game.play(move)
            if not game.table.result and not isinstance(turn.moves[0], Draw | Pass):
                assert game.table.to_move != view.seat
                assert expected_points(game.view(view.seat)) == pytest.approx(turn.points, abs=0.01)
            game.take_back(played)


@pytest.mark.parametrize("preset", VARIANTS)
def test_before_the_draw_each_legal_move_has_a_turn_and_a_take_is_worth_its_best_sequel(preset):
    for game, view in views_of_a_hand(preset, 2):
        if view.table.phase != "play":
            played, found = len(game.hand.moves), turns(view)
            assert sorted(str(t.moves[0]) for t in found) == sorted(map(str, game.legal_moves()))
            for turn in found:
                if isinstance(turn.moves[0], Take):
                    game.play(turn.moves[0])
                    assert turns(game.view(view.seat))[0].points == turn.points
                    game.take_back(played)


@pytest.mark.parametrize(
    ("scoring", "points"), [("winner", [25, -12.5, -12.5]), ("penalty", [12.5, -17.5, 5])]
)
def test_a_finished_hand_is_worth_its_result(scoring, points):
    moves = ["take 2H", "meld 2H 3H 4H"]
    game = position("3H 4H", "KS QS", "5D", moves=moves, scoring=scoring)
    assert [expected_points(game.view(seat)) for seat in range(3)] == points


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_good_hand_is_worth_more_than_a_bad_one_even_while_waiting(preset):
    good, bad = "3S 4S 5S 7H 7D 7C 9C TC JC 2D", "KS QH TD 8S 6C 4H 2C JD AH 9H"
    game, swapped = position(good, bad, preset=preset), position(bad, good, preset=preset)
    assert expected_points(game.view(0)) > expected_points(swapped.view(0)) + 20
    assert expected_points(swapped.view(1)) > expected_points(game.view(1)) + 20


def test_the_weights_come_to_less_than_two_megabytes():
    assert 0 < sum(file.stat().st_size for file in asset("weights").iterdir()) < 2_000_000
