"""Deals again the cards that a seat cannot see."""

from collections.abc import Iterator
from random import Random

from rummy.game.view import View
from rummy.players.engine.reading import whereabouts
from rummy.rules.cards import Card, Cards, together
from rummy.rules.deadwood import best_layout, least_deadwood, value
from rummy.rules.events import Discarded, Drew, Melded, Took
from rummy.rules.jokers import trios
from rummy.rules.melds import melds_in
from rummy.rules.points import card_points
from rummy.rules.state import State, Table

# In Gin a card that is taken is worth about this many draws. With that, the hands dealt again
# have about as much deadwood as Expert's real ones, at every stage.
GIN_TAKE = 2
# In Gin a real hand seldom melds with a card that its player threw or left. Each such card makes a
# new hand only this share as likely to be kept, and then the two kinds of hand agree.
GIN_SPURNED = 0.25


def dealt_again(view: View, chance: Random, blind: bool = False) -> State:
    """The position, with every card that the seat cannot place shuffled afresh.

    A real hand improves as it is played, so against a random one every risk would look safe. Each
    new hand therefore gets as many draws as the real one has had since it last melded, unless
    `blind` is set. No network is used.
    """
    while True:
        state = _shuffled(view, chance, blind)
        if blind or not view.rules.variant.knocking:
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


def _shuffled(view: View, chance: Random, blind: bool) -> State:
    table = view.table
    known, unseen, live = whereabouts(view)
    stock = chance.sample(list(live), table.stock)
    spare = list(unseen - Cards.of(stock))
    chance.shuffle(spare)
    cards = list(known)
    cards[view.seat] = view.cards
    for seat, held in enumerate(table.held):
        cards[seat] += Cards.of(spare.pop() for _ in range(held - len(cards[seat])))
        if seat != view.seat and stock and not blind and not table.renewals:
            for _ in range(_draws(view, seat)):
                cards[seat] = _after_a_draw(table, cards[seat], known[seat], stock, chance)
    return State(table, tuple(cards), tuple(stock))


def _draws(view: View, seat: int) -> int:
    draws, in_a_take = 0, GIN_TAKE * view.rules.variant.knocking
    for event in view.events:
        if event.seat == seat and isinstance(event, Melded):
            draws = 0
        elif event.seat == seat:
            draws += isinstance(event, Drew) + in_a_take * isinstance(event, Took)
    return draws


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
        ended = not least_deadwood(more - thrown)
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
