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
    player.click("settings", "large_index:True", "four_colour:True", "back:plum", "felt:wine")
    player.click("mark_lay_offs:False", "speed:fast", "reduced_motion:True", "muted:True")
    player.click("volume:plus")
    kept = sit().app.settings
    assert (kept.large_index, kept.four_colour, kept.reduced_motion, kept.muted) == (True,) * 4
    assert (kept.back, kept.felt, kept.speed, kept.volume) == ("plum", "wine", "fast", 70)
    assert not kept.mark_lay_offs


def test_the_help_offers_the_lesson_on_jokers(sit):
    player = sit()
    player.click("help", "learn-jokers")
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
