import pygame
import pytest

from rummy.ui.shell.sound import IDLE_SECONDS, RETRY_SECONDS
from tests.positions import position
from tests.ui.gestures import moves_of


@pytest.fixture
def player(sit):
    pygame.mixer.quit()
    return sit(position("TS 4H", "KH"))


def sounding():
    return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_the_game_plays_with_no_speaker_and_uses_one_plugged_in_later(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    player.press("s")
    assert (moves_of(player), sounding()) == (["draw"], False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.wait(RETRY_SECONDS)
    player.press("s")
    assert sounding()


def test_an_idle_game_lets_go_of_the_speaker_and_takes_it_again(player):
    player.press("s")
    player.wait(IDLE_SECONDS - 1, paint=True)
    assert pygame.mixer.get_init()
    player.wait(2, paint=True)
    assert not pygame.mixer.get_init()
    player.press("s")
    assert sounding()


def test_a_muted_game_never_takes_the_speaker(player):
    player.app.settings.muted = True
    player.press("s")
    assert not pygame.mixer.get_init()
