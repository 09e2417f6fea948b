"""Whether the analysis's chances come true: python -m tools.strength.calibration odds"""

import argparse
from collections.abc import Iterator
from functools import partial, reduce
from typing import Any

import numpy as np

import rummy
from rummy.game.game import LEVELS, Game
from rummy.players.analysis import turns
from rummy.players.engine import imagine
from rummy.players.engine.laydowns import could_use
from rummy.players.engine.memory import bag_of, bit_of
from rummy.players.engine.reading import position_in, table_in, whereabouts
from rummy.players.holdings import unseen_with
from rummy.players.risk import risk_of
from rummy.players.turn import Turn
from rummy.rules.moves import Discard
from tools.strength.matches import GAMES, ROMME, SEED, WITH_JOKERS
from tools.strength.open_spiel import SimpleBot
from tools.strength.speedup import compile_players

# Fewer cases than this in a tenth say nothing.
FEWEST = 200


def by_tenths(said: np.ndarray, happened: np.ndarray) -> str:
    """The chance given less the share that came true, in points, from the lowest tenth up."""
    tenths = np.minimum(9, (10 * said).astype(int))
    gaps = [(said - happened)[tenths == tenth] for tenth in range(10)]
    return " | ".join(f"{100 * gap.mean():+.1f}" if len(gap) >= FEWEST else "" for gap in gaps)


def odds(rivals: list[str], rules: dict[str, Any], seats: int, games: int, seed: int) -> str:
    """Two rows: the chance of winning, and the risk of each discard listed.

    Seat 0 is Expert, and the others are these levels, a game each in turn. The chance of winning
    assumes equal players, so it is counted only among Experts. With two seats, each such chance
    counts as the other's too.
    """
    wins: list[tuple[float, bool]] = []
    risks: list[tuple[float, bool]] = []
    for number in range(seed, seed + games):
        level, game, said = rivals[number % len(rivals)], rummy.new_game(rules, seats, number), []
        while not game.over:
            if game.table.result:
                game.next_hand()
            view = game.view(game.table.to_move)
            if view.seat and level != "expert":
                game.play(rummy.computer(level).choose(view))
                continue
            listed = turns(view)
            said += [(listed[0].wins, view.seat)] * (level == "expert")
            if view.table.phase == "play":  # the best turn, and one of the others by turns
                risks += _risks(game, {listed[0], listed[len(risks) % len(listed)]})
            for move in listed[0].moves[: None if view.table.phase == "play" else 1]:
                game.play(move)
        wins += [(chance, seat == game.standings.winner) for chance, seat in said]
    if seats == 2:
        wins += [(1 - chance, not won) for chance, won in wins]
    rows = {"wins": wins, "risk": risks}
    return " |\n| | ".join(f"{n} | {by_tenths(*np.array(r).T)}" for n, r in rows.items() if r)


def _risks(game: Game, some: set[Turn]) -> Iterator[tuple[float, bool]]:
    """Each turn's risk, and whether the next seat's real hand could use the card."""
    view = game.view(game.table.to_move)
    theirs = game.hand.state.cards[(view.seat + 1) % len(view.table.held)]
    for turn in some:
        *puts, last = turn.moves
        if isinstance(last, Discard) and (risk := risk_of(view, turn.moves)):
            after = reduce(imagine.after, puts, view)
            at, card = position_in(after), bit_of(last.card)
            yield risk, could_use(card, bag_of(theirs), at.rivals.next, table_in(after), at.house)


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
    parser.add_argument("table", choices=("odds", "holds"))
    parser.add_argument("--only", nargs="+", default=["Rummy to 100", "Rummy 500", "Gin"])
    parser.add_argument("--rivals", nargs="+", choices=LEVELS, default=["expert"])
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--count", type=int, default=500, help="games for odds, hands for holds")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    compile_players()
    measure = partial(odds if options.table == "odds" else holds, options.rivals)
    for name in options.only:
        rules = (GAMES | WITH_JOKERS | ROMME)[name]
        row = measure(rules, options.seats, options.count, options.seed)
        print(f"| {name} | {row} |", flush=True)


if __name__ == "__main__":
    main()
