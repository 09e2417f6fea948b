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

from rummy.game.game import Game, Seat
from rummy.players.arena import Match
from rummy.players.computer import Computer
from rummy.rules.options import write_rules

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


def beats_released(old: ModuleType, job: tuple[Match, int, int]) -> bool:
    """Each follows the game under its own referee, since a game number deals both the same."""
    match, number, place = job
    game = Game.dealt(match.rules, [Seat("", match.level)] * match.seats, number)
    copy = old.new_game(write_rules(match.rules), match.seats, number)
    ours, theirs = Computer(match.level, 0), old.computer("expert")
    while True:
        while game.table.result is None:
            seat = game.table.to_move
            move = ours.choose(game.view(seat)) if seat == place else theirs.choose(copy.view(seat))
            game.play(str(move))
            copy.play(str(move))
        if game.over:
            assert game.standings.totals == copy.standings.totals
            return game.standings.winner == place
        game.next_hand()
        copy.next_hand()
