import pygame
import pytest

from rummy.ui.paint import theme
from rummy.ui.paint.sprites import Box
from tests.positions import position
from tools.screens.catalog import SCREENS, at


def test_new_game_asks_then_deals_the_same_table_and_keeps_the_old_game(sit):
    player = sit(position("TS 4H", "KH", player="easy", target=77))
    old = player.game
    player.click("menu", "new-game", "cancel")
    assert player.game is old
    player.press("f10", "n", "enter")
    assert (player.game is old, player.game.seats, player.game.rules) == (
        False,
        old.seats,
        old.rules,
    )
    assert len(player.store.folder.kept()) == 1


def test_the_games_number_is_in_the_menu_and_a_clipboard_that_refuses_is_told_of(sit, monkeypatch):
    def refuse(_):
        raise pygame.error

    player = sit()
    player.click("deal")
    assert str(player.game.seed) not in player.reads()
    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    player.click("menu", "game-number", "copy-the-number")
    assert f"Game number {player.game.seed} The number could not be copied." in player.reads()


def test_every_setting_is_kept(sit):
    player = sit()
    player.click(
        "menu", "settings", "large_index:True", "four_colour:True", "back:plum", "felt:wine"
    )
    player.click("mark_lay_offs:False", "speed:fast", "reduced_motion:True", "muted:True")
    player.click("volume:plus")
    kept = sit().app.settings
    assert (kept.large_index, kept.four_colour, kept.reduced_motion, kept.muted) == (True,) * 4
    assert (kept.back, kept.felt, kept.speed, kept.volume) == ("plum", "wine", "fast", 70)
    assert not kept.mark_lay_offs


def test_the_help_offers_the_lesson_on_jokers(sit):
    player = sit()
    player.click("menu", "help", "learn-jokers")
    assert player.app.scene.sitting.game.rules.jokers


@pytest.mark.parametrize(
    "name", ["help", "game-number", "new-game", "score-sheet", "whose-review", "seat", "save-table"]
)
def test_enter_presses_the_gold_button(name):
    with at(SCREENS[name], (1024, 640)) as player:
        shown = player.app.page
        page = type(shown)(shown.pixels, shown.scale, shown.settings)
        player.app.scene.compose(page)
        gold = [p for s, p in page.placed if isinstance(s, Box) and s.fill == theme.MAIN_BUTTON]
        pressed = [page.control_at(pygame.Rect(place).center).action for place in gold]
        assert pressed == [action for key, action in page.shortcuts if key == "enter"]


def in_sight(player):
    page = player.app.page
    return {control.id for control in page.controls if not page.hides(control)}


@pytest.fixture
def large_settings(sit):
    player = sit(size=(1366, 700))
    player.app.go.settings()
    player.click("large_print:True")
    assert "volume:plus" not in in_sight(player)
    return player


def test_large_print_takes_effect_at_once_and_is_kept(sit, large_settings):
    assert large_settings.app.scale == 1.5
    assert sit().app.settings.large_print


@pytest.mark.parametrize("key", ["tab", "down"])
def test_the_keyboard_reaches_what_is_scrolled_away_and_brings_it_into_sight(large_settings, key):
    player, reached = large_settings, set()
    player.app.scene.focus = "large_print:True"
    for _ in range(30):
        player.press(key)
        assert player.app.scene.focus in in_sight(player)
        reached.add(player.app.scene.focus.partition(":")[0])
    assert {"speed", "reduced_motion", "muted", "volume"} <= reached


def test_the_wheel_and_the_page_keys_scroll_and_a_hidden_control_takes_no_click(large_settings):
    player = large_settings
    page = player.app.page
    assert not any(page.rect.colliderect(c.rect) for c in page.controls if page.hides(c))
    player.press("pagedown")
    assert "volume:plus" in in_sight(player) and "large_print:True" not in in_sight(player)
    player.post(pygame.MOUSEWHEEL, y=20)
    assert "large_print:True" in in_sight(player)
