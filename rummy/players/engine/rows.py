"""The melds on the table (`Row`), and the cards that could be added to them (`Spots`)."""

from typing import NamedTuple

from rummy.players.engine.bits import above, below, ranks, same_rank
from rummy.players.engine.house import House

LARGEST_SET = 4


class Row(NamedTuple):
    """One meld, whoever put it there."""

    real: int
    wild: int  # the cards that a run's jokers stand for
    jokers: int


class Spots(NamedTuple):
    """The real cards that could join the melds, by where they would go."""

    sets: int
    up: int  # at the high end of a run
    down: int
    swaps: int  # in place of a joker


NO_SPOTS = Spots(0, 0, 0, 0)


def is_set(row: Row) -> bool:
    return ranks(row.real | row.wild).bit_count() == 1


def fitting(spots: Spots) -> int:
    """The cards that can be laid off."""
    return spots.sets | spots.up | spots.down


def spots_at(row: Row, house: House) -> Spots:
    places = row.real | row.wild
    if not is_set(row):
        inner = places & house.pack.middles
        return Spots(0, above(inner) & ~places, below(inner) & ~places, row.wild * house.swaps)
    lacking, real = same_rank(places) & ~places, row.real.bit_count()
    has_room = real + row.jokers < LARGEST_SET
    swaps = row.jokers > 0 and (real == LARGEST_SET - 1 or not house.swaps_last)
    return Spots(lacking * int(has_room), 0, 0, lacking * house.swaps * int(swaps))


def spots_of(table: list[Row], house: House) -> Spots:
    sets = up = down = swaps = 0
    for row in table:
        at = spots_at(row, house)
        sets, up, down, swaps = sets | at.sets, up | at.up, down | at.down, swaps | at.swaps
    return Spots(sets, up, down, swaps)


def keeps_joker_limit(row: Row, house: House) -> bool:
    crowded = row.jokers > row.real.bit_count() or row.wild & above(row.wild) != 0
    return not (house.joker_limit and crowded)
