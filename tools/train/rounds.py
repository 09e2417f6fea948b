"""A round of training hands."""

from collections.abc import Callable
from random import Random

import numpy as np

from rummy.game.view import HANDS_RECALLED
from rummy.players.engine.network import Networks
from tools.train.compiler import compiled
from tools.train.curriculum import SetUp
from tools.train.targets import Examples, examples

HANDS_A_SET_UP = 8


def play(
    some_set_up: Callable[[Random], SetUp], hands: int, seed: tuple[int, ...]
) -> dict[str, Examples]:
    """The examples for each of the `Networks`."""
    chance = np.random.default_rng(seed)
    picker = Random(chance.random())
    found: dict[str, list[Examples]] = {job: [] for job in Networks._fields}
    for _ in range(hands // HANDS_A_SET_UP):
        set_up = some_set_up(picker)
        melded: list[list[int]] = []
        for _ in range(HANDS_A_SET_UP):
            players = set_up.players_after(melded[-HANDS_RECALLED:])
            some, _, prompt, _ = compiled(examples)(set_up.house, set_up.size, players, chance)
            melded.append(prompt)
            for job, (rows, targets) in zip(found, some, strict=True):
                if len(rows):
                    found[job].append((rows, targets))
    return {
        job: (np.concatenate([rows for rows, _ in some]), np.concatenate([t for _, t in some]))
        for job, some in found.items()
        if some
    }
