"""The guard on strength: seeded hands in the compiled simulator, against Normal's own play."""

import pytest

from rummy.players.engine.reading import house_of
from rummy.players.weights import KINDS, kind_of
from rummy.rules.options import read_rules
from tools.strength.leads import lead
from tools.train.curriculum import COURSES

pytestmark = pytest.mark.compiled
DEALS = 500


def is_clearly_better_than_normal(kind, level):
    """By three standard errors, in points a hand, over deals that it plays from every seat."""
    course, seats = COURSES[kind], 3 if "many" in kind else 2
    rules = read_rules({"preset": course.preset} | ({"jokers": True} if course.mixes else {}))
    assert kind_of(house_of(rules, seats, 0)) == kind
    mean, error = lead(rules, seats, level, "normal", DEALS)
    return mean > 3 * error + 1e-9


@pytest.mark.parametrize("kind", KINDS)
def test_every_network_beats_normal(kind):
    assert is_clearly_better_than_normal(kind, "expert")


def test_a_player_no_better_than_normal_fails_the_guard():
    assert not is_clearly_better_than_normal("rummy", "normal")
