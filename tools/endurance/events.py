"""Random input in every scene of every game: python -m tools.endurance.events

Each visit starts from its own number, so `--first N --events 1` repeats one that failed.
"""

import argparse
import os
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from traceback import format_exc

from tqdm import tqdm

from rummy.game.game import LEVELS, OPPONENTS, Game, Seat
from rummy.rules.options import VARIANTS
from rummy.ui.scene import Scene
from tools.monkey import monkey
from tools.player import Player

_GESTURES_TO_A_LAUNCH = 600


class CountingPlayer(Player):
    events = 0

    def post(self, kind: int, **details: object) -> None:
        CountingPlayer.events += 1
        super().post(kind, **details)


def first_game(chance: Random) -> Game | None:
    """Now and then none, as on a first launch."""
    if chance.random() < 0.1:
        return None
    variant = chance.choice(list(VARIANTS.values()))
    others = OPPONENTS[: chance.choice(list(variant.cards_dealt)) - 1]
    seats = [Seat("You", "human"), *(Seat(name, chance.choice(LEVELS)) for name in others)]
    chance.shuffle(seats)
    return Game.dealt(variant.defaults, seats, chance.randrange(10**9))


def visit(number: int) -> set[str]:
    """Two launches on one data folder, so that whatever the first leaves is resumed."""
    chance, reached = Random(number), set()
    with TemporaryDirectory() as home:
        for game in (first_game(chance), None):
            player = CountingPlayer(Path(home), game)
            try:
                reached |= monkey(player, chance, _GESTURES_TO_A_LAUNCH)
            finally:
                player.leave()
        assert not Path(home, "damaged").exists(), "the game could not read a file of its own"
    return reached


def scenes(kind: type[Scene] = Scene) -> set[str]:
    """Every kind that is not just a base for others."""
    kinds = kind.__subclasses__()
    return set().union(*map(scenes, kinds)) if kinds else {kind.__name__}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    reached, failures = Counter[str](), 0
    with tqdm(total=options.events, unit="event", mininterval=10) as progress:
        for number in count(options.first):
            try:
                reached.update(visit(number))
            except Exception:
                failures += 1
                print(f"visit {number}: {format_exc()}", flush=True)
            progress.update(CountingPlayer.events - progress.n)
            if CountingPlayer.events >= options.events:
                break
    visits = number - options.first + 1
    print(f"{CountingPlayer.events} events in {visits} visits, {failures} exceptions")
    print("Visits that reached each scene:", dict(reached.most_common()))
    print("Never reached:", sorted(scenes() - set(reached)))
    raise SystemExit(failures > 0)


if __name__ == "__main__":
    main()
