"""The tracker's odds: what each opponent may hold, and how risky each discard is."""

from msgspec import Struct

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.events import Discarded, Took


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
