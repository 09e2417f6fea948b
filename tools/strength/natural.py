"""Whether the natural move among close turns loses games: python -m tools.strength.natural"""

import argparse
from unittest.mock import patch

from rummy.game.game import Game, Seat
from rummy.game.view import View
from rummy.players import analysis, choosing
from rummy.players.arena import Match, fixtures, score
from rummy.rules.moves import Move
from rummy.rules.options import read_rules
from tools.strength.matches import GAMES, SEED
from tools.strength.speedup import compile_players


def by_value_alone(view: View) -> Move:
    with patch.object(choosing, "_most_natural", lambda _, ranked: ranked[0]):
        return analysis.turns.__wrapped__(view)[0].moves[0]  # past the cache, which is Expert's


def natural_wins(match: Match, number: int, place: int) -> bool:
    game = Game.dealt(match.rules, [Seat("", match.level)] * match.seats, number)
    while not game.over:
        if game.table.result:
            game.next_hand()
        view = game.view(game.table.to_move)
        game.play(analysis.turns(view)[0].moves[0] if view.seat == place else by_value_alone(view))
    return game.standings.winner == place


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=["Rummy to 100", "Rummy 500", "Gin"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    compile_players()
    for name in options.only:
        match = Match("expert", "expert", read_rules(GAMES[name]))
        won = [natural_wins(*job) for job in fixtures(match, options.games, options.seed)]
        print(f"| {name} | {score(won, match.seats)} |", flush=True)


if __name__ == "__main__":
    main()
