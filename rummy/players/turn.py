"""A possible turn and its value. It has its own module so that importing it needs no numpy."""

from msgspec import Struct

from rummy.rules.moves import Move


class Turn(Struct, frozen=True):
    moves: tuple[Move, ...]  # to the end of the turn; a draw, a pass or a call stands alone
    points: float  # expected from the hand: the seat's score less the others' mean, more is better
    wins: float  # the chance of winning the game
    exact: bool = False  # the points were worked out in full
    undercut: float | None = None  # for a knock, the chance of an undercut
    safe: bool = False  # it goes out, and that cannot lose the game
    lets_out: bool = False  # the cards seen prove that the next seat can then go out
    kept: int = 0  # the points left in the hand, less any that the turn scores on the table
