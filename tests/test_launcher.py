import shlex
import subprocess
import sys

import pytest

from rummy.assets import asset
from rummy.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")


def test_the_menu_entry_starts_this_copy_of_the_program(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", '/jeux de société/100% "$x"/Rummy')
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert main(["add-to-menu"]) == 0
    entry = (tmp_path / "applications/rummy-table.desktop").read_text("utf-8")
    assert r'NO_CONSOLE=1 "/jeux de société/100%% \\"\\$x\\"/Rummy" %f' in entry
    icon = tmp_path / "icons/hicolor/scalable/apps/rummy-table.svg"
    assert "Icon=rummy-table\n" in entry and icon.read_bytes() == asset("icon.svg").read_bytes()


def test_a_menu_that_cannot_be_written_gives_one_line(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    with pytest.raises(SystemExit, match="2"):
        main(["add-to-menu"])
    assert capsys.readouterr().err.endswith("Not a directory\n")


def test_the_menu_entry_starts_a_program_with_an_equals_sign_in_its_path(tmp_path, monkeypatch):
    program = tmp_path / "games=fun"
    program.write_text('#!/bin/sh\necho "$RUMMY_NO_CONSOLE $1"')
    program.chmod(0o755)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    main(["add-to-menu"])
    entry = (tmp_path / "applications/rummy-table.desktop").read_text("utf-8")
    command = shlex.split(entry.partition("Exec=")[2].splitlines()[0])
    assert subprocess.check_output(command) == b"1 %f\n"
