import re
from datetime import date, timedelta

import pytest

import rummy
from rummy.storage.history import History
from tests.positions import position
from tools.screens.room import play_day

TODAY = date(2027, 3, 3)


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    class Fixed(date):
        @classmethod
        def today(cls):
            return TODAY

    for module in ("daily", "calendar"):
        monkeypatch.setattr(f"rummy.ui.screens.room.{module}.date", Fixed)


def play(player, level, moves=999):
    """At the table that is open, until it closes or the person has made that many moves."""
    sitting = player.app.scene.sitting
    while player.scene == "DayTable" and moves:
        if sitting.person.view.to_move:
            player.app.scene.play.attempt((rummy.computer(level).choose(sitting.person.view),))
            moves -= 1
        player.wait(5)
    player.rest()


def mark(player, day=TODAY):
    return player.app.page.find(f"day:{day}").label.partition(": ")[2]


def test_the_days_deal_resumes_after_a_quit_and_leaves_the_game_in_progress_alone(sit, home):
    player = sit(position("5D 6D 9H", "9S 2C"))
    saved = (home / "current.rummy").read_bytes()
    player.click("menu", "daily", "play")
    game = player.app.scene.sitting.game
    assert game.hand.deal == rummy.daily(TODAY, "rummy").hand.deal
    play(player, "normal", moves=3)
    player.click("menu")
    assert not any(map(player.app.page.find, ("new-game", "daily")))
    again = sit()
    again.click("menu", "daily")
    again.rest()
    assert (mark(again), again.app.page.find("play").label) == ("begun", "Carry on")
    again.press("enter")
    assert again.app.scene.sitting.game.hand.moves == game.hand.moves != []
    again.click("leave-day", "back")
    assert (again.scene, (home / "current.rummy").read_bytes()) == ("GameTable", saved)


def test_playing_as_expert_would_matches_expert_and_only_the_first_try_counts(sit, home):
    player = sit()
    player.click("game:gin", "daily", "play")
    play(player, "expert")
    assert "You matched Expert" in player.reads() and "never parted" in player.reads()
    assert mark(player) == "matched or beat Expert"
    (file,) = (home / "days").glob("*.rummy")
    first = file.read_bytes()
    player.click("try-again")
    play(player, "easy")
    assert "Your first try stands" in player.reads() and file.read_bytes() == first
    again = sit()
    again.click("game:gin", "daily")
    again.rest()
    assert (mark(again), again.app.page.find("play")) == ("matched or beat Expert", None)


def test_the_result_says_where_the_ways_parted_and_is_copied_with_no_card(sit, monkeypatch):
    player, copied = sit(), []
    monkeypatch.setattr("pygame.scrap.put_text", copied.append)
    play_day(player, TODAY, "gin", "easy")
    player.click("game:gin", "daily")
    player.rest()
    assert "mostly luck" in player.reads() and "You parted ways on your turn" in player.reads()
    player.click("copy", "expert")
    score = r"[+−]?\d+"
    assert re.fullmatch(
        f"Gin Rummy, the deal of 3 March 2027: I scored {score} against Mabel, and Expert {score}.",
        *copied,
    )
    assert player.scene == "StepThrough" and "What Expert saw" in player.reads()


def test_earlier_days_stay_open_and_later_ones_are_shut(sit):
    player, earlier = sit(), date(2027, 2, 14)
    player.click("daily")
    assert not player.app.page.find(f"day:{TODAY + timedelta(1)}")
    assert not player.app.page.find("month:right")
    player.click("month:left", f"day:{earlier}", "play")
    assert player.app.scene.sitting.game.hand.deal == rummy.daily(earlier, "rummy").hand.deal


def test_a_hand_with_help_earns_no_star_and_no_hand_wins_a_game(sit):
    player = sit()
    player.click("game:gin", "daily", "play")
    player.app.scene.sitting.mark_helped()
    play(player, "expert")
    assert mark(player) == "played" and "You, with help" in player.reads()
    history = History(player.store.folder)
    history.add(history.reading()())
    (day,) = history.games_of(player.app.settings.player().id, str).values()
    assert (day.won, day.hands, day.day.past_expert) == (None, 1, 0)


@pytest.mark.parametrize("written", ["{", rummy.dumps(position("5D 6D", "9S 2C"))])
def test_a_damaged_day_is_set_aside_and_dealt_afresh(sit, home, written):
    player = sit()
    path = player.store.folder.day(TODAY, "rummy", player.app.settings.player().id)
    player.store.folder.change(path, written.encode())
    player.click("daily")
    assert "A file was set aside" in player.reads()
    assert [file.read_text("utf-8") for file in (home / "damaged").iterdir()] == [written]
    player.click("ok", "play")
    assert player.scene == "DayTable"


def test_after_a_bad_loss_the_stock_is_one_press_away(sit):
    player = sit()
    sitting = player.store.sit_to_day(TODAY, "rummy500", player.app.settings.player())
    while not (game := sitting.game).table.result:  # The person never puts a card down.
        idle = [m for m in game.legal_moves() if str(m).startswith(("draw", "discard", "pass"))]
        mabels = game.table.to_move and rummy.computer("mabel").choose(game.view(1))
        sitting.play(mabels or idle[0])
    player.click("game:rummy500", "daily")
    player.rest()
    player.click("the-stock")
    assert player.scene == "WholeStock"
