"""Opening, and owing cards, in Rommé."""

from random import Random

import pytest

import rummy
from rummy.rules.rummy import Rummy
from rummy.ui.screens.table import readout
from tests.game.test_random_play import eager
from tests.ui.gestures import by_keyboard, by_mouse, moves_of
from tools.screens.tables import opening, with_company

OPENED = ("draw", "meld 8H 9H TH", "meld 5S 5C JK=5")


def test_the_table_shows_what_a_selection_adds_the_running_total_and_who_has_opened(sit):
    player = sit(opening("draw"))
    assert (player.reads().count("Opened"), player.reads().count("Not opened")) == (2, 2)
    player.click("hand:8H", "hand:9H", "hand:TH")
    assert "+27 makes 27" in player.reads()
    player.click("meld")
    assert "27 of 40" in player.reads() and "13 to go" in player.reads()
    assert "has 27 of the 40" in readout.melds(player.sitting.person)
    player.click("hand:5S", "hand:5C", "hand:JK")
    assert "to open with 42" in player.reads()
    player.click("meld")
    assert "You have opened" in player.reads()
    assert "You: 0 points, opened" in readout.scores(player.sitting.person)


def test_there_is_no_discard_in_the_middle_of_an_opening(sit):
    player = sit(opening("draw", opening=42))
    player.click("hand:7S", "hand:7C", "hand:JK", "meld", "hand:5S", "hand:5C")
    assert "21 of 42" in player.reads()
    player.press("esc", "home", "space", "d")
    assert "You have 21 down, and need 42 to open." in player.reads()


@pytest.mark.parametrize("take_back", [lambda p: p.click("take-back"), lambda p: p.press("b")])
@pytest.mark.parametrize("large_print", [False, True])
def test_an_unfinished_opening_is_taken_back_freely(sit, take_back, large_print):
    player = sit(opening("draw", "meld 8H 9H TH"))
    player.app.settings.large_print = large_print
    player.app.redraw()
    take_back(player)
    assert (moves_of(player)[-1], player.sitting.helped) == ("draw", False)


def test_it_can_be_taken_back_behind_the_curtain_of_a_reopened_game(sit):
    player = sit(with_company(opening("draw", "meld 8H 9H TH"), "Zoë", "Sam"))
    player.wait(5)
    player.press("enter", "b")
    assert moves_of(player)[-1] == "draw" and not player.sitting.can_undo


def test_sorted_by_melds_the_hand_shows_its_best_opening_which_goes_down_at_once(sit):
    player = sit(opening("draw"))
    player.press("o", "o")
    best = player.sitting.person.order[:6]
    assert set(map(str, best)) == {"7S", "JK", "9S", "8H", "9H", "TH"}
    assert "Best in hand: 51" in player.reads()
    player.click(*(f"hand:{piece}" for piece in best), "meld")
    assert "You have opened" in player.reads()


def test_a_discard_taken_to_open_is_marked_and_its_opening_raised(sit):
    player = sit(opening())
    player.click("take")
    player.rest()
    assert "Must play" in player.reads()
    player.press("enter")
    assert "You have opened" in player.reads()


def test_a_joker_that_is_won_is_marked_until_it_is_played(sit):
    game = opening(*OPENED, drawn="8D")
    player = sit(game)
    player.click("hand:8D", "meld:2")
    player.rest()
    assert moves_of(player)[-1] == "swap 8D 2" and "Must play" in player.reads()
    player.click("hand:JK", "meld:3")
    player.rest()
    assert "Must play" not in player.reads()


@pytest.mark.parametrize("make", [by_mouse, by_keyboard])
def test_any_legal_move_can_be_made_and_the_window_never_lists_them(sit, monkeypatch, make):
    game, chance = with_company(rummy.new_game({"preset": "romme"}, 2, 4), "Zoë", "Sam"), Random(3)
    player = sit(game)
    while not game.table.result and len(moves_of(player)) < 60:
        while not player.sitting.person.view.to_move or player.sitting.face_down:
            player.wait(2)
            if player.app.page.find("lift"):
                player.press("enter")
        move, made = eager(chance, game.legal_moves()), len(moves_of(player))
        with monkeypatch.context() as patch:
            patch.delattr(Rummy, "legal_moves")
            make(player, move)
            player.rest()
        assert moves_of(player)[made] == str(move)
    assert game.table.melds
