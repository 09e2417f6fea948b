"""How often "Your level" names the level that played: python -m tools.review.level

Each set is 30 hands by one level against one other. The opponents take turns, set by set.
"""

import argparse
from itertools import islice

from rummy.coach.grading import graded
from rummy.coach.level import RATED_HANDS, level_at, rating
from rummy.game.game import LEVELS
from tools.review.hands import TABLES, hands
from tools.strength.speedup import compile_players


def named(table: str, level: str, number: int, seed: int) -> str:
    played = hands(table, level, LEVELS[number % len(LEVELS)], f"{seed} {number}")
    grades = (grade for hand in played if (grade := graded(hand, 0)).turns)
    return level_at(rating(list(islice(grades, RATED_HANDS))).value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES)[:7])
    parser.add_argument("--sets", type=int, default=12, help="for each level at each table")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    compile_players()
    for table in options.tables:
        right = [
            sum(named(table, level, n, options.seed) == level for n in range(options.sets))
            for level in LEVELS
        ]
        print(f"| {table} |", *(f"{count} of {options.sets} |" for count in right), flush=True)


if __name__ == "__main__":
    main()
