"""What following every hint gives up, beside Expert's own play: python -m tools.hints.follow"""

import argparse
from random import Random

from rummy.coach.decisions import decisions
from rummy.coach.hint import hint
from rummy.game.game import new_game
from rummy.players.computer import computer
from rummy.rules.options import VARIANTS


def measure(preset: str, count: int, seed: int) -> None:
    """Seat 0 follows the hints against Expert, and the review costs its moves."""
    chance, expert = Random(seed), computer("expert")
    cost = moves = others = faults = 0.0
    for _ in range(count):
        game = new_game({"preset": preset}, seed=chance.getrandbits(40))
        while not game.table.result:
            view = game.view(game.table.to_move)
            game.play(expert.choose(view) if view.seat else hint(view).move)
        for _, made in decisions(game.hand, 0):
            cost, moves, faults = cost + made.cost, moves + 1, faults + (not made.is_right)
            others += made.played != made.choices[0].moves[0]
    print(f"| {preset} | {others / moves:.0%} | {cost / count:.1f} | {faults:.0f} of {moves:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Game | Not Expert's move | Points a hand | Faulted by the review |")
    for preset in VARIANTS:
        measure(preset, options.hands, options.seed)


if __name__ == "__main__":
    main()
