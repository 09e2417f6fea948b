"""A round of training hands. Runs in a worker process."""

from random import Random
from typing import NamedTuple

import numpy as np

from rummy.players.reckoning.search import EQUAL, Floats, Network
from tools.train.compiler import compiled
from tools.train.schooling import some_sitting
from tools.train.targets import lesson

HANDS_A_SITTING = 4


class Lessons(NamedTuple):
    rows: Floats
    targets: Floats
    lead: float  # the pupil's, in points a hand, over the other styles


def play(name: str, network: Network, pupil: int, hands: int, seed: tuple[int, ...]) -> Lessons:
    fast_lesson, chance = compiled(lesson), np.random.default_rng(seed)
    picker = Random(chance.random())
    all_rows, all_targets, leads = [], [], []
    for _ in range(hands // HANDS_A_SITTING):
        house, size, players, between_equals = some_sitting(name, network, pupil, picker)
        for _ in range(HANDS_A_SITTING):
            rows, targets, scores = fast_lesson(house, size, players, chance)
            if not len(rows):
                continue  # over before the pupil's first turn
            if not between_equals:
                targets[:, EQUAL] = np.nan
            if players.kinds.count(pupil) == 1:
                mine = scores.pop(players.kinds.index(pupil))
                leads.append((mine - sum(scores) / len(scores)) * (-1 if house.penalty else 1))
            all_rows.append(rows)
            all_targets.append(targets)
    return Lessons(np.concatenate(all_rows), np.concatenate(all_targets), float(np.mean(leads)))
