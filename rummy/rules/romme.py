"""Rommé and Kalooki: a player must open, some cards are owed, and no move leads to a dead end."""

from msgspec.structs import replace

from rummy.rules import refusals as why
from rummy.rules.cards import JOKER, Card, Cards
from rummy.rules.debts import helpful_moves
from rummy.rules.moves import Draw, Meld, Pass, PutDown, Swap, Take, cards_played
from rummy.rules.opening import best_opening, has_opened, is_opening, running_total
from rummy.rules.refusals import Refusal
from rummy.rules.rummy import Rummy, hand_after
from rummy.rules.state import Table


class Romme(Rummy):
    def is_owed(self, table: Table, take: Take) -> bool:
        rule = table.rules.top_discard
        return rule == "must_play" or (rule == "to_open" and table.to_move not in table.opened)

    def after_put_down(self, table: Table, move: PutDown) -> Table:
        joker_won = isinstance(move, Swap) or (table.joker_won and JOKER not in cards_played(move))
        return replace(super().after_put_down(table, move), joker_won=joker_won)

    def _refuse_draw(self, table: Table, cards: Cards, move: Draw | Take | Pass) -> Refusal | None:
        refusal = super()._refuse_draw(table, cards, move)
        if refusal or not isinstance(move, Take) or not self.is_owed(table, move):
            return refusal
        if len(cards) == 1:
            return why.OneCardLeft()
        table, cards = self.after_take(table, move), cards + move.card
        if self.way_to_finish(table, cards) is not None:
            return None
        if table.to_move in table.opened:
            return why.CannotBePlayed(move.card)
        return why.CannotOpenWith(move.card, _at_best(table, cards))

    def _refuse_discard(self, table: Table, cards: Cards, card: Card) -> Refusal | None:
        if is_opening(table):
            return why.NotOpened(running_total(table), table.owed)
        return super()._refuse_discard(table, cards, card)

    def _refuse_put_down(self, table: Table, cards: Cards, move: PutDown) -> Refusal | None:
        if not isinstance(move, Meld) and not has_opened(table, table.to_move):
            return why.NotOpened(running_total(table), table.owed)
        if refusal := self._refuse_step(table, cards, move):
            return refusal
        table = self.after_put_down(table, self.in_full(table, cards, move))
        cards = hand_after(cards, move)
        if self.way_to_finish(table, cards) is not None:
            return None
        if is_opening(table) and (at_best := _at_best(table, cards)):
            return why.OpeningFallsShort(running_total(table), at_best)
        if isinstance(move, Swap) and table.owed is None:
            return why.NoPlaceForJoker()
        return why.WouldStrand(table.debts[0])

    def _refuse_step(self, table: Table, cards: Cards, move: PutDown) -> Refusal | None:
        """Judges the move itself, and not where it leads."""
        refusal = super()._refuse_put_down(table, cards, move)
        if not refusal and isinstance(move, Swap) and JOKER in table.debts:
            return why.JokerFirst()
        return refusal

    def way_to_finish(self, table: Table, cards: Cards) -> tuple[PutDown, ...] | None:
        if has_opened(table, table.to_move):
            return self._way_to_pay(table, cards, False, set())
        if not table.melded and table.owed is None:
            return ()
        needed = table.rules.opening - running_total(table)
        found = best_opening(cards, table.rules, table.owed, enough=needed)
        return tuple(map(Meld, found.melds)) if found.melds and found.worth >= needed else None

    def _way_to_pay(
        self, table: Table, cards: Cards, swapped: bool, tried: set[object]
    ) -> tuple[PutDown, ...] | None:
        """For a player who has opened. `swapped` is whether this search has made a swap."""
        if not table.debts:
            return ()
        for move in helpful_moves(table, cards, swapped):
            if self._refuse_step(table, cards, move):
                continue
            after, left = self.after_put_down(table, move), hand_after(cards, move)
            has_swapped = swapped or isinstance(move, Swap)
            if (reached := (after.melds, after.debts, has_swapped)) not in tried:
                tried.add(reached)
                if (rest := self._way_to_pay(after, left, has_swapped, tried)) is not None:
                    return (move, *rest)
        return None


def _at_best(table: Table, cards: Cards) -> int:
    """The most that a failed opening could be worth, or 0 if the owed card makes no meld.

    It is enough to open only if it takes every card, and so leaves no discard.
    """
    found = best_opening(cards, table.rules, table.owed, keep=False)
    return running_total(table) + found.worth if found.melds or table.owed is None else 0
