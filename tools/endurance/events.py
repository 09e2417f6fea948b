"""Random input in every scene of every game: python -m tools.endurance.events

Each visit starts from its own number, so `--first N --events 1` repeats one that failed.
"""

import argparse
import os
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from traceback import format_exc
from unittest.mock import patch

from msgspec import Struct
from tqdm import tqdm

from rummy.game.game import Game
from rummy.players.arena import on_every_core
from rummy.players.computer import computer
from rummy.rules.moves import Knock
from tools.endurance.monkey import monkey
from tools.endurance.tables import random_table
from tools.screens.positions import play_game
from tools.screens.user import User

_GESTURES_TO_A_LAUNCH = 600


class Visit(Struct):
    number: int
    events: int = 0
    scenes: set[str] = set()
    failure: str = ""


class CountingUser(User):
    events = 0

    def post(self, kind: int, **details: object) -> None:
        self.events += 1
        super().post(kind, **details)


def first_game(chance: Random) -> Game | None:
    """None, as on a first launch; or a game just dealt, near a hand's end, or over."""
    stage = chance.choice(("none", "dealt", "dealt", "late", "late", "late", "over"))
    if stage == "none":
        return None
    game = Game.dealt(*random_table(chance), chance.randrange(10**9))
    if stage == "over":
        play_game(game, hands=12)
    while stage == "late" and not game.table.result:
        view = game.view(game.table.to_move)
        move = computer("normal").choose(view)
        if isinstance(move, Knock) or len(view.cards) <= 3:
            break
        game.play(move)
    return game


def visit(number: int) -> Visit:
    """Two launches on one data folder, so that whatever the first leaves is resumed."""
    chance, done = Random(number), Visit(number)
    try:
        # The numbers of games dealt along the way must repeat too.
        with TemporaryDirectory() as home, patch("rummy.game.game.SystemRandom", lambda: chance):
            for game in (first_game(chance), None):
                player = CountingUser(Path(home), game)
                try:
                    done.scenes |= monkey(player, chance, _GESTURES_TO_A_LAUNCH)
                finally:
                    done.events += player.events
                    player.leave()
            assert not Path(home, "damaged").exists(), "the game could not read a file of its own"
    except Exception:
        done.failure = format_exc()
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    # More than enough: a visit sends about two events for each gesture.
    numbers = range(options.first, options.first + options.events // _GESTURES_TO_A_LAUNCH + 1)
    visits: list[Visit] = []
    with tqdm(total=options.events, unit="event", mininterval=10) as progress:
        for done in on_every_core(visit, numbers, len(numbers)):
            visits.append(done)
            progress.update(done.events)
            if done.failure:
                print(f"visit {done.number}: {done.failure}", flush=True)
            if (events := sum(done.events for done in visits)) >= options.events:
                break
    failures = sum(bool(done.failure) for done in visits)
    print(f"{events} events in {len(visits)} visits, {failures} exceptions")
    reached = Counter(scene for done in visits for scene in done.scenes)
    print("Visits that reached each scene:", dict(reached.most_common()))
    raise SystemExit(failures > 0)


if __name__ == "__main__":
    main()
