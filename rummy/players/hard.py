"""Hard: the rules of thumb in engine/heuristic.py, with the weights in styles.py."""

from rummy.game.view import View
from rummy.players.engine import imagine
from rummy.players.engine.heuristic import plan_take, plan_turn
from rummy.players.engine.laydowns import CAREFUL
from rummy.players.engine.moves import declining, may_take, moves_of, paying, take_of
from rummy.players.engine.plans import OUT, Plan
from rummy.players.engine.reading import pile_in, position_in, table_in
from rummy.players.stakes import going_out_loses
from rummy.players.styles import style_for
from rummy.rules.moves import Move


def choose(view: View) -> Move:
    if view.table.phase == "call":
        return view.legal_moves()[0]  # a call, which scores for nothing
    if view.table.phase == "play":
        plans = _plans(view, may_go_out=True)
        if _loses(view, plans):
            plans = _plans(view, may_go_out=False)
        return moves_of(plans[0], view)[0] if plans else paying(view)
    position = position_in(view)
    pile = pile_in(view) if may_take(view) else []
    if pile and (count := plan_take(style_for(position.house), position, table_in(view), pile)):
        taken = imagine.after(view, take_of(count, view))
        if not _loses(taken, _plans(taken, may_go_out=True)):
            return take_of(count, view)
    return declining(view)


def _plans(view: View, may_go_out: bool) -> list[Plan]:
    position = position_in(view)
    return plan_turn(style_for(position.house), position, table_in(view), may_go_out, CAREFUL)[0]


def _loses(view: View, plans: list[Plan]) -> bool:
    return any(plan.stage == OUT and going_out_loses(view, plan.laydown.points) for plan in plans)
