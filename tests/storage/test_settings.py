import json

import pytest

from rummy.storage.settings import Settings, read_settings, write_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_are_read_however_notepad_saved_them(encoding):
    settings, _, unusable = read_settings('{\r\n"name": "Zoë"\r\n}\r\n'.encode(encoding))
    assert (settings.name, unusable) == ("Zoë", [])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ('{"name": "Zoë"}'.encode("cp1252"), "save it as UTF-8"),
        (b'{\n"name" "Ann"}', "line 2"),
        (b"[]", "not a JSON object"),
        (rb'{"name": "\ud800"}', "could not be written back"),
    ],
)
def test_settings_that_cannot_be_read_say_why(data, why):
    with pytest.raises(ValueError, match=why):
        read_settings(data)


def test_lay_offs_are_marked_for_new_players_only():
    assert read_settings(write_settings(Settings(), {}))[0].mark_lay_offs
    assert not read_settings(b'{"format": 1}')[0].mark_lay_offs


ANN, HAL = {"name": "Ann", "player": "human", "person": "first"}, {"name": "Hal", "player": "easy"}


@pytest.mark.parametrize(
    "seats", [[ANN], [HAL, HAL], [ANN, ANN], [ANN, HAL, HAL], [ANN, HAL | {"player": "x"}]]
)
def test_a_table_that_could_not_be_is_reset_and_the_rest_is_kept(seats):
    saved = [{"name": "Ours", "rules": {"preset": "gin"}, "seats": seats}]
    written = {"name": "Ann", "seats": {"gin": seats}, "saved_tables": saved}
    settings, _, unusable = read_settings(json.dumps(written).encode())
    assert (settings.name, unusable) == ("Ann", ["seats", "saved_tables"])


def test_five_opponents_from_format_1_sit_down_as_they_did():
    settings = read_settings(json.dumps({"opponents": [HAL] * 5}).encode())[0]
    assert [len(settings.chairs_for(p)) for p in ("rummy", "rummy500", "gin")] == [6, 4, 2]
