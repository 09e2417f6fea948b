"""A guided hand for each game, and for jokers: a game file whose notes explain each move."""

from msgspec import Struct

from rummy.assets import asset
from rummy.game.file import load
from rummy.game.game import Game, Seat
from rummy.rules.cards import row
from rummy.rules.moves import Move
from rummy.wording.phrases import chips


class LessonMove(Struct, frozen=True):
    move: Move
    teaches: str  # empty for the opponent's moves


class Lesson(Struct, frozen=True):
    game: Game  # as dealt
    steps: tuple[LessonMove, ...]
    moral: str


def lesson(name: str, pupil: str = "You") -> Lesson:
    game = load(asset("lessons", f"{name}.rummy"))
    game.seats = tuple(Seat(pupil, s.player) if s.player == "human" else s for s in game.seats)
    words, hand = iter(game.notes["lesson"]), game.hand
    steps = tuple(
        LessonMove(move, with_chips(next(words)) if game.seats[seat].player == "human" else "")
        for move, seat in zip(hand.moves, hand.movers, strict=True)
    )
    game.take_back(0)
    return Lesson(game, steps, game.notes["moral"])


def with_chips(words: str) -> str:
    """Cards are written between bars, as in |5D 6D 7D|."""
    return "".join(chips(row(part)) if n % 2 else part for n, part in enumerate(words.split("|")))
