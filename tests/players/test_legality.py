from random import Random

import pytest

import rummy
from rummy.game.game import LEVELS
from rummy.rules.cards import PACK, spell
from rummy.rules.deadwood import best_layout
from rummy.rules.moves import Discard, Take
from tests.positions import position, random_game


@pytest.mark.parametrize("seed", range(24))
def test_every_level_finds_a_legal_move_whatever_was_played_before(seed):
    chance = Random(seed)
    game = random_game(chance)
    while not game.table.result and len(game.hand.moves) < 80:
        view = game.view(game.table.to_move)
        moves = [rummy.computer(level, seed).choose(view) for level in LEVELS]
        assert [game.refusal(move) for move in moves] == [None] * len(LEVELS)
        # Wild moves, and hoarding most of all, reach positions that no level would.
        legal = game.legal_moves()
        hoarding = [move for move in legal if isinstance(move, Take | Discard)]
        game.play(chance.choice(chance.choice([moves, moves, legal, hoarding or legal])))


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("held", [1, 2, 26, 49])
@pytest.mark.parametrize("preset", ["rummy", "traditional", "rummy500"])
def test_a_turn_is_finished_from_a_hand_of_any_size(preset, held, level):
    pack = Random(held).sample(PACK, 52)
    game = position(
        spell(pack[:held]), str(pack[-1]), pile=str(pack[-2]), preset=preset, must_discard_last=True
    )
    for _ in range(held + 2):
        if game.view(0).to_move:
            game.play(rummy.computer(level).choose(game.view(0)))
    assert isinstance(game.hand.moves[-1], Discard)


def test_a_seat_that_is_not_to_move_is_told_so():
    with pytest.raises(ValueError, match="not seat 1's move"):
        rummy.computer("expert").choose(position("2S 3S", "4S 5S").view(1))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "rules", [{"preset": "gin"}, {"preset": "rummy", "stock_end": "end_hand"}], ids=str
)
def test_every_turn_listed_for_the_last_turn_of_a_hand_can_be_played(rules, seed):
    """Both players throw loose cards and put nothing down, so they reach it holding melds."""
    game = rummy.new_game(rules, seed=seed)
    while not game.table.result:
        view, legal = game.view(game.table.to_move), game.legal_moves()
        if view.table.phase != "play":
            game.play(next(move for move in legal if not isinstance(move, Take)))
        else:
            loose = best_layout(view.cards).loose or view.cards
            game.play(Discard(max(loose, key=lambda card: card.rank)))
    last = max(n for n, move in enumerate(game.hand.moves) if isinstance(move, Discard))
    game.take_back(last)
    for turn in rummy.analyse(game.view(seat := game.table.to_move))["turns"]:
        for move in turn["moves"]:
            game.play(move)
        assert game.table.result or game.table.to_move != seat
        game.take_back(last)
