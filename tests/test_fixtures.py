"""Files written by earlier releases, which every later one must open. Add more; never edit one."""

import shutil
from pathlib import Path

import pytest

import rummy
from rummy.game.file import load
from rummy.rules.cards import spell
from rummy.sitting.sitting import Sitting
from rummy.storage.folder import Folder
from rummy.storage.store import Store
from tools.screens.user import User

FIXTURES = Path(__file__).with_name("fixtures")

POSITIONS = {
    "rummy": {
        "phase": "draw",
        "to_move": 3,
        "melds": [["5S", "5H", "5C"]],
        "pile": ["6D", "KC", "KH", "2S", "QD"],
        "stock": 19,
        "scores": [0, 0, 39, 71],
    },
    "traditional": {
        "phase": "game_over",
        "outcome": "out",
        "hand_scores": [0, 34],
        "final": [0, 53],
        "settlement": [-53, 53],
    },
    "rummy500": {
        "phase": "draw",
        "to_move": 1,
        "melds": [["KS", "KD", "KC"]],
        "pile": ["3C", "TC", "AS", "7H"],
        "stock": 27,
        "scores": [165, 13, 161],
    },
    "gin": {
        "phase": "game_over",
        "outcome": "undercut",
        "hand_scores": [0, 29],
        "scores": [0, 100],
        "final": [0, 400],
    },
}


@pytest.mark.parametrize("preset", POSITIONS)
def test_a_format_1_game_replays_to_the_position_it_was_saved_in(preset):
    summary = rummy.loads((FIXTURES / f"{preset}.rummy").read_bytes()).summary()
    assert {key: summary[key] for key in POSITIONS[preset]} == POSITIONS[preset]


@pytest.mark.parametrize(
    ("preset", "name"),
    [("rummy", "Otto"), ("traditional", "Ирина"), ("rummy500", "Ravi"), ("gin", "June")],
)
def test_a_format_1_game_opens_in_the_window(preset, name, home):
    player = User(home, load(FIXTURES / f"{preset}.rummy"))
    words = player.reads()
    player.leave()
    assert name in words


def test_a_format_1_game_keeps_the_order_of_the_cards_and_its_marks():
    sitting = Sitting(load(FIXTURES / "rummy.rummy"))
    assert spell(sitting.person.order) == "AC JD QH JS 8S 7S AS"
    assert sitting.helped


def test_format_1_settings_are_all_understood(home):
    home.mkdir()
    shutil.copy(FIXTURES / "settings.json", home)
    store = Store(Folder(home))
    assert not store.notices
    expected = {
        "preset": "rummy500",
        "sort": "rank",
        "speed": "slow",
        "reduced_motion": True,
        "four_colour": True,
        "large_index": True,
        "felt": "wine",
        "back": "plum",
        "volume": 35,
        "muted": True,
        "window": (1100, 700),
        "fullscreen": True,
    }
    assert {name: getattr(store.settings, name) for name in expected} == expected
    assert store.settings.tracks("")
    seats = [(seat.name, seat.player) for seat in store.settings.seats_for("rummy")]
    assert seats == [("Zoë", "human"), ("Mabel", "expert"), ("Otto", "easy")]
    assert store.settings.rules_for("rummy").target == 150
    assert store.settings.rules_for("gin").knock_limit == 5
