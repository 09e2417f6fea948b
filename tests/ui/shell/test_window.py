"""The whole program, as a process of its own."""

import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

from rummy.game.file import dumps
from rummy.storage.folder import Folder
from rummy.ui.shell import message
from rummy.ui.shell.placement import desktop_size
from rummy.ui.shell.system import start_pygame
from tools.screens.positions import position

# The message's own window is tested below; here its words are printed instead.
_PROGRAM = """
import sys
from rummy import cli
from rummy.ui.shell import window
window.tell = lambda title, words, seconds=0: print(title, *words, file=sys.__stdout__)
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


@pytest.fixture
def save(home):
    home.mkdir()
    (home / "current.rummy").write_text(dumps(position("8S 8H QS", "2C 9H")))
    return home / "current.rummy"


def test_a_save_that_crashes_the_game_does_not_trap_the_player(home, save):
    fault = "from rummy.ui.screens.table.game import GameTable; GameTable.update = lambda _: 1 / 0"
    ended = launch(fault)
    assert ended.returncode == 1 and not save.exists()
    assert "damaged" in ended.stdout and "errors.log" in ended.stdout
    assert "ZeroDivisionError" in (home / "errors.log").read_text("utf-8")


def test_a_crash_that_the_save_did_not_cause_never_sets_it_aside(home, save):
    for _ in range(2):
        assert str(save) in launch("window.run = lambda app: 1 / 0").stdout
    assert save.exists() and not (home / "damaged").exists()


def test_a_file_that_a_second_copy_cannot_open_is_named(home, save):
    first = Folder(home)
    first.claim()
    ended = launch("", str(save))
    first.release()
    assert ended.returncode == 1 and "current.rummy was not opened" in ended.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_dropped_file_whose_name_is_not_utf_8_is_only_refused():
    dropping = """
import ctypes, struct, pygame
window.start_pygame()
sdl = ctypes.CDLL(pygame.window.__file__)
sdl.SDL_strdup.restype = ctypes.c_void_p
name = sdl.SDL_strdup(b"caf\\xe9.rummy")
sdl.SDL_PushEvent(struct.pack("IIP40x", pygame.DROPFILE, 0, name))
print([event.file for event in window._events() if event.type == pygame.DROPFILE])
sys.exit()
"""
    assert launch(dropping).stdout.endswith("[None]\n")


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
