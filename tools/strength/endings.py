"""How often a deeper search faults Expert's Rummy 500 endings: python -m tools.strength.endings"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

import rummy
from rummy.game.view import View
from rummy.players.analysis import turns
from rummy.players.engine.ending import Ending
from rummy.players.engine.reading import whereabouts
from tools.strength.matches import SEED
from tools.strength.speedup import compile_players

DEEPER, WORSE = 900_000, 3  # work, and points
PAIRS = (("expert", "normal"), ("expert", "expert"), ("hard", "hard"), ("normal", "easy"))


def endings(seed: int) -> Iterator[View]:
    """Every position with the stock gone and a choice to make, from hands between all levels."""
    for number in count(seed):
        game = rummy.new_game({"preset": "rummy500"}, seed=number)
        players = [rummy.computer(level) for level in PAIRS[number % len(PAIRS)]]
        while not game.table.result:
            view = game.view(game.table.to_move)
            if not view.table.stock and len(view.legal_moves()) > 1:
                yield view
            game.play(players[view.seat].choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    compile_players()
    matters = faulted = exact = 0
    for view in islice(endings(options.seed), options.positions):
        played = turns(view)[0]
        deeper = Ending(view, whereabouts(view).known[1 - view.seat], DEEPER)
        lines = deeper.lines()
        if lines[0].low - min(line.high for line in lines) >= WORSE:
            matters += 1
            exact += played.exact
            faulted += lines[0].low - deeper.line(played.moves, DEEPER).high >= WORSE
    print(f"The choice matters in {matters}. Solved exactly: {exact}. Proved worse: {faulted}.")


if __name__ == "__main__":
    main()
