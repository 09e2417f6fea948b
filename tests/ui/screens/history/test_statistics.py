import threading
from pathlib import Path

import pytest

import rummy
from rummy.coach.level import Grade
from rummy.rules.options import VARIANTS
from rummy.storage import history
from rummy.storage.history import History
from rummy.task import stop_if_cancelled
from tests.positions import play_game, play_hand, position
from tests.storage.test_people import friends_game

OPEN = ("menu", "statistics-and-past-games")


@pytest.fixture(autouse=True)
def reviewed(monkeypatch):
    """The hands whose review was asked for. Each is said to have 6 good moves in 8."""
    hands = []
    grade = Grade(10, 1.0, (3.0, 2.0, 1.0), (4, 0, 4, 0), (4, 0, 2, 0), None)
    monkeypatch.setattr("rummy.coach.grading.graded", lambda hand, _: hands.append(hand) or grade)
    return hands


def said(player):
    player.rest()
    return " ".join(words.text for words in player.app.page.words)


def finish_a_hand(player):
    play_hand(player.game)
    player.sitting.next_hand()


def test_the_finished_hands_of_games_in_progress_count(sit):
    player = sit()
    player.click("change", "length:150", "deal")
    finish_a_hand(player)
    player.click("switch-game", "game:gin", *OPEN, "game", "game:rummy")
    assert " of 1 hand." in said(player)
    assert "before" not in player.reads(), "the only hand is the latest"


def test_a_win_with_a_hint_is_a_win(sit):
    player = sit(position("TS JS QS", "KH", top="2C", moves=["draw", "meld TS JS QS"], target=1))
    player.click("hint", "discard", *OPEN, pause=3)
    assert "Games won: 100%, 1 of 1 game." in said(player)
    assert "Without help: 0, of 1 win." in said(player)


def test_each_person_has_statistics_that_a_new_name_keeps(sit):
    player = sit()
    player.click("game:gin", "change", "length:150", "deal")
    finish_a_hand(player)
    player.click("players-and-game", "add-person")
    player.type("Bob")
    player.click("done", "deal")
    finish_a_hand(player)
    player.click("players-and-game", "rename:1")
    player.type("Bea")
    player.click("done", "back", *OPEN)
    assert " of 2 hands." in said(player)
    player.click("person", f"person:{player.app.settings.people[1].id}")
    assert (" of 1 hand." in said(player), player.app.page.title) == (True, "Games of Bea")


def test_a_game_from_a_file_counts_once_the_player_says_which_seat_was_theirs(sit):
    player = sit()
    player.store.open(friends_game())
    player.app.go.game()
    player.click(*OPEN)
    assert "0 of 0 games" in said(player)
    player.click("tab:games")
    assert "Zed against Yan Counts for no one" in said(player)
    player.click(f"claim:{player.store.folder.kept()[0].name}", "seat:1")
    assert "Against Zed" in said(player)
    player.click("tab:statistics")
    assert " of 1 game." in said(player)


@pytest.mark.parametrize("preset", VARIANTS)
def test_every_tab_opens_for_every_game(sit, preset):
    player = sit()
    player.click(f"game:{preset}", "menu", "statistics")
    for tab, words in ("level", "Play 5 hands"), ("practice", "slips"), ("statistics", "Games won"):
        player.click(f"tab:{tab}")
        assert words in said(player)


def test_every_past_game_can_be_reached(sit):
    player = sit()
    keep_games(player, 30)
    player.click("menu", "statistics", "tab:games")
    player.rest()
    reached = [c.id for c in player.app.page.controls]
    player.click("older")
    reached += [c.id for c in player.app.page.controls]
    assert len({id_ for id_ in reached if id_.startswith("review:")}) == 30


def keep_games(player, count, hands=1):
    for seed in range(count):
        game = play_game(rummy.new_game({"preset": "rummy", "target": 999}, seed=seed), hands)
        player.keep(game)


def test_only_the_hands_on_the_chart_are_reviewed(sit, reviewed, monkeypatch):
    monkeypatch.setattr("rummy.storage.statistics.CHARTED_HANDS", 4)
    player = sit()
    keep_games(player, 3, hands=3)
    player.click("game:gin", "menu", "statistics", "tab:games", "tab:statistics")
    player.rest()
    assert not reviewed
    player.click("game", "game:rummy")
    assert ("Over all 4, 75%" in said(player), len(reviewed)) == (True, 4)


def test_the_review_stops_when_the_screen_is_left(sit, monkeypatch):
    began, stopped = threading.Event(), threading.Event()

    def endless(hand, seat):
        began.set()
        try:
            for _ in range(1000):
                stop_if_cancelled()
                stopped.wait(0.01)
        except Exception:
            stopped.set()
            raise

    monkeypatch.setattr("rummy.coach.grading.graded", endless)
    player = sit()
    keep_games(player, 1)
    player.app.go.statistics("rummy")
    while not began.wait(0.01):
        player.app.scene.update()
    player.press("esc")
    assert stopped.wait(5)


def test_a_folder_that_cannot_be_read_is_said_to_be_so(sit, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    player = sit()
    with monkeypatch.context() as patch:
        for name in ("iterdir", "lstat", "read_bytes"):
            patch.setattr(Path, name, refuse)
        player.app.go.statistics("rummy")
    assert "can’t be read: permission denied." in said(player)


def test_rebuilding_the_cache_goes_through_each_game_only_a_few_times(sit, monkeypatch):
    player, passes, games_of = sit(), [], History.games_of
    game = rummy.dumps(rummy.new_game({"preset": "gin"}, seed=1))
    player.store.folder.games.mkdir(parents=True)
    for n in range(200):
        (player.store.folder.games / f"{n}.rummy").write_text(game)
    monkeypatch.setattr(history, "BATCH", 2)
    monkeypatch.setattr(History, "games_of", lambda h, *a: passes.append(h.read) or games_of(h, *a))
    player.click("menu", "statistics")
    player.rest()
    assert passes[-1] == 200
    assert sum(passes) < 10 * 200
