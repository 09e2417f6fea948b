"""What holds in every position of every game, over random options, seats and moves."""

from random import Random

import pytest

import rummy
from rummy.rules.cards import PACK
from rummy.rules.dealing import whole_pack
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Pass, Swap, Take
from rummy.rules.options import VARIANTS
from tests.positions import play_hand, random_game


def all_cards(game):
    state = game.hand.state
    places = (
        *state.cards,
        *(m.row for m in state.table.melds),
        state.table.pile,
        state.stock,
    )
    return sorted(card.held for place in places for card in place)


def any_move(chance, game):
    held = list(game.hand.state.cards[game.table.to_move])
    card = chance.choice(held if chance.random() < 0.7 else PACK)
    meld = chance.sample(held, min(len(held), 3))
    pile = chance.choice(game.table.pile or PACK)
    return chance.choice(
        [
            Draw(),
            Pass(),
            Take(pile),
            Discard(card),
            LayOff(card, chance.randrange(3)),
            Meld.of(meld),
            Swap(card, 0),
            Call(pile, 0),
            Take(pile, 2),
        ]
    )


def eager(chance, legal):
    """Chance alone would hardly ever meld."""
    bold = [move for move in legal if isinstance(move, Meld | LayOff | Swap | Knock)]
    return chance.choice(bold if bold and chance.random() < 0.7 else legal)


@pytest.mark.parametrize("preset", VARIANTS)
def test_the_pack_stays_whole_there_is_always_a_move_and_every_hand_ends(preset):
    chance = Random(preset)
    for _ in range(25):
        game = random_game(chance, preset)
        for _ in range(3000):
            assert all_cards(game) == sorted(whole_pack(game.rules))
            if game.table.result:
                break
            legal = game.legal_moves()
            assert len(legal) == len(set(map(str, legal))) > 0
            before, move = game.hand.state, any_move(chance, game)
            if move not in legal and "JK" not in str(move):  # a bare joker may have one meaning
                with pytest.raises(rummy.IllegalMove):
                    game.play(move)
                assert game.hand.state is before
            game.play(str(eager(chance, legal)))
        assert game.table.result
        assert game.legal_moves() == []


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_file_round_trips_at_every_move(preset):
    chance = Random(preset)
    game = random_game(chance, preset)
    for _ in range(160):
        if game.over:
            game = random_game(chance, preset)
        elif game.table.result:
            game.next_hand()
        else:
            game.play(eager(chance, game.legal_moves()))
        text = rummy.dumps(game)
        again = rummy.loads(text)
        assert (again.hand.state, again.summary(), rummy.dumps(again)) == (
            game.hand.state,
            game.summary(),
            text,
        )


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_computers_never_swap_the_top_discard_for_ever(level):
    chance = Random(level)
    for _ in range(8):
        assert play_hand(random_game(chance), level).table.idle_turns < 25


def test_taking_moves_back_forgets_their_reshuffles():
    game = rummy.new_game({"preset": "traditional"}, 6, seed=1)
    while not game.hand.reshuffles:
        before = rummy.dumps(game)
        game.play(game.legal_moves()[0 if game.table.phase == "draw" else -1])
    game.take_back(len(game.hand.moves) - 1)
    assert rummy.dumps(game) == before


def test_the_next_hand_is_dealt_only_between_hands():
    game = rummy.new_game({"preset": "rummy", "target": 1}, seed=2)
    with pytest.raises(rummy.IllegalMove, match="not over"):
        game.next_hand()
    with pytest.raises(rummy.IllegalMove, match="game ended"):
        play_hand(game).next_hand()
