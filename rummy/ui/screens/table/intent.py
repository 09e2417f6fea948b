"""What each action would do with the chosen cards. Buttons, keys, glows and drops all ask here."""

from collections.abc import Sequence
from typing import TypeAlias

from rummy.game.view import View
from rummy.rules.cards import Card, Cards, together
from rummy.rules.deadwood import least_deadwood, value
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, Take, cards_played
from rummy.rules.referee import referee
from rummy.rules.refusals import DoesNotFit, Refusal
from rummy.rules.state import Table
from rummy.sitting.order import grouped
from rummy.wording.phrases import chip
from rummy.wording.refusals import explain

# The moves to make, or the sentence that says why not.
Attempt: TypeAlias = tuple[Move, ...] | str


def possible(plan: Attempt) -> bool:
    return not isinstance(plan, str)


class Intent:
    def __init__(self, view: View, cards: Sequence[Card] = ()) -> None:
        self.view, self.cards = view, tuple(cards)
        self._referee = referee(view.rules)

    def draw(self) -> Attempt:
        return self._checked(Draw())

    def pass_(self) -> Attempt:
        return self._checked(Pass())

    def take(self, card: Card | None = None) -> Attempt:
        pile = self.view.table.pile
        # The pile is empty only after a draw, which is then the reason to give.
        return self._checked(Take(pile[-1] if card is None else card) if pile else Draw())

    def discard(self) -> Attempt:
        if len(self.cards) != 1:
            return self._unready(
                "Select just one card to discard."
                if self.cards
                else "Select the card to discard first."
            )
        return self._checked(Discard(self.cards[0]))

    def meld(self) -> Attempt:
        if not self.cards:
            return self._unready("Select three or more cards that make a set or a run.")
        cards = Cards.of(self.cards)
        whole = self._checked(Meld.of(cards))
        several = grouped(cards, self.view.rules)
        if not possible(whole) and len(several) > 1 and together(several) == cards:
            return self._checked(*map(Meld.of, several))
        return whole

    def lay_off(self, meld: int | None = None) -> Attempt:
        """Every chosen card onto that meld, or onto whichever melds take them."""
        table = self.view.table
        if not table.melds:
            return self._unready("There is no meld on the table to lay off on yet.")
        if not self.cards:
            return self._unready("Select a card that fits a meld on the table.")
        if table.phase != "play" or not self.view.to_move:
            return self._checked(LayOff(self.cards[0], 0))
        refusals: list[Refusal] = []
        targets = range(len(table.melds)) if meld is None else (meld,)
        found = self._chain(table, Cards.of(self.cards), self.view.cards, targets, refusals, set())
        if found is not None:
            return found
        if refusals:
            return explain(refusals[-1], table.rules)
        if len(self.cards) > 1:
            return f"Those cards don’t all fit {'the melds' if meld is None else 'that meld'}."
        if meld is None:
            return f"{chip(self.cards[0])} doesn’t fit any meld on the table."
        return explain(DoesNotFit(self.cards[0], table.melds[meld].row), table.rules)

    def fitting(self) -> list[int]:
        """The melds that would take all the chosen cards."""
        melds = enumerate(self.view.table.melds)
        cards = Cards.of(self.cards)
        return [n for n, meld in melds if meld.fits & cards and possible(self.lay_off(n))]

    def _chain(
        self,
        table: Table,
        left: Cards,
        held: Cards,
        targets: Sequence[int],
        refusals: list[Refusal],
        tried: set[object],
    ) -> tuple[Move, ...] | None:
        """An order that lays off all of `left`, where one card may open the way for the next."""
        if not left:
            return ()
        for number in targets:
            for card in table.melds[number].fits & left:
                move = LayOff(card, number)
                if refusal := self._referee.refusal(table, held, move):
                    refusals.append(refusal)
                    continue
                after = self._referee.after_put_down(table, move)
                reached = tuple(meld.cards for meld in after.melds)
                if reached in tried or len(tried) > 500:
                    continue
                tried.add(reached)
                rest = self._chain(after, left - card, held - card, targets, refusals, tried)
                if rest is not None:
                    return (move, *rest)
        return None

    def knock(self) -> Attempt:
        """With the chosen card; with none chosen, big gin or the best discard."""
        big_gin = self._checked(Knock(None))
        if possible(big_gin):
            return big_gin
        if len(self.cards) > 1:
            return self._unready("Select just one card to discard as you knock.")
        return self._checked(Knock(self.cards[0] if self.cards else self.best_discard()))

    def best_discard(self) -> Card:
        """In Gin, the one that leaves the least deadwood."""
        cards = self.view.cards
        allowed = (card for card in cards if card != self.view.table.taken)
        return min(allowed, key=lambda card: (least_deadwood(cards - card), -value(card)))

    def _unready(self, what_is_missing: str) -> Attempt:
        if self.view.to_move and self.view.table.phase == "play":
            return what_is_missing
        return self._checked(Meld(()))

    def _checked(self, *moves: Move) -> Attempt:
        table, cards = self.view.table, self.view.cards
        if table.phase != "over" and not self.view.to_move:
            return "It isn’t your turn yet."
        for move in moves:
            if refusal := self._referee.refusal(table, cards, move):
                return explain(refusal, table.rules)
            if isinstance(move, Meld):
                table, cards = self._referee.after_put_down(table, move), cards - cards_played(move)
        return moves
