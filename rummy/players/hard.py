"""Hard: the rules of thumb in reckoning/heuristic.py, with weights from tools/train/tune.py."""

from rummy.game.view import View
from rummy.players.reading import pile_in, position_in
from rummy.players.reckoning.heuristic import Style, plan_take, plan_turn
from rummy.players.reckoning.position import GIN, RUMMY_500, House, after_take
from rummy.players.spelling import declining, may_take, moves_of, take_of
from rummy.players.stakes import loses_the_game
from rummy.rules.moves import Move

TWO_SEATS = Style(6.1, 0.094, 0.087, 0.06, 0.24, 0.018, 1.7, 0.096, 8.0, 0.031, 2.0, 4.5, 12.0, 1.0)
ONE_MELD = Style(7.4, 0.15, 0.097, 0.032, 0.41, 0.026, 0.61, 0.08, 7.0, 0.079, 2.3, 6.8, 3.7, 1.0)
MORE_SEATS = Style(
    7.5, 0.05, 0.036, 0.064, 0.43, 0.042, 0.69, 0.054, 6.3, 0.061, 2.6, 2.0, 54.0, 1.0
)
DIGGING = Style(0.89, 0.023, 0.058, 2.7, 0.26, 0.061, 0.15, 0.13, 7.3, 0.067, 11.0, 4.3, 20.0, 1.0)
KNOCKING = Style(5.2, 0.28, 0.22, 0.032, 0.35, 0.038, 0.2, 0.047, 6.3, 0.034, 2.1, 1.0, 5.0, 1.1)


def style_for(house: House) -> Style:
    if house.game in (GIN, RUMMY_500):
        return KNOCKING if house.game == GIN else DIGGING
    if house.one_meld:
        return ONE_MELD
    # With more seats, being caught with a held meld costs this seat no more than the others.
    return MORE_SEATS if house.seats > 2 and not house.penalty else TWO_SEATS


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
