"""Fits and tests the scale of Your level: python -m tools.review.level fit

`fit` prints the marks for rummy/coach/level.py. `test` rates fresh sets of 30 hands, each set
played by one level against one other, and counts how often the player's level is named.
"""

import argparse
from itertools import cycle, islice

from rummy.coach.decisions import graded
from rummy.coach.level import MARKS, RATED_HANDS, Grade, level_at, rating
from rummy.game.game import LEVELS
from tools.review.hands import hands
from tools.strength.speedup import compile_players


def sets(table: str, level: str, count: int, seed: str) -> list[list[Grade]]:
    def played(number: int, against: str) -> list[Grade]:
        grades = (graded(hand, 0) for hand in hands(table, level, against, f"{seed} {number}"))
        return list(islice((grade for grade in grades if grade.turns), RATED_HANDS))

    return list(map(played, range(count), cycle(LEVELS)))


def fit(table: str, count: int) -> None:
    marks = []
    for level in LEVELS[:-1]:
        grades = [grade for each in sets(table, level, count, "fit") for grade in each]
        marks.append(round(sum(g.flaws for g in grades) / sum(g.turns for g in grades), 3))
    print(f'    "{table}": {tuple(marks)},', flush=True)


def test(table: str, count: int) -> None:
    named = [
        sum(level_at(rating(each).value) == level for each in sets(table, level, count, "test"))
        for level in LEVELS
    ]
    print(f"| {table} |", *(f"{right} of {count} |" for right in named), flush=True)


def main() -> None:
    measures = {measure.__name__: measure for measure in (fit, test)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--tables", nargs="+", choices=MARKS, default=list(MARKS))
    parser.add_argument("--sets", type=int, default=12, help="for each level at each table")
    options = parser.parse_args()
    compile_players()
    for table in options.tables:
        measures[options.measure](table, options.sets)


if __name__ == "__main__":
    main()
