from pathlib import Path

import pygame
import pytest

from rummy.game.game import Seat
from rummy.ui.paint import scripts
from tests.positions import position


@pytest.fixture
def system(monkeypatch):
    """Sets the system's fonts. Any that is not ours draws everything."""
    draws = scripts._draws

    def forget():
        scripts.runs.cache_clear()
        scripts._file_for.cache_clear()

    def install(*files):
        monkeypatch.setattr(scripts, "_system_fonts", lambda *_: files)
        monkeypatch.setattr(scripts, "_draws", lambda f, text: f in files or draws(f, text))
        forget()

    yield install
    forget()


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("王小明 deals", ["王小明", " ", "deals"]),
        ("שרה כהן won", ["כהן", " ", "שרה", " ", "won"]),
        ("שרה, דוד", ["שרה", ",", " ", "דוד"]),
        ("علی\u200cرضا ۱۲ خان", ["خان", " ", "۱۲", " ", "علی\u200cرضا"]),
        ("श्रीकृष्ण’s", ["श्रीकृष्ण", "’s"]),
    ],
)
def test_a_name_is_cut_into_runs_in_the_order_that_they_are_drawn(system, text, parts):
    system(Path("all.ttf"))
    assert [run for run, _ in scripts.runs(text, "bold")] == parts


@pytest.mark.parametrize(
    ("text", "script", "backwards"),
    [("محمد", "Arab", True), ("น้ำ", "Thai", False), ("김민준", "", False)],
)
def test_each_run_is_shaped_as_its_script_needs(system, text, script, backwards):
    system(Path("all.ttf"))
    [(_, face)] = scripts.runs(text, "serif")
    assert (face.file.name, face.script, face.right_to_left) == ("all.ttf", script, backwards)


def test_names_that_our_own_faces_draw_never_search_the_system(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: 1 / 0)
    scripts._system_fonts.cache_clear()
    assert not any(face.lacking for _, face in scripts.runs("Ελένη Жанна Nguyễn", "serif"))


def test_letters_with_no_font_are_explained_once(system, sit):
    system()
    game = position("5D 6D 8S", "KH 9S")
    game.seats = (game.seats[0], Seat("龘", "normal"))
    player = sit(game)
    player.wait(paint=True)
    assert "no font" in player.reads()
    player.press("enter")
    player.wait(paint=True)
    assert "no font" not in player.reads()
