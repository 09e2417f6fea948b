import pytest

from rummy.game.file import dumps
from rummy.storage import crash
from rummy.storage.folder import Folder
from rummy.storage.store import Store
from tests.storage.faults import forbid
from tools.screens.positions import position


@pytest.fixture
def store(home):
    store = Store(Folder(home))
    store.open(position("8S 8H QS", "2C 9H"))
    return store


def told(home, message="a fault", start=Store):
    try:
        raise RuntimeError(message)
    except RuntimeError as error:
        return " ".join(crash.record(error, Folder(home), start))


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


def test_a_save_with_which_no_start_succeeds_is_set_aside_untouched(home, store):
    save = (home / "current.rummy").read_bytes()
    words = told(home, start=lambda folder: Store(folder).sitting and 1 / 0)
    [aside] = (home / "damaged").iterdir()
    assert str(aside) in words and aside.read_bytes() == save
    assert Store(Folder(home)).sitting is None


@pytest.mark.parametrize("start", [Store, lambda _: 1 / 0], ids=["starts", "never starts"])
def test_an_error_that_no_file_caused_moves_none(home, store, start):
    store.save_settings()
    for _ in range(3):
        assert "Start Rummy again" in told(home, start=start)
    assert not (home / "damaged").exists()


def test_settings_with_which_no_start_succeeds_are_set_aside_and_the_game_is_not(home, store):
    store.settings.volume = 0
    store.save_settings()
    assert "Your settings" in told(home, start=lambda folder: 1 / Store(folder).settings.volume)
    assert not (home / "settings.json").exists() and (home / "current.rummy").exists()


def test_an_unreadable_folder_still_gets_its_report(home, store, monkeypatch):
    with monkeypatch.context() as patch:
        forbid(patch, home)
        words = told(home)
    assert "could not be written" in words and str(home) not in words


def test_a_folder_that_cannot_be_written_is_not_said_to_hold_the_log(home):
    home.write_text("a file, where the folder should be")
    assert "could not be written" in told(home)
