"""Deals again the cards that a seat cannot see."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from rummy.game.view import View
from rummy.players.engine.reading import whereabouts
from rummy.rules.cards import Card, Cards, together
from rummy.rules.deadwood import best_layout, least_deadwood, value
from rummy.rules.events import Discarded, Drew, Melded
from rummy.rules.jokers import trios
from rummy.rules.melds import melds_in
from rummy.rules.points import card_points
from rummy.rules.state import State, Table

# With these three, Gin hands that are dealt again agree with Expert's real ones, at every stage.
GIN_TAKE_MELDS = 0.7  # the chance that a card was taken to make a meld
GIN_KNOCKS = 0.5  # the chance that the rival would have knocked, with a hand that could
GIN_SPURNED = 0.3  # how much less likely a hand is for each card, thrown or left, that it melds


def dealt_again(view: View, chance: Random) -> State:
    """The position, with every card that the seat cannot place shuffled afresh.

    A real hand improves as it is played, so against a random one every risk would look safe. Each
    new hand therefore gets as many draws as the real one has had since it last melded.
    No network is used.
    """
    while True:
        state = _shuffled(view, chance)
        if not view.rules.variant.knocking:
            return state
        theirs, known = state.cards[1 - view.seat], whereabouts(view).known[1 - view.seat]
        odd = sum(_melds(card, theirs) and not _melds(card, known) for card in _spurned(view))
        if chance.random() < GIN_SPURNED**odd:
            return state


def _melds(card: Card, held: Cards) -> bool:
    return card not in held and any(trios(card, held, 0, "low"))


def _spurned(view: View) -> Iterator[Card]:
    """The cards that the rival threw, or left on the pile."""
    top = None
    for event in view.events:
        top = event.card if isinstance(event, Discarded) else top
        if event.seat != view.seat and top is not None and isinstance(event, Discarded | Drew):
            yield top


def _shuffled(view: View, chance: Random) -> State:
    table = view.table
    known, unseen, live = whereabouts(view)
    cards = list(known)
    cards[view.seat] = view.cards
    if view.rules.variant.knocking:
        mates = _mates(known[1 - view.seat], unseen, table.held[1 - view.seat], chance)
        cards[1 - view.seat], unseen = known[1 - view.seat] + mates, unseen - mates
        known = tuple(cards)
    stock = chance.sample(list(live & unseen), table.stock)
    spare = list(unseen - Cards.of(stock))
    chance.shuffle(spare)
    for seat, held in enumerate(table.held):
        cards[seat] += Cards.of(spare.pop() for _ in range(held - len(cards[seat])))
        if seat != view.seat and stock and not table.renewals:
            for _ in range(_draws(view, seat)):
                cards[seat] = _after_a_draw(table, cards[seat], known[seat], stock, chance)
    return State(table, tuple(cards), tuple(stock))


def _mates(taken: Cards, unseen: Cards, most: int, chance: Random) -> Cards:
    """Unseen cards that make melds with most of those that a Gin rival took."""
    held = taken
    for card in taken:
        melds = [*trios(card, taken + unseen - card, 0, "low")]
        if melds and card in best_layout(held).loose and chance.random() < GIN_TAKE_MELDS:
            more = held + (Cards.of(chance.choice(melds)) - held)
            held = more if len(more) <= most else held
    return held - taken


def _draws(view: View, seat: int) -> int:
    own = [event for event in reversed(view.events) if event.seat == seat]
    return sum(isinstance(e, Drew) for e in takewhile(lambda e: not isinstance(e, Melded), own))


def _after_a_draw(
    table: Table, held: Cards, known: Cards, stock: list[Card], chance: Random
) -> Cards:
    """Swaps the worst loose card for one from the stock, unless that would end the hand."""
    place = chance.randrange(len(stock))
    more = held + stock[place]
    if table.rules.variant.knocking:
        loose = best_layout(more).loose
        paired = {card: 3 * _has_partner(card, loose) for card in loose - known}
        thrown = max(paired, key=lambda card: value(card) - paired[card], default=stock[place])
        deadwood = least_deadwood(more - thrown)
        ended = not deadwood or (deadwood <= table.knock_limit and chance.random() < GIN_KNOCKS)
    else:
        points, real = card_points(table.rules), more.real
        loose = real - together(melds_in(real, table.rules.aces))
        thrown = max(
            loose - known,
            key=lambda card: (not _has_partner(card, loose), points[card]),
            default=stock[place],
        )
        ended = len(loose) <= 1
    if ended:
        return held
    stock[place] = thrown
    return more - thrown


def _has_partner(card: Card, among: Cards) -> bool:
    return any(
        other.rank == card.rank or (other.suit == card.suit and abs(other.rank - card.rank) < 3)
        for other in among
        if other != card
    )
