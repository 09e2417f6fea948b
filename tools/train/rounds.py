"""A round of training hands. Runs in a worker process."""

from random import Random
from typing import NamedTuple

import numpy as np

from rummy.game.view import HANDS_RECALLED
from rummy.players.reckoning.search import EQUAL, FIELD, Floats, Network
from tools.train.compiler import compiled
from tools.train.schooling import FOR_REVIEW, HANDOVER, some_sitting
from tools.train.targets import lesson

HANDS_A_SITTING = 8


class Lessons(NamedTuple):
    rows: Floats
    targets: Floats
    lead: float  # the pupil's, in points a hand, over the other styles


def play(name: str, network: Network, pupil: int, hands: int, seed: tuple[int, ...]) -> Lessons:
    fast_lesson, chance = compiled(lesson), np.random.default_rng(seed)
    picker = Random(chance.random())
    all_rows, all_targets, leads = [], [], []
    for _ in range(hands // HANDS_A_SITTING):
        sitting = some_sitting(name, network, pupil, picker)
        house = sitting.house
        melded: list[list[int]] = []
        for _ in range(HANDS_A_SITTING):
            players = sitting.players_after(melded[-HANDS_RECALLED:], picker)
            rows, targets, scores, prompt = fast_lesson(house, sitting.size, players, chance)
            melded.append(prompt)
            if not len(rows):
                continue  # over before the pupil's first turn
            if sitting.opponent not in FOR_REVIEW:
                targets[:, EQUAL] = np.nan
            if sitting.opponent == HANDOVER:
                targets[:, FIELD] = np.nan  # no real rival turns into Expert in mid-hand
            if players.kinds.count(pupil) == 1:
                mine = scores.pop(players.kinds.index(pupil))
                leads.append((mine - sum(scores) / len(scores)) * (-1 if house.penalty else 1))
            all_rows.append(rows)
            all_targets.append(targets)
    return Lessons(np.concatenate(all_rows), np.concatenate(all_targets), float(np.mean(leads)))
