from collections import Counter

import pytest

import rummy
from rummy.game.shuffle import first_dealer, shuffled
from rummy.rules.cards import PACK, spell
from rummy.rules.dealing import whole_pack
from rummy.rules.options import read_rules


@pytest.mark.parametrize(
    ("seed", "dealer", "first_hand", "upcard"),
    [
        (0, 1, "6D 2H TC TS 8S 6H KS QS 7C KD", "KC"),
        (7, 0, "AD 9C KS 8H AS 8S KD 2D QC 9S", "TD"),
        (20240, 1, "5S 9S TD 8H QH QD 9D 7H KC 2C", "9C"),
        (9007199254740991, 0, "7D 7S TC 7H KC 2S 8S 2H 2D 5S", "6H"),
    ],
)
def test_a_games_number_deals_the_same_cards_in_every_release(seed, dealer, first_hand, upcard):
    deal = rummy.new_game({"preset": "rummy"}, seed=seed).hand.deal
    assert (deal.dealer, spell(deal.cards[0]), spell(deal.pile)) == (dealer, first_hand, upcard)


def test_later_hands_and_reshuffles_are_pinned_too():
    assert spell(shuffled(PACK, 7, hand=1)[:6]) == "7C QS 8S 7D 2S AC"
    assert spell(shuffled(PACK[:6], 7, hand=1, reshuffle=2)) == "AS 6S 2S 4S 5S 3S"


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(n * n for n in counts.values()) / expected - counts.total()


def test_every_card_is_as_likely_in_every_place():
    seen = Counter(pair for seed in range(4000) for pair in enumerate(shuffled(PACK, seed, 0)))
    # 2,601 degrees of freedom; the bounds are four standard deviations away.
    assert 2350 < chi_squared(seen, 52 * 52) < 2950


def test_every_order_and_every_first_dealer_is_as_likely():
    assert chi_squared(Counter(shuffled(PACK[:4], seed, 0) for seed in range(12_000)), 24) < 50
    assert chi_squared(Counter(first_dealer(seed, 6) for seed in range(3000)), 6) < 21


@pytest.mark.parametrize("seed", [-1, 2**53, 1.5, "7", True])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(ValueError, match="seed"):
        rummy.new_game({"preset": "rummy"}, seed=seed)


@pytest.mark.parametrize(
    "rules", [{"jokers": True}, {"packs": 2}, {"packs": 2, "jokers": True}, {"preset": "romme"}]
)
def test_no_card_favours_a_place_in_the_larger_packs(rules):
    pack, deals = whole_pack(read_rules({"preset": "rummy"} | rules)), 3000
    seen = Counter(pair for seed in range(deals) for pair in enumerate(shuffled(pack, seed, 0)))
    expected = {card: deals * count / len(pack) for card, count in Counter(pack).items()}
    misfits = [
        (seen[n, card] - e) ** 2 / e for n in range(len(pack)) for card, e in expected.items()
    ]
    freedom = (len(pack) - 1) * (len(expected) - 1)
    assert abs(sum(misfits) - freedom) < 4.5 * (2 * freedom) ** 0.5
    assert max(misfits) < 30


@pytest.mark.parametrize(
    ("rules", "first_hand"),
    [
        ({"hand_size": 5}, "AD 9C KS 8H AS"),
        ({"jokers": True}, "8S QS 3D 3H QH 4S JS 9H 7C 5C"),
        ({"packs": 2}, "7S TS QS 5S TC 6S 5C 3H 8D 9H"),
        ({"packs": 2, "jokers": True}, "2H 3C JK 5D KS 3D 4H JC 5C TS"),
        ({"preset": "romme"}, "JD 8H KH AD 8C 6S 6D 5C JK 4H TC JK JS"),
        ({"preset": "romme", "joker_count": 2, "hand_size": 7}, "8S 6S JC 8H QS 9S JS"),
    ],
)
def test_the_larger_packs_and_other_hand_sizes_are_pinned_too(rules, first_hand):
    assert (
        spell(rummy.new_game({"preset": "rummy"} | rules, seed=7).hand.deal.cards[0]) == first_hand
    )
