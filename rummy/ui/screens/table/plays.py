"""What a hand could put down now, found without listing every move: jokers make thousands."""

from functools import lru_cache
from math import inf

from msgspec.structs import replace

from rummy.game.view import View
from rummy.rules.cards import JOKER, Cards, together
from rummy.rules.jokers import trios
from rummy.rules.melds import fits, melds_in
from rummy.rules.moves import LayOff, Meld, PutDown, Swap, Take, cards_played
from rummy.rules.opening import best_opening, has_opened, running_total
from rummy.rules.points import hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.state import Table
from rummy.sitting.order import grouped

_MOST_WAYS = 12  # the most plays whose effect on the rest of the hand is worked out


@lru_cache(maxsize=2)
def can_meld(view: View) -> bool:
    """Whether any meld is legal. Every meld contains a three-card meld, so only those are tried."""
    cards, aces, table = view.cards, view.rules.aces, view.table
    if view.rules.variant.must_open and not has_opened(table, view.seat):
        return bool(_way_to_open(table, cards))
    melds = (m for c in cards.real.distinct for n in range(3) for m in trios(c, cards, n, aces))
    return any(not view.refusal(Meld(meld)) for meld in melds)


@lru_cache(maxsize=2)
def can_lay_off(view: View) -> Cards:
    """The cards that could go on a meld, or win its joker."""
    moves: list[LayOff | Swap] = []
    for number, meld in enumerate(view.table.melds):
        for card in view.cards.distinct:
            moves += [LayOff(way, number) for way in meld.ways_to_take(card)]
            moves += [Swap(card, number)] * (meld.joker_for(card) is not None)
    return Cards.of({move.card.held for move in moves if not view.refusal(move)})


def way_after_taking(view: View, take: Take) -> tuple[PutDown, ...]:
    """The best play for that card of the pile, even if it could be kept."""
    table, cards = view.table, view.cards + Cards.of(view.table.taken_by(take))
    return best_play(replace(table, phase="play", owed=take.card), cards)


@lru_cache(maxsize=8)
def best_play(table: Table, cards: Cards) -> tuple[PutDown, ...]:
    """What to offer a player who owes a card, or has an opening to finish."""
    least = referee(table.rules).way_to_finish(table, cards)
    if least and table.rules.variant.must_open and not has_opened(table, table.to_move):
        return _way_to_open(table, cards)
    return _fullest(table, cards, least) if least and table.owed is not None else least or ()


def _way_to_open(table: Table, cards: Cards) -> tuple[Meld, ...]:
    """The opening that uses the fewest jokers."""
    needed = table.rules.opening - running_total(table)
    for kept in range(cards.jokers - (table.owed == JOKER), -1, -1):
        spent = cards - Cards.of([JOKER] * kept)
        # With jokers to spend, the search is long unless it stops at the first that will do.
        enough = max(1, needed) if spent.jokers else inf
        found = best_opening(spent, table.rules, table.owed, not kept, enough)
        if found.melds and found.worth >= needed:
            return tuple(map(Meld, found.melds))
    return ()


def _fullest(table: Table, cards: Cards, least: tuple[PutDown, ...]) -> tuple[PutDown, ...]:
    """The play of the owed card that scores most, with the melds that the rest of the hand makes.

    It spends no more jokers than `least`, which plays the fewest cards.
    """
    rules, judge, owed = table.rules, referee(table.rules), table.owed
    melds = [Meld.of(meld) for meld in melds_in(cards, rules.aces) if owed in tuple(meld)]
    if isinstance(meld := least[0], Meld) and len(least) == 1:
        while more := fits(meld.cards, rules.aces) & (cards - cards_played(meld)):
            melds.append(meld := Meld.of((*meld.cards, max(more))))
    melds.sort(key=lambda meld: -len(meld.cards))
    ways = [least, *((m,) for m in melds[:_MOST_WAYS] if not judge.refusal(table, cards, m))]

    def merit(way: tuple[PutDown, ...]) -> tuple[int, int]:
        after = table
        for move in way:
            after = judge.after_put_down(after, move)
        rest = grouped(cards - together(map(cards_played, way)), rules)
        points = table_points(after.melds, table.to_move, rules)
        return points + hand_points(together(rest), rules), points

    return max(ways, key=merit)
