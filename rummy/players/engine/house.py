"""The rules that bear on the play of a hand, as whole numbers."""

from typing import NamedTuple

from rummy.players.engine.bits import Pack

# The three ways in which a hand is won: by going out, by points on the table, or by a knock.
RUMMY, RUMMY_500, GIN = 0, 1, 2


class House(NamedTuple):
    """A yes or no is 1 or 0."""

    game: int
    seats: int
    pack: Pack
    packs: int
    jokers: int  # in the whole pack
    one_meld: int
    opening: int  # what a seat's first melds must be worth before it may lay off: 1 for any meld
    must_discard_last: int
    top_is_owed: int
    top_is_owed_to_open: int  # by a seat that has not opened
    # As in Rommé: a joker won is owed, an owed card must be in the opening, and a seat with one
    # card may not take a discard that it would owe.
    strict_debts: int
    swaps: int
    swaps_last: int  # a set gives up its joker only for its fourth real card
    joker_limit: int
    calls: int
    renewals: int
    rummy_doubles: int
    rummy_adds: int
    lowest_wins: int
    penalty: int
    low_ace_loss: int  # how much less an ace scores at the foot of a run
    knock_limit: int
    gin_bonus: int
    undercut_bonus: int
    big_gin: int
