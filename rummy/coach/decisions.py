"""What each of a seat's moves cost, from its own views alone. Importing this imports numpy.

A stretch is a run of the seat's own moves between two things that it cannot control, such as a card
drawn or an opponent's move. The analysis values the position where the stretch ended. Working back
from there, each decision is worth Expert's best turn, or the player's own if that proved as good
for the game. A move costs the drop from one such value to the next, so no cost is negative, and
Expert's own move costs nothing.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import accumulate
from typing import TypeAlias

from msgspec.structs import replace

from rummy.coach.findings import Decision, ends_stretch
from rummy.coach.loss import is_worse, loss
from rummy.game.hand import Hand
from rummy.game.view import View
from rummy.players import analysis
from rummy.players.analysis import appraise, turns
from rummy.players.engine import imagine
from rummy.rules.moves import Move
from rummy.task import stop_if_cancelled

Stretch: TypeAlias = Sequence[tuple[View, Move]]

# The most work, in the units of `analysis.work`, to spend on judging one hand's moves with care.
BUDGET = 1500


def judge_stretch(stretch: Stretch, hasty: Container[int] = ()) -> list[Decision]:
    """One seat's moves in a row, each with the view it was made in.

    If the last move does not end the stretch, the best play is assumed to follow it. The moves
    whose indexes are in `hasty` are compared with only a few others.
    """
    last_view, last = stretch[-1]
    if not ends_stretch(last_view, last):
        after = turns(imagine.after(last_view, last))[0]
    else:
        after = replace(appraise(last_view, last, len(stretch) - 1 in hasty), moves=())
    decisions = []
    for place, (view, move) in reversed([*enumerate(stretch)]):
        stop_if_cancelled()
        choices = turns(view, True) if place in hasty else turns(view)
        chosen, best = replace(after, moves=(move, *after.moves)), choices[0]
        if move == best.moves[0] or not is_worse(chosen, best):
            decisions.append(Decision(view, chosen, None, choices))
            after = chosen
        else:
            decisions.append(Decision(view, chosen, best, choices, loss(view, best, chosen)))
            after = best
    return decisions[::-1]


def stretches(hand: Hand, seat: int) -> Iterator[tuple[int, Stretch]]:
    """The seat's finished stretches, each with the index of its first move in the hand."""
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
    every = list(stretches(hand, seat))
    hasty = _over_budget(every)
    for first, stretch in every:
        yield from enumerate(judge_stretch(stretch, {place - first for place in hasty}), first)


def _over_budget(every: Sequence[tuple[int, Stretch]]) -> set[int]:
    """The indexes of the slowest moves, to be judged hastily so that the rest fit `BUDGET`."""
    works = sorted(
        (analysis.work(view), place)
        for first, stretch in every
        for place, (view, _) in enumerate(stretch, first)
    )
    spent = accumulate(work for work, _ in works)
    return {place for (_, place), total in zip(works, spent, strict=True) if total > BUDGET}
