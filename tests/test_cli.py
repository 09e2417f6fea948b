import json
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

import rummy
from rummy.cli import main
from tests.positions import written


@pytest.fixture
def file(tmp_path):
    game = written("TS JS QS 4H", "KH 9S", moves=["draw", "meld TS JS QS"], top="2C")
    game["seats"][0]["name"] = "Zoë\x1b[2J\ue000"
    path = tmp_path / "a game.rummy"
    path.write_text(json.dumps(game))
    return path


def test_show_prints_the_position_and_no_control_characters(file, capsys):
    assert main(["show", str(file)]) == 0
    printed = capsys.readouterr().out
    assert "Meld 0: TS JS QS" in printed
    assert "Zoë [2J to play." in printed


def test_show_as_json_prints_the_summary(file, capsys):
    main(["show", str(file), "--json"])
    assert json.loads(capsys.readouterr().out) == rummy.loads(file.read_bytes()).summary()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "missing.rummy"], "missing.rummy"),
        (["show"], "FILE"),
        (["missing.rummy"], "missing.rummy"),
        (["--colour"], "--colour"),
        (["--"], "--"),
        (["show", "."], "."),
        ([__file__], "not a game file"),
    ],
)
def test_a_bad_file_or_argument_prints_one_line_and_exits_2(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    assert cause in line


def test_the_window_refuses_a_game_with_no_person(file, home, capsys):
    file.write_text(json.dumps(written("TS", "KH")).replace("human", "easy"))
    with pytest.raises(SystemExit, match="2"):
        main([str(file)])
    assert "needs a human" in capsys.readouterr().err
    assert not home.exists()


def test_the_library_imports_neither_pygame_nor_numpy():
    check = "import sys, rummy.cli; sys.exit(len({'pygame', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="its closed pipes raise another error")
@pytest.mark.parametrize("command", ["show", "help"])
def test_a_reader_that_stops_early_is_no_error(file, command, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    arguments = [sys.executable, "-m", "rummy", command, *[str(file)] * (command == "show")]
    ended = subprocess.run(arguments, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_ctrl_c_while_a_file_is_read_is_silent(file, monkeypatch, capsys):
    monkeypatch.setattr("rummy.cli.load", Mock(side_effect=KeyboardInterrupt))
    assert (main(["show", str(file)]), capsys.readouterr().err) == (130, "")


@pytest.mark.parametrize(
    ("arguments", "words"), [(["help"], "COMMAND"), (["Help", "Arena"], "--games")]
)
def test_help_helps(arguments, words, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    assert words in capsys.readouterr().out


def test_levels_and_games_may_be_typed_in_any_case(capsys):
    assert main(["arena", "Easy", " NORMAL", "--game", "Gin", "--games", "1"]) == 0
    assert capsys.readouterr().out.startswith("Easy beat Normal")


def test_hint_prints_the_analysis_for_the_seat_to_move(file, capsys):
    main(["hint", str(file), "--json"])
    analysis = json.loads(capsys.readouterr().out)
    assert analysis == rummy.analyse(rummy.loads(file.read_bytes()).view(0))
    main(["hint", str(file)])
    assert analysis["reason"] in capsys.readouterr().out


def test_a_finished_hand_has_no_hint(file, capsys):
    file.write_text(
        json.dumps(written("TS JS QS", "KH", top="KS", moves=["draw", "meld TS JS QS KS"]))
    )
    with pytest.raises(SystemExit, match="2"):
        main(["hint", str(file)])
    assert capsys.readouterr().err == "rummy: the hand is over, so no one is to move\n"


@pytest.mark.parametrize("command", [["show"], ["review"], ["hint"], [], ["show", "-"]])
def test_control_codes_in_a_files_name_never_reach_the_terminal(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*command, "a\x1b[2J\x07\x9b.rummy"])
    assert capsys.readouterr().err.removesuffix("\n").isprintable()
