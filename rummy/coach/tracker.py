"""Where each card is, as far as one seat can tell."""

from functools import lru_cache

from msgspec import Struct

from rummy.game.view import View
from rummy.players.engine.laydowns import Spots, fullest, merit
from rummy.players.engine.position import Position
from rummy.players.reading import position_in, seats_in
from rummy.rules.cards import Cards, each, together


class Tracked(Struct, frozen=True):
    """The first five hold each card once."""

    hand: Cards
    table: Cards
    pile: Cards
    known: tuple[Cards, ...]  # by seat: sure to be in that opponent's hand
    unseen: Cards
    outs: Cards  # unseen cards that may be in the stock, and would go into a meld


@lru_cache(maxsize=8)
def track(view: View) -> Tracked:
    position = position_in(view)
    known = [seat.known for seat in seats_in(view)]
    known[view.seat] = 0
    unseen = position.rivals.unseen
    if len(known) == 2:
        # What cannot be in the stock is in the only other hand.
        cornered = 0 if view.table.stock else unseen
        known[1 - view.seat], unseen = position.rivals.next.known | cornered, unseen ^ cornered
    return Tracked(
        view.cards,
        sum(meld.cards for meld in view.table.melds),
        together(view.table.pile),
        tuple(known),
        unseen,
        outs(position, view.cards) if view.table.stock else 0,
    )


def outs(position: Position, hand: Cards) -> Cards:
    """The live cards with which more of this hand could be melded or laid off than can be now."""
    house = position.house
    barred = house.layoff_needs_meld and not position.me.opened

    def meldable(cards: Cards) -> Cards:
        alone = fullest(cards, Spots(0, 0, 0), house.pack).cards
        return 0 if barred and not alone else fullest(cards, position.spots, house.pack).cards

    def helps(card: Cards) -> bool:
        return merit(meldable(hand | card), house.pack) > now

    now = merit(meldable(hand), house.pack)
    return together(card for card in each(position.rivals.live) if helps(1 << card))
