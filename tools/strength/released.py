"""The Expert of release 1.1, taken from git and loaded beside today's under another name."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from rummy.game.game import Game
from rummy.rules.options import Rules, write_rules

COMMIT = "231e36e"
# numba is slow to tell apart two named tuples with the same name and fields.
SAME_TUPLES = r"\b(Network|Bag|Habits|Clock|Belief|Chances|Style)\b"


@cache
def released(compiled: bool) -> ModuleType:
    folder = Path(tempfile.gettempdir(), f"rummy-{COMMIT}")
    if not folder.exists():  # it is kept, and with it what numba has compiled
        _unpack(Path(tempfile.mkdtemp())).rename(folder)
    sys.path.append(str(folder))
    if compiled:
        import_module("released_tools.strength.speedup").compile_players()
        # With jokers, a quarter of its time goes on this, which it never compiled.
        nearest = import_module("released_rummy.players.engine.nearest")
        compiler = import_module("released_tools.train.compiler")
        vars(nearest)["stand_ins"] = compiler.compiled(nearest.stand_ins)
    return import_module("released_rummy")


def _unpack(folder: Path) -> Path:
    command = ["git", "archive", COMMIT, "rummy", "tools", "assets/weights"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    for path in folder.rglob("*.py"):
        source = re.sub(
            r'(from |"(?=tools\.|rummy\.players))(rummy|tools)\b',
            r"\1released_\2",
            path.read_text("utf-8"),
        )
        source = source.replace("\nimport rummy\n", "\nimport released_rummy as rummy\n")
        path.write_text(re.sub(SAME_TUPLES, r"Released\1", source), "utf-8")
    for package in ("rummy", "tools"):
        (folder / package).rename(folder / f"released_{package}")
    return folder


class Released:
    """It follows the game under its own referee, since a game number deals both the same."""

    def __init__(self, compiled: bool, rules: Rules, seats: int, number: int) -> None:
        old = released(compiled)
        self._game = old.new_game(write_rules(rules), seats, number)
        self._expert, self._played = old.computer("expert"), 0

    def choose(self, game: Game) -> str:
        moves = [move for hand in game.hands for move in hand.moves]
        for move in moves[self._played :]:
            self._game.play(str(move))
            if self._game.table.result:
                self._game.next_hand()
        self._played = len(moves)
        assert self._game.standings.totals == game.standings.totals
        return str(self._expert.choose(self._game.view(game.table.to_move)))
