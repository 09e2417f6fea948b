"""Easy: Normal with a beginner's slips.

Now and then it overlooks a useful discard or a lay-off, or throws a loose card that is not its
worst. In Rummy 500 it fears a big hand, never digs deep, and often misses a call. It never breaks
up a meld or throws a joker, and once it has drawn it never misses going out.
"""

from random import Random

from rummy.game.view import View
from rummy.players import normal
from rummy.players.lay_down import fullest_lay_down
from rummy.rules.cards import JOKER
from rummy.rules.melds import melds_in
from rummy.rules.moves import Call, Discard, Draw, LayOff, Move, Pass, Take

OVERLOOKS_DISCARD = 0.4
OVERLOOKS_LAY_OFF = 0.3
THROWS_ANY_LOOSE_CARD = 0.5
MISSES_CALL = 0.5
DEEPEST_DIG = 3


def choose(view: View, chance: Random) -> Move:
    move = normal.choose(view)
    slip = chance.random()
    if isinstance(move, Call):
        return Pass() if slip < MISSES_CALL else move
    if isinstance(move, Take) and move.card != JOKER and not view.refusal(Draw()):
        too_deep = len(view.table.taken_by(move)) > DEEPEST_DIG
        return Draw() if too_deep or slip < OVERLOOKS_DISCARD else move
    overlooked = (
        isinstance(move, LayOff)
        and slip < OVERLOOKS_LAY_OFF
        and len(fullest_lay_down(view.table, view.cards).left) > 1
    )
    if overlooked or (isinstance(move, Discard) and slip < THROWS_ANY_LOOSE_CARD):
        loose = view.cards.real
        for cards in (*melds_in(loose, view.rules.aces), *(m.fits for m in view.table.melds)):
            loose -= cards
        if spare := [card for card in loose if not view.refusal(Discard(card))]:
            return Discard(chance.choice(spare))
    return move
