import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM

import rummy
from rummy.ui.kit import clipboard
from rummy.ui.shell.keys import key_name
from tests.positions import play_game, position


@pytest.mark.parametrize(
    ("scancode", "key", "mod", "name"),
    [
        (pygame.KSCAN_1, "1", 0, "1"),
        (pygame.KSCAN_1, "&", KMOD_LSHIFT, "1"),
        (pygame.KSCAN_1, "1", KMOD_LALT, ""),
        (pygame.KSCAN_1, "1", KMOD_LGUI, ""),
        (pygame.KSCAN_1, "1", KMOD_LCTRL, "ctrl+1"),
        (pygame.KSCAN_KP_1, "\0", KMOD_NUM, "1"),
        (pygame.KSCAN_KP_1, "\0", 0, "end"),
        (pygame.KSCAN_KP_0, "\0", 0, ""),
        (pygame.KSCAN_Q, ";", KMOD_LCTRL, "ctrl+q"),  # Greek
        (pygame.KSCAN_Q, "/", KMOD_LCTRL, "ctrl+q"),  # Hebrew
        (pygame.KSCAN_Q, "й", KMOD_LCTRL, "ctrl+q"),
        (pygame.KSCAN_Q, "a", KMOD_LCTRL, "ctrl+a"),  # French
        (pygame.KSCAN_M, ",", 0, ""),  # French, where it must not meld
    ],
)
def test_a_key_means_what_is_printed_on_it(scancode, key, mod, name, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert key_name(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=ord(key), mod=mod)) == name


@pytest.mark.parametrize("loss", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_drag_ends_when_the_window_loses_the_mouse(sit, loss):
    player = sit(position("5D 6D 8S QS", "KH 9S", top="JC", moves=["draw"]))
    player.drag("hand:QS", "pile", release=False)
    player.post(loss)
    player.mouse(pygame.MOUSEBUTTONUP, player.where("pile"))
    assert len(player.game.hand.moves) == 1


def test_text_input_is_on_only_in_a_field(sit, monkeypatch):
    player, switched = sit(), []
    player.click("change")
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.click("length:target")
    player.wait(paint=True)
    player.press("esc")
    player.wait(paint=True)
    assert switched == ["on", "off"]


@pytest.mark.parametrize("error", [pygame.error(), UnicodeDecodeError("utf-8", b"\xe9", 0, 1, "")])
def test_a_clipboard_that_fails_is_only_empty(error, monkeypatch):
    def fail(*_):
        raise error

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    assert (clipboard.paste(), clipboard.copy("7")) == ("", False)


def test_an_input_method_is_taken_from_the_table_once_the_window_has_the_focus(sit, monkeypatch):
    player, switched = sit(position("TS 4H", "KH")), []
    player.post(pygame.WINDOWFOCUSLOST)
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.post(pygame.WINDOWFOCUSGAINED)
    assert switched == ["off"]


def naming(sit, text=""):
    player = sit()
    player.click("change", "rename:0")
    player.wait(paint=True)
    player.type(text)
    return player


def name_in(player):
    return player.app.page.find("name").value


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("left left space", "Zo+e\u0308y"),
        ("home right", "Z+oe\u0308y"),
        ("home end backspace backspace", "Zo+"),
        ("home delete", "+oe\u0308y"),
        ("ctrl+a", "+"),
        ("ctrl+a left", "+Zoe\u0308y"),
    ],
)
def test_keys_move_a_fields_caret_and_nothing_else(sit, keys, name):
    player = naming(sit, "Zoe\u0308y")
    player.press(*keys.split())
    player.type("+")
    assert (name_in(player), player.app.scene.focus) == (name, "name")


def test_a_click_moves_the_caret(sit):
    player = naming(sit, "Annabel")
    page = player.app.page
    rect = page.find("name").rect
    player.click_at((rect.x + 12 + page.measure("Ann", 20), rect.centery))
    player.type("-")
    assert name_in(player) == "Ann-abel"


@pytest.mark.parametrize("ending", ["key first", "text first", "click"])
def test_composed_text_is_shown_and_kept_and_its_enter_is_not_the_games(sit, ending):
    player = naming(sit, "민")
    player.post(pygame.TEXTEDITING, text="수", start=0, length=0)
    assert "민수" in player.reads()
    if ending == "click":
        player.click("done")
    else:
        steps = [lambda: player.press("enter"), lambda: player.type("수")]
        for step in steps[:: 1 if ending == "key first" else -1]:
            step()
        assert player.scene == "Naming"
        player.wait()
        player.press("enter")
    assert (player.app.settings.player().name, player.store.sitting) == ("민수", None)


def test_a_list_and_its_thumb_can_be_dragged(sit):
    player = sit(play_game(rummy.new_game({"preset": "rummy", "target": 999}, 4, seed=1), 3))
    player.click("menu", "move-log")
    (view, _), (track, _) = player.app.page.grips

    def drag(rect, down):
        player.mouse(pygame.MOUSEBUTTONDOWN, rect.center)
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            player.mouse(kind, (rect.centerx, rect.centery + down))
        player.wait()
        return [player.app.page.find(f"scroll:{way}").off for way in ("up", "down")]

    assert drag(track, -track.h) == [True, False]
    assert drag(view, -100) == [False, False]
    assert drag(view, 100) == [True, False]
    assert drag(track, track.h) == [False, True]


def test_dragging_a_list_presses_nothing_in_it(sit):
    player = sit(size=(1366, 700))
    player.click("large-print", "change", "house-rules")
    x, y = player.where("jokers:True")
    player.drag("jokers:True", (x, y - 18))
    assert not player.app.settings.rules_for("rummy").jokers
