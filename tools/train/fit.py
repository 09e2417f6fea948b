"""Refit the constants of the chance of winning: python -m tools.train.fit [KIND ...]

Expert plays itself in the simulator. Games are then put together from those hands at random, and
the constants are those that best predict each game's winner from the totals between its hands.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

import numpy as np
from msgspec import json
from msgspec.structs import astuple, replace
from scipy.optimize import minimize

from rummy.assets import asset
from rummy.players.engine.network import RESULTS, chances, forward
from rummy.players.weights import FITTED, KINDS, Fitted
from rummy.players.winning import Numbers, chances_at
from rummy.rules.options import VARIANTS, Rules
from rummy.rules.standings import better
from tools.train.curriculum import COURSES, MIXES, set_up
from tools.train.playing import LEARNER

GAMES_A_TABLE, LONGEST_GAME = 10_000, 60
# Where the hands say little about a constant, this keeps it near its usual value.
USUAL, PULL = Fitted(1, 2.35, 1.7, 0.3, 1, 1, 0.6, 0.6, 0), 2e-4


def self_play(rules: Rules, seats: int, count: int) -> tuple[Numbers, Numbers]:
    """Each hand's scores, from the first seat round; and each moment's estimate and true result."""
    table = set_up(rules, seats, LEARNER, LEARNER).with_players(foresight=1.0)
    hands, moments, networks = [], [], table.players.networks
    for found, scores in table.hands(count, np.random.default_rng(seats)):
        rows, results = found[0]
        hands.append(scores)
        moments.append(np.stack((chances(forward(networks.results, rows)), results)) @ RESULTS)
    return np.array(hands, float), np.concatenate(moments, 1)


def games(rules: Rules, hands: Numbers, chance: Random) -> Iterator[tuple[Numbers, int]]:
    """The totals between each two hands of each game, with the seat that went on to win."""
    for _ in range(GAMES_A_TABLE):
        totals = [np.zeros(hands.shape[1])]
        for number in range(LONGEST_GAME):
            totals.append(totals[-1] + np.roll(hands[chance.randrange(len(hands))], number))
            merits = better(rules) * totals[-1]
            if totals[-1].max() >= rules.target and (merits == merits.max()).sum() == 1:
                yield from ((each, int(merits.argmax())) for each in totals[1:-1])
                break


def usual_tables(kind: str) -> Iterator[tuple[Rules, int, float]]:
    """The rules, the seats, and the share of the hands."""
    course = COURSES[kind]
    variant = VARIANTS[course.preset]
    packs, jokers = MIXES[int(np.argmax(course.mixes))] if course.mixes else (0, False)
    for seats, count in Counter(course.seats).items():
        rules = replace(variant.defaults, target=max(100, variant.target_for(seats)))
        rules = replace(rules, packs=packs, jokers=jokers) if packs else rules
        yield rules, seats, count / len(course.seats)
    if course.preset == "rummy":
        yield replace(rules, scoring="penalty"), course.seats[0], 0.15


def fit(kind: str, hands: int) -> Fitted:
    chance, cases, moments = Random(kind), [], []
    for rules, seats, share in usual_tables(kind):
        scores, some = self_play(rules, seats, round(share * hands))
        totals, winners = zip(*games(rules, scores, chance), strict=True)
        cases.append((rules, share, np.array(totals).T, np.array(winners)))
        moments.append(some)

    def surprise(logs: Numbers) -> float:
        fitted = Fitted(*np.exp(logs) * astuple(USUAL))
        total = float(PULL * logs @ logs)
        for rules, share, totals, winners in cases:
            said = chances_at(rules, totals, None, fitted)[winners, np.arange(len(winners))]
            total -= share * np.log(said).mean()
        return total

    logs = minimize(surprise, np.zeros(len(astuple(USUAL))), method="L-BFGS-B").x
    said, true = np.concatenate(moments, 1)
    doubt = max(0, 1 - said @ true / (said @ said))
    fitted = replace(Fitted(*np.exp(logs) * astuple(USUAL)), doubt=doubt)
    return Fitted(*(round(float(value), 2) for value in astuple(fitted)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=KINDS)
    parser.add_argument("--hands", type=int, default=5000, help="for each kind")
    options = parser.parse_args()
    for kind in options.kinds:
        FITTED[kind] = fit(kind, options.hands)
        print(kind, FITTED[kind], flush=True)
        asset("weights", "fitted.json").write_bytes(json.format(json.encode(FITTED)) + b"\n")


if __name__ == "__main__":
    main()
