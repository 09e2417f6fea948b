"""Train one of Expert's networks: python -m tools.train gin play"""

import argparse
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from os import environ
from pathlib import Path

import numpy as np
from tqdm import tqdm

from rummy.players.engine.features import features, of_the_game
from rummy.players.engine.plans import DRAWING
from rummy.players.engine.position import FOR_POINTS
from rummy.players.engine.search import EQUAL, FIELD, Network
from rummy.players.engine.utility import TYPICAL
from rummy.players.reading import house_of
from rummy.players.weights import JOBS, NAMES, joined, read, shipped
from rummy.rules.options import VARIANTS
from tools.train.learner import Learner
from tools.train.rounds import Lessons, play
from tools.train.schooling import sitting_for_play, sitting_for_points
from tools.train.simulator import APPRENTICE, LEARNER, deal, seen_from

HANDS_A_ROUND, WORKERS = 2000, 2
ROUNDS = {
    "play": {"rummy": 800, "rummy-many": 700, "rummy500": 65, "gin": 85},
    "points": {"rummy": 60, "rummy-many": 60, "rummy500": 100, "gin": 60},
}
# Left to itself from the start, a network for two seats learns to hoard low cards and lose a little
# every hand. So it first learns from Hard's play.
APPRENTICESHIP = {"rummy": 15, "rummy-many": 0, "rummy500": 4, "gin": 8}
ROUNDS_A_CHECKPOINT = 25
REPEATS = 4  # how often each lesson is studied, on average
FIRST_RATE, LAST_RATE = {"play": 1e-3, "points": 5e-4}, 2e-5
# A network of no units, to stand in for the one for points while the one for play learns.
_SILENT = Network(*(np.zeros(shape, np.float32) for shape in ((0, 0), 0, (0, 0), 0, (0, 1), 1)))


class Training:
    """A network for points learns from the shipped one for play, which stays as it is."""

    def __init__(self, name: str, job: str, seed: int, checkpoint: Path) -> None:
        self.name, self.seed, self.checkpoint = name, seed, checkpoint
        self.player = read(shipped(name, "play")) if job == "points" else None
        house = house_of(VARIANTS[name.removesuffix("-many")].defaults, 2, 0)
        typical = TYPICAL[house.game]
        if checkpoint.exists():
            with np.load(checkpoint) as saved:
                arrays = dict(saved)
            self.done = int(arrays.pop("done"))
            self.learner = Learner(arrays, typical)
        else:
            baize = deal(house, (FOR_POINTS,) * 6, np.arange(52), 10)
            inputs = len(features(seen_from(baize, 0, 0), DRAWING))
            if self.player:  # what is at stake comes last, and is not read
                inputs -= len(of_the_game(FOR_POINTS))
            self.done = 0
            self.learner = Learner.fresh(inputs, typical, np.random.default_rng(seed))

    def order(self, number: int, workers: Executor) -> list[Future[Lessons]]:
        """Have the hands of that round played, by the network as it is now."""
        learnt = self.learner.network()
        if self.player:
            network = joined(self.player, learnt if self.done else self.player)
            sittings = partial(sitting_for_points, self.name, network)
        else:
            pupil = APPRENTICE if number < APPRENTICESHIP[self.name] else LEARNER
            sittings = partial(sitting_for_play, self.name, joined(learnt, _SILENT), pupil)
        job = (sittings, HANDS_A_ROUND // WORKERS)
        return [workers.submit(play, *job, (self.seed, number, part)) for part in range(WORKERS)]

    def study(self, lessons: list[Lessons], rate: float) -> float:
        """Returns the typical error, in points."""
        rows, targets = map(np.concatenate, zip(*lessons, strict=True))
        rows, learner = rows[:, : self.learner.inputs], self.learner
        if not self.done:
            learner.standardise(rows)
            if self.player:
                learner.imitate(self.player)
        learner.remember(rows, targets[:, [EQUAL if self.player else FIELD]])
        chance = np.random.default_rng((self.seed, self.done, WORKERS))
        learner.revive(chance)
        self.done += 1
        return learner.study(REPEATS * len(rows), rate, 45 + 5 * self.done, chance)

    def save(self, weights: Path) -> None:
        _write(self.checkpoint, {**self.learner.arrays, "done": np.array(self.done)})
        _write(weights, self.learner.network()._asdict())


def _write(path: Path, arrays: dict[str, np.ndarray]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, allow_pickle=False, **arrays)
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help=f"of {HANDS_A_ROUND} hands each")
    parser.add_argument("--checkpoints", type=Path, default=Path("build", "training"))
    parser.add_argument("--out", type=Path, help="in place of the shipped weights")
    options = parser.parse_args()
    name, job, seed = options.game, options.job, options.seed
    rounds = options.rounds or ROUNDS[job][name]
    training = Training(name, job, seed, options.checkpoints / f"{name}-{job}-{seed}.npz")
    weights = options.out or shipped(name, job)
    # The workers already fill the cores, and numpy's own threads would only fight them.
    environ["OPENBLAS_NUM_THREADS"] = "1"
    with (
        ProcessPoolExecutor(WORKERS, get_context("spawn")) as workers,
        tqdm(total=rounds, initial=training.done, desc=name, unit="round") as progress,
    ):
        ordered = training.order(training.done, workers)
        while training.done < rounds:
            lessons = [part.result() for part in ordered]
            # The next round is played while this one is studied.
            ordered = training.order(training.done + 1, workers)
            rate = LAST_RATE + (FIRST_RATE[job] - LAST_RATE) * (1 - training.done / rounds)
            progress.set_postfix(error=training.study(lessons, rate), refresh=False)
            progress.update()
            if training.done % ROUNDS_A_CHECKPOINT == 0:
                training.save(weights)
    training.save(weights)


if __name__ == "__main__":
    main()
