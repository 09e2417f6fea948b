import pytest

from rummy.rules.options import read_rules
from rummy.wording.table import company


@pytest.mark.parametrize(
    ("people", "computers", "words"),
    [
        (["Ann"], ["Mabel", "Otto"], "Ann is playing Mabel and Otto"),
        (["Ann", "Bob"], [], "Ann and Bob are playing each other"),
        (["W" * 24] * 2, ["M" * 24] * 4, "2 people are playing 4 computers"),
    ],
)
def test_the_first_screen_says_who_is_playing_whom(people, computers, words):
    seats = [(name, name in people) for name in people + computers]
    rules = read_rules({"preset": "rummy", "deals": 3})
    assert company(seats, rules) == f"{words}, a game of 3 hands."
