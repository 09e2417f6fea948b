"""How long Expert takes over a move, uncompiled as in the game: python -m tools.strength.timing"""

from statistics import quantiles
from time import process_time

import rummy
from tools.strength.matches import GAMES, ROMME, SEED, WITH_JOKERS

DECISIONS = 3000


def main() -> None:
    expert = rummy.computer("expert")
    for name, rules in (GAMES | WITH_JOKERS | {"Rommé": ROMME["Rommé"]}).items():
        times: list[float] = []
        while len(times) < DECISIONS:
            game = rummy.new_game(rules, seed=SEED + len(times))
            while game.table.result is None:
                view = game.view(game.table.to_move)
                start = process_time()
                move = expert.choose(view)
                times.append(1000 * (process_time() - start))
                game.play(move)
        cuts = quantiles(times, n=100)
        print(f"| {name} | {cuts[49]:.1f} ms | {cuts[98]:.1f} ms |")


if __name__ == "__main__":
    main()
