from random import Random
from typing import get_args

import pytest

import rummy
from rummy.sitting.manners import moods, remarks, watched
from rummy.wording.voices import VOICES, Cue
from tests.players.test_honesty import TABLES, with_hidden_cards_moved
from tests.positions import play_game, position


def manners(game, regulars):
    hands = list(map(watched, game.hands))
    return moods(hands[-1], [0]), remarks(hands, regulars, [0])


@pytest.mark.parametrize(("seats", "rules"), TABLES, ids=str)
def test_no_face_or_word_changes_with_the_hidden_cards_or_the_games_number(seats, rules):
    regulars, chance, felt, spoken = ["", *rummy.regulars()[: seats - 1]], Random(3), set(), 0
    for seed in range(3):
        game = rummy.new_game(rules, seats, seed)
        while len(game.hand.moves) < 24 and not game.table.result:
            shown = manners(game, regulars)
            if game.table.phase != "play":  # within a turn, a move may depend on unseen cards
                other = with_hidden_cards_moved(game, -1, chance)  # No one's cards stay.
                assert other.hand.state.cards != game.hand.state.cards
                assert manners(other, regulars) == shown
            felt, spoken = felt | set(shown[0].values()), spoken + len(shown[1])
            game.play(rummy.computer("normal").choose(game.view(game.table.to_move)))
    assert felt and spoken


def test_a_long_game_has_at_most_a_line_a_hand_and_none_twice():
    game = play_game(rummy.new_game({"preset": "rummy", "target": 999}, 2, 5), hands=30)
    said = manners(game, ["", "leo"])[1]
    assert len(said) == len({r.hand for r in said}) == len({r.words for r in said}) > 12


def test_what_has_been_said_stays_said():
    game = play_game(rummy.new_game({"preset": "gin"}, 2, 5), hands=2)
    earlier, before = watched(game.hands[0]), []
    for hand in game.hands[1].replay():
        said = remarks([earlier, watched(hand)], ["", "june"], [0])
        assert said[: len(before)] == before
        before = said
    assert before


def test_a_plain_computer_never_speaks():
    game = play_game(rummy.new_game({"preset": "rummy"}, 2, 5))
    assert manners(game, ["", ""])[1] == []


@pytest.mark.parametrize(
    ("moves", "mood"),
    [
        (["draw"], None),
        (["draw", "discard KD", "take KD"], "pleased"),
        (["draw", "discard KD", "draw", "discard 3C", "take 3C"], "rueful"),
        (["draw", "meld 5D 6D 7D", "discard KD"], "rueful"),
        (["draw", "discard KD", "draw", "meld 9S 9H 9C", "discard 3C"], "pleased"),
    ],
)
def test_a_face_follows_the_play(moves, mood):
    game = position("5D 6D 7D KD", "9S 9H 9C", top="QS 3C", moves=moves)
    assert moods(watched(game.hand), [0]).get(1) == mood


def test_every_regular_has_lines_of_their_own_that_fit_a_seat():
    assert list(VOICES) == rummy.regulars()
    lines = [
        (cue, line) for voice in VOICES.values() for cue in get_args(Cue) for line in voice[cue]
    ]
    assert len({line for _, line in lines}) == len(lines)
    assert [line for cue, line in lines if "game" not in cue and len(line) > 25] == []
