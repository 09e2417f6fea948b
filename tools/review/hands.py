"""Hands and positions to measure on, at several tables."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from rummy.game.game import Game, new_game
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players.computer import Computer
from rummy.rules.moves import Move
from rummy.rules.options import VARIANTS

Table: TypeAlias = tuple[dict[str, object], int]  # rules and seats
TABLES: dict[str, Table] = {
    **{preset: ({"preset": preset}, 2) for preset in VARIANTS},
    "four": ({"preset": "rummy"}, 4),
    "jokers": ({"preset": "rummy", "jokers": True}, 2),
    "four-500": ({"preset": "rummy500"}, 4),
    "big-500": ({"preset": "rummy500", "packs": 2, "jokers": True, "rummy_call": True}, 5),
}


def playing(
    table: Table, numbers: Random, seated: Callable[[int], Callable[[View], Move]]
) -> Iterator[Game]:
    """Yields after each deal and move, without end. `seated` gives a seat's player for a hand."""
    while True:
        game = new_game(*table, seed=numbers.getrandbits(53))
        while not game.over:
            if game.table.result:
                game.next_hand()
            players = [seated(seat) for seat in range(len(game.seats))]
            yield game
            while not game.table.result:
                game.play(players[game.table.to_move](game.view(game.table.to_move)))
                yield game


def hands(table: str, level: str, against: str, seed: int | str) -> Iterator[Hand]:
    """Finished ones, in which seat 0 played at that level."""
    numbers = Random(f"{table} {level} {seed}")
    games = playing(
        TABLES[table], numbers, lambda n: Computer(against if n else level, n + 1).choose
    )
    return (game.hand for game in games if game.table.result)


def positions(table: Table, levels: Sequence[str], chance: Random) -> Iterator[Game]:
    """Those where seat 0 is to move. Each seat plays each hand at one of these levels."""
    games = playing(table, chance, lambda _: Computer(chance.choice(levels), 0).choose)
    return (game for game in games if not game.table.result and game.table.to_move == 0)
