"""Chances in everyday words."""

from math import log

ODDS = {
    "hardly ever": 0.025,
    "about one time in twenty": 1 / 20,
    "about one time in ten": 1 / 10,
    "about one time in seven": 1 / 7,
    "about one time in five": 1 / 5,
    "about one time in four": 1 / 4,
    "about one time in three": 1 / 3,
    "about half the time": 1 / 2,
    "about two times in three": 2 / 3,
    "about four times in five": 4 / 5,
    "about nine times in ten": 9 / 10,
    "nearly every time": 0.97,
}


def how_often(chance: float) -> str:
    return min(ODDS, key=lambda words: abs(_log_odds(ODDS[words]) - _log_odds(chance)))


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    rounded = round(100 * chance)
    return f"{rounded if min(chance, 1 - chance) < 1e-9 else min(99, max(1, rounded))}%"


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-6) / max(1 - chance, 1e-6))
