"""A round of training hands."""

from collections.abc import Callable
from random import Random

import numpy as np

from rummy.game.view import HANDS_RECALLED
from rummy.players.engine.position import is_mixed
from tools.train.compiler import compiled
from tools.train.curriculum import SetUp
from tools.train.targets import Lessons, lesson, mixed_lesson

HANDS_A_SET_UP = 8


def play(some_set_up: Callable[[Random], SetUp], hands: int, seed: tuple[int, ...]) -> Lessons:
    chance = np.random.default_rng(seed)
    picker = Random(chance.random())
    all_rows, all_targets = [], []
    for _ in range(hands // HANDS_A_SET_UP):
        set_up = some_set_up(picker)
        fast_lesson = compiled(mixed_lesson if is_mixed(set_up.house) else lesson)
        melded: list[list[int]] = []
        for _ in range(HANDS_A_SET_UP):
            players = set_up.players_after(melded[-HANDS_RECALLED:])
            (rows, targets), prompt = fast_lesson(set_up.house, set_up.size, players, chance)
            melded.append(prompt)
            if len(rows):  # or it was over before the pupil's first turn
                all_rows.append(rows)
                all_targets.append(targets)
    return np.concatenate(all_rows), np.concatenate(all_targets)
