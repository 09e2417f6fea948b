import numpy as np
import pytest
from msgspec.structs import replace

import rummy
from rummy.players.winning import Scoreboard, scoreboard, wins_at, wins_with
from rummy.rules.options import read_rules
from rummy.rules.standings import Column, Standings


def chance(points, totals, hands=0, columns=(), seat=0, **rules):
    game = rummy.new_game({"preset": "rummy"} | rules, len(totals), seed=1)
    view = replace(game.view(seat), standings=Standings(game.rules, totals, hands, columns))
    return float(wins_at(scoreboard(view), np.array([float(points)]))[0])


def test_points_past_the_target_are_worth_nothing_more():
    assert chance(4, (45, 45)) < chance(5, (45, 45)) == chance(60, (45, 45)) == 1
    assert chance(-4, (45, 45)) > chance(-5, (45, 45)) == 0


def test_in_the_last_hand_only_overtaking_counts():
    assert (chance(19, (0, 20), 2, deals=3), chance(21, (0, 20), 2, deals=3)) == (0, 1)


def test_under_penalty_scoring_the_lower_total_is_the_better():
    assert chance(0, (10, 40), scoring="penalty") > 0.5 > chance(0, (40, 10), scoring="penalty")
    assert chance(10, (10, 40), scoring="penalty") == 1


def test_with_four_seats_a_lead_is_worth_little_since_one_hand_can_make_it_up():
    """A race run on the scores of four Experts' hands gives 38% and 42%."""
    assert chance(0, (60, 0, 0, 0), target=100) == pytest.approx(0.38, abs=0.04)
    assert chance(0, (90, 0, 0, 0), target=100) == pytest.approx(0.42, abs=0.05)


def test_a_lead_in_rummy_500_is_worth_about_as_much_with_two_packs():
    one, two = (chance(0, (300, 200), preset="rummy500", packs=packs) for packs in (1, 2))
    assert two == pytest.approx(one, abs=0.05)


TABLES = [
    ({}, 2),
    ({"deals": 3}, 3),
    ({"scoring": "penalty"}, 4),
    ({"preset": "rummy500"}, 3),
    ({"preset": "gin"}, 2),
    ({"preset": "gin", "hollywood": True}, 2),
]


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_more_points_never_lower_the_chance_of_winning(rules, seats):
    chances = [chance(points, (10,) * seats, **rules) for points in range(-35, 36, 7)]
    assert chances == sorted(chances)
    assert chances[0] < chances[-1]


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_level_seats_have_even_chances(rules, seats):
    standings = Standings(read_rules({"preset": "rummy"} | rules), (10,) * seats, 0, ())
    found = wins_with(Scoreboard(standings, 1), np.zeros((1, seats)))
    assert found[0] == pytest.approx(1 / seats)


@pytest.mark.parametrize("totals", [(0, 65, 164), (10, 30, 185, 60), (0, 20, 40, 60, 80, 170)])
def test_the_leader_in_romme_gains_nothing_by_a_larger_penalty(totals):
    chances = [chance(points, totals, preset="romme", target=200) for points in range(-30, 60, 5)]
    assert chances == sorted(chances)


def test_in_hollywood_the_last_column_need_not_decide_the_game():
    won, open_ = Column((110, 0), (4, 0), 0), Column((60, 95), (2, 2))
    rules = {"preset": "gin", "hollywood": True}
    assert chance(-10, (280, 95), columns=(won, won, open_), **rules) == 1
