"""The strength tables, as rows of Markdown: python -m tools.strength.matches ladder"""

import argparse
import re
from itertools import islice, pairwise
from typing import Any

from tqdm import tqdm

from rummy.game.game import LEVELS, Game, Seat
from rummy.players.arena import Match, fixtures, score
from rummy.players.computer import Computer
from rummy.players.regulars import REGULARS
from rummy.rules.options import VARIANTS, read_rules
from tools.strength.odds import Odds
from tools.strength.released import Released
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


WITH_JOKERS: dict[str, dict[str, Any]] = {
    "Rummy to 100, jokers, swaps": {
        "preset": "rummy",
        "target": 100,
        "jokers": True,
        "joker_swap": True,
    },
    "Rummy 500, jokers, two packs": {"preset": "rummy500", "jokers": True, "packs": 2},
}
ROMME: dict[str, dict[str, Any]] = {
    "Rommé": {"preset": "romme", "target": 120},
    **{table.name: {"preset": "romme", **table.options} for table in VARIANTS["romme"].tables},
}
RELEASED = "released"


def tables() -> dict[str, list[tuple[str, Match, int]]]:
    """Each table's rows: a name, a match, and how many games."""
    games = {name: read_rules(rules) for name, rules in GAMES.items()}
    jokers = {name: read_rules(rules) for name, rules in WITH_JOKERS.items()}
    rommes = {name: read_rules(rules) for name, rules in ROMME.items()}
    rummy, for_four = "Rummy to 100", read_rules({"preset": "romme", "target": 300})
    return {
        "expert": [
            *((n, Match("expert", RELEASED, games[n]), 2000) for n in ("Rummy 500", "Gin", rummy)),
            *((name, Match("expert", RELEASED, rules), 2000) for name, rules in jokers.items()),
            (rummy, Match("expert", "normal", games[rummy], 4), 2000),
            ("Rommé", Match("expert", "normal", rommes["Rommé"]), 2000),
            ("Rommé", Match("expert", "normal", for_four, 4), 2000),
        ],
        "equals": [
            (rummy, Match("expert", "expert", games[rummy], 4), 600),
            ("Traditional", Match("expert", "expert", games["Traditional"]), 600),
            ("Rommé", Match("expert", "expert", rommes["Rommé"]), 600),
            ("Rommé", Match("expert", "expert", for_four, 4), 400),
        ],
        "ladder": [
            (name, Match(upper, lower, rules), 200)
            for name, rules in (games | jokers | rommes).items()
            for lower, upper in pairwise(LEVELS)
        ],
        "crowds": [
            ("Rommé", Match(upper, lower, VARIANTS["romme"].defaults, seats), 300)
            for seats in (3, 4, 5, 6)
            for lower, upper in pairwise(LEVELS)
        ],
        "regulars": [
            (variant.name, Match(upper, lower, variant.defaults), 400)
            for variant in VARIANTS.values()
            for lower, upper in pairwise(REGULARS)
        ],
        "set-ups": [
            (name, Match("expert", "hard", read_rules(rules), seats), 500)
            for name, (seats, rules) in SET_UPS.items()
        ],
    }


def wins(match: Match, number: int, place: int, odds: Odds | None, compiled: bool) -> bool:
    """Whether the match's first level wins the game of that number from that seat."""
    game = Game.dealt(match.rules, [Seat("", "normal")] * match.seats, number)
    is_old = match.against == RELEASED
    old = Released(compiled, match.rules, match.seats, number) if is_old else None
    while not game.over:
        if game.table.result:
            game.next_hand()
        seat = game.table.to_move
        level = match.level if seat == place else match.against
        if odds and level == "expert":
            odds.watch(game)
        if old and seat != place:
            game.play(old.choose(game))
        else:
            game.play(Computer(level, seat).choose(game.view(seat)))
    if odds:
        odds.settle(game)
    return game.standings.winner == place


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables())
    parser.add_argument("--only", default="", help="the rows that this pattern finds")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--plain", action="store_true", help="compile nothing, as in the game")
    parser.add_argument("--odds", action="store_true", help="and whether Expert's came true")
    options = parser.parse_args()
    if not options.plain:
        compile_players()
    for name, match, usual in tables()[options.table]:
        title = f"{name} | {match.level.title()} v {match.against.title()} | {match.seats}"
        if re.search(options.only, title):
            games = -(-(options.games or usual) // match.seats) * match.seats
            # Among equals, the same deal from another seat would be the same game again.
            step = match.seats if match.level == match.against else 1
            jobs = islice(fixtures(match, games * step, options.seed), 0, None, step)
            odds = Odds() if options.odds else None
            progress = tqdm(jobs, total=games, leave=False, disable=None)
            won = [wins(*job, odds, not options.plain) for job in progress]
            print(f"| {title} | {score(won, match.seats)} |", flush=True)
            for figure, row in (odds.rows() if odds else {}).items():
                print(f"| {title} | {figure} | {row} |", flush=True)


if __name__ == "__main__":
    main()
