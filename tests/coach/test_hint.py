from random import Random

import pytest

import rummy
from rummy.coach.hint import hint
from rummy.coach.reasons.compare import compare
from rummy.coach.tracker import track
from rummy.players.risk import risk
from rummy.players.turn import Turn
from rummy.rules.cards import Cards, card, together
from rummy.rules.dealing import whole_pack
from rummy.rules.moves import Discard, Pass, Take
from rummy.rules.options import VARIANTS
from rummy.wording.phrases import plain
from tests.players.test_honesty import with_hidden_cards_moved
from tests.positions import position, random_game


@pytest.mark.parametrize("seed", range(16))
def test_a_hint_is_legal_is_experts_move(seed):
    chance = Random(seed)
    game = random_game(chance, list(VARIANTS)[seed % 4])
    while not game.table.result and len(game.hand.moves) < 70:
        view = game.view(game.table.to_move)
        hinted = hint(view)
        assert game.refusal(hinted.move) is None
        assert hinted.move == rummy.computer("expert").choose(view)
        assert hinted.reason.endswith(".")

        tracked, state = track(view), game.hand.state
        pack = whole_pack(game.rules)
        places = (tracked.hand, tracked.table, tracked.pile, tracked.unseen, *tracked.known)
        assert together(places) == Cards.of(pack) and sum(map(len, places)) == len(pack)
        assert not any(known - held for known, held in zip(tracked.known, state.cards, strict=True))
        assert not tracked.outs - tracked.unseen
        game.play(hinted.move if chance.random() < 0.7 else chance.choice(game.legal_moves()))


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_hint_does_not_change_when_unseen_cards_are_swapped(preset):
    chance, game = Random(3), rummy.new_game({"preset": preset}, seed=11)
    while len(game.hand.moves) < 20 and not game.table.result:
        seat = game.table.to_move
        other = with_hidden_cards_moved(game, seat, chance)
        assert other.hand.state.stock != game.hand.state.stock
        assert hint(other.view(seat)) == hint(game.view(seat))
        game.play(hint(game.view(seat)).move)


def test_a_hint_names_the_way_out():
    hinted = hint(position("2S 2D KD", "9H 9C 4S").view(0))
    assert (plain(hinted.advice), hinted.reason) == (
        "Take 2H.",
        "You can go out in this turn.",
    )


@pytest.mark.parametrize(
    ("preset", "reason"),
    [
        ("rummy", "You go out either way. It is close: either will do."),
        ("rummy500", "You go out either way, but this way scores 8 more points."),
    ],
)
def test_a_last_card_that_is_thrown_is_never_said_to_be_caught(preset, reason):
    game = position("5D 6D 7D", "9H 9C 4S", pile="KC", stock="8D QS QH", preset=preset)
    for move in ("draw", "meld 5D 6D 7D"):
        game.play(move)
    assert plain(hint(game.view(0), Discard(card("8D"))).reason) == reason


def test_two_cards_of_different_melds_are_not_called_one():
    hand, other = "5S 6H 7H 8H 4D 5D 6D 7D 8D 7C", "AS 2H 3C 9S TD JC QH KS 4C 2D"
    view = position(hand, other, pile="8C", preset="gin").view(0)
    taking, passing = Turn((Take(card("8C")), Discard(card("6H"))), 9, 0.6), Turn((Pass(),), 0, 0.5)
    assert plain(compare(view, taking, passing).words).startswith("8C makes a meld with 8H 8D.")


def test_a_discard_is_riskier_where_the_rival_may_hold_a_joker():
    def of_the_seven(jokers):
        game = position("2S 7D KD", "9H 9C 4S 5C JH 3D QS", top="TC", jokers=jokers)
        game.play("draw")
        return risk(game.view(0), card("7D"))

    assert of_the_seven(jokers=True) > of_the_seven(jokers=False) + 0.05


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not seat 1's move"):
        hint(position("2S 2D KD", "9H 9C 4S").view(1))
