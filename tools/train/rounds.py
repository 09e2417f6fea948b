"""A round of training hands. Runs in a worker process."""

from collections.abc import Callable
from random import Random

import numpy as np

from rummy.game.view import HANDS_RECALLED
from rummy.players.engine.search import Floats
from tools.train.compiler import compiled
from tools.train.schooling import Sitting
from tools.train.targets import lesson

HANDS_A_SITTING = 8

# Rows of features, and the outputs that they should give.
Lessons = tuple[Floats, Floats]


def play(some_sitting: Callable[[Random], Sitting], hands: int, seed: tuple[int, ...]) -> Lessons:
    fast_lesson, chance = compiled(lesson), np.random.default_rng(seed)
    picker = Random(chance.random())
    all_rows, all_targets = [], []
    for _ in range(hands // HANDS_A_SITTING):
        sitting = some_sitting(picker)
        melded: list[list[int]] = []
        for _ in range(HANDS_A_SITTING):
            players = sitting.players_after(melded[-HANDS_RECALLED:])
            rows, targets, prompt = fast_lesson(sitting.house, sitting.size, players, chance)
            melded.append(prompt)
            if len(rows):  # or it was over before the pupil's first turn
                all_rows.append(rows)
                all_targets.append(targets)
    return np.concatenate(all_rows), np.concatenate(all_targets)
