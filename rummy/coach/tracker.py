"""Where each card is, as far as one seat can tell."""

from functools import lru_cache

from msgspec import Struct

from rummy.game.view import View
from rummy.players.engine.laydowns import Spots, fullest, merit
from rummy.players.engine.position import Position
from rummy.players.reading import position_in, seats_in
from rummy.rules.cards import NO_CARDS, Card, Cards, together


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
    known = [Cards(seat.known) for seat in seats_in(view)]
    known[view.seat] = NO_CARDS
    unseen = Cards(position.rivals.unseen)
    if len(known) == 2:
        # What cannot be in the stock is in the only other hand.
        cornered = NO_CARDS if view.table.stock else unseen
        known[1 - view.seat], unseen = (
            Cards(position.rivals.next.known) + cornered,
            unseen - cornered,
        )
    return Tracked(
        view.cards,
        together(meld.cards for meld in view.table.melds),
        Cards.of(view.table.pile),
        tuple(known),
        unseen,
        outs(position, view.cards) if view.table.stock else NO_CARDS,
    )


def outs(position: Position, hand: Cards) -> Cards:
    """The live cards with which more of this hand could be melded or laid off than can be now."""
    house = position.house
    barred = house.layoff_needs_meld and not position.me.opened

    def meldable(cards: int) -> int:
        alone = fullest(cards, Spots(0, 0, 0), house.pack).cards
        return 0 if barred and not alone else fullest(cards, position.spots, house.pack).cards

    def helps(card: Card) -> bool:
        return merit(meldable((hand + card).once), house.pack) > now

    now = merit(meldable(hand.once), house.pack)
    return Cards.of(filter(helps, Cards(position.rivals.live)))
