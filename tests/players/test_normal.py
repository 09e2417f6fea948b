"""Easy and Normal at the tables with jokers and calls."""

from random import Random

import pytest

import rummy
from rummy.rules.cards import JOKER
from rummy.rules.moves import Call, Discard
from tests.positions import position, random_game
from tools.screens.tables import call, jokers

both = pytest.mark.parametrize("level", ["easy", "normal"])


@both
def test_it_wins_a_joker_back_and_takes_one_from_the_pile(level):
    assert str(rummy.computer(level).choose(jokers().view(0))).startswith("swap")
    for preset in ("rummy", "rummy500"):
        view = position(
            "2S 6H 9D QC KS", "KH 4C 5D 8S", pile="JK", jokers=True, preset=preset
        ).view(0)
        assert str(rummy.computer(level).choose(view)) == "take JK"


def test_normal_keeps_a_joker_for_a_meld_until_the_hand_is_nearly_over():
    def move(theirs):
        moves = ["draw", "meld 5D 6D 7D"]
        game = position("5D 6D 7D JK 2S 9H QC", theirs, top="KS", moves=moves, jokers=True)
        return str(rummy.computer("normal").choose(game.view(0)))

    assert move("KH 4C 8S 3H").startswith("discard") and move("KH").startswith("layoff JK")


@both
def test_it_never_throws_a_joker_unless_that_takes_it_out(level):
    chance, held = Random(level), 0
    for _ in range(30):
        game = random_game(chance, chance.choice(["rummy", "traditional", "rummy500"]))
        while game.rules.jokers and not game.table.result:
            view = game.view(game.table.to_move)
            game.play(move := rummy.computer(level).choose(view))
            held += JOKER in view.cards
            if move == Discard(JOKER):
                assert list(view.cards.real) in ([], [view.table.taken])
    assert held > 50


def test_normal_always_calls_and_easy_often_does_not():
    view = call().view(2)
    calls = {
        level: sum(isinstance(rummy.computer(level, n).choose(view), Call) for n in range(100))
        for level in ("easy", "normal")
    }
    assert 30 < calls["easy"] < 70 and calls["normal"] == 100
