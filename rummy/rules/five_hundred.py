"""Rummy 500: the pile is spread, a card dug from it is owed, and cards on the table score."""

from collections.abc import Sequence

from msgspec.structs import replace

from rummy.rules import refusals as why
from rummy.rules.cards import ONE_SUIT, Card, Cards, each, together
from rummy.rules.melds import fits, melds_in, near
from rummy.rules.moves import Draw, LayOff, Meld, Pass, Take
from rummy.rules.points import hand_points, table_points
from rummy.rules.refusals import Refusal
from rummy.rules.rummy import Rummy, cards_played
from rummy.rules.state import Outcome, Table


class FiveHundred(Rummy):
    def reach(self, table: Table) -> Sequence[Card]:
        return table.pile

    def _refuse_draw(self, table: Table, cards: Cards, move: Draw | Take | Pass) -> Refusal | None:
        refusal = super()._refuse_draw(table, cards, move)
        if refusal or not isinstance(move, Take) or not is_owed(table, move.card):
            return refusal
        cards |= together(table.pile[table.pile.index(move.card) :])
        return None if way_down(table, cards, move.card) else why.CannotBePlayed(move.card)

    def _refuse_lay_down(self, table: Table, cards: Cards, move: Meld | LayOff) -> Refusal | None:
        refusal = super()._refuse_lay_down(table, cards, move)
        played = cards_played(move)
        if refusal or table.owed is None or played >> table.owed & 1:
            return refusal
        if way_down(self.after_lay_down(table, move), cards ^ played, table.owed):
            return None
        return why.WouldStrand(table.owed)

    def _refuse_discard(self, table: Table, cards: Cards, card: Card) -> Refusal | None:
        if table.owed is not None:
            return why.StillOwed(table.owed)
        return super()._refuse_discard(table, cards, card)

    def after_take(self, table: Table, card: Card) -> Table:
        after = super().after_take(table, card)
        return replace(after, taken=None, owed=card) if is_owed(table, card) else after

    def after_lay_down(self, table: Table, move: Meld | LayOff) -> Table:
        after = super().after_lay_down(table, move)
        paid = table.owed is not None and cards_played(move) >> table.owed & 1
        return replace(after, owed=None) if paid else after

    def _counts(self, outcome: Outcome, scores: tuple[int, ...]) -> bool:
        return True

    def scores(self, table: Table, cards: Sequence[Cards], outcome: Outcome) -> tuple[int, ...]:
        return tuple(
            table_points(table.melds, seat, table.rules) - hand_points(held, table.rules)
            for seat, held in enumerate(cards)
        )


def is_owed(table: Table, card: Card) -> bool:
    """Whether this card of the pile would have to be played by whoever took it."""
    return card != table.pile[-1] or table.rules.top_discard == "must_play"


def way_down(table: Table, cards: Cards, owed: Card) -> tuple[Meld | LayOff, ...]:
    """The way to the table for `owed` that uses the fewest of `cards`; empty if there is none.

    Only three-card melds and lay-offs next to the card need trying: a longer meld holds a
    shorter one, and so does a lay-off that is more than two cards from its run.
    """
    aces = table.rules.aces
    spare = cards.bit_count() - table.rules.must_discard_last
    suit = ONE_SUIT << 13 * owed.suit
    if spare >= 1:
        for number, meld in enumerate(table.melds):
            if meld.fits >> owed & 1:
                return (LayOff(owed, number),)
    if spare >= 2:
        for number, meld in enumerate(table.melds):
            for step in each(meld.fits & cards & suit):
                if fits(meld.cards | 1 << step, aces) >> owed & 1:
                    return (LayOff(step, number), LayOff(owed, number))
    if spare >= 3:
        for three in melds_in(cards & near(owed), aces):
            if three >> owed & 1 and three.bit_count() == 3:
                return (Meld(three),)
    return ()
