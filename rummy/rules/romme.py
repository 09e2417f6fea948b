"""Rommé and Kalooki: a player must open, some cards are owed, and no move leads to a dead end."""

from collections.abc import Iterator

from msgspec.structs import replace

from rummy.rules import refusals as why
from rummy.rules.cards import JOKER, Card, Cards, each
from rummy.rules.jokers import trios
from rummy.rules.melds import is_set
from rummy.rules.moves import Draw, LayOff, Meld, Pass, PutDown, Swap, Take, cards_played
from rummy.rules.opening import best_opening, has_opened, is_opening, running_total
from rummy.rules.refusals import Refusal
from rummy.rules.rummy import Rummy, hand_after, joker_choices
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
        for move in _helpful(table, cards, swapped):
            if self._refuse_step(table, cards, move):
                continue
            after, left = self.after_put_down(table, move), hand_after(cards, move)
            has_swapped = swapped or isinstance(move, Swap)
            reached = frozenset(enumerate(m.row for m in after.melds)), after.debts, has_swapped
            if reached not in tried:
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


def _helpful(table: Table, cards: Cards, swapped: bool) -> Iterator[PutDown]:
    """The moves that could help to pay the debts, the most direct first. Some may be illegal.

    New melds are of three cards, because a longer one is three cards and some lay-offs.
    """
    owed = table.owed
    if owed is None or owed == JOKER:
        yield from _joker_moves(table, cards)
        return
    melds = list(enumerate(table.melds))
    yield from (LayOff(owed, n) for n, meld in melds if owed in meld.fits)
    for jokers in range(3):
        yield from map(Meld, trios(owed, cards, jokers, table.rules.aces))
    yield from (Swap(owed, n) for n, meld in melds if meld.joker_for(owed) is not None)
    # A run of its suit can grow towards the owed card.
    for n, meld in melds:
        if _leads_to(owed, meld.row):
            yield from (LayOff(card, n) for card in each(meld.fits.bits & cards.once))
            yield from (LayOff(joker, n) for joker in meld.ways_to_take(JOKER) if JOKER in cards)
    if table.joker_won:
        # A joker that is played elsewhere only frees the way for a swap. If this search won the
        # joker, it could have made that swap in the first place.
        for move in _joker_moves(table, cards):
            if not swapped or (isinstance(move, Meld) and _leads_to(owed, move.cards)):
                yield move
        return
    # A swap wins a joker to help. In Kalooki a set may need a lay-off before it gives one up.
    for n, meld in melds:
        if JOKER in meld.cards:
            yield from (Swap(c, n) for c in cards.distinct if meld.joker_for(c) is not None)
            if table.rules.swap_from_set == "last" and is_set(meld.row):
                yield from (LayOff(card, n) for card in each(meld.fits.bits & cards.once))


def _leads_to(card: Card, meld: tuple[Card, ...]) -> bool:
    """Whether the meld is a run of that card's suit which does not hold it yet."""
    return not is_set(meld) and meld[0].suit == card.suit and card not in meld


def _joker_moves(table: Table, cards: Cards) -> Iterator[PutDown]:
    """The ways to put a joker down, then the lay-offs that could make room for one."""
    full = []
    for n in range(len(table.melds)):
        choices = joker_choices(table, LayOff(JOKER, n))
        yield from (move for move in choices if isinstance(move, LayOff))
        full += [n] * (not choices)
    for jokers in (1, 2):
        for card in cards.real.distinct:
            yield from map(Meld, trios(card, cards, jokers, table.rules.aces))
    for n in full:
        yield from (LayOff(card, n) for card in each(table.melds[n].fits.bits & cards.once))
