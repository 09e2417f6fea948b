from random import Random

import pytest

import rummy
from rummy.rules.cards import Cards
from rummy.rules.deadwood import least_deadwood
from rummy.rules.moves import Discard, Draw, Pass
from tests.positions import random_game
from tools.review.redeal import dealt_again


def test_a_gin_rival_is_dealt_again_from_unseen_cards_and_as_if_it_had_drawn():
    game, chance = rummy.new_game({"preset": "gin"}, seed=5), Random(1)
    while game.table.turns < 12 or game.table.phase != "draw":
        game.play(next(m for m in game.legal_moves() if isinstance(m, Pass | Draw | Discard)))
    mover, real = game.table.to_move, game.hand.state
    likely, blind = (
        [dealt_again(game.view(mover), chance, b) for _ in range(10)] for b in (False, True)
    )
    for state in likely:
        assert state.cards[mover] == real.cards[mover] and len(state.stock) == len(real.stock)
        assert sum(state.cards, Cards.of(state.stock)) == sum(real.cards, Cards.of(real.stock))
    deadwood = [sum(least_deadwood(s.cards[1 - mover]) for s in each) for each in (likely, blind)]
    assert deadwood[0] < 0.8 * deadwood[1]


@pytest.mark.parametrize("seed", range(12))
def test_at_any_table_a_new_deal_is_the_same_cards_with_each_place_as_full(seed):
    chance, easy = Random(seed), rummy.computer("easy")
    game = random_game(chance)
    while not game.table.result and len(game.hand.moves) < 40:
        view, real = game.view(game.table.to_move), game.hand.state
        state = dealt_again(view, chance)
        assert (tuple(map(len, state.cards)), len(state.stock)) == (
            view.table.held,
            len(real.stock),
        )
        assert sum(state.cards, Cards.of(state.stock)) == sum(real.cards, Cards.of(real.stock))
        game.play(easy.choose(view))
