"""Rummy 500: the pile is spread, a card dug from it must be played, and melded cards score."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rummy.rules import refusals as why
from rummy.rules.cards import JOKER, Card, Cards, each, joker_as
from rummy.rules.events import Called, LetGo
from rummy.rules.jokers import trios
from rummy.rules.melds import fits
from rummy.rules.moves import Call, Draw, LayOff, Meld, Move, Pass, PutDown, Take, cards_played
from rummy.rules.patterns import ONE_SUIT
from rummy.rules.points import hand_points, table_points
from rummy.rules.refusals import Refusal
from rummy.rules.rummy import Applied, Rummy, Shuffle, refuse_fit
from rummy.rules.state import Outcome, State, Table


class FiveHundred(Rummy):
    def reach(self, table: Table) -> range:
        return range(len(table.pile))

    def is_owed(self, table: Table, take: Take) -> bool:
        on_top = take.nth == 1 and take.card == table.pile[-1]
        return not on_top or table.rules.top_discard == "must_play"

    def way_to_finish(self, table: Table, cards: Cards) -> tuple[PutDown, ...] | None:
        return () if table.owed is None else way_down(table, cards, table.owed) or None

    def _candidates(self, table: Table, cards: Cards) -> Iterator[Move]:
        return _answers(table) if table.phase == "call" else super()._candidates(table, cards)

    def _refuse_call(self, table: Table, move: Move) -> Refusal | None:
        if isinstance(move, Pass):
            return None
        if not isinstance(move, Call) or move.card.held != table.pile[-1]:
            return why.CallOrPass(table.pile[-1])
        return refuse_fit(table, move)

    def _refuse_draw(self, table: Table, cards: Cards, move: Draw | Take | Pass) -> Refusal | None:
        if not isinstance(move, Take) or table.pile.count(move.card) < move.nth:
            return super()._refuse_draw(table, cards, move)
        if not self.is_owed(table, move):
            return None
        cards += Cards.of(table.taken_by(move))
        return None if way_down(table, cards, move.card) else why.CannotBePlayed(move.card)

    def _refuse_put_down(self, table: Table, cards: Cards, move: PutDown) -> Refusal | None:
        refusal, owed = super()._refuse_put_down(table, cards, move), table.owed
        if refusal or owed is None or owed in (played := cards_played(move)):
            return refusal
        left = cards - played
        # The table as it stands is tried first, because laying a meld out is the slow part.
        if way_down(table, left, owed) and isinstance(move, Meld):
            return None
        after = self.after_put_down(table, self.in_full(table, cards, move))
        return None if way_down(after, left, owed) else why.WouldStrand(owed)

    def apply(self, state: State, move: Move, shuffle: Shuffle) -> Applied:
        table = state.table
        if table.discarder is None:
            return super().apply(state, move, shuffle)
        seat, players = table.to_move, len(table.held)
        turn_begins = replace(
            table, phase="draw", to_move=(table.discarder + 1) % players, discarder=None
        )
        if isinstance(move, Call):
            grown = table.melds[move.meld].with_card(move.card, seat, table.rules.aces)
            after = replace(
                turn_begins,
                melds=table.melds_with(move.meld, grown),
                pile=table.pile[:-1],
                opened=table.opened | {seat},
            )
            return replace(state, table=after), (Called(seat, move.card, move.meld),)
        asked = (seat + 1) % players
        after = turn_begins if asked == table.discarder else replace(table, to_move=asked)
        return replace(state, table=after), (LetGo(seat, table.pile[-1]),)

    def _next_turn(self, table: Table) -> Table:
        after = super()._next_turn(table)
        if table.rules.rummy_call and any(m.ways_to_take(table.pile[-1]) for m in table.melds):
            return replace(after, phase="call", discarder=table.to_move)
        return after

    def _counts(self, outcome: Outcome, scores: tuple[int, ...]) -> bool:
        return True

    def scores(self, table: Table, cards: Sequence[Cards], outcome: Outcome) -> tuple[int, ...]:
        return tuple(
            table_points(table.melds, seat, table.rules) - hand_points(held, table.rules)
            for seat, held in enumerate(cards)
        )


def _answers(table: Table) -> Iterator[Move]:
    for number, meld in enumerate(table.melds):
        yield from (Call(card, number) for card in meld.ways_to_take(table.pile[-1]))
    yield Pass()


def way_down(table: Table, cards: Cards, owed: Card) -> tuple[Meld | LayOff, ...]:
    """The way to the table for `owed` that uses the fewest jokers, and then the fewest cards.

    Empty if there is none. Only three-card melds and lay-offs next to the card need trying: a
    longer meld holds a shorter one, and so does a lay-off that is more than two cards from its run.
    """
    aces, spare = table.rules.aces, cards.bits.bit_count() - table.rules.must_discard_last
    wanted = -1 if owed == JOKER else 1 << owed  # a joker fits wherever any card does
    if spare >= 1:
        for number, meld in enumerate(table.melds):
            if meld.fits.bits & wanted:
                return (LayOff(meld.ways_to_take(owed)[-1], number),)
    for jokers in range(owed == JOKER, min(cards.jokers, 2) + 1) if table.rules.jokers else (0,):
        if (
            table.melds
            and spare >= 2
            and jokers < 2
            and (way := _by_a_step(table, cards, owed, jokers))
        ):
            return way
        if spare >= 3:
            for anchor in cards.real.distinct if owed == JOKER else (owed,):
                for trio in trios(anchor, cards, jokers, aces):
                    return (Meld(trio),)
    return ()


def _by_a_step(table: Table, cards: Cards, owed: Card, jokers: int) -> tuple[LayOff, ...]:
    """Lays off one card, or one joker, after which the owed card fits."""
    helpers = (-1 if jokers else cards.bits) & ONE_SUIT << owed // 13 * 13
    for number, meld in enumerate(table.melds):
        if steps := meld.fits.bits & helpers:
            for step in each(steps):
                if owed in fits((*meld.row, step), table.rules.aces):
                    return LayOff(joker_as(step) if jokers else step, number), LayOff(owed, number)
    return ()
