"""What a review finds. Apart from the finding of it, so that a screen can wait without numpy."""

from msgspec import Struct

from rummy.game.view import View
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, cards_played
from rummy.rules.options import Rules

# The least cost that is called a mistake. docs/review.md has the playouts that set these.
MISTAKE = {"rummy": 4.0, "traditional": 4.0, "rummy500": 12.0, "gin": 6.0}
# So is giving up this much of the chance of winning the game, whatever it does to the points.
MISTAKE_IN_WINS = 0.03
MOST_SLIPS = 3


class Decision(Struct, frozen=True):
    view: View
    played: Move
    best: tuple[Move, ...]  # to the end of the turn; just the move played, where none was better
    before: float  # expected points of the best turn open
    after: float  # and of the best still open after the move
    wins_lost: float = 0.0  # the chance of winning the game that it gave up

    @property
    def cost(self) -> float:
        """In points. A move may give up some of the game, and none of the hand."""
        return max(0.0, self.before - self.after)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE[self.view.rules.preset] or self.wins_lost >= MISTAKE_IN_WINS

    @property
    def turn(self) -> int:
        """Which of the seat's own turns it was, from 1."""
        return self.view.table.turns // len(self.view.table.held) + 1


class Luck(Struct, frozen=True):
    deal: float
    draws: float
    others: float  # their moves, and the cards that they turned out to hold

    @property
    def total(self) -> float:
        return self.deal + self.draws + self.others


class HandReview(Struct, frozen=True):
    rules: Rules
    average: float
    luck: Luck
    decisions: dict[int, Decision]  # by the move's place in the hand, in order
    course: tuple[float, ...]  # expected points as dealt, and after each move of any seat

    @property
    def result(self) -> float:
        return self.course[-1]

    @property
    def play(self) -> float:
        return 0.0 - sum(decision.cost for decision in self.decisions.values())

    @property
    def mistakes(self) -> list[int]:
        """Their places in the hand, worst for the game first."""
        wrong = [place for place, decision in self.decisions.items() if decision.is_mistake]
        return sorted(wrong, key=lambda place: -self.decisions[place].wins_lost)

    @property
    def slips(self) -> list[int]:
        """The costliest few mistakes, in the order they were made."""
        return sorted(self.mistakes[:MOST_SLIPS])


def ends_stretch(view: View, move: Move) -> bool:
    """Whether what follows this move is out of the seat's hands."""
    if isinstance(move, Meld | LayOff):
        return cards_played(move) == view.cards
    return isinstance(move, Draw | Pass | Call | Discard | Knock)
