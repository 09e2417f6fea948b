"""Hard: the rules of thumb in engine/heuristic.py, with the weights in styles.py."""

from rummy.game.view import View
from rummy.players.engine import imagine
from rummy.players.engine.heuristic import Style, plan_take, plan_turn
from rummy.players.engine.house import GIN, RUMMY_500, House
from rummy.players.engine.laydowns import CAREFUL
from rummy.players.engine.moves import declining, may_take, moves_of, paying, take_of
from rummy.players.engine.plans import OUT, Plan
from rummy.players.engine.reading import pile_in, position_in, table_in
from rummy.players.regulars import Habit
from rummy.players.stakes import going_out_loses
from rummy.players.styles import style_for
from rummy.rules.moves import Move

_NO_HABIT = Habit()
_NEVER = 99.0  # more outs than a hand can have, so that it never waits for gin


def choose(view: View, habit: Habit = _NO_HABIT) -> Move:
    if view.table.phase == "call":
        return view.legal_moves()[0]  # a call, which scores for nothing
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
    return any(plan.stage == OUT and going_out_loses(view, plan.laydown.points) for plan in plans)
