"""Hard: the rules of thumb in engine/heuristic.py, with the weights in styles.py."""

from rummy.game.view import View
from rummy.players.engine.heuristic import plan_take, plan_turn
from rummy.players.engine.position import after_take
from rummy.players.reading import pile_in, position_in
from rummy.players.spelling import declining, may_take, moves_of, take_of
from rummy.players.stakes import loses_the_game
from rummy.players.styles import style_for
from rummy.rules.moves import Move


def choose(view: View) -> Move:
    position = position_in(view)
    style = style_for(position.house)
    if view.table.phase == "play":
        plan = plan_turn(style, position, True)[0]
        if loses_the_game(plan, position, view):
            plan = plan_turn(style, position, False)[0]
        return moves_of(plan, position, view)[0]
    cards = plan_take(style, position, pile_in(view)) if may_take(view) else 0
    if cards:
        take = take_of(cards, view)
        taken = after_take(position, cards, 1 << take.card)
        if not loses_the_game(plan_turn(style, taken, True)[0], taken, view):
            return take
    return declining(view)
