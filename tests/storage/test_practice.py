import json
from datetime import date

import pytest
from msgspec.structs import replace

import rummy
from rummy.coach.level import Grade
from rummy.storage.folder import Folder
from rummy.storage.practice import Pile, Practice, Slip
from rummy.storage.summaries import summarize
from tests.storage.faults import fill_the_disk, forbid

MONDAY, TUESDAY, FRIDAY = (date(2026, 6, day) for day in (1, 2, 5))
SLIP = Slip("game", 0, 4)


def games(*slips):
    """One game, whose hands have their worst slips at these places."""
    (summary,) = summarize(rummy.new_game({"preset": "gin"}, seed=1))
    grades = {
        n: Grade(5, 1, (3, 2, 1), (0, 0, 9, 0), (0, 0, 8, 0), place)
        for n, place in enumerate(slips)
    }
    return {"file": replace(summary, identity="game", grades=grades)}


def opened(home):
    return Practice(Folder(home))


def test_a_slip_comes_back_once_a_day_until_it_is_solved_on_two_different_days(home):
    assert opened(home).pile("ann", games(4, None), MONDAY) == Pile([("file", SLIP)])
    assert opened(home).note_try("ann", SLIP, False, MONDAY) == 0
    assert opened(home).note_try("ann", SLIP, True, MONDAY) is None
    assert opened(home).pile("ann", games(4), MONDAY) == Pile(resting=1)
    assert opened(home).note_try("ann", SLIP, True, TUESDAY) == 1
    assert opened(home).note_try("ann", SLIP, True, TUESDAY) is None
    assert opened(home).pile("ann", games(4), FRIDAY) == Pile([("file", SLIP)])
    assert opened(home).note_try("ann", SLIP, True, FRIDAY) == 2
    assert opened(home).pile("ann", games(4), FRIDAY) == Pile(learnt=1)
    assert opened(home).pile("bob", games(4), FRIDAY) == Pile([("file", SLIP)])


@pytest.mark.parametrize("judged_anew", [(), (None,), (7,)])
def test_a_slip_that_was_begun_stays_however_new_weights_judge_its_hand(home, judged_anew):
    opened(home).note_try("ann", SLIP, True, MONDAY)
    assert opened(home).pile("ann", games(*judged_anew), TUESDAY) == Pile([("file", SLIP)])


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", '{"format": 1, "people": 3}', '{"format": 1, "people": {"\\ud800": {}}}'],
)
def test_a_damaged_record_is_set_aside_untouched(home, text):
    home.mkdir()
    (home / "practice.json").write_text(text)
    practice = opened(home)
    practice.note_starter("ann", "one")
    assert "damaged" in practice.trouble
    assert [path.read_text() for path in (home / "damaged").iterdir()] == [text]
    assert opened(home).of("ann").starters == ["one"]


def test_a_record_saved_by_an_editor_reads_as_a_clean_one(home):
    opened(home).note_starter("ann", "one")
    file = home / "practice.json"
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert opened(home).of("ann").starters == ["one"]


def test_a_record_from_a_newer_release_or_one_that_cannot_be_read_is_never_overwritten(
    home, monkeypatch
):
    file = home / "practice.json"
    opened(home).note_starter("ann", "one")
    with monkeypatch.context() as patch:
        forbid(patch, file)
        locked = opened(home)
    locked.note_starter("ann", "two")
    assert "permission is denied" in locked.trouble
    assert opened(home).of("ann").starters == ["one"]
    file.write_text(newer := json.dumps({"format": 2, "people": 3}))
    practice = opened(home)
    practice.note_starter("ann", "two")
    assert ("newer Rummy" in practice.trouble, file.read_text()) == (True, newer)


def test_a_full_disk_loses_nothing(home, monkeypatch):
    folder = Folder(home)
    practice = Practice(folder)
    practice.note_starter("ann", "one")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        practice.note_starter("ann", "two")
        assert "the disk is full" in practice.trouble
        assert opened(home).of("ann").starters == ["one"]
    folder.catch_up()
    assert (opened(home).of("ann").starters, practice.trouble) == (["one", "two"], "")


def test_a_bad_entry_costs_only_itself_and_unknown_keys_survive(home):
    practice, file = opened(home), home / "practice.json"
    practice.note_starter("bob", "one")
    for slip in (Slip("other", 1, 1), SLIP):
        practice.note_try("ann", slip, True, MONDAY)
    written = json.loads(file.read_text())
    bad, good = written["people"]["ann"]["slips"]
    bad["last"], good["novelty"] = "Monday", 1
    file.write_text(json.dumps(written))
    assert "left out" in opened(home).trouble
    practice = opened(home)
    assert (practice.of("bob").starters, practice.trouble) == (["one"], "")
    assert json.loads(file.read_text())["people"]["ann"]["slips"] == [good]
