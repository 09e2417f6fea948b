"""The table never misleads, and makes no move by accident."""

from itertools import pairwise

import pygame
import pytest

import rummy
from rummy.players.analysis import appraise
from rummy.rules.moves import read_move
from rummy.ui.paint.sprites import Drawing
from rummy.ui.screens.table import readout
from tests.positions import position
from tests.ui.gestures import moves_of, until_my_turn
from tools.screens.positions import play_game
from tools.screens.tables import jokers, thirty_melds


def hand_spots(player):
    return player.app.scene.at_rest(player.app.page).hand


def test_the_slot_for_a_lay_off_is_at_the_end_where_the_card_would_go(sit):
    moves = ["draw", "meld TS JS QS"]
    player = sit(position("TS JS QS 9S KS 2C", "KH", top="4D", moves=moves))
    for card, before in (("9S", True), ("KS", False)):
        player.press("esc")
        player.click(f"hand:{card}")
        (meld,) = player.app.scene.at_rest(player.app.page).melds
        marks = [at for s, at in player.app.page.placed if isinstance(s, Drawing)]
        beside = [at for at in marks if abs(at[1] + at[3] / 2 - meld.cards.centery) < 2]
        assert [at[0] < meld.cards.x for at in beside] == [before]


def test_selecting_a_card_moves_none_sideways(sit):
    player = sit(position("5D 6D 8S QS", "KH"))
    before = [spot.rect.x for spot in hand_spots(player)]
    player.click("hand:QS", "hand:5D")
    assert [spot.rect.x for spot in hand_spots(player)] == before


def test_a_hint_marks_the_game_and_its_card_does_not_spoil_the_players_own_choice(sit, monkeypatch):
    player = sit(position("5D 6D 7D 8S QS 2C 9H", "KH 4C 3S 7C 9D", top="KC", moves=["draw"]))
    throw = read_move("discard KC")
    monkeypatch.setattr("rummy.coach.hint.advised", lambda view: appraise(view, throw))
    player.press("h")
    player.wait()
    assert player.app.scene.play.selected and sit().sitting.helped
    player.click("hand:5D", "hand:6D", "hand:7D", "meld")
    assert moves_of(player)[-1] == "meld 5D 6D 7D"


def test_one_click_lowers_a_card_that_a_hint_raised(sit):
    player = sit(position("5D 8S QS 2C 9H", "KH 4C 3S 7C 9D", top="KC", moves=["draw"]))
    player.click("hint")
    (raised,) = player.app.scene.play.selected
    player.click(f"hand:{raised}")
    assert player.app.scene.play.selected == []


def test_the_players_own_moves_are_not_retold(sit):
    moves = ["draw", "discard KC", "draw", "discard 3S", "draw"]
    words = sit(position("5D 8S", "KH 3S", top="KC 2D 9C", moves=moves)).reads().lower()
    assert (words.count("drew"), words.count("discarded")) == (1, 1)


def test_losing_the_focus_in_a_drag_puts_the_card_back(sit):
    player = sit(position("5D 6D QS", "KH", moves=["draw"]))
    player.drag("hand:QS", "pile", release=False)
    player.post(pygame.WINDOWFOCUSLOST)
    player.mouse(pygame.MOUSEBUTTONUP, player.where("pile"))
    assert moves_of(player) == ["draw"]


def test_sorted_by_melds_the_hand_has_gaps_between_its_groups(sit):
    player = sit(position("5D 6D 7D 8S 8H 8C QS 2C", "KH"))
    player.press("o", "o")
    steps = [b.rect.x - a.rect.x for a, b in pairwise(hand_spots(player))]
    assert [n for n, step in enumerate(steps) if step > min(steps) + 20] == [2, 5]


def test_cards_that_can_be_laid_off_are_marked_if_the_player_wants(sit):
    player = sit(jokers())
    assert "Fits" in player.reads()
    player.app.settings.mark_lay_offs = False
    player.app.redraw()
    assert "Fits" not in player.reads()


def test_enter_presses_the_gold_button_though_a_card_has_the_cursor(sit):
    player = sit(position("5D 6D QS", "KH", top="2C"))
    player.press("enter", "home", "space", "enter")
    assert moves_of(player) == ["draw", "discard QS"]


@pytest.mark.parametrize("preset", ["rummy", "rummy500"])
@pytest.mark.parametrize("seed", range(3))
def test_with_six_seats_the_recap_covers_every_turn_since_the_players_last(sit, preset, seed):
    player = sit(rummy.new_game({"preset": preset, "packs": 2, "hand_size": 13}, 6, seed))
    until_my_turn(player)
    while player.sitting.person.view.to_move:
        player.app.scene.play.attempt((rummy.computer("easy").choose(player.sitting.person.view),))
    until_my_turn(player)
    words = player.reads().lower()
    assert words.count("threw") + words.count("discarded") >= 5 and "…" not in words


def test_the_hand_that_wins_the_game_says_so_and_one_turn_gets_its_rummy(sit):
    player = sit(position("TS JS QS", "KH", top="2C", moves=["draw", "meld TS JS QS"], target=5))
    player.click("hand:2C", "discard", pause=0)
    assert "Rummy! You went out in one turn. You win the game!" in player.reads()


def test_the_lesson_uses_the_players_name(sit):
    player = sit()
    player.click("change", "rename:0")
    player.type("Zoë")
    player.press("enter")
    player.app.go.lesson("rummy")
    assert "Zoë" in player.reads()


def test_a_seat_does_not_pass_off_hollywoods_three_scores_as_one(sit):
    player = sit(play_game(rummy.new_game({"preset": "gin", "hollywood": True}, seed=7), 3))
    player.press("enter")
    first, second, third = (column.scores[0] for column in player.game.standings.columns)
    said = f"You: {first} in game 1, {second} in game 2 and {third} in game 3"
    assert f"{first} · {second} · {third}" in player.reads()
    assert said in readout.scores(player.sitting.person)


def test_keys_read_the_table_out_and_moves_are_spoken(sit, monkeypatch):
    player, said = sit(thirty_melds("rummy500")), []
    monkeypatch.setattr(
        player.app, "say", lambda words: said.append(rummy.wording.phrases.spoken(words))
    )
    for key in ("f5", "f6", "f7", "f8"):
        player.press(key)
    player.click("hand:KS", "meld:12")
    hand, piles, melds, scores, move = said
    assert hand == "You hold 3 cards: two of spades, king of spades, joker."
    assert piles.startswith("The pile, from the top: queen of clubs,")
    assert melds.startswith("Meld 1, yours: ace of spades, joker, as the two of spades, three of")
    assert "Mabel: 0 points, 99 more on the table, and 1 card in hand." in scores
    assert move == "You laid off king of spades."
