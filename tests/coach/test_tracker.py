import subprocess
import sys

import pytest

from rummy.coach.tracker import track
from rummy.rules.cards import Cards
from tests.positions import cards, position


def test_a_card_taken_is_known_to_be_with_that_opponent_until_it_is_played():
    moves = ["draw", "discard 9D", "take 9D", "discard 3C"]
    game = position("8S 8H 9D", "9S 9H 3C 4C JD", "KH KC", top="QS", moves=moves)
    assert track(game.view(0)).known == (Cards(), cards("9D"), Cards())
    for move in ("take 3C", "discard KH", "take KH", "discard QS", "take QS", "meld 9S 9H 9D"):
        game.play(move)
    tracked = track(game.view(0))
    assert tracked.known == (Cards(), cards("QS"), cards("3C"))
    assert (tracked.table, tracked.pile) == (cards("9S 9H 9D"), cards("2H"))


def test_outs_are_the_unseen_cards_that_make_or_extend_a_meld():
    game = position("8S 8H 4D 5D JC QC KC", "2C 9H", pile="8D 2H")
    assert track(game.view(0)).outs == cards("8C 3D 6D TC")


def test_a_card_that_melds_more_cards_is_an_out_though_they_score_less():
    game = position("AS TS JS QS KS AD AC 3C 8H", "4S 9H", preset="rummy500")
    assert "2C" in map(str, track(game.view(0)).outs)


def test_a_card_that_fits_the_table_is_an_out_only_if_it_may_be_laid_off():
    moves = ["draw", "discard QS", "draw", "meld 9S 9H 9D", "discard 3C"]
    for needs_meld, outs in ((False, cards("9C")), (True, Cards())):
        game = position("4D KH", "9S 9H 9D 3C", top="QS", moves=moves, layoff_needs_meld=needs_meld)
        assert track(game.view(0)).outs == outs


def test_once_the_stock_has_run_out_the_one_opponents_hand_is_known():
    game = position("4D KH", "9S 3C", stock="QS", moves=["draw", "discard QS"])
    tracked = track(game.view(0))
    assert (tracked.known, tracked.unseen, tracked.outs) == (
        (Cards(), cards("9S 3C")),
        Cards(),
        Cards(),
    )


def test_the_tracker_and_the_review_screen_load_without_numpy():
    script = (
        "import sys, rummy.coach.tracker, rummy.ui.screens.review.scene;"
        "sys.exit('numpy' in sys.modules)"
    )
    # pygame itself imports numpy where it finds it, so it is hidden from pygame alone.
    hidden = "import sys; sys.modules['numpy'] = None; import pygame; del sys.modules['numpy']; "
    subprocess.run([sys.executable, "-c", hidden + script], check=True, capture_output=True)


@pytest.mark.parametrize("runs", [("AH 2H 3H", "5H 6H 7H"), ("5H 6H 7H", "AH 2H 3H")])
def test_a_card_that_fits_two_runs_brings_outs_at_both(runs):
    moves = ["draw", "discard QS", "draw", *(f"meld {run}" for run in runs), "discard KC"]
    game = position("4H 9S KD", "AH 2H 3H 5H 6H 7H KC", top="QS 9C", moves=moves, packs=2)
    assert track(game.view(0)).outs == cards("3H 4H 5H 8H 8H")
