"""Hard: the rules of thumb in engine/heuristic.py, with weights for each kind of table."""

from rummy.game.view import View
from rummy.players.engine import imagine
from rummy.players.engine.heuristic import Style, plan_take, plan_turn
from rummy.players.engine.house import GIN, RUMMY_500, House
from rummy.players.engine.laydowns import CAREFUL
from rummy.players.engine.moves import declining, may_take, moves_of, paying, take_of
from rummy.players.engine.plans import OUT, Plan
from rummy.players.engine.reading import pile_in, position_in, table_in
from rummy.players.regulars import Habit
from rummy.players.showdown import final_turn
from rummy.rules.moves import Move

_NEVER = 99.0  # more outs than a hand can have, so that it never waits for gin

# A column for each of the styles named below, as tools/train/tune.py prints them.
# fmt: off
_WEIGHTS = {
    "loose_card":    (6.1,   7.4,   7.5,   0.89,  5.2,   6.1,   8.5),
    "loose_point":   (0.094, 0.15,  0.05,  0.023, 0.28,  0.094, 0.061),
    "late_point":    (0.087, 0.097, 0.036, 0.058, 0.22,  0.087, 0.12),
    "melded_point":  (0.06,  0.032, 0.064, 2.7,   0.032, 0.06,  0.047),
    "out":           (0.24,  0.41,  0.43,  0.26,  0.35,  0.24,  0.19),
    "freed_point":   (0.018, 0.026, 0.042, 0.061, 0.038, 0.03,  0.027),
    "finisher":      (1.7,   0.61,  0.69,  0.15,  0.2,   0.8,   0.45),
    "partner":       (0.096, 0.08,  0.054, 0.13,  0.047, 0.15,  0.1),
    "gift":          (8.0,   7.0,   6.3,   7.3,   6.3,   8.0,   11.0),
    "risk":          (0.031, 0.079, 0.061, 0.067, 0.034, 0.015, 0.018),
    "draw":          (2.0,   2.3,   2.6,   11.0,  2.1,   3.0,   12.0),
    "alarm":         (4.5,   6.8,   2.0,   4.3,   1.0,   7.0,   53.0),
    "patience":      (12.0,  3.7,   54.0,  20.0,  5.0,   16.0,  12.0),
    "gin_outs":      (1.0,   1.0,   1.0,   1.0,   1.1,   1.0,   1.0),
}
# fmt: on
TWO_SEATS, ONE_MELD, MORE_SEATS, DIGGING, KNOCKING, OPENING, CROWDED = (
    Style(**{name: row[column] for name, row in _WEIGHTS.items()}) for column in range(7)
)


def style_for(house: House) -> Style:
    if house.game in (GIN, RUMMY_500):
        return KNOCKING if house.game == GIN else DIGGING
    if house.strict_debts:
        return OPENING if house.seats <= 3 else CROWDED
    if house.one_meld:
        return ONE_MELD
    # With more seats, being caught with a held meld costs this seat no more than the others.
    return MORE_SEATS if house.seats > 2 and not house.penalty else TWO_SEATS


def choose(view: View, habit: Habit) -> Move:
    if view.table.phase == "call":
        return view.legal_moves()[0]  # always call: the points are free
    position = position_in(view)
    style = _style(position.house, habit)
    if view.table.phase == "play":
        plans = _plans(view, style, may_go_out=True)
        if _loses(view, plans):
            plans = _plans(view, style, may_go_out=False)
        return moves_of(plans[0], view)[0] if plans else paying(view)
    pile = pile_in(view) if may_take(view) else []
    if pile and (count := plan_take(style, position, table_in(view), pile)):
        taken = imagine.after(view, take_of(count, view))
        if not _loses(taken, _plans(taken, style, may_go_out=True)):
            return take_of(count, view)
    return declining(view)


def _style(house: House, habit: Habit) -> Style:
    style = style_for(house)
    style = style._replace(gift=style.gift * habit.caution, risk=style.risk * habit.caution)
    if house.game == GIN:
        gin_outs = _NEVER if habit.hurry else style.gin_outs
        return style._replace(patience=style.patience + habit.hurry, gin_outs=gin_outs)
    draw = style.draw - habit.digging * (house.game == RUMMY_500)
    return style._replace(patience=style.patience * habit.holding, draw=draw)


def _plans(view: View, style: Style, may_go_out: bool) -> list[Plan]:
    return plan_turn(style, position_in(view), table_in(view), may_go_out, CAREFUL)[0]


def _loses(view: View, plans: list[Plan]) -> bool:
    """Whether the turn goes out, and that loses the game whatever the rivals are likely to hold."""
    if view.rules.variant.knocking or not plans or plans[0].stage != OUT:
        return False
    laid = [plans[0].laydown.points * (seat == view.seat) for seat in range(len(view.table.held))]
    return not final_turn(view, (), 0, laid, view.seat).wins
