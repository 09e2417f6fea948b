"""Every way of putting cards down, with twins and jokers too. Slower than `laydowns`, but whole.

A hand here is the `bits` of a `Cards`. As in `laydowns`, a meld starts as three cards and grows.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from rummy.players.engine.bits import DECK, melding
from rummy.rules.cards import JOKER, Card, Cards, each
from rummy.rules.jokers import trios
from rummy.rules.melds import TableMeld, is_set
from rummy.rules.moves import LayOff, Meld
from rummy.rules.options import Rules
from rummy.rules.points import played_points

A_JOKER = 1 << JOKER


class Lying(Struct, frozen=True, cache_hash=True):
    """A meld on the table, whoever put it there."""

    row: tuple[Card, ...]
    fits: int  # the cards that it would take, a joker among them
    rules: Rules


class Way(NamedTuple):
    left: int  # in the hand
    melds: tuple[Lying, ...]  # the table afterwards
    points: int  # put down, as Rummy 500 counts them
    lay_offs: tuple[tuple[Card, int], ...]  # each card, and the number of its meld


class Limits(NamedTuple):
    """What the rules ask of this turn."""

    owed: int = 0  # as `copy_of` gives it
    new_melds: int = 52
    may_lay_off: bool = True  # before a new meld


def lying(meld: TableMeld, rules: Rules) -> Lying:
    row = tuple(sorted(meld.row)) if is_set(meld.row) else meld.row
    return Lying(row, meld.fits.once | A_JOKER if meld.fits else 0, rules)


def copy_of(card: int, hand: int) -> int:
    """The bit that leaves the hand when that card does."""
    if card == JOKER:
        return 1 << hand.bit_length() - 1
    return hand & 1 << card + 52 or 1 << card


def held_in(hand: int) -> list[Card]:
    """Each card once."""
    return each(hand & DECK) + [JOKER] if hand >> JOKER else each(hand & DECK)  # noqa: RUF005


def ways(
    hand: int, melds: tuple[Lying, ...], rules: Rules, limits: Limits, others: int, width: int
) -> tuple[list[Way], bool]:
    """The legal ways, fewest cards first, and whether those are all there are.

    Ways count as the same if they leave the same openings for the hand and for `others`. Of those
    that put down the same number of cards, only the `width` most promising are followed.
    """
    starts = _starts(hand & DECK, min(2, (hand >> JOKER).bit_count()), rules)
    found, whole = [], True
    levels: list[dict[object, Way]] = [{} for _ in range(hand.bit_count() + 1)]
    levels[0][None] = Way(hand, melds, 0, ())
    for level in levels:
        here = list(level.values())
        if len(here) > width:
            here, whole = sorted(here, key=lambda way: _promise(way, limits))[:width], False
        for way in here:
            if not way.left & limits.owed and (way.left or not rules.must_discard_last):
                found.append(way)
            for more in _steps(way, starts, len(way.melds) - len(melds), limits):
                usable = more.left | others
                open_melds = sorted([meld.row for meld in more.melds if meld.fits & usable])
                new_melds = min(len(more.melds) - len(melds), limits.new_melds == 1)
                key = (more.left, more.points, new_melds, *open_melds)
                levels[(hand ^ more.left).bit_count()].setdefault(key, more)
    return found, whole


def moves_of_way(way: Way, old_melds: int) -> tuple[Meld | LayOff, ...]:
    """New melds go down whole, and then the lay-offs on the old."""
    melds = (Meld.of(meld.row) for meld in way.melds[old_melds:])
    return (*melds, *(LayOff(card, number) for card, number in way.lay_offs if number < old_melds))


def _steps(
    way: Way, starts: list[tuple[int, int, Lying, int]], melded: int, limits: Limits
) -> Iterator[Way]:
    left, melds, points, lay_offs = way
    if melded < limits.new_melds:
        for real, jokers, meld, worth in starts:
            if not real & ~left and (not jokers or left >> JOKER + jokers - 1):
                yield Way(_without(meld.row, left), (*melds, meld), points + worth, lay_offs)
    for number, meld in enumerate(melds if melded or limits.may_lay_off else ()):
        if meld.fits & left:
            for held in held_in(meld.fits & left):
                for card, larger, worth in grown(meld, held):
                    yield Way(
                        left ^ copy_of(held, left),
                        (*melds[:number], larger, *melds[number + 1 :]),
                        points + worth,
                        (*lay_offs, (card, number)),
                    )


def _without(cards: Iterable[Card], hand: int) -> int:
    for card in cards:
        hand ^= copy_of(min(card, JOKER), hand)
    return hand


def _promise(way: Way, limits: Limits) -> tuple[int, int, int]:
    """Least first: what is still owed, cards with no way down, and then points."""
    left, fits = way.left, 0
    for meld in way.melds:
        fits |= meld.fits
    stuck = left & DECK & ~fits & ~melding(left & DECK, DECK)
    stuck_cards = stuck.bit_count() + (stuck & left >> 52).bit_count()
    return left & limits.owed, stuck_cards - 2 * (left >> JOKER).bit_count(), -way.points


@lru_cache(maxsize=4096)
def grown(meld: Lying, held: Card) -> list[tuple[Card, Lying, int]]:
    """Each way to lay that card off: the card as it then lies, the meld, and the points."""
    rules = meld.rules
    before = TableMeld(0, meld.row, (0,) * len(meld.row), Cards(meld.fits & DECK))
    afters = [(card, before.with_card(card, 0, rules.aces)) for card in before.ways_to_take(held)]
    return [(c, lying(after, rules), played_points(c, after, rules)) for c, after in afters]


@lru_cache(maxsize=1024)
def _starts(real: int, jokers: int, rules: Rules) -> list[tuple[int, int, Lying, int]]:
    """The melds of three in a hand: their real cards and jokers, how each lies, and its points."""
    cards = Cards(real | (1 << jokers) - 1 << JOKER)
    rows = (
        row
        for used in range(jokers + 1)
        for card in each(real if used else melding(real, DECK))
        for row in trios(card, cards, used, rules.aces)
    )
    return [_start(row, rules) for row in dict.fromkeys(rows)]


@lru_cache(maxsize=2048)
def _start(row: tuple[Card, ...], rules: Rules) -> tuple[int, int, Lying, int]:
    meld, cards = TableMeld.put_down(row, 0, rules.aces), Cards.of(row)
    worth = sum(played_points(card, meld, rules) for card in row)
    return cards.once, cards.jokers, lying(meld, rules), worth
