from itertools import islice

import pytest

from rummy.coach.grading import graded
from rummy.coach.level import FEWEST_HANDS, LOWEST, Grade, level_at, rating, standing
from tools.review.hands import hands


def grades(count, flaws, marks=(9, 4, 1)):
    return [Grade(10, flaws, marks, (10, 0, 10, 0), (9, 0, 6, 0), None)] * count


@pytest.mark.parametrize(
    ("flaws", "place"), [(100, LOWEST), (9, 0), (6.25, 0.5), (4, 1), (1, 2), (0.25, 2.5), (0, 3)]
)
def test_the_place_on_the_scale_lies_between_the_marks(flaws, place):
    assert rating(grades(30, flaws)).value == pytest.approx(place)


def test_harder_positions_do_not_lower_the_level():
    assert rating(grades(30, 8, marks=(18, 8, 2))).value == pytest.approx(1)


@pytest.mark.parametrize("marks", [(0, 0, 0), (1, 4, 9), (4, 4, 4), (4, 2, 0)])
def test_more_flaws_never_rate_higher_whatever_the_marks(marks):
    found = [rating(grades(5, flaws, marks)) for flaws in (0, 0.1, 1, 3.9, 4, 4.1, 20)]
    assert [r.value for r in found] == sorted((r.value for r in found), reverse=True)
    assert found[0].value == 3
    assert all(r.low <= r.value <= r.high for r in found)


def test_good_moves_are_a_share_of_those_made_in_each_skill():
    assert standing(grades(5, 1)).good == {"drawing": 0.9, "discarding": 0.6}


def test_more_hands_leave_less_doubt():
    few, many = (rating((grades(1, 2) + grades(1, 6)) * pairs) for pairs in (3, 15))
    assert few.low < many.low < many.value < many.high < few.high


def test_only_the_last_thirty_hands_count_and_the_trend_compares_them_with_those_before():
    better = standing(grades(30, 9) + grades(30, 1))
    assert (level_at(better.now.value), better.trend) == ("hard", "up")
    assert standing(grades(30, 1) + grades(30, 9)).trend == "down"
    assert standing(grades(60, 4)).trend == "steady"
    assert standing(grades(FEWEST_HANDS, 4)).trend == "unknown"
    assert standing(grades(FEWEST_HANDS - 1, 4)) is None


@pytest.mark.parametrize("table", ["rummy", "gin", "romme"])
def test_a_level_that_never_varies_lands_on_its_own_mark(table):
    for number, level in enumerate(("normal", "hard", "expert"), 1):
        found = [graded(hand, 0) for hand in islice(hands(table, level, "normal", 1), 2)]
        assert [grade.flaws for grade in found] == [(*grade.marks, 0)[number] for grade in found]
        assert sum(grade.marks[0] for grade in found) > 0
