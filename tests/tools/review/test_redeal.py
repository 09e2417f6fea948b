from random import Random

import pytest

import rummy
from rummy.rules.cards import Cards, card
from rummy.rules.deadwood import least_deadwood
from rummy.rules.jokers import trios
from rummy.rules.moves import Discard, Draw, Pass
from tests.positions import position, random_game
from tools.review.redeal import dealt_again


def test_a_gin_rival_is_dealt_again_from_unseen_cards_and_as_if_it_had_drawn(monkeypatch):
    game, chance = rummy.new_game({"preset": "gin"}, seed=5), Random(1)
    while game.table.turns < 12 or game.table.phase != "draw":
        game.play(next(m for m in game.legal_moves() if isinstance(m, Pass | Draw | Discard)))
    mover, real = game.table.to_move, game.hand.state
    likely = [dealt_again(game.view(mover), chance) for _ in range(10)]
    monkeypatch.setattr("tools.review.redeal._draws", lambda view, seat: 0)
    blind = [dealt_again(game.view(mover), chance) for _ in range(10)]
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


def test_a_gin_rival_seldom_gets_a_hand_that_melds_with_the_card_that_it_threw(monkeypatch):
    mine, theirs = "2S 3S 4S 2H 3H 4H 2D 3D 4D KS", "8C AS AH AD KH KD QS QH 6S 6H"
    moves = ["pass", "pass", "draw", "discard KC", "draw", "discard 8C"]
    view = position(mine, theirs, pile="JS", top="KC 2C", moves=moves, preset="gin").view(0)

    def melding():
        chance = Random(1)
        hands = (dealt_again(view, chance).cards[1] for _ in range(150))
        return sum(any(trios(card("8C"), held, 0, "low")) for held in hands)

    seldom = melding()
    monkeypatch.setattr("tools.review.redeal.GIN_SPURNED", 1)
    assert seldom < 0.6 * melding()
