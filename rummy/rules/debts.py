"""The moves worth trying when a Rommé player who has opened must get a card to the table.

Trying every move would take seconds at a crowded table. For each kind of move that is left out
here, one that is included does as well with no more cards. The tests check that against brute
force.
"""

from collections.abc import Iterator

from rummy.rules.cards import JOKER, PACK, Card, Cards, each, joker_as
from rummy.rules.jokers import Row, trios
from rummy.rules.melds import TableMeld, is_set
from rummy.rules.moves import LayOff, Meld, PutDown, Swap
from rummy.rules.rummy import joker_choices
from rummy.rules.state import Table

_HIGH_ACE = 13


def helpful_moves(table: Table, cards: Cards, swapped: bool) -> Iterator[PutDown]:
    """The most direct come first. Some may be illegal.

    New melds are of three cards, because a longer one is three cards and some lay-offs.
    """
    owed, rules, melds = table.owed, table.rules, list(enumerate(table.melds))
    if owed is None or owed == JOKER:
        yield from _joker_moves(table, cards)
        return
    yield from (LayOff(owed, n) for n, meld in melds if owed in meld.fits)
    for jokers in range(3):
        yield from map(Meld, trios(owed, cards, jokers, rules.aces))
    swap_wanted = False
    for n, meld in melds:
        if meld.joker_for(owed) is not None:
            swap_wanted = True
            yield Swap(owed, n)
        for step in _steps_towards(owed, meld.row, table, cards):
            yield from (LayOff(step, n), LayOff(joker_as(step), n))
            if rules.joker_limit and JOKER in meld.cards:
                # One more real card, laid off or swapped in, may let the run take another joker.
                swap_wanted = True
                yield from _lay_offs(meld, n, cards)
    if not table.joker_won:
        yield from _ways_to_win_a_joker(table, cards)
        return
    # A joker was won, so it must go down: either to start a run towards the owed card, or to allow
    # the swap that is wanted. If the search has already `swapped`, it could have made that swap
    # first, so that case is skipped.
    for move in _joker_moves(table, cards):
        row = TableMeld.put_down(move.cards, 0, rules.aces).row if isinstance(move, Meld) else ()
        if (swap_wanted and not swapped) or (row and _steps_towards(owed, row, table, cards)):
            yield move


def _steps_towards(card: Card, meld: Row, table: Table, cards: Cards) -> list[Card]:
    """The card that would bring this meld, if it is a run of that suit, nearer to taking it."""
    if is_set(meld) or meld[0].suit != card.suit:
        return []
    low, high = meld[0].rank, meld[-1].rank or _HIGH_ACE
    gaps = range(low - 1, card.rank, -1), range(high + 1, card.rank or _HIGH_ACE)
    # Under the joker limit, the last two cards of a longer gap would make a meld with the card.
    widest = 1 if table.rules.joker_limit else len(cards) - 2
    return [PACK[13 * card.suit + gap[0]] for gap in gaps if 0 < len(gap) <= widest]


def _ways_to_win_a_joker(table: Table, cards: Cards) -> Iterator[PutDown]:
    for n, meld in enumerate(table.melds):
        if JOKER in meld.cards:
            yield from (Swap(c, n) for c in cards.distinct if meld.joker_for(c) is not None)
            if table.rules.swap_from_set == "last" and is_set(meld.row):
                yield from _lay_offs(meld, n, cards)[1:]  # the third suit, before the fourth


def _joker_moves(table: Table, cards: Cards) -> Iterator[PutDown]:
    """The ways to put a joker down, then the lay-offs that could make room for one."""
    making_room = []
    for n, meld in enumerate(table.melds):
        choices = joker_choices(table, LayOff(JOKER, n))
        yield from (move for move in choices if isinstance(move, LayOff))
        making_room += [] if choices else _lay_offs(meld, n, cards)
    for jokers in (1, 2):
        for card in cards.real.distinct:
            yield from map(Meld, trios(card, cards, jokers, table.rules.aces))
    yield from making_room


def _lay_offs(meld: TableMeld, number: int, cards: Cards) -> list[LayOff]:
    return [LayOff(card, number) for card in each(meld.fits.bits & cards.once)]
