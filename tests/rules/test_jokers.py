"""Jokers, twins and calls, against the rules as they are written."""

import json
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

import rummy
from rummy.rules.cards import EVERY_CARD, JOKER, PACK, Cards, row, spell
from rummy.rules.jokers import joker_melds, meanings
from rummy.rules.melds import is_meld, melds_in
from rummy.rules.moves import LayOff, Meld, Take, cards_played
from rummy.rules.referee import referee
from rummy.rules.rummy import Rummy
from rummy.wording.phrases import plain
from rummy.wording.refusals import explain
from tests.positions import position
from tests.rules.test_melds import is_meld_by_the_book

BIG = {"packs": 2, "jokers": True}


def by_the_book(cards, aces):
    names = [str(card) for card in cards]
    real, meant = [n for n in names if "=" not in n], [n[3:] for n in names if "=" in n]
    if not real or len(names) < 3:
        return False
    if all(len(name) == 1 for name in meant) and len({name[0] for name in real + meant}) == 1:
        return len(names) <= 4 and len(set(real)) == len(real)
    if any(len(name) == 1 for name in meant) or len({name[1] for name in real + meant}) > 1:
        return False
    return len(set(real + meant)) == len(names) and is_meld_by_the_book(
        row(" ".join(real + meant)), aces
    )


@pytest.mark.parametrize("aces", ["low", "high_or_low", "around"])
def test_the_melds_found_with_jokers_are_those_of_the_book(aces):
    chance = Random(aces)
    ends = [c for c in PACK if c.rank in (0, 1, 2, 11, 12) and c.suit < 2]
    meant = [c for c in EVERY_CARD if c > JOKER and c.suit in (0, 1, 4)]
    for _ in range(2):
        held = chance.sample(ends, 5)
        groups = [
            Meld.of(real + jokers).cards
            for count in range(3)
            for jokers in combinations_with_replacement(meant, count)
            for size in range(1, 6)
            for real in combinations(held, size)
        ]
        expected = {group for group in groups if by_the_book(group, aces)}
        hand = Cards.of([*held, JOKER, JOKER])
        found = [*joker_melds(hand, aces), *map(tuple, melds_in(hand, aces))]
        assert sorted(found) == sorted(expected)
        assert {group for group in groups if is_meld(group, aces)} == expected
        assert all(meld in meanings([c.held for c in meld], aces) for meld in expected)


def can_get_down(table, held, owed):
    """By trying every order of melds and lay-offs, under Rummy's own rules."""
    moves = [m for m in Rummy().legal_moves(table, held) if isinstance(m, Meld | LayOff)]
    return any(owed in cards_played(move) for move in moves) or any(
        can_get_down(Rummy().after_put_down(table, move), held - cards_played(move), owed)
        for move in moves
    )


@pytest.mark.parametrize("must_discard_last", [False, True])
def test_a_card_is_dug_out_and_never_stranded_exactly_as_trying_every_order_says(must_discard_last):
    chance, verdicts = Random(5), []
    pool = [c for c in PACK if c.suit == 0 or c.rank in (0, 7)] * 2 + [JOKER] * 4
    for _ in range(150):
        run = [PACK[(first + n) % 13] for first in [chance.randrange(12)] for n in range(3)]
        rest = chance.sample(list(Cards.of(pool) - Cards.of(run)), 6)
        game = position(
            f"{spell(run)} KD",
            spell(rest[: chance.randint(1, 3)]),
            pile=spell(rest[chance.randint(3, 5) :]),
            top="QD",
            moves=["draw", f"meld {spell(run)}", "discard QD"],
            preset="rummy500",
            must_discard_last=must_discard_last,
            **BIG,
        )
        judge, pile = referee(game.rules), game.table.pile
        for take in (Take.at(pile, place) for place in range(len(pile) - 1)):
            after, _ = judge.apply(game.hand.state, take, None)
            table, held = after.table, after.cards[1]
            verdicts.append(can_get_down(table, held, take.card))
            assert (take in game.legal_moves()) == verdicts[-1]
            for move in Rummy().legal_moves(table, held) if verdicts[-1] else ():
                if isinstance(move, Meld | LayOff) and take.card not in cards_played(move):
                    left = Rummy().after_put_down(table, move), held - cards_played(move)
                    assert (not judge.refusal(table, held, move)) == can_get_down(*left, take.card)
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


