import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummy
from rummy.rules.options import VARIANTS
from tests.positions import play_game, written

MOVES = ["draw", "meld TS JS QS", "discard 4H"]
RESHUFFLED = {"stock": "JC", "moves": ["draw", "discard JC", "draw"], "preset": "traditional"}


def sample(**how):
    return written("TS JS QS 4H 9D", "KH 9S", **{"moves": MOVES} | how)


def with_hand(**changes):
    file = sample()
    file["hands"][0] |= changes
    return file


def test_a_file_as_people_save_it_reads_as_a_clean_one_does():
    clean = json.dumps(sample(), indent=1)
    untidy = clean.replace("TS", "10s").replace("meld", "  MELD ").replace('"rummy"', '"Rummy "')
    untidy = "\ufeff" + untidy.replace('"human"', '"Human"').replace("\n", "\r\n")
    for text in (untidy, untidy.encode(), untidy.encode("utf-16-le"), untidy.encode("utf-16-be")):
        assert rummy.dumps(rummy.loads(text)) == rummy.dumps(rummy.loads(clean))


def test_notes_are_kept_whole_and_unknown_keys_are_ignored():
    notes = {"order": "KS", "deep": [{"é": None, "n": 10**30, "x": 0.1}]}
    file = with_hand(colour="red") | {"notes": notes, "later": 1}
    file["seats"][0]["hat"] = True
    assert json.loads(rummy.dumps(rummy.loads(json.dumps(file))))["notes"] == notes


def test_only_the_options_that_differ_from_the_preset_are_written():
    game = rummy.new_game({"preset": "traditional", "target": 100, "aces": "around"})
    assert json.loads(rummy.dumps(game))["rules"] == {"preset": "traditional", "aces": "around"}


def test_a_knock_is_recorded_in_full():
    hands = "5S 6S 7S 9C TC JC KS KC KD JD", "2S 2C 2D 2H 8S 8C 8D 9S 7C AC"
    file = written(*hands, pile="4H", moves=["take 4H", "knock JD"], preset="gin")
    knock = json.loads(rummy.dumps(rummy.loads(json.dumps(file))))["hands"][0]["moves"][-1]
    assert knock == "knock JD with 5S 6S 7S, 9C TC JC, KS KD KC"


def test_an_unused_reshuffle_is_dropped():
    game = rummy.loads(json.dumps(with_hand(reshuffles=["AS 2S"])))
    assert json.loads(rummy.dumps(game))["hands"][0]["reshuffles"] == []


def mismatched():
    file = sample(**RESHUFFLED)
    file["hands"][0]["reshuffles"] = ["AS 2S"]
    return file


