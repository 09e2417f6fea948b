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
    games = read_all(folder).by_person()
    assert len(games["first"]) == 3
    with monkeypatch.context() as patch:
        patch.setattr(history_module, "load", None)
        assert read_all(folder).by_person() == games
    (folder.root / "summaries.json").write_text('{"format": 1, "games": 7')
    assert read_all(folder).by_person() == games
    torn = folder.kept()[1]
    torn.write_text("{")
    history = read_all(folder)
    assert (len(history.by_person()["first"]), history.damaged) == (2, [f"games/{torn.name}"])


def test_a_file_that_could_not_be_read_is_not_called_damaged_and_is_tried_again(
    folder, monkeypatch
):
    def held(path):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(history_module, "load", held)
        history = read_all(folder)
    assert (len(history.unreadable), history.damaged) == (3, [])
    assert len(read_all(folder).by_person()["first"]) == 3


def test_only_the_hands_asked_for_are_reviewed_and_that_is_remembered(folder):
    history = read_all(folder)
    name = next(iter(history.by_person()["first"]))
    history.add(history.reviewing(name, 0, [1])())
    history.save()
    assert list(History(folder).by_person()["first"][name].grades) == [1]
