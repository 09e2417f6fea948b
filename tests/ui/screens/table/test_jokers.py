"""Jokers, twins and calls at the table."""

from random import Random

import pytest

import rummy
from rummy.coach.tracker import track
from rummy.rules.cards import card
from rummy.rules.moves import read_move
from rummy.ui.screens.table.tracker import whereabouts
from tests.game.test_random_play import eager
from tests.positions import position
from tests.ui.gestures import by_keyboard, by_mouse, moves_of, until_my_turn
from tools.screens.tables import call, jokers

both_ways = pytest.mark.parametrize("make", [by_mouse, by_keyboard])


@both_ways
@pytest.mark.parametrize(
    "move",
    [
        "meld JK=5D 6D 7D",
        "meld 6D 7D JK=8D",
        "layoff JK=9H 0",
        "layoff JK=KH 0",
        "swap JH 0",
        "swap 8D 1",
        "layoff 8D 1",
    ],
)
def test_each_meaning_of_a_joker_and_each_swap_can_be_played(sit, make, move):
    player = sit(jokers())
    make(player, read_move(move))
    assert moves_of(player)[-1] == move


def test_a_joker_with_one_meaning_is_not_asked_about(sit):
    player = sit(jokers())
    player.click("hand:6D", "hand:JK", "hand:8D", "meld")
    assert (player.scene, moves_of(player)[-1]) == ("GameTable", "meld 6D JK=7D 8D")


@pytest.mark.parametrize(
    ("end", "move"), [("midleft", "layoff JK=9H 0"), ("midright", "layoff JK=KH 0")]
)
def test_dragging_a_joker_to_an_end_of_a_run_says_what_it_means(sit, end, move):
    player = sit(jokers())
    player.drag("hand:JK", getattr(player.app.page.find("meld:0").rect.inflate(-30, 0), end))
    assert (player.scene, moves_of(player)[-1]) == ("GameTable", move)


def test_twins_are_selected_and_dragged_one_at_a_time(sit):
    player = sit(jokers())
    player.click("hand:4S#2")
    assert list(map(str, player.app.scene.play.selected)) == ["4S#2"]
    player.drag("hand:4S", "pile")
    assert str(player.sitting.person.order[0]) == "4S#2"


def test_the_tracker_counts_twins_and_jokers(sit):
    person = sit(jokers()).sitting.person
    found = [whereabouts(track(person.view), person, card(name)) for name in ("4S", "TH", "JK")]
    found = [["unseen" if place == "out" else place for place in places] for places in found]
    assert found == [["hand"] * 2, ["unseen", "table"], ["unseen", "hand", "table", "table"]]


@pytest.mark.parametrize(("answer", "move"), [("call", "call 8D 0"), ("pass", "pass")])
def test_the_game_waits_for_a_call_and_a_click_from_habit_answers_nothing(sit, answer, move):
    player = sit(call("pass"))
    made = len(moves_of(player))
    player.click("draw", "stock", "take", "pile", pause=60)
    assert len(moves_of(player)) == made and "Let it go" in player.reads()
    player.click(answer, pause=0)
    assert moves_of(player)[made:] == [move]


def test_a_computers_call_is_seen_and_heard(sit, monkeypatch):
    player, sounds = sit(call()), []
    monkeypatch.setattr(player.app, "sound", sounds.append)
    player.wait(1)
    assert "Otto calls “Rummy!”" in player.reads() and sounds == ["call"]


def test_an_empty_pile_is_explained(sit):
    moves = ["draw", "discard 2C", "take 2H", "meld 2H 2S 2C", "discard 2D", "call 2D 0"]
    game = position("KH 9S", "2S 2D QS", top="2C", moves=moves, preset="rummy500", rummy_call=True)
    player = sit(game)
    player.press("up", "left", "t")
    assert "pile is empty" in player.reads()


@both_ways
@pytest.mark.parametrize(
    "rules", [{"preset": "rummy", "joker_swap": True}, {"preset": "rummy500", "rummy_call": True}]
)
def test_any_legal_move_can_be_made_at_a_big_table(sit, make, rules):
    chance = Random(2)
    player = sit(rummy.new_game(rules | {"packs": 2, "jokers": True, "hand_size": 13}, seed=3))
    for _ in range(30):
        until_my_turn(player)
        if player.scene != "GameTable":
            break
        move, made = eager(chance, player.game.legal_moves()), len(moves_of(player))
        make(player, move)
        assert moves_of(player)[made] == str(move)