def test_a_bare_joker_is_read_where_it_has_one_meaning_and_otherwise_the_choices_are_named():
    game = position("JK JK 5D 6D 7D 8S 8H AC 2C", "KH", moves=["draw"], top="QS", **BIG)
    with pytest.raises(rummy.IllegalMove, match="meld JK=5D 6D 7D or meld 6D 7D JK=8D"):
        game.play("meld 6D 7D JK")
    game.play("meld AC 2C JK")
    game.play("meld 5D 6D 7D")
    with pytest.raises(rummy.IllegalMove, match="layoff JK=4D 1 or layoff JK=8D 1"):
        game.play("layoff JK 1")
    game.play("layoff jk 0")
    moves = json.loads(rummy.dumps(game))["hands"][0]["moves"]
    assert (moves[1], moves[3]) == ("meld AC 2C JK=3C", "layoff JK=4C 0")


@pytest.mark.parametrize(
    "move", ["discard JK=5D", "take 2H 1", "meld 5D JK=6D JK=7D JK=8D", "swap 5D 0"]
)
def test_a_joker_that_is_not_there_or_is_miswritten_is_refused(move):
    with pytest.raises(rummy.IllegalMove):
        position("JK JK 5D QS", "KH", moves=["draw"], top="2C", **BIG).play(move)


def test_an_ace_is_low_or_high_by_what_its_neighbours_stand_for_and_a_joker_is_always_15():
    def scored(meld, hand="AS JK JK", **rules):
        moves = ["draw", f"meld {meld}", "discard 9D"]
        game = position(hand, "2C", top="9D", moves=moves, preset="rummy500", **BIG | rules)
        return game.summary()["hand_scores"][0]

    assert [scored(m) for m in ("AS JK=2S JK=3S", "JK=QS JK=KS AS", "AS JK=A JK=A")] == [31, 45, 45]
    assert scored("JK=AS 2S 3S", "JK 2S 3S", card_values="fives") == 25


def test_a_swap_opens_the_hand_but_is_no_meld_and_needs_the_right_to_lay_off():
    def swapping(**rules):
        moves = ["draw", "meld 8S 8H 8C JK=8", "discard 2C", "draw"]
        hands = "8S 8H 8C JK QS", "8D 4H 5H"
        return position(*hands, top="2C 3C", moves=moves, jokers=True, joker_swap=True, **rules)

    with pytest.raises(rummy.IllegalMove, match="meld of your own"):
        swapping(layoff_needs_meld=True).play("swap 8D 0")
    game = swapping(melds_per_turn="one")
    game.play("swap 8D 0")
    game.play("meld 4H 5H JK=6H")
    game = swapping(going_rummy="double")
    for move in ("swap 8D 0", "discard 3C", "take 3C", "discard QS", "draw", "meld 4H 5H JK=6H"):
        game.play(move)
    game.play(game.legal_moves()[-1])
    assert game.summary()["outcome"] == "out"


def test_a_call_can_empty_the_pile_and_leaves_the_count_of_turns_alone():
    moves = ["take 2H", "meld 5D 6D 7D", "discard JK"]
    hands = "5D 6D 7D JK QS", "KH 9S", "3S 3H"
    game = position(*hands, moves=moves, preset="rummy500", jokers=True, rummy_call=True)
    assert list(map(str, game.legal_moves())) == ["call JK=4D 0", "call JK=8D 0", "pass"]
    game.play("pass")
    game.play("call JK=8D 0")
    table = game.table
    assert (table.to_move, table.turns, table.idle_turns, table.melds[0].played_by[-1]) == (
        1,
        1,
        1,
        2,
    )
    assert list(map(str, game.legal_moves())) == ["draw"]


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("5D 6D 7D QS", "QS doesn’t belong with 5D 6D 7D."),
        ("8S 8H QD", "QD doesn’t belong with 8S 8H."),
        ("5D 6D 7D QS 2C", "QS 2C don’t belong with 5D 6D 7D."),
        ("8S 8S 8H", "A meld can’t hold 8S twice."),
        ("JK JK JK", "A meld needs at least one card that is not a joker."),
    ],
)
def test_a_refused_meld_names_the_card_that_does_not_belong(cards, said):
    game = position(cards, "KH", moves=["draw"], top="KC", **BIG)
    assert plain(explain(game.refusal(Meld.of(row(cards))), game.rules)) == said
