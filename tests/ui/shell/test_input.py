import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM

from rummy.ui.kit import clipboard
from rummy.ui.shell.keys import key_name
from tests.positions import position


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
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.click("change", "length:target")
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
