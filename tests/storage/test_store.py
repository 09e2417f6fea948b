"""Nothing is ever lost."""

import json
import shutil
import sys
from contextlib import suppress
from itertools import count

import pytest

import rummy
from rummy.game.file import load
from rummy.rules.moves import Draw
from rummy.storage import folder as folder_module
from rummy.storage.folder import AlreadyRunning, Folder, data_folder, fingerprint
from rummy.storage.people import Profile
from rummy.storage.store import Store
from tests.positions import play_game, position, written
from tests.storage.faults import fill_the_disk, forbid


def store_at(home, preset="rummy"):
    store = Store(Folder(home))
    if not store.sitting:
        store.deal(store.settings.rules_for(preset), store.settings.seats_for(preset))
    return store


def all_games(home):
    return {fingerprint(load(path)) for path in home.rglob("*.rummy")}


def test_the_game_and_the_card_order_come_back(home):
    store = Store(Folder(home))
    store.open(position("TS 4H 9D", "KH", top="2C"))
    store.sitting.person.arrange(store.sitting.person.order[::-1])
    store.sitting.play(Draw())
    again = store_at(home).sitting
    assert list(map(str, again.person.order)) == ["9D", "4H", "TS", "2C"]
    assert again.person.view == store.sitting.person.view


def test_a_displaced_game_is_kept_and_a_finished_one_is_kept_once(home):
    store = store_at(home)
    first = fingerprint(store.sitting.game)
    finished = play_game(rummy.new_game({"preset": "rummy"}, seed=1))
    store.open(finished)
    store = store_at(home)
    store.deal(finished.rules, finished.seats)
    assert sorted(fingerprint(load(p)) for p in store.folder.kept()) == sorted(
        [first, fingerprint(finished)]
    )


def test_switching_keeps_an_unfinished_game_of_each_kind(home):
    store, games = store_at(home), {}
    for preset in ("rummy", "gin", "rummy500", "traditional"):
        store.switch(preset)
        games[preset] = fingerprint(store.sitting.game)
    for preset, game in games.items():
        store = store_at(home)
        store.switch(preset)
        assert fingerprint(store.sitting.game) == game
    assert store.folder.kept() == []


def test_dealing_over_a_paused_game_keeps_it(home):
    store = store_at(home, "gin")
    paused = fingerprint(store.sitting.game)
    store.switch("rummy")
    store.deal(store.settings.rules_for("gin"), store.settings.seats_for("gin"))
    assert [fingerprint(load(path)) for path in store.folder.kept()] == [paused]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("action", ["switch", "deal"])
def test_a_kill_between_any_two_writes_loses_no_game(tmp_path, monkeypatch, action):
    make = folder_module._make
    for fatal in range(5):
        store = store_at(tmp_path / str(fatal), "gin")
        store.switch("rummy")
        games, writes = all_games(store.folder.root), count()

        def dying(*change, writes=writes, fatal=fatal):
            if next(writes) == fatal:
                raise Killed
            make(*change)

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(folder_module, "_make", dying)
            if action == "switch":
                store.switch("gin")
            else:
                store.deal(store.settings.rules_for("gin"), store.settings.seats_for("gin"))
        assert all_games(store.folder.root) >= games


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "ru', "line 1, column 15"),
        (b"", "empty"),
        (b'{"format": 4}', "newer"),
        (json.dumps(written("TS", "KH")).replace("human", "easy").encode(), "needs a human"),
    ],
)
def test_a_save_that_will_not_load_is_set_aside_untouched(home, content, cause):
    home.mkdir()
    (home / "current.rummy").write_bytes(content)
    store = Store(Folder(home))
    (aside,) = (home / "damaged").iterdir()
    assert (store.sitting, aside.read_bytes()) == (None, content)
    assert cause in store.notices[0][1]
    assert str(aside) in store.notices[0][1]


def test_on_a_full_disk_play_goes_on_and_everything_is_saved_once_there_is_room(home, monkeypatch):
    store = store_at(home)
    first, saved = fingerprint(store.sitting.game), store.folder.current.read_bytes()

    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        store.switch("gin")
        gin = fingerprint(store.sitting.game)
        store.switch("rummy")
        assert fingerprint(store.sitting.game) == first
        assert (store.folder.trouble, store.folder.current.read_bytes()) == (
            "the disk is full",
            saved,
        )
    store.sitting.person.sort_next()
    assert (store.folder.trouble, all_games(home)) == (None, {first, gin})


def test_on_a_full_disk_a_paused_game_stays_until_it_is_saved_elsewhere(home, monkeypatch):
    store = store_at(home, "gin")
    store.switch("rummy")
    games = all_games(home)
    make = folder_module._make

    def no_room_for_the_save(path, content):
        if path == store.folder.current:
            raise OSError("No space left on device")
        make(path, content)

    monkeypatch.setattr(folder_module, "_make", no_room_for_the_save)
    store.switch("gin")
    store.folder.save(store.folder.current, store.sitting.game)
    assert all_games(home) == games


def test_a_save_that_a_scanner_holds_for_a_moment_is_resumed(home, monkeypatch):
    game = fingerprint(store_at(home).sitting.game)
    forbid(monkeypatch, home / "current.rummy", times=3)
    store = Store(Folder(home))
    assert (fingerprint(store.sitting.game), store.notices) == (game, [])


