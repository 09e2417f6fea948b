from threading import Event, current_thread, main_thread
from unittest.mock import Mock

import pytest

import rummy
from rummy.coach.hint import hint
from rummy.coach.lessons import lesson
from rummy.rules.moves import read_move
from rummy.rules.options import VARIANTS
from rummy.task import Cancelled
from tests.positions import play_game, position
from tests.ui.gestures import by_keyboard, by_mouse, moves_of, until_my_turn
from tests.ui.screens.test_layout import check_text


@pytest.mark.parametrize("preset", VARIANTS)
def test_following_each_hint_by_its_gold_button_plays_the_move_advised(sit, preset):
    player = sit(rummy.new_game({"preset": preset}, seed=6))
    until_my_turn(player)
    while player.scene == "GameTable":
        expected, made = hint(player.sitting.person.view).move, len(moves_of(player))
        player.press("h")
        player.wait()
        assert len(moves_of(player)) == made
        assert "…" not in player.reads()
        player.press("enter")
        if player.scene == "KnockDialog":
            player.press("enter")
        assert moves_of(player)[made].split(" with")[0] == str(expected).split(" with")[0]
        until_my_turn(player)


def test_a_hint_that_arrives_after_the_player_has_moved_is_dropped(sit):
    player = sit(position("5D 6D 8S QS", "KH 9S"))
    player.press("h", "s")
    player.wait()
    assert (player.app.scene.play.suggested, player.app.scene.play.message) == (None, None)


def test_the_tracker_is_off_until_asked_for_and_then_stays_on(sit):
    player = sit(position("5D 6D 8S QS", "KH 9S"))
    assert "Unseen" not in player.reads()
    player.press("c")
    assert "Unseen" in sit().reads()
    player.click("close-tracker")
    assert "Unseen" not in player.reads()


@pytest.mark.parametrize("make", [by_mouse, by_keyboard])
@pytest.mark.parametrize("preset", [*VARIANTS, "jokers"])
def test_each_lesson_can_be_played_through_and_leaves_the_game_alone(sit, home, preset, make):
    player = sit(rummy.new_game({"preset": "rummy"}, seed=1))
    saved = (home / "current.rummy").read_bytes()
    player.app.go.lesson(preset)
    for step in lesson(preset).steps:
        if step.teaches:
            until_my_turn(player)
            player.rest()
            check_text(player)
            assert "…" not in player.reads()
            make(player, step.move)
    player.wait(5)
    assert "Now you know" in player.reads()
    player.press("enter")
    assert (player.scene, (home / "current.rummy").read_bytes()) == ("GameTable", saved)


def test_a_lesson_is_offered_on_first_launch_steers_a_wrong_move_and_can_be_left(sit):
    player = sit()
    player.click("learn-to-play", "stock")
    assert "Not in this lesson. Click" in player.reads()
    assert player.app.scene.sitting.game.hand.moves == []
    player.click("leave-practice", "deal", "players-and-game")
    assert player.app.page.find("learn-to-play") is None


def test_past_games_are_listed_a_damaged_one_is_named_and_an_unfinished_one_plays_on(sit, home):
    player = sit(position("5D 6D 8S QS", "KH 9S"))
    player.keep(play_game(rummy.new_game({"preset": "gin"}, seed=1), hands=1))
    (home / "games" / "torn.rummy").write_text("{")
    player.click("menu", "statistics-and-past-games", "tab:games")
    player.rest()
    assert "damaged (1): games/torn.rummy" in player.reads()
    name = player.store.folder.kept()[0].name
    player.click(f"review:{name}")
    assert player.scene == "Review"
    player.press("esc")
    player.click(f"play:{name}")
    assert (player.scene, player.game.rules.preset) == ("HandEnd", "gin")


def test_a_hint_shows_though_a_card_of_the_pile_was_being_previewed(sit):
    player = sit(position("8S 8D 6S 2C", "KH", pile="JH 8H KC", preset="rummy500"))
    player.press("up", "left", "left", "h")
    player.wait()
    assert "couldn’t play it" not in player.reads()


@pytest.mark.parametrize("ask", [lambda p: p.press("h"), lambda p: p.click("hint")])
def test_one_more_press_on_a_hint_lists_the_best_choices_and_plays_none(sit, ask):
    player = sit(position("5D 6D 8S QS", "KH 9S", top="2C", moves=["draw"]))
    ask(player)
    player.wait()
    advised = player.app.scene.play.suggested
    ask(player)
    assert "The best choices" in player.reads()
    assert player.reads().count("%") == 5
    player.press("esc")
    assert (player.app.scene.play.suggested, moves_of(player)) == (advised, ["draw"])


def test_the_odds_ask_first_and_count_as_help(sit):
    player = sit(position("5D 6D 8S QS", "KH 9S"))
    player.press("c", "w", "esc")
    assert not player.sitting.helped
    player.click("odds", "show-odds")
    player.rest()
    assert player.sitting.helped
    assert "holds each card" in player.reads()
    player.click("odds:0")
    assert "safest first" in player.reads()


@pytest.mark.parametrize("last", ["discard KH", "meld 5D 6D 7D"])
def test_the_odds_can_be_asked_for_after_the_turn_and_after_going_out(sit, last):
    hand = "5D 6D KH" if "KH" in last else "5D 6D"
    player = sit(position(hand, "KS 9S", top="7D", moves=["draw"]))
    player.sitting.mark_helped()
    player.press("c")
    by_keyboard(player, read_move(last))
    player.press("w")
    player.rest()
    assert "holds each card" in player.reads()


@pytest.mark.parametrize(
    ("slow", "keys"),
    [
        ("rummy.coach.hint.hint", ["h"]),
        ("rummy.coach.tracker.track", ["c"]),
        ("rummy.sitting.sitting.computer", ["home", "space", "d"]),
    ],
)
def test_slow_work_never_holds_the_window_up_and_soon_shows_itself(sit, monkeypatch, slow, keys):
    player, release = sit(position("5D 6D 8S QS", "KH 9S", moves=["draw"])), Event()

    def think(*_):
        assert current_thread() is not main_thread()
        release.wait()
        raise Cancelled

    stand_in = (lambda *_: Mock(choose=think)) if slow.endswith("computer") else think
    monkeypatch.setattr(slow, stand_in)
    player.press(*keys)
    try:
        for _ in range(6):
            player.now += 0.1
            assert player.app.frame(player.now)
        assert "Thinking" in player.reads()
    finally:
        player.app.scene.leave()
        release.set()
