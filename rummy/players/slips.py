"""The slips that people make. Easy is Normal with many of them, and Normal itself has one.

Whoever makes them never breaks up a meld or throws a joker, and once it has drawn never misses
going out.
"""

from random import Random
from typing import NamedTuple

from rummy.game.view import View
from rummy.players import normal
from rummy.rules.cards import JOKER
from rummy.rules.melds import melds_in
from rummy.rules.moves import Call, Discard, Draw, LayOff, Move, Pass, Swap, Take


class Slips(NamedTuple):
    """How often each is made, of the times that it could be."""

    overlooks_discard: float = 0  # a useful one, on the pile
    overlooks_lay_off: float = 0
    throws_any_loose_card: float = 0  # and not its worst
    throws_a_lay_off: float = 0  # only where it can be called, which is the point of that rule
    misses_call: float = 0
    deepest_dig: int = 99  # in Rummy 500, for fear of a big hand


EASY = Slips(0.4, 0.3, 0.5, 0.3, 0.5, 3)
NORMAL = Slips(throws_a_lay_off=0.04)


def choose(view: View, slips: Slips, chance: Random) -> Move:
    moves, slip = normal.turn(view), chance.random()
    move = moves[0]
    if isinstance(move, Call):
        return Pass() if slip < slips.misses_call else move
    if isinstance(move, Take) and move.card != JOKER and not view.refusal(Draw()):
        too_deep = len(view.table.taken_by(move)) > slips.deepest_dig
        return Draw() if too_deep or slip < slips.overlooks_discard else move
    if isinstance(move, LayOff) and not _goes_out(view, moves):
        thrown = Discard(move.card.held)
        callable_ = view.rules.rummy_call and thrown.card != JOKER and not view.refusal(thrown)
        if callable_ and chance.random() < slips.throws_a_lay_off:
            return thrown
        if slip < slips.overlooks_lay_off:
            return _any_loose_card(view, chance) or move
    if isinstance(move, Discard) and slip < slips.throws_any_loose_card:
        return _any_loose_card(view, chance) or move
    return move


def _goes_out(view: View, moves: tuple[Move, ...]) -> bool:
    """Melds go down first, so each of the moves that are left sheds one card, but for a swap."""
    return sum(not isinstance(move, Swap) for move in moves) >= len(view.cards)


def _any_loose_card(view: View, chance: Random) -> Discard | None:
    loose = view.cards.real
    for cards in (*melds_in(loose, view.rules.aces), *(meld.fits for meld in view.table.melds)):
        loose -= cards
    spare = [card for card in loose if not view.refusal(Discard(card))]
    return Discard(chance.choice(spare)) if spare else None
