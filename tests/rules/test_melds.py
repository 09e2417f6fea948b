from itertools import combinations
from random import Random

import pytest

from rummy.rules.cards import PACK, Cards, card, spell
from rummy.rules.melds import TableMeld, is_meld, melds_in
from tests.positions import cards


def test_a_pack_holds_329_melds_and_185_are_of_three_to_five_cards():
    melds = melds_in(Cards.of(PACK), "low")
    assert len(melds) == len(set(melds)) == 329
    assert sum(len(meld) <= 5 for meld in melds) == 185


def is_meld_by_the_book(hand, aces):
    ranks = {c.rank for c in hand}
    if len(ranks) == 1:
        return True
    starts = {"low": [0], "high_or_low": [0, 1], "around": range(13)}[aces]
    turned = ([(rank - start) % 13 for rank in ranks] for start in starts)
    return len({c.suit for c in hand}) == 1 and any(max(r) - min(r) == len(r) - 1 for r in turned)


@pytest.mark.parametrize("aces", ["low", "high_or_low", "around"])
def test_the_melds_found_are_those_of_the_book(aces):
    chance = Random(aces)
    ends = [c for c in PACK if c.rank in (0, 1, 2, 3, 10, 11, 12) and c.suit < 3]
    for _ in range(15):
        hand = chance.sample(ends, 10)
        groups = [group for size in range(3, 8) for group in combinations(hand, size)]
        expected = {Cards.of(group) for group in groups if is_meld_by_the_book(group, aces)}
        assert set(melds_in(Cards.of(hand), aces)) == expected
        assert {Cards.of(group) for group in groups if is_meld(group, aces)} == expected


@pytest.mark.parametrize(
    ("aces", "meld", "added", "lies"),
    [
        ("low", "2S 3S 4S", "AS", "AS 2S 3S 4S"),
        ("high_or_low", "JS QS KS", "AS", "JS QS KS AS"),
        ("around", "QS KS AS", "2S", "QS KS AS 2S"),
        ("around", "AS 2S 3S", "KS", "KS AS 2S 3S"),
        (
            "high_or_low",
            "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
            "2S",
            "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        ),
    ],
)
def test_a_card_laid_off_joins_the_right_end(aces, meld, added, lies):
    grown = TableMeld.put_down(cards(meld), 0, aces).with_card(card(added), 1, aces)
    assert spell(grown.row) == lies
    assert grown.played_by[grown.row.index(card(added))] == 1
