"""Rommé's opening: what melds are worth, who has opened, and the best opening in a hand."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import inf

from msgspec import Struct

from rummy.rules.cards import ACE, JOKER, KING, Card, Cards, each
from rummy.rules.jokers import Row, sets_of, ways_to_fill
from rummy.rules.melds import within_joker_limit
from rummy.rules.options import Aces, Rules
from rummy.rules.patterns import ONE_SUIT, runs
from rummy.rules.state import Table

_TWO = ACE + 1


class Opening(Struct, frozen=True):
    melds: tuple[Row, ...] = ()
    worth: int = 0


def worth(meld: Collection[Card]) -> int:
    """What a meld counts towards an opening. A joker counts as the card that it stands for."""
    ranks = [card.rank for card in meld]
    ace = 1 if _TWO in ranks and KING not in ranks else 11
    return sum(ace if rank == ACE else min(10, rank + 1) for rank in ranks)


def running_total(table: Table) -> int:
    """What the melds of the seat to move are worth. Until it has opened, all are of this turn."""
    return sum(worth(meld.row) for meld in table.melds if meld.owner == table.to_move)


def has_opened(table: Table, seat: int) -> bool:
    """Whether the seat has opened, in an earlier turn or in this one."""
    if seat in table.opened or seat != table.to_move:
        return seat in table.opened
    return table.melded and table.owed is None and running_total(table) >= table.rules.opening


def is_opening(table: Table) -> bool:
    """Whether the seat to move has begun an opening that is not yet complete."""
    return table.rules.variant.must_open and table.melded and not has_opened(table, table.to_move)


def best_opening(
    cards: Cards,
    rules: Rules,
    owed: Card | None = None,
    keep: bool = True,
    enough: float = inf,
) -> Opening:
    """The melds among these cards that are worth most together, even if they are too few to open.

    One of them holds `owed`, or else there are none. With `keep` they leave a card to discard.
    The search stops at the first melds that are worth `enough`.
    """
    return _best(cards, rules, owed, keep, enough) or Opening()


@lru_cache(maxsize=4096)
def _best(
    cards: Cards, rules: Rules, owed: Card | None, keep: bool, enough: float
) -> Opening | None:
    """None if the owed card can't be melded, or no card kept."""
    if not cards.once or (owed is None and enough <= 0):
        return Opening() if owed is None and (cards or not keep) else None
    # One real card is settled at each step: it goes into one of its melds, or stays in the hand.
    card = cards.distinct[0] if owed is None or owed == JOKER else owed
    best = None
    for meld, points in _melds_with(card, cards, rules):
        used = Cards.of(meld)
        still_owed = None if owed in used else owed
        rest = _best(cards - used, rules, still_owed, keep, max(0, enough - points))
        if rest and (not best or points + rest.worth > best.worth):
            best = Opening((meld, *rest.melds), points + rest.worth)
            if best.worth >= enough:
                return best
    without = None if card == owed else _best(cards - card, rules, owed, False, enough)
    return without if without and (not best or without.worth > best.worth) else best


def _melds_with(card: Card, cards: Cards, rules: Rules) -> Iterator[tuple[Row, int]]:
    """The melds among these cards that hold this real one, each with its worth."""

    def allowed(meld: Row) -> bool:
        return card in meld and (not rules.joker_limit or within_joker_limit(meld, rules.aces))

    held, jokers = cards.once & ONE_SUIT << 13 * card.suit, cards.jokers
    for run, points in _runs_through(card, held, jokers, rules.aces):
        most = min(jokers, run.bit_count() // 2) if rules.joker_limit else jokers
        yield from ((meld, points) for meld in ways_to_fill(run, held, most) if allowed(meld))
    yield from ((meld, worth(meld)) for meld in sets_of(card.rank, cards) if allowed(meld))


@lru_cache(maxsize=4096)
def _runs_through(card: Card, held: int, jokers: int, aces: Aces) -> list[tuple[int, int]]:
    """The runs that could hold the card, as bits with their worth: highest first, to stop early."""
    in_suit = (run << 13 * card.suit for run in runs(aces))
    found = (run for run in in_suit if run >> card & 1 and (run & ~held).bit_count() <= jokers)
    return sorted(((run, worth(each(run))) for run in found), key=lambda pair: -pair[1])
