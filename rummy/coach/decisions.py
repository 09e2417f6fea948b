"""What each of a seat's moves cost, from its own views alone. Importing this imports numpy.

Between two things that a seat cannot control (a card drawn, an opponent's move) lies a stretch of
its own moves. The stretch is worth what the analysis makes of where it ended. Working back from
there, the best turn open at each decision is Expert's, or the player's own where that proved as
good for the game. A move gives up the step from one such value to the next, so none gives up less
than nothing, and a move of Expert's gives up nothing.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from rummy.coach.findings import Decision, ends_stretch
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players import hard
from rummy.players.analysis import appraise, turns
from rummy.players.engine import imagine
from rummy.players.turn import Turn
from rummy.rules.moves import Knock, Move
from rummy.task import stop_if_cancelled

Stretch: TypeAlias = Sequence[tuple[View, Move]]

# The same position, judged in two batches, can differ by this much in single precision.
_ROUNDING = 1e-6


def judge_stretch(stretch: Stretch) -> list[Decision]:
    """One seat's moves in a row, each with the view it was made in.

    Where the last does not end the stretch, the best is taken to follow it.
    """
    last_view, last = stretch[-1]
    if ends_stretch(last_view, last):
        after = replace(appraise(last_view, last), moves=())
    else:
        after = turns(imagine.after(last_view, last))[0]
    decisions = []
    for view, move in reversed(stretch):
        choices, chosen = turns(view), replace(after, moves=(move, *after.moves))
        best = choices[0]
        as_good = move == best.moves[0] or best.wins <= chosen.wins + _ROUNDING
        disputed = not as_good and _is_disputed(view, chosen, best)
        decisions.append(Decision(view, chosen, None if as_good else best, choices, disputed))
        after = chosen if as_good else best
    return decisions[::-1]


def _is_disputed(view: View, chosen: Turn, best: Turn) -> bool:
    """Hard would have played it too, or the case against it is a guess at the other's deadwood."""
    if best.exact and chosen.exact:
        return False
    move = chosen.moves[0]
    too_soon = isinstance(move, Knock) and not isinstance(best.moves[-1], Knock)
    return too_soon or hard.choose(view) == move


def stretches(hand: Hand, seat: int) -> Iterator[tuple[int, Stretch]]:
    """Each with the place of its first move in the hand, but for a turn that is unfinished."""
    stretch: list[tuple[View, Move]] = []
    for place, (move, so_far) in enumerate(zip(hand.moves, hand.replay(), strict=False)):
        if hand.movers[place] == seat:
            stop_if_cancelled()
            stretch.append((so_far.view(seat), move))
            if ends_stretch(*stretch[-1]):
                yield place + 1 - len(stretch), stretch
                stretch = []


def decisions(hand: Hand, seat: int) -> Iterator[tuple[int, Decision]]:
    """Each of the seat's moves, with its place in the hand."""
    for first, stretch in stretches(hand, seat):
        yield from enumerate(judge_stretch(stretch), first)
