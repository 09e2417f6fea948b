"""The slips that people make. Easy is Normal with many of them, and Normal itself has one.

Whoever makes them never breaks up a meld or throws a joker, and once it has drawn never misses
going out.
"""

from random import Random

from rummy.game.view import View
from rummy.players import normal
from rummy.players.regulars import Slips
from rummy.rules.cards import JOKER
from rummy.rules.melds import melds_in
from rummy.rules.moves import Call, Discard, Draw, LayOff, Move, Pass, Swap, Take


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
    """Whether these moves go out. Melds come earlier, so each but a swap sheds one card."""
    return sum(not isinstance(move, Swap) for move in moves) >= len(view.cards)


def _any_loose_card(view: View, chance: Random) -> Discard | None:
    loose = view.cards.real
    for cards in (*melds_in(loose, view.rules.aces), *(meld.fits for meld in view.table.melds)):
        loose -= cards
    spare = [card for card in loose if not view.refusal(Discard(card))]
    return Discard(chance.choice(spare)) if spare else None
