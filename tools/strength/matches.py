"""The strength tables, as rows of Markdown: python -m tools.strength.matches ladder"""

import argparse
from itertools import pairwise
from typing import Any

from tqdm import tqdm

from rummy.game.game import LEVELS
from rummy.players.arena import Match, fixtures, score, wins
from rummy.rules.options import read_rules
from tools.strength.set_ups import SET_UPS
from tools.strength.speedup import compile_players

# Training and tuning never use a game's number, and trials use other seeds than this one.
SEED = 2026

GAMES: dict[str, dict[str, Any]] = {
    "Rummy to 100": {"preset": "rummy", "target": 100},
    "Traditional": {"preset": "traditional"},
    "Rummy 500": {"preset": "rummy500"},
    "Gin": {"preset": "gin"},
}


def tables() -> dict[str, list[tuple[str, Match, int]]]:
    """Each table's rows: a name, a match, and how many games."""
    games = {name: read_rules(rules) for name, rules in GAMES.items()}
    expert = [
        (name, Match("expert", against, rules), 2000)
        for name, rules in games.items()
        for against in ("normal", "hard")
        if (name, against) != ("Traditional", "normal")
    ]
    return {
        "expert": [
            *expert,
            ("Rummy to 100", Match("expert", "normal", games["Rummy to 100"], 4), 10_000),
        ],
        "ladder": [
            (name, Match(upper, lower, rules), 500)
            for name, rules in games.items()
            for lower, upper in pairwise(LEVELS[:3])
        ],
        "set-ups": [
            (name, Match("expert", "hard", read_rules(rules), seats), -(-500 // seats) * seats)
            for name, (seats, rules) in SET_UPS.items()
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables())
    parser.add_argument("--only", default="", help="the rows whose name holds this text")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--plain", action="store_true", help="compile nothing, as in the game")
    options = parser.parse_args()
    if not options.plain:
        compile_players()
    for name, match, usual in tables()[options.table]:
        title = f"{name} | {match.level.title()} v {match.against.title()} | {match.seats}"
        if options.only in title:
            games = options.games or usual
            jobs = tqdm(
                fixtures(match, games, options.seed), total=games, leave=False, disable=None
            )
            print(f"| {title} | {score([wins(job) for job in jobs], match.seats)} |", flush=True)


if __name__ == "__main__":
    main()
