"""Tables with jokers, two packs, calls or several people, and the steps to picture each."""

from collections.abc import Callable
from functools import partial

from rummy.game.game import Game, Seat
from rummy.rules.cards import JOKER, PACK, spell
from tools.screens.positions import position

_BIG = {"packs": 2, "jokers": True}


def thirty_melds(preset: str) -> Game:
    """Six seats have put down five melds each, and the player has drawn again."""
    runs = [f"{a}{s} {b}{s} {c}{s}" for a, b, c in ("A23", "456", "789", "TJQ") for s in "SHDC"] * 2
    runs[0], runs[9] = "AS JK=2S 3S", "7H 8H JK=9H"
    drawn = runs[30].split() + runs[31].split()
    hands, moves = [], []
    for seat, (spare, card) in enumerate(
        zip(("KS JK", "KS", "KH", "KH", "KD", "KD"), drawn, strict=True)
    ):
        mine = runs[5 * seat : 5 * seat + 5]
        hands.append(" ".join([*mine, spare]).replace("=2S", "").replace("=9H", ""))
        moves += ["draw", *(f"meld {run}" for run in mine), f"discard {card}"]
    return position(
        *hands, pile="KC", top=" ".join(drawn), moves=[*moves, "draw"], preset=preset, **_BIG
    )


def long_pile(cards: int = 60) -> Game:
    """Six seats of Rummy 500, and 30 cards in the player's hand."""
    pack = [*PACK[::2], *PACK[::-1], *PACK[1::2]]
    hand, pile, others = [*pack[:28], JOKER, JOKER], pack[28 : 28 + cards], pack[-5:]
    return position(spell(hand), *map(str, others), pile=spell(pile), preset="rummy500", **_BIG)


def jokers(**rules: object) -> Game:
    """The player has drawn. Mabel has a joker in a run, and another in a set."""
    moves = [
        "draw",
        "discard 2C",
        "draw",
        "meld TH JK=JH QH",
        "meld 8S 8H JK=8",
        "discard 3C",
        "draw",
    ]
    hands = "JK 6D 7D 8D JH 9H 4S 4S KC", "TH JK QH 8S 8H JK 5C 9C AD"
    return position(*hands, top="2C 3C QS", moves=moves, joker_swap=True, **_BIG | rules)


def call(*answers: str) -> Game:
    """Mabel has thrown a card that fits her own run. Otto is asked first."""
    moves = ["draw", "discard JC", "draw", "meld 5D 6D 7D", "discard 8D", *answers]
    hands = "KH 9S 4C AC", "5D 6D 7D 8D QS", "3S 3H JD"
    return position(*hands, top="JC JH", moves=moves, preset="rummy500", rummy_call=True)


def opening(*moves: str, drawn: str = "9S", **rules: object) -> Game:
    """Rommé for four. Mabel and Ines have opened, and the player is to draw."""
    hands = (
        "8H 9H TH 2S 3C 5S 5C JK 7C 7S JC QD AS",
        "TS JS QS KS 4H 4D 4C QS 6S 9C 9D AC 3D",
        "2C 2D 3H 5H 6D 7H 8C 8S TC JD QC KD AD",
        "7D JK 9D KH KD KC AH 2H 3H 4S 6H QH JH",
    )
    before = [
        *("draw", "discard 2C", "draw", "meld TS JS QS KS", "meld 4H 4D 4C", "discard QH"),
        *("draw", "discard 2D", "draw", "meld 7D JK=8D 9D", "meld KH KD KC", "meld AH 2H 3H"),
        "discard 6C",
    ]
    return position(
        *hands, top=f"2C QH 5D 6C {drawn}", moves=[*before, *moves], preset="romme", **rules
    )


def twenty_melds() -> Game:
    """Rommé for six. Five have put down four melds each, and the player has drawn again."""
    runs = [[f"{a}{s} {b}{s} {c}{s}" for a, b, c in ("A23", "456", "789", "TJQ")] for s in "SHDCS"]
    hands = ["AH 2H 4H 5H 7H 8H TH JH AD 2D 4D 5D JK"]
    moves, drawn = ["draw", "discard 7D"], ["7D", "8D", "9D", "TD", "JD", "QD", "AC"]
    for mine, spare, card in zip(runs, ("KS", "KH", "KD", "KC", "KS"), drawn[1:], strict=False):
        hands.append(" ".join([*mine, spare]))
        moves += ["draw", *(f"meld {run}" for run in mine), f"discard {card}"]
    return position(*hands, pile="KC", top=" ".join(drawn), moves=[*moves, "draw"], preset="romme")


def with_company(game: Game, *names: str) -> Game:
    """With people of these names in the first seats."""
    game.seats = (*(Seat(name, "human") for name in names), *game.seats[len(names) :])
    return game


def _doubled() -> Game:
    hands = "5S 6S 7S 5C 6C 7C 5D 6D 7D 4H", "3S 4S 9C 9D 9H 8C 2D JH QH KD"
    return position(*hands, pile="KS", preset="gin", spades_double=True, hollywood=True)


TABLES: dict[str, tuple[Callable[[], Game], tuple[str, ...]]] = {
    "jokers": (jokers, ("hand:JK",)),
    "joker-swap": (jokers, ("hand:JH",)),
    "joker-slot-before": (jokers, ("sort", "sort", "hand:9H")),
    "joker-choice": (jokers, ("hand:JK", "hand:6D", "hand:7D", "meld")),
    "joker-or-lay-off": (jokers, ("hand:8D", "meld:1")),
    "thirty-melds": (partial(thirty_melds, "rummy"), ("hand:KS",)),
    "500-thirty-melds": (partial(thirty_melds, "rummy500"), ("hand:KS",)),
    "500-long-pile": (long_pile, ()),
    "500-long-pile-pointed": (long_pile, ("key:up", *["key:left"] * 34)),
    "500-call": (partial(call, "pass"), ()),
    "romme": (opening, ()),
    "romme-sorted": (partial(opening, "draw"), ("sort", "sort")),
    "romme-opening": (partial(opening, "draw", "meld 8H 9H TH"), ("hand:5S", "hand:5C", "hand:JK")),
    "romme-twenty-melds": (twenty_melds, ()),
    "gin-doubled": (_doubled, ()),
    "curtain": (lambda: with_company(jokers(), "Christopher", "Zoë"), ()),
    "tracker-two-packs": (jokers, ("key:c",)),
}
