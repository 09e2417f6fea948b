"""What a review finds. Apart from the finding of it, so that a screen can wait without numpy."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, cards_played
from rummy.rules.options import Rules

# The least cost that is called a mistake. docs/review.md has the play-outs that test these.
MISTAKE = {"rummy": 4.0, "traditional": 4.0, "rummy500": 12.0, "gin": 7.5, "romme": 8.0}
# So is giving up this much of the chance of winning the game, whatever it does to the points.
MISTAKE_IN_WINS = 0.04
ALL_BUT_WON = 0.97
# As shares of the least mistake: a move as good as the best, a clear mistake, and one that stands
# even where there is reason to doubt the analysis.
AS_GOOD, CLEAR, BEYOND_DOUBT = 0.25, 1.5, 3.0
_SLIGHTEST_RISK = 0.002  # of losing the game

Skill: TypeAlias = Literal["drawing", "melding", "discarding", "knocking"]
SKILLS: tuple[Skill, ...] = ("drawing", "melding", "discarding", "knocking")


def all_but_wins(turn: Turn) -> bool:
    """Whether it ends the hand, and with it very likely the game."""
    return turn.wins >= ALL_BUT_WON and (turn.safe or isinstance(turn.moves[-1], Knock))


class Decision(Struct, frozen=True):
    view: View
    chosen: Turn  # the best turn still open after the move played, with which it begins
    better: Turn | None  # the best that was open before, unless that was no better
    choices: tuple[Turn, ...]  # as the analysis ranks them
    disputed: bool = False  # sound players might disagree about it

    @property
    def played(self) -> Move:
        return self.chosen.moves[0]

    @property
    def best(self) -> tuple[Move, ...]:
        """To the end of the turn. Just the move played, where none was better."""
        return self.better.moves if self.better else (self.played,)

    @property
    def after(self) -> float:
        """The expected points that the move left."""
        return self.chosen.points

    @property
    def cost(self) -> float:
        """In points. A move may give up some of the game, and none of the hand."""
        if not self.better or all_but_wins(self.chosen):
            return 0.0
        return max(0.0, self.better.points - self.chosen.points)

    @property
    def wins_lost(self) -> float:
        """The chance of winning the game that it gave up."""
        return self.better.wins - self.chosen.wins if self.better else 0.0

    @property
    def passed_up_the_game(self) -> bool:
        """With a long lead that gives up little in a hundred, but it doubles the risk of losing."""
        if not self.better or not all_but_wins(self.better) or all_but_wins(self.chosen):
            return False
        doubled = self.wins_lost >= max(_SLIGHTEST_RISK, 1 - self.better.wins)
        return doubled and self.view.table.phase == "play"

    @property
    def size(self) -> float:
        """How bad it was, where 1 is the least mistake."""
        if all_but_wins(self.chosen):
            return 0.0
        in_points = self.cost / MISTAKE[self.view.rules.preset]
        return max(in_points, self.wins_lost / MISTAKE_IN_WINS, CLEAR * self.passed_up_the_game)

    @property
    def is_mistake(self) -> bool:
        """Play-outs often fail to uphold a small one that is disputed, or in a decided game."""
        if not self.better:
            return False
        decided = self.chosen.wins >= ALL_BUT_WON or self.better.wins <= 1 - ALL_BUT_WON
        least = BEYOND_DOUBT if self.disputed or decided else 1
        return self.size >= least or self.passed_up_the_game

    @property
    def is_right(self) -> bool:
        """The best move, or as good."""
        return self.size < AS_GOOD

    @property
    def skill(self) -> Skill:
        if self.view.table.phase in ("offer", "draw"):
            return "drawing"
        moves = (self.played, self.best[0])
        if any(isinstance(move, Knock) for move in moves):
            return "knocking"
        return "discarding" if all(isinstance(move, Discard) for move in moves) else "melding"

    @property
    def turn(self) -> int:
        """Which of the seat's own turns it was, from 1."""
        return self.view.table.turns // len(self.view.table.held) + 1

    @property
    def ranked(self) -> list[Turn]:
        """The choices, with `chosen` in its place among them."""
        moves = None if self.view.table.phase == "play" else 1
        others = [turn for turn in self.choices if turn.moves[:moves] != self.chosen.moves[:moves]]
        ahead = sum(turn.wins > self.chosen.wins for turn in others) if self.better else 0
        return [*others[:ahead], self.chosen, *others[ahead:]]


class Fault(Struct, frozen=True):
    name: str  # a heading
    why: str  # whole sentences, for the better move against the one played


class Luck(Struct, frozen=True):
    deal: float
    draws: float
    others: float  # their moves, and the cards that they turned out to hold

    @property
    def total(self) -> float:
        return self.deal + self.draws + self.others


class Split(Struct, frozen=True):
    """The points of a hand or a game, in three parts that add up to them."""

    average: float
    luck: Luck
    play: float

    @property
    def result(self) -> float:
        return self.average + self.luck.total + self.play

    @property
    def rounded(self) -> tuple[int, int, int, int]:
        """Average, luck, play and result as whole numbers that still add up."""
        average, play, result = map(round, (self.average, self.play, round(self.result, 3)))
        # What rounding leaves over goes to luck, so that flawless play stays at 0.
        return average, result - average - play, play, result


class HandReview(Struct, frozen=True):
    rules: Rules
    average: float
    luck: Luck
    decisions: dict[int, Decision]  # by the move's place in the hand, in order
    faults: dict[int, Fault]  # likewise, for each that was not as good as the best
    course: tuple[float, ...]  # expected points as dealt, and after each move of any seat
    wins: tuple[float, float]  # the chance of winning the game, before the deal and at the end

    @property
    def result(self) -> float:
        return self.course[-1]

    @property
    def play(self) -> float:
        return 0.0 - sum(decision.cost for decision in self.decisions.values())

    @property
    def split(self) -> Split:
        return Split(self.average, self.luck, self.play)

    @property
    def slips(self) -> list[int]:
        """The places of the mistakes, in the order they were made."""
        return [place for place, decision in self.decisions.items() if decision.is_mistake]

    @property
    def mistakes(self) -> list[int]:
        """The same, worst for the game first."""

        def harm(place: int) -> tuple[bool, float]:
            return self.decisions[place].passed_up_the_game, self.decisions[place].wins_lost

        return sorted(self.slips, key=harm, reverse=True)


def ends_stretch(view: View, move: Move) -> bool:
    """Whether what follows this move is out of the seat's hands."""
    if isinstance(move, Meld | LayOff):
        return cards_played(move) == view.cards
    return isinstance(move, Draw | Pass | Call | Discard | Knock)


def ends_answer(view: View, move: Move) -> bool:
    """An answer to a position is a draw alone, or else the rest of the turn."""
    return view.table.phase != "play" or ends_stretch(view, move)
