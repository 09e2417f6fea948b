import json

import pytest

from rummy.storage.folder import Folder
from rummy.storage.store import Store

ANN, BOB = ({"id": name.lower(), "name": name} for name in ("Ann", "Bob"))
ANNS, BOBS = ({"name": p["name"], "player": "human", "person": p["id"]} for p in (ANN, BOB))
HAL = {"name": "Hal", "player": "easy"}
OURS = {"name": "Ours", "rules": {"preset": "gin", "knock_limit": 5}, "seats": [ANNS, BOBS]}
WHOLE = {
    "format": 2,
    "people": [ANN, BOB],
    "rules": {"rummy": {"jokers": True, "joker_swap": True, "target": 75}, "gin": {"target": 30}},
    "seats": {"rummy": [ANNS, HAL, BOBS], "gin": [BOBS, HAL]},
    "saved_tables": [OURS],
    "felt": "blue",
}


def opened(home, written):
    home.mkdir(exist_ok=True)
    data = written if isinstance(written, bytes) else json.dumps(written).encode()
    (home / "settings.json").write_bytes(data)
    return Store(Folder(home))


def changed(path, value):
    written = inner = json.loads(json.dumps(WHOLE))
    for key in path[:-1]:
        inner = inner[key]
    if isinstance(inner, list):
        inner.insert(path[-1], value)
    else:
        inner[path[-1]] = value
    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_are_read_however_notepad_saved_them(home, encoding):
    store = opened(home, '{\r\n"name": "Zoë"\r\n}\r\n'.encode(encoding))
    assert (store.settings.player().name, store.notices) == ("Zoë", [])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ('{"name": "Zoë"}'.encode("cp1252"), "save it as UTF-8"),
        (b'{\n"name" "Ann"}', "line 2"),
        (b"[]", "not a JSON object"),
        (rb'{"name": "\ud800"}', "could not be written back"),
    ],
)
def test_settings_that_cannot_be_read_say_why(home, data, why):
    assert why in str(opened(home, data).notices)


def test_lay_offs_are_marked_for_new_players_only(home):
    assert Store(Folder(home)).settings.mark_lay_offs
    assert Store(Folder(home)).settings.mark_lay_offs
    assert not opened(home, {"format": 1}).settings.mark_lay_offs


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("volume",), 900),
        (("window",), [0, 1]),
        (("people", 1), {"name": "No id"}),
        (("people", 1, "portrait"), 7),
        (("rules", "rummy", "aces"), "sideways"),
        (("rules", "rummy", "hollywood"), True),
        (("rules", "traditional"), []),
        (("seats", "rummy", 1), HAL | {"player": "genius"}),
        (("saved_tables", 0), 7),
        (("saved_tables", 1), OURS | {"name": "Theirs", "rules": {"preset": "whist"}}),
        (("saved_tables", 0, "rules", "gin_bonus"), -1),
        *(
            (("seats", "rummy500"), seats)
            for seats in ([ANNS], [HAL, HAL], [ANNS, ANNS], [ANNS, *[HAL] * 6])
        ),
    ],
)
def test_only_the_bad_entry_goes(home, path, value):
    whole = opened(home, WHOLE).settings
    store = opened(home, changed(path, value))
    assert (store.settings, len(store.notices)) == (whole, 1)
    again = Store(Folder(home))
    assert (again.settings, again.notices) == (whole, [])


def test_a_person_whose_entry_is_lost_is_found_again_at_their_table(home):
    settings = opened(home, WHOLE | {"people": [ANN, None]}).settings
    assert [(person.id, person.name) for person in settings.people] == [
        ("ann", "Ann"),
        ("bob", "Bob"),
    ]


def test_letter_case_and_stray_spaces_are_forgiven(home):
    seats = {"gin": [BOBS | {"player": "Human"}, HAL | {"player": " EXPERT"}]}
    rules = {"rummy": {"aces": "Around"}}
    store = opened(home, WHOLE | {"felt": "Wine ", "preset": "GIN", "seats": seats, "rules": rules})
    settings = store.settings
    assert (settings.felt, settings.preset, store.notices) == ("wine", "gin", [])
    assert [(c.name, c.player) for c in settings.seats_for("gin")][1] == ("Hal", "expert")
    assert settings.rules_for("rummy").aces == "around"


@pytest.mark.parametrize(
    "path",
    [
        (),
        ("people", 1),
        ("rules", "rummy"),
        ("seats", "gin", 1),
        ("saved_tables", 0),
        ("saved_tables", 0, "rules"),
        ("saved_tables", 0, "seats", 1),
    ],
)
def test_unknown_keys_survive_at_any_depth(home, path):
    store = opened(home, changed((*path, "novelty"), {"a": [1]}))
    store.settings.keep_rules(store.settings.rules_for("rummy"))
    store.save_settings()
    kept = json.loads((home / "settings.json").read_bytes())
    for key in path:
        kept = kept[key]
    assert (kept["novelty"], store.notices) == ({"a": [1]}, [])


def test_settings_of_a_newer_format_are_used_and_left_alone(home):
    written = json.dumps(WHOLE | {"format": 3, "speed": "warp"}).encode()
    store = opened(home, written)
    store.save_settings()
    assert (store.settings.felt, "newer Rummy" in str(store.notices)) == ("blue", True)
    assert (home / "settings.json").read_bytes() == written and not (home / "damaged").exists()


def test_five_opponents_from_format_1_sit_down_as_they_did(home):
    settings = opened(home, {"opponents": [HAL] * 5}).settings
    assert [len(settings.chairs_for(p)) for p in ("rummy", "rummy500", "gin")] == [6, 4, 2]


def who(chairs):
    return [chair.person or chair.player for chair in chairs]


def test_a_removed_person_leaves_every_table_playable(home):
    settings = opened(home, WHOLE).settings
    settings.remove_person(settings.person("bob"))
    assert [who(chairs) for chairs in settings.every_table()] == [
        ["ann", "easy", "easy"],
        ["ann", "easy"],
        ["ann", "normal"],
    ]


def test_merged_people_are_one_and_never_sit_down_twice(home):
    store = opened(home, WHOLE)
    store.practice.note_starter("ann", "one")
    store.practice.note_starter("bob", "two")
    store.merge_people(store.settings.person("ann"), store.settings.person("bob"))
    for each in (store, Store(Folder(home))):
        assert (each.settings.owner("ann"), len(each.settings.people)) == ("bob", 1)
        assert who(each.settings.seats_for("rummy")) == ["bob", "easy", "easy"]
        assert sorted(each.practice.of("bob").starters) == ["one", "two"]
