"""The whole program, as a process of its own."""

import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

from rummy.game.file import dumps
from rummy.ui.shell import message
from rummy.ui.shell.window import desktop_size, start_pygame
from tools.screens.positions import position

# The message's own window is tested below; here its words are printed instead.
_PROGRAM = """
import sys
from rummy import cli
from rummy.ui.shell import window
window.tell = lambda title, words: print(title, *words, file=sys.__stdout__)
{}
sys.exit(cli.main())
"""


def launch(change="", *arguments):
    return subprocess.run(
        [sys.executable, "-X", "utf8", "-c", _PROGRAM.format(change), *arguments],
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def test_a_save_that_crashes_the_game_does_not_trap_the_player(home):
    home.mkdir()
    (home / "current.rummy").write_text(dumps(position("8S 8H QS", "2C 9H")))
    fault = "window.run = lambda app: app.store.sitting and 1 / 0"
    first, second, third = launch(fault), launch(fault), launch(fault)
    assert (first.returncode, second.returncode, third.returncode) == (1, 1, 0)
    assert "current.rummy" in first.stdout and "errors.log" in first.stdout
    assert "damaged" in second.stdout
    assert (home / "errors.log").read_text("utf-8").count("ZeroDivisionError") == 2


def test_with_no_console_a_bad_file_is_explained_in_a_window(tmp_path):
    (tmp_path / "empty.rummy").touch()
    ended = launch("sys.stdout = sys.stderr = None", str(tmp_path / "empty.rummy"))
    assert ended.returncode == 2
    assert "empty.rummy: not a game file: the file is empty" in ended.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
def test_with_no_display_one_line_says_so(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    ended = launch()
    assert ended.returncode == 1
    assert ended.stderr == "rummy: there is no display to open a window on\n"


@pytest.mark.parametrize(("system", "points"), [("win32", (1280, 720)), ("darwin", (1920, 1080))])
def test_a_scaled_desktop_is_measured_in_points(system, points, monkeypatch):
    def dense(size, **_):
        return Mock(get_surface=lambda: pygame.Surface(pygame.Vector2(size) * 1.5))

    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(pygame, "Window", dense)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert desktop_size() == points


@pytest.mark.parametrize(
    "closing",
    [pygame.Event(pygame.QUIT), pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN)],
    ids=["a signal", "Enter"],
)
def test_a_message_stays_until_it_is_closed(closing, monkeypatch):
    start_pygame()
    events = [
        pygame.Event(pygame.NOEVENT),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_d),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5)),
        closing,
    ]
    monkeypatch.setattr(pygame.event, "wait", lambda _: events.pop(0))
    message.tell("Title", ["a\0b \udcff " + "x" * 9000])
    assert not events
