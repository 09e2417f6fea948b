"""Set-up positions, for the tests and the screenshots."""

import json
from collections.abc import Sequence
from typing import Any

from rummy.game.file import loads
from rummy.game.game import OPPONENTS, Game
from rummy.players.computer import computer
from rummy.rules.cards import Cards, row, spell
from rummy.rules.dealing import whole_pack
from rummy.rules.options import read_rules

_RUMMY: dict[str, object] = {"preset": "rummy"}


def written(
    *hands: str,
    pile: str = "2H",
    top: str = "",
    moves: Sequence[str] = (),
    stock: str = "",
    player: str = "normal",
    **rules: object,
) -> dict[str, Any]:
    """A game file as a dict. Seat 0 is the human and moves first.

    The stock starts with `top`. Given `stock`, it holds only that, and the rest lies under `pile`.
    """
    of_pack = ("preset", "joker_count") if rules.get("preset") == "romme" else ("packs", "jokers")
    pack = whole_pack(read_rules(_RUMMY | {k: rules[k] for k in of_pack if k in rules}))
    rest = spell(Cards.of(pack) - Cards.of(row(" ".join((*hands, pile, top, stock)))))
    others = [{"name": name, "player": player} for name in OPPONENTS[: len(hands) - 1]]
    hand = {
        "dealer": len(hands) - 1,
        "cards": list(hands),
        "pile": f"{rest} {pile}" if stock else pile,
        "stock": stock or f"{top} {rest}",
        "moves": list(moves),
    }
    return {
        "format": 1,
        "rules": _RUMMY | rules,
        "seats": [{"name": "You", "player": "human"}, *others],
        "seed": 1,
        "hands": [hand],
    }


def position(*hands: str, **how: Any) -> Game:
    return loads(json.dumps(written(*hands, **how)))


def play_hand(game: Game, level: str = "normal") -> Game:
    player = computer(level, 1)
    while not game.table.result:
        game.play(player.choose(game.view(game.table.to_move)))
    return game


def play_game(game: Game, hands: int = 1000) -> Game:
    """Play until the game is over, or that many hands are."""
    while not play_hand(game).over and len(game.hands) < hands:
        game.next_hand()
    return game


def many_melds(preset: str, players: int, melds: int = 15) -> Game:
    """The player has drawn, with that many melds of three on the table."""
    runs = [f"{a}{s} {b}{s} {c}{s}" for a, b, c in ("A23", "456", "789", "TJQ") for s in "SHDC"]
    spare = " ".join(runs[melds:]).split()
    mine, theirs = runs[: melds // 2], runs[melds // 2 : melds]
    few = [spare.pop() for _ in range(players - 2)]
    hands = [" ".join([*mine, "KS"]), " ".join([*theirs, "KH"]), *few]
    moves = ["take KD", *(f"meld {run}" for run in mine), "discard KS"]
    moves += ["take KS", *(f"meld {run}" for run in theirs), "discard KH"]
    for taken, thrown in zip(["KH", *few], few, strict=False):
        moves += [f"take {taken}", f"discard {thrown}"]
    return position(*hands, pile="KD", top="KC", moves=[*moves, "draw"], preset=preset)
