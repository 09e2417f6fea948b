"""The guard on strength: seeded hands in the compiled simulator, against Normal's own play."""

from math import sqrt

import numpy as np
import pytest

from rummy.players.engine.position import STRANGERS
from rummy.players.engine.reading import house_of
from rummy.players.hard import style_for
from rummy.players.weights import KINDS, kind_of, networks_of
from rummy.rules.dealing import cards_dealt
from rummy.rules.options import read_rules
from rummy.rules.standings import better
from tools.train.compiler import compiled
from tools.train.curriculum import COURSES, SetUp
from tools.train.playing import GREEDY, LEARNER, Players
from tools.train.targets import examples

pytestmark = pytest.mark.compiled
DEALS = 500


def is_clearly_better_than_normal(kind, player):
    """By three standard errors, in points a hand, over deals that it plays from every seat."""
    course, seats = COURSES[kind], 3 if "many" in kind else 2
    rules = read_rules({"preset": course.preset} | ({"jokers": True} if course.mixes else {}))
    house, leads = house_of(rules, seats, 10 * rules.variant.knocking), np.zeros(DEALS)
    assert kind_of(house) == kind
    for seat in range(seats):
        kinds = tuple(player if each == seat else GREEDY for each in range(6))
        players = Players(kinds, (style_for(house),) * 2, (STRANGERS,) * 6, networks_of(kind))
        set_up = SetUp(house, cards_dealt(rules, seats), players)
        for deal in range(DEALS):
            scores = compiled(examples)(*set_up, np.random.default_rng(deal))[1]
            leads[deal] += better(rules) * (scores[seat] - scores.mean())
    return leads.mean() > 3 * leads.std() / sqrt(DEALS) + 1e-9


@pytest.mark.parametrize("kind", KINDS)
def test_every_network_beats_normal(kind):
    assert is_clearly_better_than_normal(kind, LEARNER)


def test_a_player_no_better_than_normal_fails_the_guard():
    assert not is_clearly_better_than_normal("rummy", GREEDY)
