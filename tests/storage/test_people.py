"""Whose a game is: in folders that earlier releases wrote, and for files from elsewhere."""

import json
import shutil
from datetime import date

import pytest

import rummy
from rummy.game.game import Seat
from rummy.storage.folder import Folder
from rummy.storage.statistics import charted, chosen, record
from rummy.storage.store import Store
from tests.positions import play_game
from tests.storage.test_history import read_all
from tests.test_fixtures import FIXTURES


def released(home, version):
    shutil.copytree(FIXTURES / f"folder-{version}", home)
    return Store(Folder(home))


def games(store, name):
    [person] = [person for person in store.settings.people if person.name == name]
    return read_all(store.folder).games_of(person.id, store.settings.owner)


def figures(store, name):
    """For each kind of game: games, wins, wins without help, hands, and hands for the level."""
    found = {}
    for preset in ("rummy", "rummy500", "gin"):
        theirs = chosen(games(store, name), preset)
        kept = record(list(theirs.values()))
        counts = kept.games, kept.games_won, kept.won_unhelped, kept.hands, len(charted(theirs))
        found |= {preset: counts} if theirs else {}
    return found


ZOE = {"rummy": (1, 0, 0, 3, 3), "rummy500": (0, 0, 0, 1, 1), "gin": (1, 0, 0, 3, 0)}
ANN = {"rummy": (1, 0, 0, 3, 3), "rummy500": (0, 0, 0, 1, 1), "gin": (1, 0, 0, 1, 1)}
BOB = {"gin": (1, 1, 0, 1, 0)}


def test_a_folder_from_1_0_keeps_every_game_with_its_person(home):
    first = released(home, "1.0")
    for store in (first, Store(Folder(home))):
        assert (figures(store, "Zoë"), store.notices) == (ZOE, [])
        assert store.settings == first.settings
        assert store.settings.tracks(store.sitting.person.id)
        assert [c.name for c in store.settings.seats_for("rummy500")] == ["Zoë", "Mabel", "Otto"]


def test_a_folder_from_1_1_keeps_every_game_table_and_puzzle_with_its_person(home):
    first = released(home, "1.1")
    for store in (first, Store(Folder(home))):
        ann, bob = store.settings.people
        assert (figures(store, "Ann"), figures(store, "Bob"), store.notices) == (ANN, BOB, [])
        assert store.settings.tracks(ann.id) and store.settings.tracks(bob.id)
        assert store.settings.same_table(store.settings.saved_tables[0].seats, "gin")
        assert [chair.person for chair in store.settings.seats_for("gin")] == [ann.id, bob.id]
        practice = store.practice
        assert [practice.of(p.id).starters for p in (ann, bob)] == [["ab29a788cf"], ["7a9fa2c1bb"]]
        [(_, slip)] = practice.pile(ann.id, games(store, "Ann"), date(2027, 1, 1)).due
        assert (slip.hand, slip.place) == (1, 29)
        practice.note_hint(bob.id, "any", date(2027, 1, 1))
    written = json.loads((home / "settings.json").read_bytes())
    assert written["format"] == 2 and not {"name", "guests", "opponents"} & written.keys()
    assert ann.id != "first"


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_migration_rewrites_no_game(home, version):
    released(home, version)
    for path in home.rglob("*.rummy"):
        original = FIXTURES / f"folder-{version}" / path.relative_to(home)
        assert path.read_bytes() == original.read_bytes()


def test_people_are_found_again_when_the_settings_are_lost(home):
    store = released(home, "1.1")
    store.deal(store.settings.rules_for("traditional"), store.settings.seats_for("traditional"))
    (home / "settings.json").write_text("{")
    store = Store(Folder(home))
    assert (figures(store, "Ann"), figures(store, "Bob")) == (ANN, BOB)
    assert len(games(store, "Ann")) == 5
    assert store.practice.of(store.settings.people[0].id).starters == ["ab29a788cf"]


def friends_game():
    game = play_game(rummy.new_game({"preset": "rummy", "deals": 2}, seed=11))
    game.seats = Seat("Zed", "human"), Seat("Yan", "human")
    game.notes = {"person": "first", "seat 1": {"person": "e50f06e0"}, "began": "2026-01-01"}
    return game


def test_a_game_from_elsewhere_counts_for_no_one_until_a_seat_is_claimed(home):
    store = released(home, "1.1")
    store.open(friends_game())
    store.deal(store.settings.rules_for("traditional"), store.settings.seats_for("traditional"))
    assert (figures(store, "Ann"), figures(store, "Bob")) == (ANN, BOB)
    [name] = read_all(store.folder).games_of("", store.settings.owner)
    store.claim(home / name, 0, store.settings.people[1].id)
    assert (figures(store, "Ann"), games(store, "Bob")[name].name) == (ANN, "Zed")
    assert figures(store, "Bob")["rummy"][0] == 1


def test_a_game_put_among_the_past_games_of_a_new_folder_is_no_ones(home):
    store = Store(Folder(home))
    store.folder.keep(friends_game())
    assert not games(Store(Folder(home)), "You")


def test_merging_and_removing_delete_no_game(home):
    store = released(home, "1.1")
    files, (ann, bob) = sorted(home.rglob("*.rummy")), store.settings.people
    store.merge_people(ann, bob)
    assert figures(store, "Bob") == ANN
    store.settings.people += (type(ann)("cy", "Cy"),)
    store.settings.remove_person(store.settings.people[0])
    assert len(read_all(store.folder).games_of("", store.settings.owner)) == 4
    assert sorted(home.rglob("*.rummy")) == files


def test_playing_a_game_from_a_file_again_counts_for_the_player(home):
    store = Store(Folder(home))
    store.open(rummy.new_game({"preset": "gin"}, seed=1))
    store.deal(store.sitting.game.rules, store.sitting.game.seats)
    assert list(games(store, "You")) == ["current.rummy"]
