"""What each action would do with the chosen cards. Buttons, keys, glows and drops all ask here."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from msgspec import Struct

from rummy.game.view import View
from rummy.rules.cards import JOKER, Card, Cards
from rummy.rules.deadwood import least_deadwood, value
from rummy.rules.jokers import meanings
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, Swap, Take
from rummy.rules.opening import best_opening
from rummy.rules.referee import referee
from rummy.rules.refusals import DoesNotFit, Refusal
from rummy.rules.rummy import hand_after
from rummy.rules.state import Table
from rummy.sitting.order import grouped
from rummy.wording.phrases import chip
from rummy.wording.refusals import explain

Moves: TypeAlias = tuple[Move, ...]

_MOST_TABLES = 500  # positions to try when looking for an order of lay-offs
_MOST_WAYS = 9  # one for each digit key


class Choice(Struct, frozen=True):
    """Several legal ways, between which the player must choose."""

    ways: tuple[Moves, ...]


# The moves to make, a choice of them, or the sentence that says why there are none.
Attempt: TypeAlias = Moves | Choice | str


def possible(attempt: Attempt) -> bool:
    return not isinstance(attempt, str)


def ways_of(attempt: Attempt) -> tuple[Moves, ...]:
    if isinstance(attempt, str):
        return ()
    return attempt.ways if isinstance(attempt, Choice) else (attempt,)


def _either(attempts: Iterable[Attempt]) -> Attempt:
    """Those that are possible; if none is, the first one's reason."""
    tried = list(attempts)
    ways = tuple(way for attempt in tried for way in ways_of(attempt))
    return Choice(ways) if len(ways) > 1 else ways[0] if ways else tried[0]


