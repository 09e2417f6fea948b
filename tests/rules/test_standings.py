import pytest

from rummy.rules.options import read_rules
from rummy.rules.standings import Standings
from rummy.rules.state import Result
from tests.positions import position
from tests.rules.test_games import GIN


def hollywood(*scores, **rules):
    standings = Standings(read_rules({"preset": "gin", "hollywood": True} | rules), (0, 0))
    for score in scores:
        standings = standings.after(Result("knock", 0, score, ()))
    return standings


def test_a_closed_column_is_passed_over_and_a_blocked_hand_opens_none():
    standings = hollywood((100, 0), (0, 0), (0, 5), (0, 7), (9, 0))
    assert [column.scores for column in standings.columns] == [(100, 0), (9, 12), (0, 7)]
    assert (standings.totals, standings.winner) == ((109, 19), None)


def test_the_winner_of_one_column_can_win_and_equal_sums_go_to_the_winner_of_two():
    plain = {"target": 10, "box_bonus": 0, "game_bonus": 0}
    assert hollywood((21, 0), (0, 10), (0, 10), **plain).winner == 0
    tied = hollywood((20, 0), (0, 10), (0, 10), **plain)
    assert (tied.final, tied.winner) == ((20, 20), 1)


@pytest.mark.parametrize(("rule", "after_knock"), [("alternate", 0), ("winner", 1), ("loser", 0)])
def test_the_next_dealer_follows_a_hand_that_scored_but_not_a_blocked_one(rule, after_knock):
    for last, dealer in (("knock QH", after_knock), ("discard QH", 1)):
        moves = ["pass", "pass", "draw", last]
        game = position(
            *GIN, stock="QH 3H 3D", pile="4H", moves=moves, preset="gin", next_dealer=rule
        )
        assert game.summary()["outcome"] in ("undercut", "blocked")
        game.next_hand()
        assert game.summary()["dealer"] == dealer
