"""The chance that the next player can use a discard. Importing this imports numpy."""

from collections.abc import Iterable
from math import prod

from rummy.coach.tracker import track
from rummy.game.view import View
from rummy.players.holdings import holds, uses
from rummy.rules.cards import JOKER, NO_CARDS, Card, Cards
from rummy.rules.jokers import trios
from rummy.rules.state import Table


def next_seat(view: View) -> int:
    return (view.seat + 1) % len(view.table.held)


def in_reach(table: Table) -> Cards:
    """The cards of the pile that can be taken along with a discard on top of them."""
    return Cards.of(table.pile) if table.rules.variant.spread_pile else NO_CARDS


def risks(view: View, table: Table) -> dict[Card, float]:
    """For each card held or in the pile, were it thrown with the table like this."""
    rival, pile = next_seat(view), in_reach(table)
    chances, held = uses(view, rival), holds(view)[rival]
    known, size = track(view).known[rival], view.table.held[rival]
    at_hand, may_hide_pair = known + pile, size > max(1, len(known))
    may_lay_off = not view.rules.layoff_needs_meld or any(m.owner == rival for m in table.melds)

    def risk(card: Card) -> float:
        if card.is_joker or (may_lay_off and any(card in meld.fits for meld in table.melds)):
            return 1
        if any(any(trios(card, at_hand, jokers, view.rules.aces)) for jokers in (0, 1, 2)):
            return 1
        # The model knows of hands alone. A meld can also be made with one card of the pile.
        pairs = (
            Cards.of(trio) - card for trio in trios(card, pile | Cards.of(held), 0, view.rules.aces)
        )
        thirds = {third for pair in pairs if pair & pile for third in pair - pile}
        ways = [*(chances[card] if may_hide_pair else ()), *(held[c] for c in thirds)]
        if JOKER in held:  # nor does it know of jokers, with which one partner is enough
            near = trios(card, pile | Cards.of(held), 1, view.rules.aces)
            partners = {other for trio in near for other in (Cards.of(trio) - card).real}
            partnered = _any_of(1 if c in pile else held[c] * may_hide_pair for c in partners)
            ways.append(min(1, held[JOKER]) * partnered)
        return _any_of(ways)

    return {card: risk(card) for card in (view.cards | Cards.of(view.table.pile)).distinct}


def _any_of(chances: Iterable[float]) -> float:
    return 1 - prod(1 - min(1, chance) for chance in chances)
