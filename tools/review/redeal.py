"""Deals again the cards that a seat cannot see."""

from random import Random

from rummy.coach.tracker import track
from rummy.game.hand import Hand
from rummy.rules.cards import Card, Cards
from rummy.rules.deadwood import best_layout, least_deadwood, value
from rummy.rules.events import Drew
from rummy.rules.state import State


def dealt_again(hand: Hand, chance: Random, blind: bool = False) -> State:
    """The position, with every card that the seat to move cannot place shuffled afresh."""
    table = hand.state.table
    tracked = track(hand.view(table.to_move))
    unseen = list(tracked.unseen)
    chance.shuffle(unseen)
    cards = list(tracked.known)
    cards[table.to_move] = tracked.hand
    for seat, held in enumerate(table.held):
        cards[seat] |= Cards.of(unseen.pop() for _ in range(held - len(cards[seat])))
    if table.rules.variant.knocking and not blind:
        rival = 1 - table.to_move
        for event in hand.events:
            if isinstance(event, Drew) and event.seat == rival:
                cards[rival] = _after_a_draw(cards[rival], tracked.known[rival], unseen, chance)
    return State(table, tuple(cards), tuple(unseen))


def _after_a_draw(held: Cards, known: Cards, stock: list[Card], chance: Random) -> Cards:
    """Swap a card of the stock for the worst loose one, short of the gin that would have ended it.

    A Gin hand stays hidden while it improves. Against one dealt blind, every knock looks safe.
    """
    place = chance.randrange(len(stock))
    more = held + stock[place]
    loose = list(best_layout(more).loose - known)
    thrown = max(loose, key=value, default=stock[place])
    if not least_deadwood(more - thrown):
        return held
    stock[place] = thrown
    return more - thrown


def as_it_lay(hand: Hand, chance: Random) -> State:
    """The real hands, with only the stock shuffled. Fair on average, but not to any one move."""
    table, cards, stock = hand.state.table, hand.state.cards, hand.state.stock
    return State(table, cards, tuple(chance.sample(stock, len(stock))))