def test_files_that_could_not_be_read_are_neither_damaged_nor_written_over(home, monkeypatch):
    first = store_at(home)
    first.settings.felt = "blue"
    first.save_settings()
    with monkeypatch.context() as patch:
        forbid(patch, home)
        store = store_at(home)
        assert store.folder.kept() == [] and store.folder.game_unsaved
    assert len(store.notices) == 1 and "damaged" not in str(store.notices)
    store.save_settings()
    store.catch_up()
    assert all_games(home) == {fingerprint(each.sitting.game) for each in (first, store)}
    assert Store(Folder(home)).settings.felt == "blue" and not (home / "damaged").exists()


def test_a_notice_does_not_name_a_file_that_was_not_written(home):
    home.mkdir()
    (home / "current.rummy").write_text("{")
    (home / "damaged").write_text("a file, where the folder should be")
    [(_, words)] = Store(Folder(home)).notices
    assert words.endswith(str(home / "current.rummy"))


@pytest.mark.skipif(sys.platform == "win32", reason="there a locked file cannot be deleted")
def test_a_folder_deleted_in_mid_game_comes_back_locked(home):
    store = store_at(home)
    store.folder.claim()
    shutil.rmtree(home)
    assert store.folder.lock_is_gone
    store.catch_up()
    with pytest.raises(AlreadyRunning):
        Folder(home).claim()
    assert all_games(home) == {fingerprint(store.sitting.game)}
    store.folder.release()


@pytest.mark.skipif(sys.platform == "win32", reason="there a locked file cannot be deleted")
def test_a_copy_that_slipped_into_a_deleted_folder_is_not_written_over(home):
    first = store_at(home)
    first.folder.claim()
    shutil.rmtree(home)
    second = store_at(home)
    second.folder.claim()
    first.catch_up()
    assert first.folder.trouble and all_games(home) == {fingerprint(second.sitting.game)}
    second.folder.release()
    first.catch_up()
    assert all_games(home) == {fingerprint(each.sitting.game) for each in (first, second)}
    first.folder.release()


def test_a_game_that_has_grown_too_large_is_reported_and_its_last_save_kept(home):
    store = store_at(home)
    store.sitting.game.notes["letter"] = "x" * 6_000_000
    store.folder.save(store.folder.current, store.sitting.game)
    assert store.folder.game_unsaved and "too large" in store.folder.trouble
    store.deal(store.sitting.game.rules, store.sitting.game.seats)
    assert len(all_games(home)) == 2 and not store.folder.trouble


@pytest.mark.skipif(sys.platform != "linux", reason="the others have no such variable")
@pytest.mark.parametrize("value", ["", "here"])
def test_an_empty_or_relative_xdg_data_home_is_unset(tmp_path, monkeypatch, value):
    monkeypatch.delenv("RUMMY_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", value)
    assert data_folder() == tmp_path / ".local/share/Rummy"


def test_a_folder_that_cannot_be_made_still_lets_the_game_be_played(tmp_path):
    (tmp_path / "file").write_text("")
    folder = Folder(tmp_path / "file" / "home")
    folder.claim()
    store = Store(folder)
    store.switch("gin")
    assert folder.trouble
    assert store.sitting.game.rules.preset == "gin"


def test_only_one_copy_holds_the_folder(home):
    first = Folder(home)
    first.claim()
    with pytest.raises(AlreadyRunning):
        Folder(home).claim()
    first.release()


def test_a_name_never_becomes_a_path(home):
    store = store_at(home)
    store.settings.keep_person(Profile(store.settings.player().id, "../../{0}%s"))
    for _ in range(2):
        store.deal(store.settings.rules_for("rummy"), store.settings.seats_for("rummy"))
    assert len(store.folder.kept()) == len(list(home.parent.rglob("*.rummy"))) - 1 == 2
    assert store_at(home).sitting.game.seats[0].name == "../../{0}%s"


@pytest.mark.parametrize(
    "notes", [{"order": 7, "sort": []}, {"order": "ZZ"}, {"order": "TS TS KH"}]
)
def test_odd_notes_cost_only_the_card_order(home, notes):
    store = Store(Folder(home))
    store.open(rummy.loads(json.dumps(written("TS 4H", "KH") | {"notes": notes})))
    assert list(map(str, store.sitting.person.order)) == ["TS", "4H"]


def test_settings_persist_and_unknown_keys_survive(home):
    home.mkdir()
    (home / "settings.json").write_bytes(
        b'\xef\xbb\xbf{"format": 1,\r\n"jokers": 2, "felt": "blue"}'
    )
    store = Store(Folder(home))
    store.settings.volume = 10
    store.save_settings()
    kept = json.loads((home / "settings.json").read_bytes())
    assert (kept["format"], kept["jokers"], kept["felt"], kept["volume"]) == (2, 2, "blue", 10)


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
    game = fingerprint(store_at(home).sitting.game)
    (home / "settings.json").write_text(text)
    store = store_at(home)
    assert (fingerprint(store.sitting.game), store.settings.felt, len(store.notices)) == (
        game,
        felt,
        1,
    )
    assert store_at(home).notices == []


def test_a_displaced_game_played_on_counts_as_before_but_not_a_second_time(home):
    store = store_at(home)
    store.deal(store.sitting.game.rules, store.sitting.game.seats)
    (displaced,) = store.folder.kept()
    store.open(load(displaced), own=True)
    assert "opened" not in store.sitting.game.notes
    store.sitting.play(Draw())
    store.open(load(displaced), own=True)
    assert store.sitting.game.notes["opened"]
