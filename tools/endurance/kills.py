"""Kill a game at random moments and look for anything lost: python -m tools.endurance.kills

The victim plays, deals and switches games with no pause, so it is nearly always saving. After each
change it reports how far that game has come. Every game must be found at least that far on.
"""

import argparse
import os
import signal
import struct
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep
from traceback import print_exc
from typing import NoReturn

from tqdm import trange

from rummy.game.file import load
from rummy.game.game import Game, new_game
from rummy.players.computer import computer
from rummy.rules.options import VARIANTS
from rummy.storage.folder import Folder
from rummy.storage.store import Store
from tools.endurance.tables import random_table
from tools.screens.positions import play_hand

_REPORT = struct.Struct("2Q")  # a game's number, and its length
_KILLS_TO_A_FOLDER = 20
_LONGEST_LIFE = 0.15


def length(game: Game) -> int:
    return sum(1 + len(hand.moves) for hand in game.hands)


def _play_until_killed(home: Path, chance: Random, reports: int) -> NoReturn:
    folder = Folder(home)
    folder.claim()
    store = Store(folder)
    store.saves_in_thread = True
    while True:
        sitting, preset, roll = store.sitting, chance.choice(list(VARIANTS)), chance.random()
        if sitting is None or sitting.game.over or roll < 0.01:
            store.deal(*random_table(chance))
        elif roll < 0.1:
            store.switch(preset)
        elif sitting.game.table.result:
            sitting.next_hand()
        else:
            sitting.play(computer("normal").choose(sitting.game.view(sitting.game.table.to_move)))
        folder.wait()  # as the window does, before it shows a move
        assert store.sitting and not folder.trouble
        os.write(reports, _REPORT.pack(store.sitting.game.seed, length(store.sitting.game)))


def kill_once(home: Path, chance: Random) -> dict[int, int]:
    """Returns the length that the victim reported for each game."""
    reading, writing = os.pipe()
    life, seed = chance.uniform(0, _LONGEST_LIFE), chance.random()
    if (victim := os.fork()) == 0:
        try:
            _play_until_killed(home, Random(seed), writing)
        except BaseException:
            print_exc()
            os._exit(1)
    os.close(writing)
    sleep(life)
    os.kill(victim, signal.SIGKILL)
    if os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) != -signal.SIGKILL:
        raise SystemExit("the victim failed by itself")
    with os.fdopen(reading, "rb") as reports:
        return dict(_REPORT.iter_unpack(reports.read()))


def losses(home: Path, reported: dict[int, int]) -> list[str]:
    store = Store(Folder(home))
    found: dict[int, int] = {}
    for game in map(load, home.rglob("*.rummy")):
        found[game.seed] = max(found.get(game.seed, 0), length(game))
    lost = [f"game {seed} lost moves" for seed, n in reported.items() if found.get(seed, 0) < n]
    if reported and not store.sitting:
        lost.append("there is no game to resume")
    return [words for _, words in store.notices] + lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance, mid_write, games = Random(options.seed), 0, 0
    reported: dict[int, int] = {}
    # Whatever a player loads on its first move is loaded here, or each victim would die loading it.
    for preset in VARIANTS:
        play_hand(new_game({"preset": preset}, seed=0))
    with TemporaryDirectory() as homes:
        for kill in trange(options.kills, disable=None, unit="kill"):
            home = Path(homes, str(kill // _KILLS_TO_A_FOLDER))
            if kill % _KILLS_TO_A_FOLDER == 0:
                games, reported = games + len(reported), {}
            reported |= kill_once(home, chance)
            mid_write += any(home.rglob("*.tmp"))
            if lost := losses(home, reported):
                raise SystemExit(f"kill {kill + 1}: {'; '.join(lost)}")
    print(
        f"{options.kills} kills, {mid_write} leaving a file half-made, over "
        f"{games + len(reported)} games: nothing lost or damaged"
    )


if __name__ == "__main__":
    main()
