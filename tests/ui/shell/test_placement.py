from unittest.mock import Mock

import pygame
import pytest

from rummy.storage.settings import Settings
from rummy.ui.shell import placement
from rummy.ui.shell import window as shell_window
from rummy.ui.shell.placement import Placement, first_position, first_size

DESKTOP = 1920, 1080


@pytest.mark.parametrize("position", [(-3000, -50), (2500, 900), (1900, 0)])
@pytest.mark.parametrize("size", [(800, 600), DESKTOP, (5000, 3000)])
def test_the_window_comes_back_wholly_on_the_screen(size, position):
    settings = Settings(window=size, position=position)
    size = first_size(settings, DESKTOP)
    frame = pygame.Rect(first_position(settings, size, DESKTOP), size).inflate(0, 60)
    assert pygame.Rect((0, 0), DESKTOP).contains(frame)


def test_maximising_and_full_screen_leave_the_ordinary_size_remembered(monkeypatch):
    monkeypatch.setattr(placement, "desktop_size", lambda: DESKTOP)
    window, settings = Mock(size=(900, 700), position=(40, 60)), Settings()
    place = Placement(window, settings)

    def happens(now, *kinds):
        for kind in kinds:
            place.follow(kind, now)
            place.settle(now)
        place.settle(now + 1)

    happens(0, pygame.WINDOWMOVED)
    window.size, window.position = (1920, 1050), (0, 30)
    happens(2, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED)
    happens(4, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    for now in (6, 8):
        place.toggle_fullscreen(now)
        happens(now, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
    assert (settings.window, settings.position, settings.maximised) == ((900, 700), (40, 60), True)
    window.maximize.assert_called_once()


def test_a_window_left_maximised_stays_hidden_until_a_reader_could_connect(monkeypatch):
    made, settings = Mock(), Settings(maximised=True)
    monkeypatch.setattr(shell_window, "desktop_size", lambda: DESKTOP)
    monkeypatch.setattr(shell_window, "new_window", made)
    window = shell_window.open_window(settings)
    assert made.call_args.kwargs["hidden"] and "maximized" not in made.call_args.kwargs
    Placement(window, settings).show()
    assert [name for name, *_ in window.method_calls] == ["show", "maximize"]
