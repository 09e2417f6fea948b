"""Train one of Expert's networks: python -m tools.train gin"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from rummy.players.reckoning.features import features
from rummy.players.reckoning.plans import DRAWING
from rummy.players.reckoning.search import EQUAL, TYPICAL, Floats, Network
from rummy.players.weights import NAMES, shipped
from tools.train.compiler import compiled
from tools.train.learner import Learner
from tools.train.schooling import some_players, some_table
from tools.train.simulator import LEARNER, deal, seen_from
from tools.train.targets import lesson

HANDS_A_ROUND, HANDS_A_TABLE = 2000, 4
ROUNDS = {"rummy": 500, "rummy500": 200, "gin": 400}
ROUNDS_A_CHECKPOINT = 10
REPEATS = 5  # how often each lesson is studied, on average
FIRST_RATE, LAST_RATE = 1.5e-3, 5e-5


class Training:
    def __init__(self, name: str, seed: int, checkpoint: Path) -> None:
        self.name, self.seed, self.checkpoint = name, seed, checkpoint
        self.lesson = compiled(lesson)
        typical = TYPICAL[NAMES.index(name)]
        if checkpoint.exists():
            with np.load(checkpoint) as saved:
                arrays = dict(saved)
            self.done = int(arrays.pop("done"))
            self.learner = Learner(arrays, typical)
        else:
            house, size = some_table(name, Random(seed))
            inputs = len(features(seen_from(deal(house, np.arange(52), size), 0, 0), DRAWING))
            self.done = 0
            self.learner = Learner.fresh(inputs, typical, np.random.default_rng(seed))

    def round(self, rate: float) -> dict[str, float]:
        """Each round has its own seed, so a resumed run ends where an unbroken one would."""
        chance = np.random.default_rng((self.seed, self.done))
        rows, targets, lead = self._play(self.learner.network(), chance)
        if not self.done:
            self.learner.standardise(rows)
        self.learner.remember(rows, targets)
        error = self.learner.study(REPEATS * len(rows), rate, chance)
        self.done += 1
        return {"error": error, "lead": lead}

    def _play(self, network: Network, chance: np.random.Generator) -> tuple[Floats, Floats, float]:
        """Lessons, and the learner's mean lead in points a hand over the other styles."""
        picker = Random(chance.random())
        all_rows, all_targets, leads = [], [], []
        for _ in range(HANDS_A_ROUND // HANDS_A_TABLE):
            house, size = some_table(self.name, picker)
            players = some_players(house, network, picker)
            for _ in range(HANDS_A_TABLE):
                rows, targets, scores = self.lesson(house, size, players, chance)
                if not len(rows):
                    continue  # over before the learner's first turn
                if players.kinds.count(LEARNER) == 1:
                    targets[:, EQUAL] = np.nan
                    mine = scores.pop(players.kinds.index(LEARNER))
                    leads.append((mine - sum(scores) / len(scores)) * (-1 if house.penalty else 1))
                all_rows.append(rows)
                all_targets.append(targets)
        return np.concatenate(all_rows), np.concatenate(all_targets), float(np.mean(leads))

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
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help=f"of {HANDS_A_ROUND} hands each")
    parser.add_argument("--checkpoints", type=Path, default=Path("build", "training"))
    parser.add_argument("--out", type=Path, help="in place of the shipped weights")
    options = parser.parse_args()
    name, rounds = options.game, options.rounds or ROUNDS[options.game]
    training = Training(name, options.seed, options.checkpoints / f"{name}-{options.seed}.npz")
    weights = options.out or shipped(NAMES.index(name))
    with tqdm(total=rounds, initial=training.done, desc=name, unit="round") as progress:
        while training.done < rounds:
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - training.done / rounds)
            progress.set_postfix(training.round(rate), refresh=False)
            progress.update()
            if training.done % ROUNDS_A_CHECKPOINT == 0:
                training.save(weights)
    training.save(weights)


if __name__ == "__main__":
    main()
