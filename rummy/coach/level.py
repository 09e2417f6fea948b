"""A player's level, from how far their decisions fall short of Expert's. Results play no part.

The scale runs from 0 for Easy to 3 for Expert. `python -m tools.review.level fit` gives the marks.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean
from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.coach.findings import CLEAR, SKILLS, Decision, Skill
from rummy.game.game import LEVELS
from rummy.rules.options import Rules

RATED_HANDS, FEWEST_HANDS = 30, 5
LOWEST, HIGHEST = -0.5, len(LEVELS) - 1
_Z_95 = 1.96
# The flaws in a turn by Easy, Normal and Hard at each kind of table. Expert has none.
MARKS: dict[str, tuple[float, float, float]] = {
    "rummy": (0.3, 0.2, 0.1),
    "traditional": (0.3, 0.2, 0.1),
    "rummy500": (0.3, 0.2, 0.1),
    "gin": (0.3, 0.2, 0.1),
    "four": (0.3, 0.2, 0.1),
    "jokers": (0.3, 0.2, 0.1),
    "four-500": (0.3, 0.2, 0.1),
    "jokers-500": (0.3, 0.2, 0.1),
}


class Grade(Struct, frozen=True, array_like=True):
    """One seat's decisions in one hand."""

    table: str  # a key of `MARKS`
    turns: int
    flaws: float
    lost: tuple[float, ...]  # expected points, for each of `SKILLS`
    slip: int | None  # the place of the worst, if that is beyond doubt


class Rating(Struct, frozen=True):
    """A place on the scale, and its 95% interval."""

    value: float
    low: float
    high: float
    hands: int


Trend: TypeAlias = Literal["unknown", "down", "steady", "up"]


class Standing(Struct, frozen=True):
    course: list[Rating]  # as it stood after each hand
    trend: Trend  # from the hands before to the latest. Steady, where chance could explain it
    lost: dict[Skill, float]  # expected points in a hand

    @property
    def now(self) -> Rating:
        return self.course[-1]


def table_kind(rules: Rules, players: int) -> str:
    """The nearest of the tables at which the levels were measured."""
    digging = rules.variant.spread_pile
    if rules.jokers:
        return "jokers-500" if digging else "jokers"
    if players > 2:
        return "four-500" if digging else "four"
    return rules.preset


def flaw(decision: Decision) -> float:
    """No more than a slip's, so that one blunder cannot outweigh an evening of sound play."""
    return min(1.0, decision.size)


def grade(table: str, decisions: Mapping[int, Decision]) -> Grade:
    made = decisions.values()
    worst = max(decisions, key=lambda place: decisions[place].size, default=None)
    return Grade(
        table,
        len({decision.turn for decision in made}),
        round(sum(map(flaw, made)), 3),
        tuple(round(sum(d.cost for d in made if d.skill == skill), 2) for skill in SKILLS),
        worst if worst is not None and decisions[worst].size >= CLEAR else None,
    )


def rating(grades: Sequence[Grade]) -> Rating:
    """Of the latest hands, which come last. There must be two with a turn in them."""
    hands = [hand for hand in grades if hand.turns][-RATED_HANDS:]
    # What each level would have made of as many turns at the same tables.
    marks = [sum(hand.turns * MARKS[hand.table][n] for hand in hands) for n in range(HIGHEST)]
    flaws = sum(hand.flaws for hand in hands)
    share = flaws / marks[1]
    misses = [hand.flaws - share * hand.turns * MARKS[hand.table][1] for hand in hands]
    # One slip more, since a few flawless hands would otherwise leave no doubt at all.
    error = hypot(*misses, 1) * sqrt(len(hands) / (len(hands) - 1))
    low, high = (_place(max(0, flaws + way * _Z_95 * error), marks) for way in (1, -1))
    return Rating(_place(flaws, marks), low, high, len(hands))


def _place(flaws: float, marks: Sequence[float]) -> float:
    """By square roots, since the more flaws a player makes, the more their number varies."""
    root, steps = sqrt(flaws), list(pairwise(map(sqrt, (*marks, 0))))
    level = next(n for n, (_, better) in enumerate(steps) if root >= better)
    worse, better = steps[level]
    return max(LOWEST, level + (worse - root) / (worse - better))


def level_at(value: float) -> str:
    return LEVELS[max(0, round(value))]


def standing(grades: Sequence[Grade]) -> Standing | None:
    """The latest hand comes last. None, until there are enough."""
    hands = [hand for hand in grades if hand.turns]
    if len(hands) < FEWEST_HANDS:
        return None
    course = [rating(hands[:n]) for n in range(FEWEST_HANDS, len(hands) + 1)]
    rated = hands[-RATED_HANDS:]
    lost = {skill: fmean(hand.lost[n] for hand in rated) for n, skill in enumerate(SKILLS)}
    return Standing(course, _trend(hands), lost)


def _trend(hands: Sequence[Grade]) -> Trend:
    latest = min(RATED_HANDS, len(hands) // 2)
    if latest < 2 * FEWEST_HANDS:
        return "unknown"
    before, now = rating(hands[:-latest]), rating(hands[-latest:])
    lower, upper = sorted((before, now), key=lambda found: found.value)
    if upper.value - lower.value <= hypot(upper.value - upper.low, lower.high - lower.value):
        return "steady"
    return "up" if upper is now else "down"
