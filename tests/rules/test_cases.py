import json
from pathlib import Path

import pytest

import rummy

CASES = [
    case
    for name in ("cases.json", "cases-2.json", "cases-3.json")
    for case in json.loads(Path(__file__).with_name(name).read_bytes())
]


def in_any_order(key, value):
    return [sorted(cards) for cards in value] if key in ("cards", "melds") else value


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_rule(case):
    text = json.dumps(case["game"])
    game = rummy.loads(text)
    summary = game.summary()
    for key, expected in case.get("expect", {}).items():
        assert in_any_order(key, summary[key]) == in_any_order(key, expected), key
    for move in case.get("allowed", ()):
        rummy.loads(text).play(move)
    for move in case.get("refused", ()):
        with pytest.raises(rummy.IllegalMove):
            game.play(move)
        assert game.summary() == summary