BAD_FILES = {
    "empty": "",
    "not a game file": "[1, 2",
    "save it as UTF-8": '{"format": 1, "notes": "Zoë"}'.encode("cp1252"),
    "line 2, column 3": '{"format": 1\n  "seed": 2}',
    "NaN is not a number": sample() | {"notes": {"a": float("nan")}},
    "surrogates": sample() | {"notes": {"a": "\ud800"}},
    "hand 1: JK does not belong": with_hand(pile="2H JK"),
    "over 5 MiB": " " * (5 * 2**20 + 1),
    "nested too deeply": '{"format": 1, "notes": ' + "[" * 200_000,
    "notes: nested": sample() | {"notes": {"a": json.loads("[" * 300 + "]" * 300)}},
    "format 4 comes from a newer": {"format": 4, "rules": "changed"},
    r"missing required field `rules`": {"format": 1},
    "rules: Rummy has no option": sample(big_gin=True),
    "seed": sample() | {"seed": 2**53},
    "seats: a player is": sample(player="wizard"),
    "at least one hand": sample() | {"hands": []},
    "hand 1: the dealer": with_hand(dealer=2),
    "hand 1: KH appears twice": with_hand(pile="KH"),
    "hand 1: 2H is missing": with_hand(pile=""),
    "hand 1: 'ZZ' is not a card": with_hand(pile="ZZ"),
    "hand 1: Gin needs 10": sample(preset="gin"),
    "hand 1, move 2: discard KH: KH is not in your hand": with_hand(moves=["draw", "discard KH"]),
    "hand 1, move 1: 'shuffle' is not a move": with_hand(moves=["shuffle"]),
    "hand 2: hand 1 is not over": sample() | {"hands": sample()["hands"] * 2},
    "move 3: reshuffle 1: it is missing": sample(**RESHUFFLED),
    "move 3: reshuffle 1: .* are missing": mismatched(),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_place(cause):
    file = BAD_FILES[cause]
    with pytest.raises(rummy.BadGameFile, match=cause):
        rummy.loads(json.dumps(file) if isinstance(file, dict) else file)


@pytest.fixture(scope="module")
def files():
    return [rummy.dumps(play_game(rummy.new_game({"preset": p}, seed=3), 2)) for p in VARIANTS]


def loads_or_refuses(text):
    try:
        game = rummy.loads(text)
    except rummy.BadGameFile as error:
        assert len(str(error).splitlines()) == 1
        return False
    assert rummy.loads(rummy.dumps(game)).summary() == game.summary()
    return True


def test_a_file_with_changed_bytes_is_a_game_or_a_bad_file(files):
    chance, loaded = Random(1), 0
    for _ in range(600):
        data = bytearray(chance.choice(files).encode())
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.choices(
            b'0123AKSH ",-[]{}\\\xff', k=chance.randrange(3)
        )
        loaded += loads_or_refuses(bytes(data))
    assert 50 < loaded < 550


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["draw", "knock", "layoff AS 99", "gin", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=4,
)


@settings(max_examples=150)
@given(chance=st.randoms(use_true_random=False), value=JSON)
def test_a_file_with_any_value_replaced_is_a_game_or_a_bad_file(files, chance, value):
    holder = file = json.loads(chance.choice(files)) | {"notes": {"order": ""}}
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or chance.random() < 0.2:
            break
        holder = holder[key]
    holder[key] = value
    loads_or_refuses(json.dumps(file))


@pytest.mark.parametrize(
    ("rules", "version"),
    [({}, 1), ({"jokers": False, "packs": 1}, 1), ({"jokers": True}, 2), ({"hand_size": 10}, 2)],
)
def test_a_game_is_format_2_only_if_its_rules_need_it(rules, version):
    text = rummy.dumps(rummy.new_game({"preset": "rummy"} | rules))
    assert json.loads(text)["format"] == version


def test_a_third_twin_or_an_impossible_table_is_refused_with_its_cause_and_place():
    file = written("7D 7D JK", "KH", packs=2, jokers=True)
    file["hands"][0]["pile"] += " 7D"
    with pytest.raises(
        rummy.BadGameFile, match="hand 1: 7D appears 3 times, and there should be 2"
    ):
        rummy.loads(json.dumps(file))
    with pytest.raises(rummy.BadGameFile, match="seats: hand_size 13 for 4 players would leave"):
        rummy.loads(json.dumps(written("2S", "3S", "4S", "5S", hand_size=13)))


@pytest.mark.parametrize(
    ("dealt", "read", "said"),
    [
        ({"jokers": True}, {}, "JK does not belong; the rules call for one pack and no jokers"),
        ({}, {"jokers": True}, "JK JK are missing; the rules call for one pack and 2 jokers"),
        ({"packs": 2}, {}, "appears twice.*; the rules call for one pack and no jokers"),
        ({}, {"packs": 2, "jokers": True}, "missing; the rules call for two packs and 4 jokers"),
    ],
)
def test_a_wrong_pack_is_refused_with_the_pack_that_the_rules_call_for(dealt, read, said):
    file = written("7D", "KH", **dealt) | {"rules": {"preset": "rummy"} | read}
    with pytest.raises(rummy.BadGameFile, match=f"hand 1: .*{said}"):
        rummy.loads(json.dumps(file))


def test_large_notes_are_written_unindented_rather_than_too_large_to_read():
    notes = {"numbers": [[0]] * 700_000}
    game = rummy.loads(json.dumps(sample() | {"notes": notes}))
    assert rummy.loads(rummy.dumps(game)).notes == notes
    game.notes["more"] = "x" * 5 * 2**20
    with pytest.raises(ValueError, match="over 5 MiB"):
        rummy.dumps(game)


def test_the_wrong_kind_of_argument_is_told_what_was_wanted(tmp_path):
    with pytest.raises(TypeError, match="text or bytes"):
        rummy.loads(tmp_path)
    with pytest.raises(TypeError, match=r"game\.view\(seat\)"):
        rummy.computer("easy").choose(rummy.new_game({"preset": "gin"}))
