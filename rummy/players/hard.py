"""Hard: the rules of thumb in engine/heuristic.py, with the weights in styles.py."""

from rummy.game.view import View
from rummy.players.engine import imagine, mixed
from rummy.players.engine.heuristic import (
    WINNING,
    Style,
    appeal,
    danger,
    plan_take,
    plan_turn,
    shows_melds,
)
from rummy.players.engine.moves import (
    after_taking,
    declining,
    may_take,
    moves_of,
    take_of,
    takes_in,
)
from rummy.players.engine.plans import OUT, Plan
from rummy.players.engine.position import Position, table_points
from rummy.players.engine.reading import is_plain, pile_in, position_in
from rummy.players.stakes import going_out_loses
from rummy.players.styles import style_for
from rummy.rules.moves import Discard, Move, Swap


def choose(view: View) -> Move:
    if view.table.phase == "call":
        return view.legal_moves()[0]  # a call, which scores for nothing
    position = position_in(view)
    style = style_for(position.house)
    return (_plain if is_plain(view.rules) else _mixed)(view, position, style)


def _plain(view: View, position: Position, style: Style) -> Move:
    def loses(plan: Plan) -> bool:
        put_down = table_points(plan.laydown.cards, plan.laydown.low, position.house)
        return plan.stage == OUT and going_out_loses(view, put_down)

    if view.table.phase == "play":
        plan = plan_turn(style, position, True)[0]
        if loses(plan):
            plan = plan_turn(style, position, False)[0]
        return moves_of(plan, position, view)[0]
    cards = plan_take(style, position, pile_in(view)) if view.table.pile and may_take(view) else 0
    if cards:
        take = take_of(cards, view)
        if not loses(plan_turn(style, after_taking(position, cards, take), True)[0]):
            return take
    return declining(view)


def _mixed(view: View, position: Position, style: Style) -> Move:
    """With two packs or jokers."""
    if view.table.phase == "play":
        return _mixed_turn(view, position, style)[0][0]
    best: Move = declining(view)
    most = appeal(style, position) + style.draw
    for take in takes_in(view):
        taken = imagine.after(view, take)
        if (worth := _mixed_turn(taken, position_in(taken), style)[1]) > most:
            best, most = take, worth
    return best


def _mixed_turn(view: View, position: Position, style: Style) -> tuple[tuple[Move, ...], float]:
    ways_out, playing_on = mixed.showings(view, position)
    for out in ways_out:
        if not going_out_loses(view, out.points):
            return mixed.going_out(out), WINNING
        if not playing_on:
            return mixed.going_out(out), -WINNING
    swapping = [way for way in playing_on if way.moves and isinstance(way.moves[0], Swap)]
    showing = (swapping or playing_on)[0 if shows_melds(style, position) else -1]
    discards = mixed.discards_after(showing, view)
    afters = {card: mixed.after_discard(showing.position, card) for card in discards}
    worth = {card: appeal(style, after) - danger(style, after) for card, after in afters.items()}
    card = max(worth, key=worth.__getitem__)
    return (*showing.moves, Discard(card)), worth[card]
