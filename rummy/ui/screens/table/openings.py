"""What a hand could put down now, found without listing every move: jokers make thousands."""

from functools import lru_cache

from rummy.game.view import View
from rummy.rules.cards import Cards
from rummy.rules.jokers import trios
from rummy.rules.moves import LayOff, Meld, Swap


@lru_cache(maxsize=2)
def can_meld(view: View) -> bool:
    """Any meld holds one of three cards."""
    cards, aces = view.cards, view.rules.aces
    melds = (m for c in cards.real.distinct for n in range(3) for m in trios(c, cards, n, aces))
    return any(not view.refusal(Meld(meld)) for meld in melds)


@lru_cache(maxsize=2)
def can_lay_off(view: View) -> Cards:
    """The cards that could go on a meld, or win its joker."""
    moves: list[LayOff | Swap] = []
    for number, meld in enumerate(view.table.melds):
        for card in view.cards.distinct:
            moves += [LayOff(way, number) for way in meld.ways_to_take(card)]
            moves += [Swap(card, number)] * (meld.joker_for(card) is not None)
    return Cards.of({move.card.held for move in moves if not view.refusal(move)})
