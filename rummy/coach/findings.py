"""A review's results. They are kept apart from its code so that a screen needs no numpy."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, cards_played
from rummy.rules.options import Rules

# The least loss of the chance of winning the game that is called a slip, and a big one.
SLIP, BIG_SLIP = 0.03, 0.1

Skill: TypeAlias = Literal["drawing", "melding", "discarding", "knocking"]
SKILLS: tuple[Skill, ...] = ("drawing", "melding", "discarding", "knocking")


class Choice(Struct, frozen=True):
    """A turn, as one line of a list."""

    rank: int  # 1 for all that cannot be told from the best
    turn: Turn
    label: str = ""  # a few words of reason


class Decision(Struct, frozen=True):
    view: View
    chosen: Turn  # the best turn that begins with the move played
    better: Turn | None  # the best turn of all, or None if it was no better than `chosen`
    choices: tuple[Turn, ...]  # as the analysis ranks them
    loss: float = 0  # of the chance of winning, beyond the noise: see `loss.py`

    @property
    def played(self) -> Move:
        return self.chosen.moves[0]

    @property
    def best(self) -> tuple[Move, ...]:
        """The best moves to the end of the turn, or just the move played if none was better."""
        return self.better.moves if self.better else (self.played,)

    @property
    def after(self) -> float:
        """The expected points that the move left."""
        return self.chosen.points

    @property
    def cost(self) -> float:
        """The expected points lost. It can be 0 for a move that lowers the chance of winning."""
        return max(0.0, self.better.points - self.chosen.points) if self.better else 0.0

    @property
    def wins_lost(self) -> float:
        """The chance of winning the game that it gave up."""
        return max(0.0, self.better.wins - self.chosen.wins) if self.better else 0.0

    @property
    def is_slip(self) -> bool:
        return self.loss >= SLIP

    @property
    def is_right(self) -> bool:
        """The best move, or one that cannot be told from it."""
        return not self.loss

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
        ahead = max(1, sum(turn.wins > self.chosen.wins for turn in others)) if self.better else 0
        return [*others[:ahead], self.chosen, *others[ahead:]]


class Remark(Struct, frozen=True):
    name: str  # a heading
    why: str  # a sentence, for the better of two moves


class GoodMove(Struct, frozen=True):
    place: int
    gain: float  # in the chance of winning, over the tempting move
    remark: Remark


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
    decisions: dict[int, Decision]  # by the move's index in the hand's moves, in order
    faults: dict[int, Remark]  # likewise, for each that was not as good as the best
    result: float  # in points
    wins: tuple[float, float]  # the chance of winning the game, before the deal and at the end
    good: GoodMove | None = None  # the move most worth praising

    @property
    def play(self) -> float:
        return 0.0 - sum(decision.cost for decision in self.decisions.values())

    @property
    def split(self) -> Split:
        return Split(self.average, self.luck, self.play)

    def expected(self, moves: int) -> float:
        """The expected points after that many moves of the hand, by the latest judgement."""
        if own := self.decisions.get(moves):
            return own.after + own.cost
        earlier = [made.after for place, made in self.decisions.items() if place < moves]
        return earlier[-1] if earlier else self.average + self.luck.deal

    @property
    def slips(self) -> list[int]:
        """The slips' indexes among the hand's moves, in order."""
        return [place for place, decision in self.decisions.items() if decision.is_slip]


def ends_stretch(view: View, move: Move) -> bool:
    """Whether what follows this move is out of the seat's hands."""
    if isinstance(move, Meld | LayOff):
        return cards_played(move) == view.cards
    return isinstance(move, Draw | Pass | Call | Discard | Knock)


def ends_answer(view: View, move: Move) -> bool:
    """Whether this move completes an answer, which is a draw alone or the rest of a turn."""
    return view.table.phase != "play" or ends_stretch(view, move)
