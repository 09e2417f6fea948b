import json
import subprocess
import sys
from random import Random

import pytest

import rummy
from rummy.game.game import LEVELS
from rummy.rules.cards import row, spell
from rummy.rules.options import VARIANTS


def with_hidden_cards_swapped(game, seat, chance):
    """The same moves from another game number, with every card the seat has not seen moved."""
    state = game.hand.state
    shown = " ".join(str(move) for move in game.hand.moves)
    held = (card for other, cards in enumerate(state.cards) if other != seat for card in cards)
    hidden = [
        c for c in (*held, *state.stock) if str(c) not in shown and c not in game.hand.deal.pile
    ]
    hidden = [c for c in hidden if not any(c in getattr(e, "cards", ()) for e in game.hand.events)]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(names):
        return spell(swap.get(card, card) for card in row(names))

    file = json.loads(rummy.dumps(game))
    hand = file["hands"][0]
    hand["cards"], hand["stock"] = list(map(swapped, hand["cards"])), swapped(hand["stock"])
    return rummy.loads(json.dumps(file | {"seed": game.seed + 1}))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", VARIANTS)
def test_a_choice_does_not_change_with_the_hidden_cards_or_the_games_number(preset, level):
    chance = Random(3)
    game = rummy.new_game({"preset": preset}, players=2, seed=11)
    while len(game.hand.moves) < 24 and not game.table.result:
        seat = game.table.to_move
        other = with_hidden_cards_swapped(game, seat, chance)
        assert other.hand.state.stock != game.hand.state.stock
        move = rummy.computer(level, 5).choose(game.view(seat))
        assert rummy.computer(level, 5).choose(other.view(seat)) == move
        game.play(move)


def test_numpy_is_not_imported_until_expert_has_to_move():
    script = (
        "import sys, rummy, rummy.cli;"
        "game = rummy.new_game({'preset': 'gin'}, seed=1); view = game.view(game.table.to_move);"
        "expert = rummy.computer('expert'); rummy.computer('hard').choose(view);"
        "print('numpy' in sys.modules); expert.choose(view); print('numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "True"]
