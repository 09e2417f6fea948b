"""Rules that the cases leave out, and faults that other Rummy programs have had."""

from random import Random

import pytest

import rummy
from rummy.rules import refusals as why
from rummy.rules.cards import PACK, card, spell
from rummy.rules.moves import Discard, LayOff, Meld, Take, cards_played, read_move
from rummy.rules.referee import referee
from rummy.rules.rummy import Rummy
from tests.positions import play_hand, position

GIN = "5S 6S 7S 9C TC JC KS KC KD JD", "2S 2C 2D 2H 8S 8C 8D 9S 7C AC"


def test_the_taken_card_cannot_be_thrown_back():
    game = position("8S 8H QS", "KH", pile="2H", moves=["take 2H"])
    assert game.refusal(read_move("discard 2H")) == why.JustTaken(card("2H"))


def test_a_low_ace_scores_one_and_keeps_that_value_when_the_run_reaches_the_king():
    run = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS"
    moves = ["draw", f"meld {run}", "layoff KS 0"]
    game = position(run, "4C", top="KS", moves=moves, preset="rummy500")
    assert game.summary()["hand_scores"] == [85, -4]


def test_a_set_of_aces_scores_fifteen_each():
    game = position("AS AH", "4C", top="AD", moves=["draw", "meld AS AH AD"], preset="rummy500")
    assert game.summary()["hand_scores"] == [45, -4]


def test_after_an_undercut_the_game_bonus_goes_to_the_defender():
    moves = ["pass", "pass", "draw", "knock QH"]
    game = position(*GIN, pile="4H", top="QH", moves=moves, preset="gin", target=20, box_bonus=0)
    assert game.summary()["final"] == [0, 26 + 200]


def test_a_card_cannot_be_shown_in_two_melds_or_shown_and_discarded():
    hand = "7S 7H 7D 8S 9S AC 2C 3C AD 2H"
    game = position(
        hand, "KS KH KD KC QS QH QD QC JS JH", pile="4C", moves=["take 4C"], preset="gin"
    )
    for knock in ("knock 2H with 7S 7H 7D, 7S 8S 9S, AC 2C 3C", "knock 7S with 7S 7H 7D"):
        assert game.refusal(read_move(knock)) == why.UsedTwice(card("7S"))


def test_at_the_wall_the_same_dealer_deals_again_and_otherwise_the_deal_passes():
    for last, dealer in (("discard QH", 1), ("knock QH", 0)):
        game = position(
            *GIN, stock="QH 3H 3D", pile="4H", moves=["pass", "pass", "draw", last], preset="gin"
        )
        game.next_hand()
        assert game.summary()["dealer"] == dealer


def test_the_pile_is_reshuffled_three_times_and_then_the_hand_is_blocked():
    game = position("QS JD", "KH 9S", stock="JC", preset="traditional")
    while not game.table.result:
        game.play("draw")
        game.play(Discard(game.hand.events[-1].card))
    assert (len(game.hand.reshuffles), game.summary()["outcome"]) == (3, "blocked")


def test_a_computer_holding_the_ten_and_nine_puts_both_on_the_run():
    moves = ["draw", "meld JS QS KS", "meld TD TC TH", "discard 2C", "draw"]
    for level in ("normal", "hard", "expert"):
        game = position(
            "JS QS KS TD TC TH 4H 7D", "TS 9S", top="2C 5D", moves=moves, preset="rummy500"
        )
        summary = play_hand(game, level).summary()
        assert summary["melds"][0] == ["9S", "TS", "JS", "QS", "KS"]
        assert summary["cards"][1] == []


def can_get_down(table, held, owed):
    """By trying every order of melds and lay-offs, under Rummy's own rules."""
    plain = Rummy()
    for move in plain.legal_moves(table, held):
        if isinstance(move, Meld | LayOff):
            played = cards_played(move)
            if owed in played or can_get_down(
                plain.after_put_down(table, move), held - played, owed
            ):
                return True
    return False


@pytest.mark.parametrize("must_discard_last", [False, True])
def test_a_card_may_be_dug_out_exactly_when_some_order_of_play_gets_it_down(must_discard_last):
    chance, verdicts = Random(5), []
    pool = [c for c in PACK if c.suit == 0 or c.rank in (0, 7)]
    for _ in range(300):
        first = chance.randrange(12)
        run = [PACK[(first + n) % 13] for n in range(3)]
        rest = chance.sample([c for c in pool if c not in run], 7)
        hand, pile = rest[: chance.randint(1, 3)], rest[chance.randint(3, 6) :]
        game = position(
            f"{spell(run)} KD",
            spell(hand),
            pile=spell(pile),
            top="QD",
            preset="rummy500",
            moves=["draw", f"meld {spell(run)}", "discard QD"],
            must_discard_last=must_discard_last,
        )
        for deep in pile:
            after, _ = referee(game.rules).apply(game.hand.state, Take(deep), None)
            verdicts.append(can_get_down(after.table, after.cards[1], deep))
            assert (Take(deep) in game.legal_moves()) == verdicts[-1]
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


@pytest.mark.parametrize(
    ("rules", "players", "cause"),
    [
        ({"preset": "canasta"}, 2, "preset"),
        ({}, 2, "preset"),
        ({"preset": "gin", "aces": "low"}, 2, "no option 'aces'"),
        ({"preset": "rummy", "ace_points": True}, 2, "ace_points must be 1 or 11 or 15"),
        ({"preset": "rummy", "settle": 1}, 2, "settle"),
        ({"preset": "rummy", "target": 0}, 2, "1 to 10000"),
        ({"preset": "traditional", "going_rummy": "double"}, 2, "melds_per_turn"),
        ({"preset": "rummy500"}, 5, "2 to 4 players"),
        ({"preset": "rummy"}, 2.0, "2 to 6 players"),
    ],
)
def test_bad_rules_are_refused_with_their_cause(rules, players, cause):
    with pytest.raises(ValueError, match=cause):
        rummy.new_game(rules, players)
