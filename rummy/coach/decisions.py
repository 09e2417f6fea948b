"""What each of a seat's moves cost, from its own views alone. Importing this imports numpy.

Between two things that a seat cannot control (a card drawn, an opponent's move) lies a stretch of
its own moves. The stretch is worth what the analysis makes of where it ended. Working back from
there, the best turn open at each decision is Expert's, or the player's own where that proved as
good for the game. A move gives up the step from one such value to the next, so none gives up less
than nothing, and a move of Expert's gives up nothing.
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

# What one hand's careful judgements may come to, as `analysis.work` counts.
BUDGET = 2000


def judge_stretch(stretch: Stretch, hasty: Container[int] = ()) -> list[Decision]:
    """One seat's moves in a row, each with the view it was made in.

    Where the last does not end the stretch, the best is taken to follow it. The moves at the
    `hasty` places are held up to only a few others.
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
    every = list(stretches(hand, seat))
    hasty = _over_budget(every)
    for first, stretch in every:
        yield from enumerate(judge_stretch(stretch, {place - first for place in hasty}), first)


def _over_budget(every: Sequence[tuple[int, Stretch]]) -> set[int]:
    """The places of the moves that take most work, until the rest fit. Most hands have none."""
    works = sorted(
        (analysis.work(view), place)
        for first, stretch in every
        for place, (view, _) in enumerate(stretch, first)
    )
    spent = accumulate(work for work, _ in works)
    return {place for (_, place), total in zip(works, spent, strict=True) if total > BUDGET}
