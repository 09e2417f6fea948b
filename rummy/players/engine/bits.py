"""Sets of cards as bits: four suits of 13, so that finding melds takes a few shifts."""

from typing import NamedTuple

SUIT = (1 << 13) - 1
DECK = (1 << 52) - 1
ACES = DECK // SUIT
KINGS = ACES << 12


class Pack(NamedTuple):
    """What the rules make of each card."""

    # The cards that may stand inside a run. This one set says how aces may be used.
    middles: int
    # A card's points in binary: it is in `ones` if they are odd, and so on.
    ones: int
    twos: int
    fours: int
    eights: int
    joker: int  # its points
    # A bonus for each card put down, on top of its points, when choosing among melds.
    per_card: int


def points(cards: int, pack: Pack) -> int:
    return (
        (cards & pack.ones).bit_count()
        + 2 * (cards & pack.twos).bit_count()
        + 4 * (cards & pack.fours).bit_count()
        + 8 * (cards & pack.eights).bit_count()
    )


def costliest(cards: int, pack: Pack) -> int:
    """The card that counts most, a king before a queen; nothing if there are no cards."""
    if not cards & (cards - 1):
        return cards
    for digit in (pack.eights, pack.fours, pack.twos, pack.ones):
        if cards & digit:
            cards &= digit
    cards &= ACES << (ranks(cards).bit_length() - 1)
    return cards & -cards


def singly(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def above(cards: int) -> int:
    """Each card's successor in its suit, the ace following the king."""
    return (cards & ~KINGS) << 1 | (cards & KINGS) >> 12


def below(cards: int) -> int:
    return (cards & ~ACES) >> 1 | (cards & ACES) << 12


def ranks(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT


def same_rank(cards: int) -> int:
    """All four cards of every rank among these."""
    return ranks(cards) * ACES


def paired(cards: int) -> int:
    """All four cards of every rank that is here at least twice."""
    a, b, c, d = cards, cards >> 13, cards >> 26, cards >> 39
    return ((a & b | c & d | (a | b) & (c | d)) & SUIT) * ACES


def tripled(cards: int) -> int:
    """All four cards of every rank that is here at least three times."""
    a, b, c, d = cards, cards >> 13, cards >> 26, cards >> 39
    return ((a & b & (c | d) | c & d & (a | b)) & SUIT) * ACES


def running(cards: int, middles: int) -> int:
    """The cards that make a run with two of these."""
    over, under = above(cards), below(cards)
    return over & under & middles | above(cards & over & middles) | below(cards & under & middles)


def completing(cards: int, middles: int) -> int:
    """The other cards that make a meld with two of these."""
    return (running(cards, middles) | paired(cards)) & ~cards


def melding(cards: int, middles: int) -> int:
    """Those of these cards that make a meld with two more of them."""
    return (running(cards, middles) | tripled(cards)) & cards


def adjacent(cards: int, middles: int) -> int:
    """The cards that can lie next to one of these in a run."""
    inner = cards & middles
    return above(inner) | below(inner) | (above(cards) | below(cards)) & middles


def partners(cards: int, middles: int) -> int:
    """The cards that can share a meld of three with one of these, other than itself."""
    over, under = above(cards) & middles, below(cards) & middles
    of_rank = same_rank(cards) & ~cards | paired(cards)
    return of_rank | adjacent(cards, middles) | above(over) | below(under)
