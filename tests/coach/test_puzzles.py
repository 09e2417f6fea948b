from itertools import groupby
from random import Random

import pytest

import rummy
from rummy.coach.findings import ends_answer
from rummy.coach.puzzles import in_other_suits, starters
from rummy.rules.cards import SPADES
from rummy.rules.moves import read_move
from rummy.rules.options import VARIANTS
from tests.positions import play_game, random_game


def is_whole_answer(game, moves):
    """Each is legal, and only the last ends the answer."""
    ends = []
    for move in map(read_move, moves):
        ends.append(ends_answer(game.view(0), move))
        game.play(move)
    return ends == [False] * (len(moves) - 1) + [True]


@pytest.mark.parametrize("preset", ["rummy", "rummy500", "gin", "romme"])
def test_each_set_has_twenty_confirmed_puzzles_from_easy_to_hard(preset):
    puzzles = starters(preset)
    assert len({puzzle.id for puzzle in puzzles}) == 20
    assert [name for name, _ in groupby(p.difficulty for p in puzzles)] == [
        "easy",
        "middling",
        "hard",
    ]
    for puzzle in puzzles:
        assert puzzle.game().rules.preset == preset
        assert is_whole_answer(puzzle.game(), puzzle.answer)
        assert puzzle.why.endswith(".") and "No one thing" not in puzzle.why
        assert puzzle.settles([read_move(move) for move in puzzle.answer]) is True
        assert puzzle.beats
        for proof in puzzle.beats:
            assert is_whole_answer(puzzle.game(), proof.moves)
            assert proof.loses >= 3 * (proof.error - 0.0001)  # both are rounded
            assert puzzle.settles([read_move(move) for move in proof.moves]) is False


@pytest.mark.parametrize("preset", ["rummy", "rummy500", "gin", "romme"])
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_hard_puzzle_is_one_that_hard_and_normal_get_wrong(preset, level):
    for puzzle in starters(preset):
        if puzzle.difficulty == "hard":
            game, moves, over = puzzle.game(), [], False
            while not over:
                moves.append(rummy.computer(level).choose(game.view(0)))
                over = ends_answer(game.view(0), moves[-1])
                game.play(moves[-1])
            assert not puzzle.settles(moves)


@pytest.mark.parametrize("seed", range(12))
def test_a_game_in_other_suits_has_the_same_ranks_and_scores_at_any_table(seed):
    chance = Random(seed)
    game = play_game(random_game(chance, list(VARIANTS)[seed % len(VARIANTS)]), hands=2)
    other = in_other_suits(game, chance)
    assert [r.scores for r in other.results] == [r.scores for r in game.results]
    for old, new in zip(game.hand.deal.stock, other.hand.deal.stock, strict=True):
        kept = old.is_joker or (game.rules.spades_double and old.suit == SPADES)
        assert (new.rank, new.suit == old.suit) == (old.rank, kept)


def test_spades_stay_spades_where_they_count_double():
    games = (rummy.new_game({"preset": "gin", "spades_double": True}, seed=n) for n in range(99))
    game = next(game for game in games if game.table.doubled)
    assert in_other_suits(game, Random(0)).table.doubled
