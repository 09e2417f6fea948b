"""A player's level, from how far their decisions fall short of Expert's. Results play no part.

The scale runs from 0 for Easy to 3 for Expert. Each level's mark on it is the penalty that the
level earns in the player's own positions, since some tables and some opponents pose far harder
positions than others.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot, sqrt
from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.coach.findings import SKILLS, Skill
from rummy.game.game import LEVELS

RATED_HANDS, FEWEST_HANDS = 30, 5
LOWEST, HIGHEST = -0.5, len(LEVELS) - 1
_Z_95 = 1.96
_LEAST_STEP = 0.03  # the least gap between two levels' marks, as a share of Normal's


class Grade(Struct, frozen=True, array_like=True):
    """One seat's decisions in one hand."""

    turns: int
    flaws: float
    marks: tuple[float, ...]  # what `flaws` would be for Easy, Normal and Hard. Expert's is 0
    moves: tuple[int, ...]  # how many moves offered a choice, for each of `SKILLS`
    good: tuple[int, ...]  # those of them that were the best, or as good
    slip: int | None  # the index of the worst slip among the hand's moves


class Rating(Struct, frozen=True):
    """A place on the scale, and its 95% interval."""

    value: float
    low: float
    high: float
    hands: int


Trend: TypeAlias = Literal["unknown", "down", "steady", "up"]


class Standing(Struct, frozen=True):
    course: list[Rating]  # the rating after each hand
    trend: Trend  # the latest hands against those before: "steady" if chance could explain it
    good: dict[Skill, float]  # the share of good moves, where any were made

    @property
    def now(self) -> Rating:
        return self.course[-1]


def rating(grades: Sequence[Grade]) -> Rating:
    """Rates the last `RATED_HANDS` grades. At least two must have a turn in them."""
    hands = [hand for hand in grades if hand.turns][-RATED_HANDS:]
    easy, normal, hard = map(sum, zip(*(hand.marks for hand in hands), strict=True))
    # In a few hands one level can do as well as the next, and the scale must still run upwards.
    normal = max(normal, 1)
    marks = max(easy, normal * (1 + _LEAST_STEP)), normal, min(hard, normal * (1 - _LEAST_STEP))
    flaws = sum(hand.flaws for hand in hands)
    misses = [hand.flaws - flaws / sum(marks) * sum(hand.marks) for hand in hands]
    # The extra 1 stands for one more slip, or a few flawless hands would give an error of 0.
    error = hypot(*misses, 1) * sqrt(len(hands) / (len(hands) - 1))
    low, high = (_place(max(0, flaws + way * _Z_95 * error), marks) for way in (1, -1))
    return Rating(_place(flaws, marks), low, high, len(hands))


def _place(flaws: float, marks: Sequence[float]) -> float:
    """The level for these flaws. It interpolates square roots, as more flaws also vary more."""
    if not flaws:
        return HIGHEST
    root, steps = sqrt(flaws), list(pairwise(map(sqrt, (*marks, 0))))
    level = next(n for n, (_, better) in enumerate(steps) if root >= better)
    worse, better = steps[level]
    return max(LOWEST, level + (worse - root) / (worse - better))


def level_at(value: float) -> str:
    return LEVELS[max(0, round(value))]


def standing(grades: Sequence[Grade]) -> Standing | None:
    """`grades` has the latest hand last. Returns None until there are `FEWEST_HANDS`."""
    hands = [hand for hand in grades if hand.turns]
    if len(hands) < FEWEST_HANDS:
        return None
    course = [rating(hands[:n]) for n in range(FEWEST_HANDS, len(hands) + 1)]
    rated = hands[-RATED_HANDS:]
    good = {
        skill: sum(hand.good[n] for hand in rated) / moves
        for n, skill in enumerate(SKILLS)
        if (moves := sum(hand.moves[n] for hand in rated))
    }
    return Standing(course, _trend(hands), good)


def _trend(hands: Sequence[Grade]) -> Trend:
    latest = min(RATED_HANDS, len(hands) // 2)
    if latest < 2 * FEWEST_HANDS:
        return "unknown"
    before, now = rating(hands[:-latest]), rating(hands[-latest:])
    lower, upper = sorted((before, now), key=lambda found: found.value)
    if upper.value - lower.value <= hypot(upper.value - upper.low, lower.high - lower.value):
        return "steady"
    return "up" if upper is now else "down"
