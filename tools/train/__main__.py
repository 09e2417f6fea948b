"""Train Expert further at one kind of table, on one core: python -m tools.train gin 50"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from rummy.players.engine.network import Network, Networks
from rummy.players.weights import KINDS, networks_of, shipped
from tools.train.curriculum import some_set_up
from tools.train.learner import Learner, chance_loss, results_loss
from tools.train.targets import Examples

SET_UPS_A_ROUND, HANDS_A_SET_UP = 125, 8
ROUNDS_A_SAVE = 10
LOSSES = {"results": results_loss, "holds": chance_loss, "risk": chance_loss}
REPEATS = {"results": 3, "holds": 2, "risk": 6}  # how often each example is studied, on average
LAST_RATE = 2e-5


def play(kind: str, networks: Networks, chance: np.random.Generator) -> dict[str, Examples]:
    """A round of hands, as examples for each of the networks."""
    picker = Random(chance.random())
    set_ups = [some_set_up(kind, networks, picker) for _ in range(SET_UPS_A_ROUND)]
    hands = [some for set_up in set_ups for some, _ in set_up.hands(HANDS_A_SET_UP, chance)]
    found = {}
    for job, each in zip(Networks._fields, zip(*hands, strict=True), strict=True):
        rows, targets = zip(*(pair for pair in each if len(pair[0])), strict=True)
        found[job] = np.concatenate(rows), np.concatenate(targets)
    return found


def write(path: Path, network: Network) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, allow_pickle=False, **network._asdict())
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("rounds", type=int, help="of 1,000 hands each")
    parser.add_argument("--jobs", nargs="+", choices=Networks._fields, default=Networks._fields)
    parser.add_argument("--rate", type=float, default=8e-4, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    kind, chance = options.kind, np.random.default_rng(options.seed)
    networks = networks_of(kind)._asdict()
    learners: dict[str, Learner] = {}
    for number in (progress := trange(options.rounds, desc=kind, unit="round")):
        rate = LAST_RATE + (options.rate - LAST_RATE) * (1 - number / options.rounds)
        errors = {}
        for job, (rows, targets) in play(kind, Networks(**networks), chance).items():
            if job not in options.jobs:
                continue
            if job not in learners:
                learners[job] = Learner(networks[job], LOSSES[job], rows)
            learner = learners[job]
            learner.remember(rows, targets)
            learner.revive(chance)
            errors[job] = learner.study(REPEATS[job] * len(rows), rate, 45 + 4 * number, chance)
            networks[job] = learner.network()
            if (options.rounds - 1 - number) % ROUNDS_A_SAVE == 0:
                write(shipped(kind, job), networks[job])
        progress.set_postfix(errors, refresh=False)


if __name__ == "__main__":
    main()
