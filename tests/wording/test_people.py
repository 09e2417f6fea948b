from rummy.game.game import Game, Seat
from rummy.rules.options import read_rules
from rummy.wording.people import told_apart


def test_no_two_people_have_one_name():
    assert told_apart(["Ann", " ann", "ann 2", "Ann"]) == ["Ann", "ann 3", "ann 2", "Ann 4"]
    assert len(set(told_apart(["W" * 99] * 6))) == 6


def test_only_someone_who_plays_alone_is_you():
    assert told_apart(["You", "Mabel"], alone=True) == ["You", "Mabel"]
    assert told_apart(["You", ""]) == ["Player 1", "Player 2"]


def test_two_computers_with_one_name_are_told_apart():
    seats = [Seat("You", "human"), Seat("Sam", "normal"), Seat("Sam", "normal")]
    game = Game.dealt(read_rules({"preset": "rummy"}), seats, 5)
    assert game.names(0).by_seat == ("You", "Sam", "Sam 2")
