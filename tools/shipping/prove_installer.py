"""Try this system's installer: python -m tools.shipping.prove_installer INSTALLER

It installs over an older version, opens a game file as a double click would, plays a move in the
window, and uninstalls. The games of release 1.1.0 must come through untouched. This really installs
the program, so it refuses to start where Rummy is installed or has a data folder.
"""

import argparse
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rummy.game.file import dumps, load
from rummy.game.game import Game
from rummy.storage.folder import AlreadyRunning, Folder, data_folder
from tools.screens.positions import position
from tools.shipping.installer import package
from tools.shipping.older import LEFT_OVER, older_program
from tools.shipping.screen import check, until
from tools.shipping.systems import System, this_system

_RELEASED_FOLDER = Path(__file__).parents[2] / "tests/fixtures/folder-1.1"


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_free(home: Path) -> bool:
    with suppress(AlreadyRunning):
        folder = Folder(home)
        folder.claim()
        folder.release()
        return True
    return False


def play_a_move(system: System, home: Path, scratch: Path) -> None:
    """Expert is to move in the file, so its networks are tried too."""
    hands = "8S 8H 4C KD QD 2S 9H", "3C 5D 7H JS KH 6C TC"
    game = position(*hands, player="expert", moves=["draw", "discard KD"])
    file = scratch / "partie d’été.rummy"
    file.write_text(dumps(game), "utf-8")

    def saved(phase: str) -> Game | None:
        """The file's game, once it is the player's turn and has reached that phase."""
        with suppress(OSError):  # Windows can't read a file while it is being replaced
            now = load(home / "current.rummy")
            if (now.seed, now.table.to_move, now.table.phase) == (game.seed, 0, phase):
                return now
        return None

    system.open(file)
    try:
        until("Expert's turn in the file's game", lambda: saved("draw"))
        played = until("the player's draw", lambda: saved("play"), system.press_s)
        moves = ", ".join(map(str, played.hand.moves[len(game.hand.moves) :]))
        print(f"ok: a game file opened, and play went on: {moves}", flush=True)
    finally:
        system.close()
    until("the program to end", lambda: is_free(home))
    check(not list(home.glob("*.log")) and not (home / "damaged").exists(), "nothing went wrong")


def prove(system: System, installer: Path, older: Path, home: Path, scratch: Path) -> None:
    system.install(older)
    try:
        check(list(system.program.rglob(LEFT_OVER)), "an older version is installed")
        games = contents(home)
        system.install(installer)
        check(not list(system.program.rglob(LEFT_OVER)), "the upgrade left none of it")
        check(contents(home) == games, f"the upgrade left the player's {len(games)} files alone")
        system.check_entries()
        play_a_move(system, home, scratch)
        games = contents(home)
    finally:
        system.uninstall()
    check(not system.program.exists(), "uninstalling removed the program")
    check(contents(home) == games, f"uninstalling left the player's {len(games)} files alone")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installer", type=Path)
    parser.add_argument("--older", type=Path, help="an installer of older.py's program")
    options = parser.parse_args()
    with this_system() as system, TemporaryDirectory() as name:
        home, scratch = data_folder(), Path(name)
        for place in (home, system.program):
            if place.exists():
                raise SystemExit(f"{place} exists, so this is no place for a trial")
        older = options.older or package(older_program(scratch / "older"), "1.1.0", scratch)
        shutil.copytree(_RELEASED_FOLDER, home)
        try:
            prove(system, options.installer.resolve(), older, home, scratch)
        finally:
            for log in home.glob("*.log"):
                print(log.read_text("utf-8"))
            shutil.rmtree(home, ignore_errors=True)


if __name__ == "__main__":
    main()
