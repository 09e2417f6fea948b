"""Positions to solve: a newcomer's starter sets, and the same position in other suits."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from random import Random
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from rummy.assets import asset
from rummy.game.file import loads
from rummy.game.game import Game
from rummy.rules.cards import SPADES, SUITS, Card, row, spell
from rummy.rules.moves import Knock, Move
from rummy.rules.options import VARIANTS
from rummy.rules.state import Deal

Difficulty: TypeAlias = Literal["easy", "middling", "hard"]
# The starter set that each game uses.
STARTER_SETS = {preset: preset for preset in VARIANTS} | {"traditional": "rummy"}


class Proof(Struct, frozen=True):
    """An answer that play-outs showed to be worse, and by how much of the chance of winning."""

    moves: tuple[str, ...]
    loses: float
    error: float  # the standard error of `loses`
    deals: int


class Starter(Struct, frozen=True):
    """Its answer and reason are kept with it, so that new weights cannot change them."""

    id: str
    difficulty: Difficulty
    answer: tuple[str, ...]  # a draw alone, or else the rest of the turn
    why: str
    beats: tuple[Proof, ...]  # the tempting answer first
    file: msgspec.Raw  # a game that stops at the position

    def game(self) -> Game:
        return loads(bytes(self.file))

    def settles(self, moves: Sequence[Move]) -> bool | None:
        """Whether these moves are right, or None if the play-outs did not try them."""
        given = sorted(str(Knock(m.card) if isinstance(m, Knock) else m) for m in moves)
        if given == sorted(self.answer):
            return True
        return False if any(given == sorted(proof.moves) for proof in self.beats) else None


@cache
def starters(preset: str) -> tuple[Starter, ...]:
    """From easy to hard."""
    written = asset("puzzles", f"{STARTER_SETS[preset]}.json").read_bytes()
    return msgspec.json.decode(written, type=tuple[Starter, ...])


def in_other_suits(game: Game, chance: Random) -> Game:
    """The same game with every suit changed, but for spades where they count double."""
    kept = [SUITS[SPADES]] * game.rules.spades_double
    orders = [
        "".join(order)
        for order in permutations(SUITS)
        if [old for old, new in zip(SUITS, order, strict=True) if old == new] == kept
    ]
    # In a card or a move as it is written, these four capitals are never anything but suits.
    letters = str.maketrans(SUITS, chance.choice(orders))

    def changed(cards: Iterable[Card]) -> tuple[Card, ...]:
        return row(spell(cards).translate(letters))

    def dealt(deal: Deal) -> Deal:
        hands = tuple(map(changed, deal.cards))
        return Deal(deal.dealer, hands, changed(deal.pile), changed(deal.stock))

    other = Game(game.rules, game.seats, game.seed, dealt(game.hands[0].deal))
    stocks = (changed(stock) for hand in game.hands for stock in hand.reshuffles)
    for number, hand in enumerate(game.hands):
        if number:
            other.add_hand(dealt(hand.deal))
        for move in hand.moves:
            other.play_with(str(move).translate(letters), lambda _: next(stocks))
    return other
