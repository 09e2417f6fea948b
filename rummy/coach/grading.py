"""Grades a seat's hand beside the computer levels. Importing this imports numpy."""

from collections.abc import Iterator
from math import log1p
from statistics import fmean

from rummy.coach.answers import answer_of, as_one
from rummy.coach.decisions import Stretch, judge_stretch, stretches
from rummy.coach.findings import SKILLS, Decision, ends_answer
from rummy.coach.level import HIGHEST, Grade
from rummy.game.game import LEVELS
from rummy.game.hand import Hand
from rummy.game.view import View

# Easy slips at random, so its score is the mean over several seeds.
EASY_SEEDS = range(-8, 0)
# Up to about this loss of the chance of winning, `_flaw` grows in proportion to the loss.
SMALL_LOSS = 0.02


def graded(hand: Hand, seat: int) -> Grade:
    made: dict[int, Decision] = {}
    rows = []
    # Work stretch by stretch, while the analysis still has that stretch's views in its cache.
    for first, stretch in stretches(hand, seat):
        made.update(enumerate(judge_stretch(stretch), first))
        for own in _answers(stretch):
            rows.append([_flaw(own), *(_mark(level, own.view) for level in LEVELS[:HIGHEST])])
    flaws, *marks = (round(sum(row[n] for row in rows), 3) for n in range(len(LEVELS)))
    chosen = [decision for decision in made.values() if decision.better or decision.choices[1:]]
    slips = [place for place, decision in made.items() if decision.is_slip]
    return Grade(
        len({decision.turn for decision in made.values()}),
        flaws,
        tuple(marks),
        tuple(sum(d.skill == skill for d in chosen) for skill in SKILLS),
        tuple(sum(d.skill == skill and d.is_right for d in chosen) for skill in SKILLS),
        max(slips, key=lambda place: made[place].loss, default=None),
    )


def _answers(stretch: Stretch) -> Iterator[Decision]:
    first = 0
    for last, (view, move) in enumerate(stretch):
        if ends_answer(view, move):
            yield as_one(stretch[first : last + 1])
            first = last + 1


def _mark(level: str, view: View) -> float:
    seeds = EASY_SEEDS if level == "easy" else (0,)
    return fmean(_flaw(answer_of(level, view, seed)) for seed in seeds)


def _flaw(answer: Decision) -> float:
    """The penalty for an answer. It is a logarithm, so that one blunder can't outweigh the rest."""
    return log1p(answer.loss / SMALL_LOSS)
