import pytest

from rummy.game.game import Seat
from rummy.sitting.chairs import chairs_of
from rummy.wording.phrases import plain
from tests.positions import position
from tools.screens.catalog import SCREENS, at

OUT = ["draw", "meld TS JS QS", "discard 2C"]


def described(player):
    return plain(" ".join(words.text for words in player.app.page.words))


def test_a_meld_is_shown_whole_with_who_played_each_card(sit):
    moves = ["draw", "meld JS QS KS", "discard 2C", "draw", "layoff TS 0", "discard 3C"]
    moves += ["draw", "layoff 9S 0", "discard 4C"]
    player = sit(position("JS QS KS 9S", "TS 5D", top="2C 3C 4C", moves=moves))
    assert "You played 9S. Mabel played TS. You played JS QS KS." in described(player)


def test_the_hand_that_wins_the_game_says_so(sit):
    assert (
        "You win the game!"
        in sit(position("TS JS QS", "KH", top="2C", moves=OUT, target=10)).reads()
    )
    assert (
        "win the game"
        not in sit(position("TS JS QS", "KH", top="2C", moves=OUT, target=11)).reads()
    )


def test_six_people_have_their_whole_names():
    with at(SCREENS["hand-end-six-people"], (1024, 640)) as player:
        assert all(seat.name in player.reads() for seat in player.game.seats)


def test_the_result_explains_how_the_winner_of_one_column_won():
    with at(SCREENS["game-end-hollywood"], (1024, 640)) as player:
        assert "You won two games of the three, but" in player.reads()
        assert "Sum: 278, 305, 158. Final total: 741." in described(player)


@pytest.fixture
def two_people(sit):
    game = position("TS JS QS", "KH", top="2C", moves=OUT, target=1)
    game.seats = Seat("Ann", "human"), Seat("Bob", "human")
    return sit(game)


def test_with_several_people_no_one_is_you_and_each_has_a_review(two_people):
    player = two_people
    assert "Ann wins the game!" in player.reads()
    assert "You" not in player.reads()
    player.click("review", "person:1")
    assert (player.scene, player.app.scene.sitting.seat) == ("GameSummary", 1)


def test_play_again_keeps_each_person_and_their_portrait(two_people):
    before = chairs_of(two_people.game)
    two_people.click("play-again")
    assert (two_people.game.over, chairs_of(two_people.game)) == (False, before)


def test_the_score_sheet_has_every_hand():
    with at(SCREENS["score-sheet"], (1024, 640)) as player:
        assert "Hand 14. " in described(player)
        player.press("pageup", "pageup")
        assert "Hand 1. " in described(player)
        player.press("enter")
        assert player.scene == "HandEnd"
