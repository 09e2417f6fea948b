"""Hands to measure on, at several tables."""

from collections.abc import Iterator
from random import Random
from typing import Any

from rummy.game.game import Game, Seat
from rummy.game.hand import Hand
from rummy.players.computer import Computer
from rummy.rules.options import VARIANTS, read_rules

# Seats and rules.
TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    **{preset: (2, {"preset": preset}) for preset in VARIANTS},
    "four": (4, {"preset": "rummy"}),
    "jokers": (2, {"preset": "rummy", "jokers": True}),
    "four-500": (4, {"preset": "rummy500"}),
    "jokers-500": (2, {"preset": "rummy500", "jokers": True}),
    "big-500": (5, {"preset": "rummy500", "packs": 2, "jokers": True, "rummy_call": True}),
}


def games(table: str, level: str, against: str, seed: int | str) -> Iterator[Game]:
    """Game after game, yielded at the end of each hand. Seat 0 plays at that level."""
    seats, rules = TABLES[table]
    numbers = Random(f"{table} {level} {seed}")
    levels = [against if seat else level for seat in range(seats)]
    players = [Computer(each, seat + 1) for seat, each in enumerate(levels)]
    while True:
        chairs = [Seat(each, each) for each in levels]
        game = Game.dealt(read_rules(rules), chairs, numbers.getrandbits(53))
        while not game.over:
            if game.table.result:
                game.next_hand()
            while not game.table.result:
                seat = game.table.to_move
                game.play(players[seat].choose(game.view(seat)))
            yield game


def hands(table: str, level: str, against: str, seed: int | str) -> Iterator[Hand]:
    return (game.hand for game in games(table, level, against, seed))
