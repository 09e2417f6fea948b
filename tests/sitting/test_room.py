"""Nothing is ever lost."""

import errno
import json
from contextlib import suppress
from itertools import count

import pytest

import rummy
from rummy.game.file import load
from rummy.rules.moves import Draw
from rummy.sitting import folder as folder_module
from rummy.sitting.folder import AlreadyRunning, Folder, fingerprint
from rummy.sitting.room import Room
from tests.positions import play_game, position, written


def room_at(home, preset="rummy"):
    room = Room(Folder(home))
    if not room.sitting:
        room.deal(room.settings.rules_for(preset), room.settings.seats_for(preset))
    return room


def all_games(home):
    return {fingerprint(load(path)) for path in home.rglob("*.rummy")}


def test_the_game_and_the_card_order_come_back(home):
    room = Room(Folder(home))
    room.open(position("TS 4H 9D", "KH", top="2C"))
    room.sitting.arrange(room.sitting.order[::-1])
    room.sitting.play(Draw())
    again = room_at(home).sitting
    assert list(map(str, again.order)) == ["9D", "4H", "TS", "2C"]
    assert again.view == room.sitting.view


def test_a_displaced_game_is_kept_and_a_finished_one_is_kept_once(home):
    room = room_at(home)
    first = fingerprint(room.sitting.game)
    finished = play_game(rummy.new_game({"preset": "rummy"}, seed=1))
    room.open(finished)
    room = room_at(home)
    room.deal(finished.rules, finished.seats)
    assert sorted(fingerprint(load(p)) for p in room.folder.kept()) == sorted(
        [first, fingerprint(finished)]
    )


def test_switching_keeps_an_unfinished_game_of_each_kind(home):
    room, games = room_at(home), {}
    for preset in ("rummy", "gin", "rummy500", "traditional"):
        room.switch(preset)
        games[preset] = fingerprint(room.sitting.game)
    for preset, game in games.items():
        room = room_at(home)
        room.switch(preset)
        assert fingerprint(room.sitting.game) == game
    assert room.folder.kept() == []


def test_dealing_over_a_paused_game_keeps_it(home):
    room = room_at(home, "gin")
    paused = fingerprint(room.sitting.game)
    room.switch("rummy")
    room.deal(room.settings.rules_for("gin"), room.settings.seats_for("gin"))
    assert [fingerprint(load(path)) for path in room.folder.kept()] == [paused]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("action", ["switch", "deal"])
def test_a_kill_between_any_two_writes_loses_no_game(tmp_path, monkeypatch, action):
    make = folder_module._make
    for fatal in range(5):
        room = room_at(tmp_path / str(fatal), "gin")
        room.switch("rummy")
        games, writes = all_games(room.folder.root), count()

        def dying(*change, writes=writes, fatal=fatal):
            if next(writes) == fatal:
                raise Killed
            make(*change)

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(folder_module, "_make", dying)
            if action == "switch":
                room.switch("gin")
            else:
                room.deal(room.settings.rules_for("gin"), room.settings.seats_for("gin"))
        assert all_games(room.folder.root) >= games


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "ru', "truncated"),
        (b"", "empty"),
        (b'{"format": 2}', "newer"),
        (json.dumps(written("TS", "KH", player="human")).encode(), "one human"),
    ],
)
def test_a_save_that_will_not_load_is_set_aside_untouched(home, content, cause):
    home.mkdir()
    (home / "current.rummy").write_bytes(content)
    room = Room(Folder(home))
    (aside,) = (home / "damaged").iterdir()
    assert (room.sitting, aside.read_bytes()) == (None, content)
    assert cause in room.notices[0]
    assert str(aside) in room.notices[0]


def test_on_a_full_disk_play_goes_on_and_everything_is_saved_once_there_is_room(home, monkeypatch):
    room = room_at(home)
    first, saved = fingerprint(room.sitting.game), room.folder.current.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        room.switch("gin")
        gin = fingerprint(room.sitting.game)
        room.switch("rummy")
        assert fingerprint(room.sitting.game) == first
        assert (room.folder.trouble, room.folder.current.read_bytes()) == (
            "the disk is full",
            saved,
        )
    room.sitting.sort_next()
    assert (room.folder.trouble, all_games(home)) == (None, {first, gin})


def test_a_folder_that_cannot_be_made_still_lets_the_game_be_played(tmp_path):
    (tmp_path / "file").write_text("")
    folder = Folder(tmp_path / "file" / "home")
    folder.claim()
    room = Room(folder)
    room.switch("gin")
    assert folder.trouble
    assert room.sitting.game.rules.preset == "gin"


def test_only_one_copy_holds_the_folder(home):
    first = Folder(home)
    first.claim()
    with pytest.raises(AlreadyRunning):
        Folder(home).claim()
    first.release()


def test_a_name_never_becomes_a_path(home):
    room = room_at(home)
    room.settings.name = "../../{0}%s"
    for _ in range(2):
        room.deal(room.settings.rules_for("rummy"), room.settings.seats_for("rummy"))
    assert len(room.folder.kept()) == len(list(home.parent.rglob("*.rummy"))) - 1 == 2
    assert room_at(home).sitting.game.seats[0].name == "../../{0}%s"


@pytest.mark.parametrize(
    "notes", [{"order": 7, "sort": []}, {"order": "ZZ"}, {"order": "TS TS KH"}]
)
def test_odd_notes_cost_only_the_card_order(home, notes):
    room = Room(Folder(home))
    room.open(rummy.loads(json.dumps(written("TS 4H", "KH") | {"notes": notes})))
    assert list(map(str, room.sitting.order)) == ["TS", "4H"]


def test_settings_persist_and_unknown_keys_survive(home):
    home.mkdir()
    (home / "settings.json").write_bytes(
        b'\xef\xbb\xbf{"format": 3,\r\n"jokers": 2, "felt": "blue"}'
    )
    room = Room(Folder(home))
    room.settings.volume = 10
    room.save_settings()
    kept = json.loads((home / "settings.json").read_bytes())
    assert (kept["format"], kept["jokers"], kept["felt"], kept["volume"]) == (3, 2, "blue", 10)


@pytest.mark.parametrize(
    ("text", "felt"),
    [
        ("{oops", "green"),
        ("[]", "green"),
        ('{"felt": "blue", "volume": 900, "window": [0, 1]}', "blue"),
        ('{"felt": "blue", "rules": {"gin": {"aces": 1}}, "opponents": []}', "blue"),
    ],
)
def test_damaged_settings_cost_only_the_settings(home, text, felt):
    game = fingerprint(room_at(home).sitting.game)
    (home / "settings.json").write_text(text)
    room = room_at(home)
    assert (fingerprint(room.sitting.game), room.settings.felt, len(room.notices)) == (
        game,
        felt,
        1,
    )
    assert room_at(home).notices == []


def test_a_displaced_game_played_on_counts_as_before_but_not_a_second_time(home):
    room = room_at(home)
    room.deal(room.sitting.game.rules, room.sitting.game.seats)
    (displaced,) = room.folder.kept()
    room.open(load(displaced), own=True)
    assert "opened" not in room.sitting.game.notes
    room.sitting.play(Draw())
    room.open(load(displaced), own=True)
    assert room.sitting.game.notes["opened"]
