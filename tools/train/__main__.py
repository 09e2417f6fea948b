"""Train Expert further at one kind of table, on one core: python -m tools.train gin 50"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import trange

from rummy.players.engine.network import Network, Networks
from rummy.players.kinds import KINDS
from rummy.players.weights import networks_of, shipped
from tools.train.curriculum import some_set_up
from tools.train.learner import Learner, chance_loss, results_loss, untrained
from tools.train.playing import APPRENTICE, LEARNER
from tools.train.rounds import play

HANDS_A_ROUND = 1000
# Left to itself from the start, a network for two seats learns to hoard low cards and lose a little
# every hand. So one started afresh first learns from Hard's play, for this many rounds.
APPRENTICESHIP = 30
ROUNDS_A_SAVE = 10
LOSSES = {"results": results_loss, "holds": chance_loss, "risk": chance_loss}
REPEATS = {"results": 3, "holds": 2, "risk": 6}  # how often each example is studied, on average
LAST_RATE = 2e-5


def write(path: Path, network: Network) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, allow_pickle=False, **network._asdict())
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("rounds", type=int, help=f"of {HANDS_A_ROUND} hands each")
    parser.add_argument("--jobs", nargs="+", choices=Networks._fields, default=Networks._fields)
    parser.add_argument("--rate", type=float, default=8e-4, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="forget what the networks know")
    options = parser.parse_args()
    kind, chance = options.kind, np.random.default_rng(options.seed)
    networks = networks_of(kind)._asdict()
    for job in options.jobs if options.afresh else ():
        networks[job] = untrained([len(networks[job].w1), *map(len, networks[job][1::2])], chance)
    apprenticeship = APPRENTICESHIP if options.afresh and "results" in options.jobs else 0
    learners: dict[str, Learner] = {}
    for number in (progress := trange(options.rounds, desc=kind, unit="round")):
        pupil = APPRENTICE if number < apprenticeship else LEARNER
        set_ups = partial(some_set_up, kind, Networks(**networks), pupil)
        rate = LAST_RATE + (options.rate - LAST_RATE) * (1 - number / options.rounds)
        errors = {}
        for job, (rows, targets) in play(set_ups, HANDS_A_ROUND, (options.seed, number)).items():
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
