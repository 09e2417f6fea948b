import json
import subprocess
import sys

import pygame
import pytest

import rummy
from rummy.storage.folder import Folder
from rummy.storage.settings import Settings
from rummy.ui.shell.placement import first_size
from tests.positions import position, written
from tests.ui.gestures import moves_of


def test_the_switcher_returns_to_the_same_hand(sit):
    player = sit(position("TS 4H", "KH", moves=["draw"]))
    player.click("switch-game", "game:gin")
    assert player.game.rules.variant.knocking
    player.press("f3", "1")
    assert moves_of(player) == ["draw"]


def test_a_double_click_does_not_skip_the_result(sit):
    player = sit(position("TS JS QS", "KH", moves=["draw", "meld TS JS QS"], top="2C", target=1))
    player.click("hand:2C", "discard", pause=3)
    spot = player.where("see-the-result")
    player.click_at(spot)
    player.click_at(spot)
    assert player.scene == "GameEnd"


def test_the_computers_wait_while_the_help_is_open(sit):
    player = sit(position("TS 4H", "KH 2C", moves=["draw"]))
    player.click("hand:TS", "discard", "help", pause=0.01)
    for _ in range(5):
        player.wait(5)
    assert len(moves_of(player)) == 2


def test_settings_change_the_picture_and_persist(sit):
    player = sit(position("TS 4D", "KH"))
    before = pygame.image.tobytes(player.settle(), "RGB")
    player.click("menu", "settings", "four_colour:True", "back")
    assert pygame.image.tobytes(player.settle(), "RGB") != before
    assert sit().app.settings.four_colour


def test_the_player_is_told_of_a_damaged_save_and_the_game_starts(sit, home):
    home.mkdir()
    (home / "current.rummy").write_text("{")
    player = sit()
    assert "could not be opened" in player.reads()
    player.press("enter", "enter")
    assert player.scene == "GameTable"


def test_a_disk_that_refuses_gives_a_notice_and_play_goes_on(sit, home):
    player = sit(position("TS 4H", "KH"))
    (home / "saving.tmp").mkdir()
    player.press("s")
    assert "Not saved" in player.reads()
    assert moves_of(player) == ["draw"]


def test_a_dropped_file_is_opened_and_a_bad_one_is_named(sit, tmp_path):
    player = sit(position("TS 4H", "KH"))
    file = tmp_path / "dropped.rummy"
    player.post(pygame.DROPFILE, file=str(file))
    assert "dropped.rummy" in player.reads()
    file.write_text(text := json.dumps(written("9C 9D", "KH")))
    player.post(pygame.DROPFILE, file=str(file))
    player.press("s")
    assert (moves_of(player), file.read_text(), len(player.store.folder.kept())) == (
        ["draw"],
        text,
        1,
    )


@pytest.mark.parametrize(
    "name", ["名前", "مريم", "\u0301", "\x00\n", "", "🂡" * 9999, "\ue005{0}%s"], ids=range(7)
)
def test_any_name_can_be_shown(sit, name):
    file = written("TS 4H", "KH 2C", moves=["draw", "discard TS", "draw", "discard KH"])
    for seat in file["seats"]:
        seat["name"] = name
    player = sit(rummy.loads(json.dumps(file)))
    player.settle()
    assert "Draw from the stock" in player.reads()
    assert json.loads(rummy.dumps(player.game))["seats"][1]["name"] == name


def test_a_second_copy_says_that_one_is_running_and_leaves_the_save_alone(home):
    first = Folder(home)
    first.claim()
    first.current.write_text("not even looked at")
    code = (
        "from rummy.ui.kit import timing; timing.SECOND_COPY = 0;"
        "from rummy.cli import main; main([])"
    )
    second = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    first.release()
    assert "already running" in second.stderr
    assert (second.returncode, first.current.read_text()) == (1, "not even looked at")


@pytest.mark.parametrize("desktop", [(1024, 768), (1366, 768), (1920, 1080), (3840, 2160)])
def test_the_first_window_fills_most_of_the_desktop(desktop):
    width, height = first_size(Settings(), desktop)
    assert max(1024, 0.8 * desktop[0]) <= width <= desktop[0]
    assert max(640, 0.8 * desktop[1]) <= height <= desktop[1] - 80


def test_the_windows_size_is_remembered(sit):
    player = sit()
    player.resize((1100, 700))
    player.app.leave()
    assert first_size(sit().app.settings, (1920, 1080)) == (1100, 700)
