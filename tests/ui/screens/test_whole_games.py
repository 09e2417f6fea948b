from random import Random

import pytest

import rummy
from rummy.game.file import load
from rummy.rules.moves import Knock
from rummy.rules.options import VARIANTS
from tests.ui.gestures import by_keyboard, by_mouse, reach, until_my_turn
from tools.endurance.monkey import monkey


def play_to_the_end(player, make, go_on):
    adviser = rummy.computer("normal")
    while player.scene != "GameEnd":
        until_my_turn(player)
        if player.scene == "HandEnd":
            player.wait(60)
            assert player.scene == "HandEnd", "the scores wait for the player"
            go_on()
            continue
        move, hand = adviser.choose(player.sitting.person.view), player.game.hand
        made = len(hand.moves)
        make(player, move)
        assert hand.moves[made] == move or (isinstance(move, Knock) and hand.state.table.result)
    assert load(player.store.folder.current).summary() == player.game.summary()
    assert len(player.store.folder.kept()) == 1


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_game_by_mouse_only_and_a_second_straight_after(sit, preset):
    player = sit()
    player.click("change")
    player.app.scene._draft.number.text = "5"
    player.click(
        f"game:{preset}",
        "length:target",
        *["number:minus"] * (15 if preset == "rummy500" else 3),
        "ok",
    )
    if preset != "gin":
        player.click("add:2")
    player.click("deal")
    play_to_the_end(
        player,
        by_mouse,
        lambda: player.click("see-the-result" if player.game.over else "next-hand"),
    )
    first = player.game
    player.click("play-again")
    until_my_turn(player)
    assert (player.game.rules, player.game.seats) == (first.rules, first.seats)
    assert (len(player.game.hands), player.app.scene.play.selected) == (1, [])


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_game_by_keyboard_only(sit, preset):
    player = sit()
    steps = (f"game:{preset}", ""), ("change", ""), ("length:target", "30"), ("house-rules", "")
    for name, text in steps:
        reach(player, name, "tab")
        player.press("space")
        if text:
            player.type(text)
            player.press("enter")
    reach(player, "number", "shift+tab")
    player.type("8")
    player.press("enter")
    reach(player, "deal", "tab")
    player.press("enter")
    assert (player.game.seed, player.game.rules.target) == (8, 30)
    play_to_the_end(player, by_keyboard, lambda: player.press("enter"))


@pytest.mark.parametrize("preset", VARIANTS)
def test_a_monkey_breaks_nothing(sit, preset):
    player = sit(rummy.new_game({"preset": preset, "target": 20}, seed=1))
    assert len(monkey(player, Random(1), 400)) >= 4
    assert load(player.store.folder.current).summary() == player.game.summary()
