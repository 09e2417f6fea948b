"""Hard's weights for each kind of table, as tools/train/tune.py prints them."""

from rummy.players.engine.heuristic import Style
from rummy.players.engine.house import GIN, RUMMY_500, House

# A column for each of the styles named below.
# fmt: off
_WEIGHTS = {
    "loose_card":    (6.1,   7.4,   7.5,   0.89,  5.2,   6.1),
    "loose_point":   (0.094, 0.15,  0.05,  0.023, 0.28,  0.094),
    "late_point":    (0.087, 0.097, 0.036, 0.058, 0.22,  0.087),
    "melded_point":  (0.06,  0.032, 0.064, 2.7,   0.032, 0.06),
    "out":           (0.24,  0.41,  0.43,  0.26,  0.35,  0.24),
    "freed_point":   (0.018, 0.026, 0.042, 0.061, 0.038, 0.03),
    "finisher":      (1.7,   0.61,  0.69,  0.15,  0.2,   0.8),
    "partner":       (0.096, 0.08,  0.054, 0.13,  0.047, 0.15),
    "gift":          (8.0,   7.0,   6.3,   7.3,   6.3,   8.0),
    "risk":          (0.031, 0.079, 0.061, 0.067, 0.034, 0.015),
    "draw":          (2.0,   2.3,   2.6,   11.0,  2.1,   3.0),
    "alarm":         (4.5,   6.8,   2.0,   4.3,   1.0,   7.0),
    "patience":      (12.0,  3.7,   54.0,  20.0,  5.0,   16.0),
    "gin_outs":      (1.0,   1.0,   1.0,   1.0,   1.1,   1.0),
}
# fmt: on
TWO_SEATS, ONE_MELD, MORE_SEATS, DIGGING, KNOCKING, OPENING = (
    Style(**{name: row[column] for name, row in _WEIGHTS.items()}) for column in range(6)
)


def style_for(house: House) -> Style:
    if house.game in (GIN, RUMMY_500):
        return KNOCKING if house.game == GIN else DIGGING
    if house.strict_debts:
        return OPENING
    if house.one_meld:
        return ONE_MELD
    # With more seats, being caught with a held meld costs this seat no more than the others.
    return MORE_SEATS if house.seats > 2 and not house.penalty else TWO_SEATS
