"""The strength tables, as rows of Markdown: python -m tools.strength.matches ladder"""

import argparse
from itertools import pairwise
from typing import Any

from tqdm import tqdm

from rummy.game.game import LEVELS
from rummy.players.arena import Match, fixtures, score, wins
from rummy.rules.options import read_rules
from tools.strength.speedup import compile_players

# Training and tuning never use a game's number, and trials use other seeds than this one.
SEED = 2026

GAMES: dict[str, dict[str, Any]] = {
    "Rummy to 100": {"preset": "rummy", "target": 100},
    "Traditional": {"preset": "traditional"},
    "Rummy 500": {"preset": "rummy500"},
    "Gin": {"preset": "gin"},
}

# Between them: every value of every option, and 2 to 6 seats.
SET_UPS: dict[str, tuple[int, dict[str, Any]]] = {
    "High aces": (2, {"preset": "rummy", "aces": "high_or_low", "ace_points": 15}),
    "Round the corner": (
        3,
        {"preset": "rummy", "aces": "around", "ace_points": 11, "settle": True},
    ),
    "Going rummy": (2, {"preset": "rummy", "going_rummy": "double", "must_discard_last": True}),
    "Penalties": (4, {"preset": "rummy", "scoring": "penalty", "going_rummy": "plus_10"}),
    "Block": (5, {"preset": "rummy", "stock_end": "end_hand", "blocked_hand": "lowest_wins"}),
    "Full table": (6, {"preset": "traditional", "blocked_hand": "lowest_wins", "deals": 2}),
    "Meld first": (2, {"preset": "traditional", "layoff_needs_meld": True, "target": 50}),
    "Strict 500": (
        2,
        {
            "preset": "rummy500",
            "top_discard": "must_play",
            "must_discard_last": True,
            "target": 250,
        },
    ),
    "Fives": (3, {"preset": "rummy500", "card_values": "fives", "deals": 3, "settle": True}),
    "500 for four": (4, {"preset": "rummy500", "target": 150}),
    "Oklahoma": (2, {"preset": "gin", "knock_limit": "oklahoma", "big_gin": False, "target": 75}),
    "Old bonuses": (
        2,
        {
            "preset": "gin",
            "knock_limit": 7,
            "gin_bonus": 20,
            "undercut_bonus": 10,
            "box_bonus": 20,
            "game_bonus": 50,
        },
    ),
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
            ("Rummy", Match("expert", "normal", read_rules({"preset": "rummy"}), 4), 2000),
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
