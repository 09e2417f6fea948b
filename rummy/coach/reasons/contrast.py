"""Two turns side by side, and what can be said of them."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from rummy.coach.case import Case
from rummy.coach.risk import next_seat, risks
from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.players.turn import Turn
from rummy.rules.cards import Card
from rummy.wording.phrases import Names, chip, listed

MOST_NAMED = 3  # cards in one list
FEW_CARDS = 3  # a hand so small may go out at any turn


class Worth(Struct, frozen=True):
    """Roughly what each thing is worth in points, so that the largest difference is named."""

    gift: float  # a discard that the next player is sure to use
    out: float  # one more card to draw for
    point: float  # of deadwood
    card: float  # in a meld, not loose
    close: float  # two turns that differ by less are alike


WORTHS = {
    "rummy": Worth(6, 0.6, 0.15, 3, 0.4),
    "traditional": Worth(6, 0.6, 0.15, 3, 0.4),
    "rummy500": Worth(20, 1.5, 0.2, 6, 1.2),
    "gin": Worth(8, 0.7, 0.45, 3, 0.5),
}


class Reason(Struct, frozen=True):
    kind: str
    words: str
    weight: float = 0


class Contrast:
    """`ours` is the advice, and `theirs` what the player would otherwise do."""

    def __init__(self, view: View, ours: Turn, theirs: Turn, names: Names | None) -> None:
        self.view, self.table, self.rules = view, view.table, view.rules
        self.ours, self.theirs = Case(view, ours), Case(view, theirs)
        self.tracked, self.worth = track(view), WORTHS[view.rules.preset]
        self.next, self._names = next_seat(view), names
        others = [seat for seat in range(len(self.table.held)) if seat != view.seat]
        self.nearest = min(others, key=self.table.held.__getitem__)
        self.fewest = self.table.held[self.nearest]

    def name(self, seat: int, first: bool = False) -> str:
        """With `first`, as it begins a sentence."""
        if self._names:
            return self._names.by_seat[seat]
        several = "the next player" if seat == self.next else "another player"
        words = "your opponent" if len(self.table.held) == 2 else several
        return words.capitalize() if first else words

    @cached_property
    def our_risk(self) -> float:
        return self._risk(self.ours)

    @cached_property
    def their_risk(self) -> float:
        return self._risk(self.theirs)

    def _risk(self, case: Case) -> float:
        return 0 if case.thrown is None else risks(self.view, case.after)[case.thrown]


Kind: TypeAlias = Callable[[Contrast], Reason | None]


def either(cards: Iterable[Card]) -> str:
    return listed([chip(card) for card in cards][:MOST_NAMED], "or")
