"""The cards still to come that would help a hand."""

from msgspec.structs import replace

from rummy.game.view import View
from rummy.players.engine.bits import DECK, above, below, completing, melding
from rummy.players.engine.laydowns import Spots, fullest, merit
from rummy.players.engine.reading import is_plain, position_in, whereabouts
from rummy.players.engine.ways import Limits, Way, lying, ways
from rummy.rules.cards import JOKER, Card, Cards

WIDTH = 6
# More than any hand's points, so that a card which melds more cards is an out whatever they score.
CARDS_FIRST = 1000


def outs(view: View, hand: Cards) -> Cards:
    """The live cards with which more of this hand could be melded or laid off than can be now."""
    live = whereabouts(view).live
    useful = (_plain if is_plain(view.rules) else _mixed)(view, hand, live.distinct)
    return Cards.of(card for card in live if card in useful)


def _plain(view: View, hand: Cards, cards: list[Card]) -> list[Card]:
    position = position_in(view)
    pack = position.house.pack._replace(per_card=CARDS_FIRST)
    barred = position.house.layoff_needs_meld and not position.me.opened

    def meldable(held: Cards) -> int:
        if barred and not fullest(held.once, Spots(0, 0, 0), pack).cards:
            return 0
        return merit(fullest(held.once, position.spots, pack).cards, pack)

    now = meldable(hand)
    return [card for card in cards if meldable(hand + card) > now]


def _mixed(view: View, hand: Cards, cards: list[Card]) -> list[Card]:
    rules, table = replace(view.rules, must_discard_last=False), view.table
    melds = tuple(lying(meld, rules) for meld in table.melds)
    opened = not rules.layoff_needs_meld or any(meld.owner == view.seat for meld in table.melds)

    def ways_of(held: Cards) -> list[Way]:
        return ways(held.bits, melds, rules, Limits(may_lay_off=opened), 0, WIDTH)[0]

    now = ways_of(hand)
    near = DECK if hand.jokers else completing(hand.once, DECK) | melding(hand.once, DECK)
    # A card that fits two runs is laid on only one of them in `now`, and the other may go on.
    near |= above(hand.once) | below(hand.once)
    for meld in {meld for way in now for meld in way.melds}:
        near |= meld.fits
    tried = (card for card in cards if card == JOKER or near >> card & 1)
    left = now[-1].left.bit_count()
    found = [card for card in tried if ways_of(hand + card)[-1].left.bit_count() <= left]
    swapped = table.melds if rules.joker_swap and opened else ()
    return found + [c for c in cards if any(meld.joker_for(c) is not None for meld in swapped)]
