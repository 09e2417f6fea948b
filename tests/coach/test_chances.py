import pytest

import rummy
from rummy.coach.loss import loss
from rummy.coach.shortlist import best_few
from rummy.coach.tracker import chances
from rummy.players.analysis import turns
from rummy.rules.cards import card
from rummy.rules.moves import read_move
from tests.positions import position

TOOK_A_NINE = ["draw", "discard 9D", "take 9D", "discard 3C", "draw"]


def test_a_rival_surely_holds_what_they_took_and_the_chances_add_up_to_their_hand():
    game = position("8S 8H 9D 2D", "9S 9H 3C 4C JD", top="QS KD", moves=TOOK_A_NINE)
    rival = chances(game.view(0)).rivals[1]
    assert (rival.took, rival.threw) == ((card("9D"),), (card("3C"),))
    assert rival.holds[card("9D")] == 1
    assert not {card("8S"), card("3C")} & set(rival.holds)
    assert sum(rival.holds.values()) == pytest.approx(5, abs=0.01)


def test_the_odds_do_not_depend_on_the_hidden_cards():
    one, other = (
        chances(position("8S 8H 9D 2D", hidden, top="QS KD", moves=TOOK_A_NINE).view(0))
        for hidden in ("9S 9H 3C 4C JD", "AS 5H 3C 7C KH")
    )
    assert one == other


def test_a_rival_with_one_card_can_use_only_what_lays_off():
    moves = ["draw", "discard QS", "draw", "meld 9S 9H 9D", "discard 3C", "draw"]
    game = position("4D 9C KH", "9S 9H 9D 3C", top="QS JC 7D", moves=moves)
    risks = chances(game.view(0)).risks
    assert risks == {card("4D"): 0, card("7D"): 0, card("KH"): 0, card("9C"): 1}
    assert [*risks][-1] == card("9C")


def test_the_shortlist_has_the_five_best_and_the_move_in_mind():
    game = rummy.new_game({"preset": "gin"}, seed=3)
    while game.table.phase != "play":
        game.play(rummy.computer("normal").choose(game.view(game.table.to_move)))
    view = game.view(game.table.to_move)
    ranked = turns(view)
    assert {choice.turn for choice in best_few(view).choices} == set(ranked[:5])
    for move in view.legal_moves():
        few = best_few(view, read_move(str(move)))
        assert few.own.moves[0] == move or few.own == ranked[0]
        assert few.own in [choice.turn for choice in few.choices]
        assert few.choices[0].turn == ranked[0]
        for choice in few.choices[1:]:
            alike = not loss(view, ranked[0], choice.turn)
            assert (choice.rank == 1) == alike == (choice.label == "About as good")
            assert 1 <= len(choice.label.split()) <= 5
