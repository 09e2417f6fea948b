import json
import subprocess
import sys
from random import Random

import pytest

import rummy
from rummy.players.regulars import PLAYERS
from rummy.rules.events import Drew
from tools.strength.worst import forget

TABLES = [
    (2, {"preset": "gin"}),
    (2, {"preset": "rummy500"}),
    (3, {"preset": "rummy", "jokers": True, "joker_swap": True}),
    (4, {"preset": "rummy500", "packs": 2, "jokers": True, "rummy_call": True}),
    (3, {"preset": "romme"}),
]


def with_hidden_cards_moved(game, seat, chance):
    """The same moves from another game number, with the cards that the seat has not seen moved."""
    file = json.loads(rummy.dumps(game))
    hand = file["hands"][0]
    places = [cards.split() for cards in (*hand["cards"], hand["stock"])]
    named = " ".join([*hand["moves"], hand["pile"]])
    drawers = [event.seat for event in game.hand.events if isinstance(event, Drew)]
    hidden = [
        (place, number)
        for place, cards in enumerate(places)
        for number, card in enumerate(cards)
        if card not in named
        and (place if cards is not places[-1] else (*drawers, *[None] * 110)[number]) != seat
    ]
    moved = chance.sample([places[place][number] for place, number in hidden], len(hidden))
    for (place, number), card in zip(hidden, moved, strict=True):
        places[place][number] = card
    *hand["cards"], hand["stock"] = map(" ".join, places)
    return rummy.loads(json.dumps(file | {"seed": game.seed + 1}))


def differences(seats, rules, answer):
    """How many of a hand's positions get another answer once the hidden cards are moved."""
    chance, found, game = Random(3), 0, rummy.new_game(rules, seats, seed=11)
    while len(game.hand.moves) < 24 and not game.table.result:
        seat = game.table.to_move
        if len(game.hand.moves) % 3 == 0:
            other = with_hidden_cards_moved(game, seat, chance)
            assert other.hand.state.cards != game.hand.state.cards
            first = answer(game, seat)
            forget()  # or the second answer would be the first one, remembered
            found += answer(other, seat) != first
        game.play(rummy.computer("hard").choose(game.view(seat)))
    return found


@pytest.mark.parametrize(("seats", "rules"), TABLES, ids=str)
def test_no_choice_or_hint_changes_with_the_hidden_cards_or_the_games_number(seats, rules):
    def answer(game, seat):
        view = game.view(seat)
        return [rummy.computer(level, 5).choose(view) for level in PLAYERS], rummy.analyse(view)

    assert not differences(seats, rules, answer)


@pytest.mark.parametrize(("seats", "rules"), TABLES, ids=str)
def test_a_player_that_peeked_would_be_caught(seats, rules):
    assert differences(seats, rules, lambda game, seat: game.hand.state.cards[seat - 1].distinct[0])


def test_numpy_is_not_imported_until_expert_has_to_move():
    script = (
        "import sys, rummy, rummy.cli;"
        "game = rummy.new_game({'preset': 'gin'}, seed=1); view = game.view(game.table.to_move);"
        "expert = rummy.computer('expert'); rummy.computer('normal').choose(view);"
        "print('numpy' in sys.modules); expert.choose(view); print('numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "True"]
