"""Hard's weights for each kind of table, as tools/train/tune.py prints them."""

from rummy.players.engine.heuristic import Style
from rummy.players.engine.house import GIN, RUMMY_500, House

TWO_SEATS = Style(
    loose_card=6.1,
    loose_point=0.094,
    late_point=0.087,
    melded_point=0.06,
    out=0.24,
    freed_point=0.018,
    finisher=1.7,
    partner=0.096,
    gift=8.0,
    risk=0.031,
    draw=2.0,
    alarm=4.5,
    patience=12.0,
    gin_outs=1.0,
)
ONE_MELD = Style(
    loose_card=7.4,
    loose_point=0.15,
    late_point=0.097,
    melded_point=0.032,
    out=0.41,
    freed_point=0.026,
    finisher=0.61,
    partner=0.08,
    gift=7.0,
    risk=0.079,
    draw=2.3,
    alarm=6.8,
    patience=3.7,
    gin_outs=1.0,
)
MORE_SEATS = Style(
    loose_card=7.5,
    loose_point=0.05,
    late_point=0.036,
    melded_point=0.064,
    out=0.43,
    freed_point=0.042,
    finisher=0.69,
    partner=0.054,
    gift=6.3,
    risk=0.061,
    draw=2.6,
    alarm=2.0,
    patience=54.0,
    gin_outs=1.0,
)
DIGGING = Style(
    loose_card=0.89,
    loose_point=0.023,
    late_point=0.058,
    melded_point=2.7,
    out=0.26,
    freed_point=0.061,
    finisher=0.15,
    partner=0.13,
    gift=7.3,
    risk=0.067,
    draw=11.0,
    alarm=4.3,
    patience=20.0,
    gin_outs=1.0,
)
KNOCKING = Style(
    loose_card=5.2,
    loose_point=0.28,
    late_point=0.22,
    melded_point=0.032,
    out=0.35,
    freed_point=0.038,
    finisher=0.2,
    partner=0.047,
    gift=6.3,
    risk=0.034,
    draw=2.1,
    alarm=1.0,
    patience=5.0,
    gin_outs=1.1,
)
OPENING = Style(
    loose_card=6.1,
    loose_point=0.094,
    late_point=0.087,
    melded_point=0.06,
    out=0.24,
    freed_point=0.03,
    finisher=0.8,
    partner=0.096,
    gift=8.0,
    risk=0.015,
    draw=2.0,
    alarm=6.0,
    patience=8.0,
    gin_outs=1.0,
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
