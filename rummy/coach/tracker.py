"""Where each card is, as far as one seat can tell, and the odds on those that it cannot see."""

from functools import lru_cache

from msgspec import Struct

from rummy.game.view import View
from rummy.players.engine.outs import outs
from rummy.players.engine.reading import whereabouts
from rummy.rules.cards import Card, Cards, together
from rummy.rules.events import Discarded, Took


class Tracked(Struct, frozen=True):
    """Together the first five fields hold the whole pack, twins and jokers too."""

    hand: Cards
    table: Cards
    pile: Cards
    known: tuple[Cards, ...]  # by seat: sure to be in that opponent's hand
    unseen: Cards
    live: Cards  # unseen cards that may be in the stock
    outs: Cards  # those of them that would go into a meld


@lru_cache(maxsize=8)
def track(view: View) -> Tracked:
    known, unseen, live = whereabouts(view)
    table = together(meld.cards for meld in view.table.melds)
    return Tracked(
        view.cards, table, Cards.of(view.table.pile), known, unseen, live, outs(view, view.cards)
    )


def known_cards(view: View) -> tuple[Cards, ...]:
    """As `track` gives them, without its search for outs, which is slow with a large hand."""
    return whereabouts(view).known


class Rival(Struct, frozen=True):
    holds: dict[Card, float]  # the chance of at least one, for each card that it may hold
    threw: tuple[Card, ...]  # in this hand, in order
    took: tuple[Card, ...]


class Chances(Struct, frozen=True):
    rivals: dict[int, Rival]  # by seat, from the next to play
    risks: dict[Card, float]  # for each card of the hand, the safest first


def chances(view: View) -> Chances:
    from rummy.players.holdings import holds_any  # numpy, which the window must never wait for
    from rummy.players.risk import risks

    def rival(seat: int) -> Rival:
        own = [event for event in view.events if event.seat == seat]
        threw = tuple(event.card for event in own if isinstance(event, Discarded))
        took = tuple(card for event in own if isinstance(event, Took) for card in event.cards)
        return Rival(holds_any(view, seat), threw, took)

    seats, risk = len(view.table.held), risks(view)
    others = [(view.seat + n) % seats for n in range(1, seats)]
    safest_first = sorted(view.cards.distinct, key=risk.__getitem__)
    return Chances({seat: rival(seat) for seat in others}, {c: risk[c] for c in safest_first})
