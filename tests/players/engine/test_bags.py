from random import Random

import pytest

from rummy.players.engine.bags import joined, points_in, size_of, without
from rummy.players.engine.memory import bag_of
from rummy.players.engine.reading import house_of
from rummy.rules.cards import Cards
from rummy.rules.dealing import whole_pack
from rummy.rules.options import read_rules
from rummy.rules.points import hand_points

RULES = read_rules({"preset": "rummy500", "packs": 2, "jokers": True})


@pytest.mark.parametrize("seed", range(20))
def test_a_bag_adds_takes_away_and_counts_as_cards_do(seed):
    drawn = Random(seed).sample(whole_pack(RULES), 70)
    some, others = Cards.of(drawn[:40]), Cards.of(drawn[40:])
    assert joined(bag_of(some), bag_of(others)) == bag_of(Cards.of(drawn))
    assert without(bag_of(some), bag_of(others)) == bag_of(some - others)
    assert size_of(bag_of(some)) == 40
    assert points_in(bag_of(some), house_of(RULES, 2, 0).pack) == hand_points(some, RULES)
