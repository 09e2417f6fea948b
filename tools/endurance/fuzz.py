"""Coverage-guided fuzzing: uv run --group fuzz python -m tools.endurance.fuzz [-max_total_time=600]

An input that starts like JSON is a game file. Any other is moves, one to a line, tried in every
game. Options go to libFuzzer, which writes an input that fails into build/.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import atheris

with atheris.instrument_imports(include=["rummy"]):
    from rummy import BadGameFile, IllegalMove, dumps, loads
    from rummy.rules.cards import PACK
    from rummy.rules.moves import read_move
    from rummy.rules.options import OPTIONS
    from rummy.wording.position import position
    from tools.screens.positions import play_hand, written

_ROOT = Path(__file__).parents[2]
_HANDS = "AS 2S 3S 4H 5H 6H 9C 9D 9H KD", "7S 8S 9S 2C 2D 2H JC QC KC 4D"
_OPENINGS = [
    json.dumps(written(*_HANDS, pile="TS 4S", preset=preset))
    for preset in ("rummy", "traditional", "rummy500", "gin")
]
_WILD_HANDS = "5D JK 7D 8S 8S 8H JK QC", "6D 8D 8C 9D 4D KH"
_WILD: dict[str, Any] = {"packs": 2, "jokers": True}
_OPENINGS += map(
    json.dumps,
    (
        written(*_WILD_HANDS, pile="JK", joker_swap=True, **_WILD),
        written(*_WILD_HANDS, pile="9C JK 9C", preset="rummy500", rummy_call=True, **_WILD),
        written(*_HANDS, pile="TS", preset="gin", hollywood=True, spades_double=True),
        written(*_WILD_HANDS, pile="8D", preset="romme"),
        written(*_WILD_HANDS, pile="JK", preset="romme", opening=0, swap_from_set="last"),
    ),
)
_MOVES = (
    "take 8D\nmeld 8S 8H 8D\nmeld 5D JK 7D\nlayoff JK=8 0\ndiscard QC\ndraw\nswap 6D 1",
    "draw\nmeld 5D JK=6D 7D\nmeld 8S 8H JK=8\ndiscard QC\ndraw\nswap 6D 0\nlayoff JK=8D 0",
    "take 9C 2\nmeld 5D JK=6D 7D\nlayoff jk=8d 0\nmeld 8S 8H jk\ndiscard 8S\ncall 8S 1\npass",
    "take JK\nmeld 8S 8H JK\ndiscard JK\ncall JK=8 0",
    "draw\nmeld AS 2S 3S\nmeld 9c 9d 9h\ndiscard KD\ntake KD\nmeld jc qc kc\ndiscard 4D",
    "take 4S\nmeld AS 2S 3S\nlayoff 4S 0\ndiscard KD",
    "take 4S\nknock KD with AS 2S 3S 4S, 4H 5H 6H, 9C 9D 9H",
    "pass\npass\ndraw\nknock KD\nknock\ntake 10S",
)


def try_file(data: bytes) -> None:
    try:
        game = loads(data)
    except BadGameFile as error:
        assert str(error)
        return
    again = loads(dumps(game))
    assert again.summary() == game.summary() and dumps(again) == dumps(game)
    assert game.table.result or game.legal_moves()
    position(game.hand.state, game.standings, len(game.hands), game.names()).encode()


def try_moves(text: str) -> None:
    for opening in _OPENINGS:
        game = loads(opening)
        for line in text.split("\n")[:12]:
            before = game.hand.state
            try:
                game.play(line)
            except IllegalMove:
                assert game.hand.state == before
            else:
                assert read_move(str(read_move(line))) == read_move(line)
        if game.hand.moves:
            assert loads(dumps(game)).summary() == game.summary()


def try_input(data: bytes) -> None:
    read_move.cache_clear()  # a remembered answer would hide the parser from the fuzzer
    if b"{" in data[:4]:
        try_file(data)
    else:
        try_moves(data.decode(errors="surrogateescape"))


def main() -> None:
    games = [*_OPENINGS, *(dumps(play_hand(loads(opening))) for opening in _OPENINGS)]
    games += [path.read_text("utf-8") for path in _ROOT.glob("tests/fixtures/*.rummy")]
    seeds = [*(json.dumps(json.loads(game)) for game in games), *_MOVES]
    words = [*map(str, PACK), *(f'\\"{name}\\": ' for name in OPTIONS), "null", "true", "-1"]
    words += ["JK", "JK=", "swap ", "call ", " 2"]
    (_ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        corpus, dictionary = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_text(seed, "utf-8")
        dictionary.write_text("".join(f'"{word}"\n' for word in words))
        usual = ["-max_total_time=600", f"-dict={dictionary}", f"-artifact_prefix={_ROOT}/build/"]
        atheris.Setup([sys.argv[0], *usual, *sys.argv[1:], str(corpus)], try_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
