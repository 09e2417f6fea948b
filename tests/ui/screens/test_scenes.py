import json
import subprocess
import sys

import pygame
import pytest

import rummy
from rummy.rules.options import VARIANTS, read_rules
from rummy.storage.folder import Folder
from rummy.storage.settings import Settings
from rummy.ui.shell.window import first_size
from rummy.wording.help import chapters
from tests.positions import position, written
from tests.ui.gestures import moves_of


@pytest.mark.parametrize("start", [lambda p: p.press("enter"), lambda p: p.click("deal")])
def test_on_first_launch_one_click_or_enter_deals_rummy_to_50(sit, start):
    player = sit()
    start(player)
    assert json.loads(rummy.dumps(player.game))["rules"] == {"preset": "rummy"}
    assert (player.scene, len(player.game.seats)) == ("GameTable", 2)


def test_the_setup_remembers_the_last_choices(sit):
    player = sit()
    player.click("game:traditional", "name")
    player.type("Zoë Ж")
    player.click("add:1", "add:2", "remove:0", "level:1:easy", "length:deals", "ok")
    player.click("house-rules", "aces:around", "done", "deal")
    again = sit()
    again.click("players-and-game", "deal")
    assert again.game.seed != player.game.seed
    assert again.game.rules == read_rules({"preset": "traditional", "deals": 5, "aces": "around"})
    assert [(s.name, s.player) for s in again.game.seats] == [
        ("Zoë Ж", "human"),
        ("Otto", "normal"),
        ("Ines", "easy"),
    ]


def test_the_setup_switches_options_that_belong_together(sit):
    player = sit()
    player.click("game:traditional", "house-rules", "going_rummy:double", "stock_end:end_hand")
    rules = player.app.settings.rules_for("traditional")
    assert (rules.melds_per_turn, rules.blocked_hand) == ("any", "lowest_wins")
    player.click("melds_per_turn:one")
    assert player.app.settings.rules_for("traditional").going_rummy == "off"


@pytest.mark.parametrize("preset", ["rummy", "gin"])
def test_five_players_get_lowest_wins_only_in_the_game_that_seats_them(sit, preset):
    player = sit()
    player.click("add:1", "add:2", "add:3", f"game:{preset}", "deal")
    expected = {"rummy": (5, "lowest_wins"), "gin": (2, "no_score")}[preset]
    assert (len(player.game.seats), player.game.rules.blocked_hand) == expected


def test_a_number_out_of_range_is_not_accepted(sit):
    player = sit()
    player.click("length:target")
    player.type("99999")
    player.press("enter")
    assert player.scene == "NumberDialog"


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


def test_the_help_follows_the_rules_in_force():
    def words(**rules):
        return " ".join(
            text for page in chapters(read_rules(rules), 2).values() for _, text in page
        )

    assert "K-A-2." in words(preset="rummy", aces="around")
    assert "K-A-2" not in words(preset="rummy")
    assert "deadwood of 7 or less" in words(preset="gin", knock_limit=7)
    assert all("50 turns" in words(preset=preset) for preset in VARIANTS)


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


@pytest.mark.parametrize("driver", ["none such", "dummy"])
def test_the_game_plays_with_or_without_a_sound_device(sit, monkeypatch, driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    player = sit(position("TS 4H", "KH"))
    player.app.speaker.connect()
    player.press("s")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == (driver == "dummy")
    assert moves_of(player) == ["draw"]
    pygame.mixer.quit()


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
def test_the_first_window_fits_the_desktop(desktop):
    width, height = first_size(Settings(), desktop)
    assert 1024 <= width <= desktop[0]
    assert 640 <= height <= desktop[1] - 80


def test_the_windows_size_is_remembered(sit):
    player = sit()
    player.resize((1100, 700))
    player.app.remember_window()
    assert first_size(sit().app.settings, (1920, 1080)) == (1100, 700)
