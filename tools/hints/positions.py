"""Positions from play at many tables, for reading and checking hints."""

from collections.abc import Iterator
from random import Random

from rummy.game.game import Game, new_game
from rummy.players.computer import computer
from rummy.rules.options import VARIANTS

_KALOOKI = {"joker_count": 2, "joker_limit": False, "top_discard": "to_open", "going_rummy": "off"}
_STRICT = {"layoff_needs_meld": True, "must_discard_last": True, "going_rummy": "double"}
_BLOCKING = {"stock_end": "end_hand", "blocked_hand": "lowest_wins"}
TABLES: dict[str, tuple[dict[str, object], int]] = {
    **{preset: ({"preset": preset}, 2) for preset in VARIANTS},
    "kalooki": ({"preset": "romme", **_KALOOKI}, 3),
    "four": ({"preset": "rummy"}, 4),
    "jokers": ({"preset": "rummy", "jokers": True, "joker_swap": True}, 2),
    "two-packs": ({"preset": "rummy500", "packs": 2, "jokers": True, "rummy_call": True}, 3),
    "jokers-500": ({"preset": "rummy500", "packs": 2, "jokers": True}, 2),
    "hollywood": ({"preset": "gin", "hollywood": True, "knock_limit": "oklahoma"}, 2),
    "strict": ({"preset": "rummy", **_STRICT, "aces": "around", "scoring": "penalty"}, 3),
    "six": ({"preset": "traditional", "packs": 2, **_BLOCKING}, 6),
}


def positions(table: str, chance: Random) -> Iterator[Game]:
    """Plays games without end, and yields the game each time that seat 0 is to move.

    Each seat plays a hand as Normal, Hard or Expert, so that the positions are not all Expert's.
    """
    while True:
        game = new_game(*TABLES[table], seed=chance.getrandbits(40))
        while not game.over:
            if game.table.result:
                game.next_hand()
            players = [computer(chance.choice(("normal", "hard", "expert"))) for _ in game.seats]
            while not game.table.result:
                seat = game.table.to_move
                if seat == 0:
                    yield game
                game.play(players[seat].choose(game.view(seat)))
