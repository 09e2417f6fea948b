from datetime import date
from unittest.mock import Mock

import pytest

from rummy.coach.puzzles import starters
from rummy.game.game import Seat
from rummy.rules.cards import KING
from rummy.rules.moves import Discard, Meld, read_move
from rummy.sitting.notes import PersonNotes
from rummy.storage.people import Profile
from tests.positions import position
from tests.ui.gestures import by_keyboard, by_mouse, reach
from tests.ui.screens.review.test_review import await_verdict, missed_way_out, said, saved
from tests.ui.screens.test_layout import check_controls, check_text


@pytest.fixture
def turn_to_day(monkeypatch):
    calendar = Mock()
    monkeypatch.setattr("rummy.ui.screens.review.puzzle.date", calendar)
    monkeypatch.setattr("rummy.ui.screens.history.statistics.date", calendar)

    def turn(day):
        calendar.today.return_value = date(2026, 6, day)

    turn(1)
    return turn


def practising(sit, game=None):
    player = sit(game)
    player.click("menu", "practice")
    player.rest()
    return player


def answer(player, moves, make=by_mouse):
    for move in moves:
        make(player, read_move(str(move)))
    await_verdict(player)
    check_text(player)
    check_controls(player.app.page)


def way_out(player):
    cards = player.app.scene.person.view.cards
    king = next(card for card in cards if card.rank == KING)
    return Meld.of(cards - king), Discard(king)


@pytest.mark.parametrize(
    ("preset", "make"), [("rummy", by_mouse), ("rummy500", by_keyboard), ("gin", by_keyboard)]
)
def test_a_starter_keeps_its_answer_back_until_asked_and_is_ticked_once_solved(sit, preset, make):
    player, puzzle = practising(sit), starters(preset)[0]
    player.click("game", f"game:{preset}")
    player.click("starters") if make is by_mouse else player.press("enter")
    answer(player, puzzle.beats[0].moves, make)
    assert player.app.page.title == "Not that one" and "Why" not in player.reads()
    player.click("show") if make is by_mouse else player.press("s")
    assert "Why" in player.reads()
    player.click("try-again") if make is by_mouse else player.press("enter")
    answer(player, puzzle.answer, make)
    assert player.app.page.title == "That’s right" and "Why" in player.reads()
    player.click("next") if make is by_mouse else player.press("enter")
    assert "Puzzle 2 of 20" in player.reads()
    player.press("f2")
    assert "1 of 20 solved." in player.reads()
    again = practising(sit)
    again.click("game", f"game:{preset}")
    assert again.app.page.find("starter:0").label == "Puzzle 1, easy, solved"
    reach(again, "starter:19", "tab")


def test_an_answer_found_with_a_hint_is_not_ticked(sit):
    player = practising(sit)
    player.press("enter", "h")
    player.wait(1)
    player.press("esc")
    answer(player, starters("rummy")[0].answer)
    assert "You had help" in said(player)
    player.press("esc")
    assert "0 of 20 solved." in player.reads()


def test_a_slip_comes_back_in_other_suits_until_solved_on_two_days(sit, home, turn_to_day):
    player = practising(sit, missed_way_out())
    before, held = saved(home), player.game.hand.after(1).view(0).cards
    for day, told in ((1, "once more on another day"), (2, "it is learnt")):
        turn_to_day(day)
        assert "To try today: 1." in said(player)
        player.press("enter")
        assert not player.app.scene.person.view.cards & held
        answer(player, way_out(player))
        assert told in said(player) and "You discarded 7" in said(player)
        player.press("enter")
        assert "To try today" not in said(player)
    assert ("Learnt: 1." in said(player), saved(home)) == (True, before)


def test_any_answer_as_good_as_the_best_is_right(sit, turn_to_day):
    moves = ["draw", "discard 7D", "draw", "meld 9S 9H 9C", "discard 3C"]
    player = practising(sit, position("5D 6D 8D", "9S 9H 9C", top="7D 3C", moves=moves))
    for day, melded in ((1, 4), (2, 3)):
        turn_to_day(day)
        player.rest()
        player.press("enter")
        cards = list(player.app.scene.person.view.cards)
        answer(player, [Meld.of(cards[:melded]), *map(Discard, cards[melded:])])
        player.press("enter")
    assert "Learnt: 1." in said(player)


def test_each_person_at_a_table_with_jokers_and_twins_practises_their_own_slips(sit, turn_to_day):
    moves = ["draw", "discard 3C", "draw", "discard 7D", "draw", "meld 9S 9H JK=9", "discard 3C"]
    # The game is short, so that even a turn's delay in going out is a slip.
    rules = {"packs": 2, "jokers": True, "target": 22}
    game = position("9S 9H JK", "5D 6D KD", top="3C 7D 3C", moves=moves, **rules)
    game.seats = Seat("Ann", "human"), Seat("Bob", "human")
    PersonNotes(game, 1).note_person("bob")
    store = sit(game).store
    store.settings.keep_person(Profile("bob", "Bob"))
    store.save_settings()
    player = practising(sit)
    player.click("person", "person:bob")
    player.rest()
    player.click("slips")
    answer(player, way_out(player))
    player.press("enter")
    assert "For another day: 1." in said(player)
    player.click("person", f"person:{store.settings.people[0].id}")
    assert "To try today: 1." in said(player)


def test_a_slip_whose_file_has_gone_says_so(sit, home, turn_to_day):
    player = practising(sit, missed_way_out())
    (home / "current.rummy").unlink()
    player.press("enter")
    assert player.app.page.title == "That slip’s game can’t be opened"


def test_a_puzzle_remembers_for_the_day_that_its_hint_was_seen(sit, turn_to_day):
    player = practising(sit)
    player.click("starters", "hint")
    player.wait()
    for day, solved in ((1, 0), (2, 1)):
        turn_to_day(day)
        again = practising(sit)
        again.click("starters")
        answer(again, starters("rummy")[0].answer)
        again.click("done")
        assert f"{solved} of 20 solved." in again.reads()
