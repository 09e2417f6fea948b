"""Train one of Expert's networks further, on one core: python -m tools.train gin results"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import trange

from rummy.players.engine.network import Network, Networks
from rummy.players.weights import NAMES, read, shipped
from tools.train.curriculum import some_set_up
from tools.train.learner import Learner, holds_loss, results_loss, untrained
from tools.train.rounds import play
from tools.train.simulator import APPRENTICE, LEARNER

HANDS_A_ROUND = 1000
# Left to itself from the start, a network for two seats learns to hoard low cards and lose a little
# every hand. So one started afresh first learns from Hard's play, for this many rounds.
APPRENTICESHIP = 30
ROUNDS_A_SAVE = 20
LOSSES = {"results": results_loss, "holds": holds_loss}
REPEATS = {"results": 3, "holds": 2}  # how often each lesson is studied, on average
LAST_RATE = 2e-5


def write(path: Path, network: Network) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, allow_pickle=False, **network._asdict())
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("job", choices=Networks._fields)
    parser.add_argument("rounds", type=int, help=f"of {HANDS_A_ROUND} hands each")
    parser.add_argument("--rate", type=float, default=8e-4, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="forget what the network knows")
    options = parser.parse_args()
    name, job, chance = options.game, options.job, np.random.default_rng(options.seed)
    networks = Networks(*(read(shipped(name, each)) for each in Networks._fields))
    network = getattr(networks, job)
    if options.afresh:
        network = untrained([len(network.w1), *map(len, network[1::2])], chance)
    learner = None
    for number in (progress := trange(options.rounds, desc=name, unit="round")):
        networks = networks._replace(**{job: network})
        copying = options.afresh and job == "results" and number < APPRENTICESHIP
        set_ups = partial(some_set_up, name, job, networks, APPRENTICE if copying else LEARNER)
        rows, targets = play(set_ups, HANDS_A_ROUND, (options.seed, number))
        learner = learner or Learner(network, LOSSES[job], rows)
        learner.remember(rows, targets)
        learner.revive(chance)
        rate = LAST_RATE + (options.rate - LAST_RATE) * (1 - number / options.rounds)
        error = learner.study(REPEATS[job] * len(rows), rate, 45 + 4 * number, chance)
        progress.set_postfix(error=error, refresh=False)
        network = learner.network()
        if (options.rounds - 1 - number) % ROUNDS_A_SAVE == 0:
            write(shipped(name, job), network)


if __name__ == "__main__":
    main()
