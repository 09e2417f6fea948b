import pytest

import rummy
from rummy.storage import history as history_module
from rummy.storage.folder import Folder
from rummy.storage.history import History
from tests.positions import play_game


def read_all(folder):
    history = History(folder)
    while history.unread:
        history.add(history.reading()())
    history.save()
    return history


@pytest.fixture
def folder(home):
    folder = Folder(home)
    for seed in range(3):
        folder.keep(play_game(rummy.new_game({"preset": "gin", "target": 999}, seed=seed), 2))
    return folder


def test_the_cache_spares_reading_and_is_rebuilt_when_lost_or_out_of_date(folder, monkeypatch):
    games = read_all(folder).games_of("first", str)
    assert len(games) == 3
    with monkeypatch.context() as patch:
        patch.setattr(history_module, "load", None)
        assert read_all(folder).games_of("first", str) == games
    (folder.root / "summaries.json").write_text('{"format": 1, "games": 7')
    assert read_all(folder).games_of("first", str) == games
    torn = folder.kept()[1]
    torn.write_text("{")
    history = read_all(folder)
    assert (len(history.games_of("first", str)), history.damaged) == (2, [f"games/{torn.name}"])


def test_a_file_that_could_not_be_read_is_not_called_damaged_and_is_tried_again(
    folder, monkeypatch
):
    def held(path):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(history_module, "load", held)
        history = read_all(folder)
    assert (len(history.unreadable), history.damaged) == (3, [])
    assert len(read_all(folder).games_of("first", str)) == 3


def test_only_the_hands_asked_for_are_reviewed_and_that_is_remembered(folder):
    history = read_all(folder)
    name = next(iter(history.games_of("first", str)))
    history.add(history.reviewing(name, 0, [1])())
    history.save()
    assert list(History(folder).games_of("first", str)[name].grades) == [1]


@pytest.mark.parametrize(
    ("good", "bad"), [('"preset":"gin"', '"preset":"whist"'), ('"hands":2', '"hands":99')]
)
def test_a_cache_with_a_bad_entry_is_rebuilt(folder, good, bad):
    games, cache = read_all(folder).games_of("first", str), folder.root / "summaries.json"
    assert good in cache.read_text()
    cache.write_text(cache.read_text().replace(good, bad, 1))
    assert read_all(folder).games_of("first", str) == games


@pytest.mark.parametrize("change", ["version", "weights"])
def test_another_version_or_other_weights_rebuild_the_cache(folder, monkeypatch, tmp_path, change):
    (tmp_path / "weights").mkdir()
    monkeypatch.setattr(history_module, "asset", tmp_path.joinpath)
    monkeypatch.setattr(history_module, "_makers", history_module._makers.__wrapped__)
    (network := tmp_path / "weights" / "gin.npz").write_bytes(b"old")
    read_all(folder)
    assert History(folder).unread == 0
    if change == "version":
        monkeypatch.setattr(history_module, "__version__", "9.0.0")
    else:
        network.write_bytes(b"new")
    assert History(folder).unread == 3
