"""Whether the odds of what a rival holds come true: python -m tools.strength.holds"""

import argparse
from collections.abc import Iterator
from typing import Any

import numpy as np

import rummy
from rummy.game.game import LEVELS, Game
from rummy.players.engine.reading import whereabouts
from rummy.players.holdings import unseen_with
from tools.strength.matches import GAMES, ROMME, SEED, WITH_JOKERS
from tools.strength.odds import by_tenths
from tools.strength.open_spiel import SimpleBot
from tools.strength.speedup import compile_players


def holds(rivals: list[str], rules: dict[str, Any], seats: int, hands: int, seed: int) -> str:
    """Expert watching OpenSpiel's bot in Gin, and else these levels, a hand each in turn."""
    rows = []
    for number in range(seed, seed + hands):
        level = rivals[number % len(rivals)]
        for game in _expert_to_draw(rummy.new_game(rules, seats, number), level):
            view = game.view(0)
            known, unseen, _ = whereabouts(view)
            hidden = game.hand.state.cards[1] - known[1]
            if 0 < len(hidden) < len(unseen):
                even, cards = len(hidden) / len(unseen), list(unseen)
                for card, chance in zip(cards, unseen_with(view)[1].tolist(), strict=True):
                    rows.append((chance, even, hidden.count(card) / unseen.count(card)))
    said, evenly, held = np.array(rows).T

    def bits(chances: np.ndarray) -> float:
        sure = np.clip(chances, 1e-4, 1 - 1e-4)
        return float(-np.mean(held * np.log2(sure) + (1 - held) * np.log2(1 - sure)))

    return f"{bits(evenly) - bits(said):.3f} | {by_tenths(said, held)}"


def _expert_to_draw(game: Game, level: str) -> Iterator[Game]:
    """Plays a hand, pausing at the start of each of seat 0's turns."""
    expert, rival = rummy.computer("expert"), rummy.computer(level)
    bot = SimpleBot(game.hand, 1) if game.rules.variant.knocking else None
    while not game.table.result:
        view = game.view(game.table.to_move)
        if view.seat == 0 and view.table.phase == "draw":
            yield game
        move = expert.choose(view) if view.seat == 0 else bot.choose() if bot else None
        if move is None or game.refusal(move):
            move, bot = rival.choose(view), bot and SimpleBot(game.hand, 1)
        game.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=["Rummy to 100", "Rummy 500", "Gin"])
    parser.add_argument("--rivals", nargs="+", choices=LEVELS, default=["expert"])
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    compile_players()
    for name in options.only:
        rules = (GAMES | WITH_JOKERS | ROMME)[name]
        row = holds(options.rivals, rules, options.seats, options.hands, options.seed)
        print(f"| {name} | {row} |", flush=True)


if __name__ == "__main__":
    main()
