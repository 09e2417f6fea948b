from functools import cache
from itertools import combinations
from random import Random

from rummy.rules.cards import PACK, Cards, together
from rummy.rules.deadwood import best_layout, count, least_deadwood, showdown
from rummy.rules.melds import is_meld
from tests.positions import cards


def points(hand):
    return sum(min(10, c.rank + 1) for c in hand)


@cache
def brute_force(hand):
    """The first card is deadwood, or in a meld with some of the others."""
    if not hand:
        return 0
    first, *rest = sorted(hand)
    kin = [c for c in rest if c.rank == first.rank or c.suit == first.suit]
    groups = ({first, *others} for n in range(2, 5) for others in combinations(kin, n))
    melded = [brute_force(hand - group) for group in groups if is_meld(Cards.of(group), "low")]
    return min([points([first]) + brute_force(hand - {first}), *melded])


@cache
def brute_force_defence(hand, melds):
    lay_offs = [
        brute_force_defence(hand - {c}, (*melds[:n], meld + c, *melds[n + 1 :]))
        for c in hand
        for n, meld in enumerate(melds)
        if is_meld(meld + c, "low")
    ]
    return min([brute_force(hand), *lay_offs])


def tangled(chance, size):
    """Cards from a few neighbouring ranks, where sets and runs compete."""
    low = chance.randrange(7)
    return chance.sample([c for c in PACK if low <= c.rank < low + 7], size)


def test_the_worst_hand_has_98_deadwood():
    assert least_deadwood(cards("KS KC QD QH JS JC TD TH 9S 9C")) == 98


def test_a_card_is_never_counted_in_two_melds():
    assert least_deadwood(cards("7S 7H 7D 8S 9S")) == 14


def test_the_solver_agrees_with_brute_force():
    chance = Random(1)
    for n in range(600):
        hand = tangled(chance, 11) if n % 2 else chance.sample(PACK, 10)
        layout = best_layout(Cards.of(hand))
        assert layout.deadwood == least_deadwood(Cards.of(hand)) == brute_force(frozenset(hand))
        assert together(layout.melds) + layout.loose == Cards.of(hand)


def test_the_defence_agrees_with_brute_force():
    chance, helped = Random(2), 0
    for _ in range(400):
        dealt = tangled(chance, 20)
        knocker, hand = best_layout(Cards.of(dealt[:10])), frozenset(dealt[10:])
        shown = showdown(knocker, Cards.of(hand))
        open_melds = knocker.melds if knocker.loose else ()
        assert shown.defender.deadwood == brute_force_defence(hand, open_melds)
        assert together(shown.laid_off + shown.defender.melds) + shown.defender.loose == Cards.of(
            hand
        )
        assert count(shown.defender.loose) == points(shown.defender.loose)
        helped += any(shown.laid_off)
    assert helped > 100


def test_among_equal_layouts_the_one_open_to_fewest_lay_offs_is_proposed():
    layout = best_layout(cards("5S 6S 7S 5C 6C 7C 5D 6D 7D AS"))
    assert set(layout.melds) == {cards("5S 5C 5D"), cards("6S 6C 6D"), cards("7S 7C 7D")}
