import pytest

from rummy.rules.options import read_rules
from rummy.rules.standings import Column, Standings
from rummy.wording.phrases import Names
from rummy.wording.results import gin_sum, progress, why_won
from tests.positions import position

NAMES = Names(("Ann", "Bob"))


@pytest.mark.parametrize("length", [{"target": 100}, {"deals": 3}])
@pytest.mark.parametrize(("scoring", "leader"), [("winner", 0), ("penalty", 1)])
def test_the_leader_has_the_longest_bar(length, scoring, leader):
    standings = Standings(read_rules({"preset": "rummy", "scoring": scoring, **length}), (54, 9))
    (mine, words), (theirs, _) = progress(standings, leader), progress(standings, 1 - leader)
    assert mine > theirs
    assert ("to go" in words) == (scoring == "winner" and "target" in length)


def test_no_one_has_points_to_go_when_the_game_is_over():
    assert progress(Standings(read_rules({"preset": "rummy"}), (54, 9)), 1)[1] == "41 short"


def test_a_doubled_hands_sum_adds_up():
    hands = "5S 6S 7S 5C 6C 7C 5D 6D 7D 4H", "2C 2D 9C 9D 9H TC AD JH QH KD"
    moves = ["pass", "pass", "draw", "knock QS"]
    game = position(*hands, pile="KS", top="QS", moves=moves, preset="gin", spades_double=True)
    said = gin_sum(game.table, game.results[0])
    assert said == "45 − 4 deadwood  =  41, doubled by the spade  =  82"


def test_a_result_that_the_figures_seem_to_deny_is_explained():
    rules = read_rules({"preset": "gin", "game_bonus": 0})
    standings = Standings(rules, (100, 99), 9, (Column((100, 99), (1, 8), 0),))
    assert "The bonuses don’t change that." in why_won(standings, NAMES)
    rules = read_rules({"preset": "gin", "hollywood": True, "game_bonus": 0, "box_bonus": 0})
    columns = (
        Column((100, 80), (1, 1), 0),
        Column((100, 80), (1, 1), 0),
        Column((60, 100), (1, 1), 1),
    )
    assert "level at 260" in why_won(Standings(rules, (260, 260), 9, columns), NAMES)
