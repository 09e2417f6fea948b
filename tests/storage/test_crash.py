import pytest

from rummy.game.file import dumps
from rummy.storage import crash
from rummy.storage.folder import Folder
from rummy.storage.store import Store
from tools.screens.positions import position


@pytest.fixture
def store(home):
    store = Store(Folder(home))
    store.open(position("8S 8H QS", "2C 9H"))
    return store


def told(home, message="a fault"):
    try:
        raise RuntimeError(message)
    except RuntimeError as error:
        return " ".join(crash.record(error, Folder(home)))


def test_an_error_is_logged_and_the_player_told_where_the_log_and_the_game_are(home, store):
    words = told(home, "100%s Zoë \udcff")
    assert str(home / "errors.log") in words and str(home / "current.rummy") in words
    log = (home / "errors.log").read_text("utf-8")
    assert "Traceback" in log and "RuntimeError: 100%s Zoë" in log
    assert dumps(Store(Folder(home)).sitting.game) == dumps(store.sitting.game)


def test_the_log_stays_small_and_ends_with_the_latest_error(home):
    for number in range(30):
        told(home, f"fault {number} " + "x" * 1_000_000)
    assert sum(log.stat().st_size for log in home.glob("errors.log*")) <= 2 * crash.LOG_BYTES
    assert "fault 29" in (home / "errors.log").read_text("utf-8")


def test_a_second_error_at_the_same_position_sets_the_save_aside_untouched(home, store):
    told(home)
    store.sitting.person.sort_next()
    save = (home / "current.rummy").read_bytes()
    words = told(home)
    [aside] = (home / "damaged").iterdir()
    assert str(aside) in words and aside.read_bytes() == save
    assert Store(Folder(home)).sitting is None


def test_errors_at_different_positions_leave_the_game_in_place(home, store):
    told(home)
    store.sitting.play(store.sitting.game.legal_moves()[0])
    told(home)
    assert len(Store(Folder(home)).sitting.game.hand.moves) == 1


def test_a_save_whose_very_loading_fails_is_set_aside_too(home, store, monkeypatch):
    monkeypatch.setattr(Folder, "read", lambda *_: 1 / 0)
    told(home)
    told(home)
    assert Store(Folder(home)).sitting is None


def test_errors_with_no_game_to_blame_set_the_settings_aside(home):
    Store(Folder(home)).save_settings()
    assert "saved" not in told(home)
    assert "without your settings" in told(home)
    assert not (home / "settings.json").exists()


def test_a_folder_that_cannot_be_written_is_not_said_to_hold_the_log(home):
    home.write_text("a file, where the folder should be")
    assert "could not be written" in told(home)
