"""Whether each regular plays as their line says: python -m tools.strength.habits

All ten are asked for their move in the same positions, so the columns compare like with like.
"""

import argparse
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

import rummy
from rummy.game.game import Game
from rummy.game.view import View
from rummy.players import normal
from rummy.rules.cards import Cards
from rummy.rules.melds import melds_in
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Take
from tools.strength.speedup import compile_players


class Position(NamedTuple):
    view: View
    plain: Move  # what the plainest play would be
    their_cards: Cards  # only for judging the move afterwards


class Habit(NamedTuple):
    preset: str
    arises: Callable[[Position], bool]
    measure: Callable[[Position, Move], float]


def _feeds(position: Position, move: Move) -> bool:
    if not isinstance(move, Discard):
        return False
    melds = melds_in(position.their_cards + move.card, position.view.rules.aces)
    return any(move.card in meld for meld in melds)


def _plainly(*kinds: type[Move]) -> Callable[[Position], bool]:
    return lambda position: isinstance(position.plain, kinds)


def _makes(*kinds: type[Move]) -> Callable[[Position, Move], bool]:
    return lambda _, move: isinstance(move, kinds)


def _digs(position: Position, move: Move) -> bool:
    return isinstance(move, Take) and len(position.view.table.taken_by(move)) > 5


HABITS = {
    "Leaves a useful discard": Habit("rummy", _plainly(Take), _makes(Draw)),
    "Throws another card than Mabel": Habit(
        "rummy", _plainly(Discard), lambda position, move: move != position.plain
    ),
    "Keeps a lay-off": Habit("rummy", _plainly(LayOff), _makes(Discard)),
    "Holds a meld back": Habit("rummy", _plainly(Meld), _makes(Discard)),
    "Throws a card that makes a meld": Habit("rummy", _plainly(Discard), _feeds),
    "Knocks when allowed": Habit("gin", _plainly(Knock), _makes(Knock)),
    "Takes six cards or more": Habit(
        "rummy500", lambda p: p.view.table.phase == "draw" and len(p.view.table.pile) > 5, _digs
    ),
    "Plays as Expert": Habit(
        "rummy",
        lambda _: True,
        lambda position, move: move == rummy.computer("expert").choose(position.view),
    ),
}


def positions(preset: str) -> Iterator[Position]:
    """From hand after hand between Normal and Hard, without end."""
    players = rummy.computer("normal"), rummy.computer("hard")
    for number in range(1_000_000):
        game: Game = rummy.new_game({"preset": preset}, 2, number)
        while not game.table.result:
            view = game.view(seat := game.table.to_move)
            yield Position(view, normal.choose(view), game.hand.state.cards[1 - seat])
            game.play(players[seat].choose(view))


def shares(habit: Habit, names: list[str], count: int) -> dict[str, float]:
    found: dict[str, list[float]] = {name: [] for name in names}
    arising = filter(habit.arises, positions(habit.preset))
    for seed, position in zip(range(count), arising, strict=False):
        for name in names:
            move = rummy.computer(name, seed).choose(position.view)
            found[name].append(habit.measure(position, move))
    return {name: fmean(measures) for name, measures in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000, help="for each habit")
    count = parser.parse_args().positions
    compile_players()
    names = rummy.regulars()
    print(f"| How often | {' | '.join(map(str.title, names))} |")
    for title, habit in HABITS.items():
        cells = (f"{share:.0%}" for share in shares(habit, names, count).values())
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