class Intent:
    def __init__(self, view: View, cards: Sequence[Card] = ()) -> None:
        self.view, self.cards = view, tuple(cards)
        self._referee = referee(view.rules)
        self._meld: Attempt | None = None
        self._lay_offs: dict[int | None, Attempt] = {}

    @property
    def calling(self) -> bool:
        return self.view.to_move and self.view.table.phase == "call"

    def draw(self) -> Attempt:
        return self._checked(Draw())

    def pass_(self) -> Attempt:
        return self._checked(Pass())

    def take(self, take: Take | None = None) -> Attempt:
        """The top card, unless another is named."""
        table = self.view.table
        if table.pile:
            return self._checked(take or Take(table.pile[-1]))
        drawing = self.view.to_move and table.phase == "draw"
        return "The discard pile is empty." if drawing else self._checked(Draw())

    def discard(self) -> Attempt:
        if len(self.cards) > 1:
            return self._unready("Select just one card to discard.")
        if not self.cards:
            return self._unready("Select the card to discard first.")
        return self._checked(Discard(self.cards[0]))

    def meld(self) -> Attempt:
        if not self.cards:
            return self._unready("Select three or more cards that make a set or a run.")
        if self._meld is None:
            ways = self.melds_meant() or [(Meld.of(self.cards),)]
            self._meld = _either(self._checked(*way) for way in ways)
        return self._meld

    def melds_meant(self) -> list[Moves]:
        """The ways to make one meld or several of all the chosen cards, allowed now or not."""
        cards, rules = Cards.of(self.cards), self.view.rules
        if melds := meanings(self.cards, rules.aces):
            return [(Meld(meld),) for meld in melds]
        several: Sequence[Collection[Card]] = grouped(cards, rules)
        if cards.jokers and rules.variant.must_open:
            several = best_opening(cards, rules, keep=False).melds
        whole = len(several) > 1 and sum(map(len, several)) == len(cards)
        return [tuple(map(Meld.of, several))] * whole

    def lay_off(self, meld: int | None = None) -> Attempt:
        """Every chosen card onto that meld, or onto whichever melds take them.

        A swap is a lay-off onto a joker, and a call is a lay-off of the discard.
        """
        if meld not in self._lay_offs:
            self._lay_offs[meld] = self._call(meld) if self.calling else self._lay_off(meld)
        return self._lay_offs[meld]

    def _call(self, meld: int | None) -> Attempt:
        table = self.view.table
        melds = range(len(table.melds)) if meld is None else (meld,)
        calls = [
            Call(card, n) for n in melds for card in table.melds[n].ways_to_take(table.pile[-1])
        ]
        refused = DoesNotFit(table.pile[-1], table.melds[meld or 0].row)
        return _either([explain(refused, table.rules), *((call,) for call in calls[:_MOST_WAYS])])

    def _lay_off(self, meld: int | None) -> Attempt:
        table, cards = self.view.table, self.cards
        if not table.melds:
            return self._unready("There is no meld on the table to lay off on yet.")
        if not cards or table.phase != "play" or not self.view.to_move:
            return self._unready("Select a card that fits a meld on the table.")
        targets = range(len(table.melds)) if meld is None else (meld,)
        refusals: list[Refusal] = []
        chains = self._chains(table, Cards.of(cards), self.view.cards, targets, refusals, set())
        found: list[Attempt] = list(islice(chains, _MOST_WAYS if JOKER in cards else 1))
        if len(cards) == 1 and table.rules.joker_swap:
            swaps = (
                Swap(cards[0], n) for n in targets if table.melds[n].joker_for(cards[0]) is not None
            )
            found[:0] = map(self._checked, swaps)
        if found:
            return _either(found)
        if refusals:
            return explain(refusals[-1], table.rules)
        if meld is None:
            if len(cards) > 1:
                return "Those cards don’t all fit the melds."
            return f"{chip(cards[0])} doesn’t fit any meld on the table."
        if len(cards) > 1:
            return "Those cards don’t all fit that meld."
        if table.melds[meld].joker_for(cards[0]) is not None:
            return self._checked(Swap(cards[0], meld))
        return explain(DoesNotFit(cards[0], table.melds[meld].row), table.rules)

    def fitting(self) -> list[int]:
        """The melds that would take all the chosen cards."""
        melds = range(len(self.view.table.melds)) if self.cards or self.calling else ()
        return [number for number in melds if possible(self.lay_off(number))]

    def places(self, meld: int) -> set[int]:
        """Where in that meld's row the cards could go."""
        ways = ways_of(self.lay_off(meld))
        return {place for way in ways for place in places_filled(way, self.view.table)}

    def _chains(
        self,
        table: Table,
        left: Cards,
        held: Cards,
        targets: Sequence[int],
        refusals: list[Refusal],
        tried: set[object],
    ) -> Iterator[Moves]:
        """Orders that lay off all of `left`, where one card may open the way for the next."""
        if not left:
            yield ()
        for number in targets:
            for card in (way for c in left.distinct for way in table.melds[number].ways_to_take(c)):
                move = LayOff(card, number)
                if refusal := self._referee.refusal(table, held, move):
                    refusals.append(refusal)
                    continue
                after = self._referee.after_put_down(table, move)
                reached = tuple(frozenset(after.melds[n].row) for n in targets), left - card.held
                if reached not in tried and len(tried) <= _MOST_TABLES:
                    tried.add(reached)
                    rest = left - card.held, held - card.held
                    for chain in self._chains(after, *rest, targets, refusals, tried):
                        yield (move, *chain)

    def knock(self) -> Attempt:
        """With the chosen card; with none chosen, big gin or the best discard."""
        big_gin = self._checked(Knock(None))
        if possible(big_gin) or not self.view.cards:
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
                table, cards = self._referee.after_put_down(table, move), hand_after(cards, move)
        return moves


def places_filled(way: Moves, table: Table) -> set[int]:
    """Where cards join a meld: -1 is before it, its length is after it, else a joker's index."""
    places = set()
    for move in way:
        if isinstance(move, Swap):
            places.add(table.melds[move.meld].joker_for(move.card) or 0)
        elif isinstance(move, LayOff | Call) and (meld := table.melds[move.meld]).ways_to_take(
            move.card
        ):
            places.add(len(meld.row) if meld.goes_last(move.card, table.rules.aces) else -1)
    return places
