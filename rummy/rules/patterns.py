"""Sets and runs among four 13-bit suits: one pack, and no jokers."""

from functools import cache, lru_cache

from rummy.rules.cards import each
from rummy.rules.options import Aces

ONE_SUIT = (1 << 13) - 1
ONE_RANK = 1 | 1 << 13 | 1 << 26 | 1 << 39


@cache
def runs(aces: Aces) -> dict[int, tuple[int, ...]]:
    """Every run in one suit, as 13 bits, with its ranks from left to right."""
    found = {}
    reach = {"low": 13, "high_or_low": 14, "around": 25, "high": 14}[aces]
    for first in range(aces == "high", 13):
        for last in range(first + 2, min(first + 13, reach)):
            ranks = tuple(rank % 13 for rank in range(first, last + 1))
            # A run of all 13 starts at the two if the ace may be high, and else at the ace.
            if len(ranks) < 13 or first <= 1:
                found[sum(1 << rank for rank in ranks)] = ranks
    return found


@cache
def _runs_within(suit: int, aces: Aces) -> tuple[int, ...]:
    return tuple(run for run in runs(aces) if run & suit == run)


def is_set(bits: int) -> bool:
    return bits.bit_count() >= 3 and not bits & ~(ONE_RANK << (bits.bit_length() - 1) % 13)


def is_run(bits: int, aces: Aces) -> bool:
    shift = max(0, bits.bit_length() - 1) // 13 * 13
    return not bits & ~(ONE_SUIT << shift) and bits >> shift in runs(aces)


def is_meld(bits: int, aces: Aces) -> bool:
    return is_set(bits) or is_run(bits, aces)


def melds_in(bits: int, aces: Aces) -> list[int]:
    """Every set and run that can be made from these cards, overlapping ones included."""
    suits = a, b, c, d = [bits >> shift & ONE_SUIT for shift in (0, 13, 26, 39)]
    found = [run << 13 * i for i, suit in enumerate(suits) for run in _runs_within(suit, aces)]
    if not (tripled := a & b & (c | d) | c & d & (a | b)):
        return found
    for rank in each(tripled):
        of_rank = bits & ONE_RANK << rank
        found.append(of_rank)
        if of_rank.bit_count() == 4:
            found += [of_rank ^ 1 << left_out for left_out in each(of_rank)]
    return found


@lru_cache(maxsize=2048)
def fits(meld: int, aces: Aces) -> int:
    """The cards that could be laid off on this meld as it stands."""
    return sum(1 << c for c in range(52) if not meld >> c & 1 and is_meld(meld | 1 << c, aces))
