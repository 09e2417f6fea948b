from random import Random

import pytest

import rummy
from rummy.rules.moves import read_move
from rummy.sitting.pieces import Pieces
from rummy.sitting.sitting import Sitting
from tests.game.test_random_play import eager
from tests.positions import position


@pytest.mark.parametrize(
    "rules", [{"preset": "rummy", "joker_swap": True}, {"preset": "rummy500", "rummy_call": True}]
)
def test_every_card_in_sight_is_its_own_piece_through_play_and_undo(rules):
    chance, pieces = Random(1), Pieces()
    game = rummy.new_game(rules | {"packs": 2, "jokers": True}, 3, seed=1)
    for _ in range(400):
        if game.table.result or chance.random() < 0.03:
            game.take_back(chance.randint(0, len(game.hand.moves) - 1))
        else:
            game.play(eager(chance, game.legal_moves()))
        pieces, table = pieces.following(game.view(0)), game.table
        every = [*pieces.hand, *pieces.pile, *sum(pieces.melds, ())]
        assert len(set(every)) == len(every)
        assert sorted(piece.card for piece in pieces.hand) == list(game.view(0).cards)
        lying = [*table.pile, *(card.held for meld in table.melds for card in meld.row)]
        assert [piece.card for piece in every[len(pieces.hand) :]] == lying


@pytest.mark.parametrize("thrown", [0, 2])
def test_the_twin_that_was_chosen_is_the_one_that_goes_and_the_order_is_kept(thrown):
    game = position("7D 7D KS", "KH", top="2C", moves=["draw"], packs=2)
    sitting = Sitting(game, lambda _: None)
    king, two, first, second = sitting.person.order
    sitting.person.arrange(order := [first, king, second, two])
    sitting.play(read_move("discard 7D"), pieces=[chosen := order.pop(thrown)])
    assert (sitting.person.order, sitting.person.pieces.pile[-1]) == (order, chosen)
    again = Sitting(rummy.loads(rummy.dumps(game))).person
    assert [piece.card for piece in again.order] == [piece.card for piece in order]
