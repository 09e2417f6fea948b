"""Normal: the plain baseline that the other levels are measured against.

Rummy: take the discard only if that puts more cards down this turn, put down all that can go, and
discard the highest card with no partner, else the highest. Rummy 500: the same, but dig in the
pile when that gains points. Gin: take the upcard only if it joins a meld, discard for the least
deadwood, and knock as soon as that is allowed.

It cannot swap discards for ever: it takes a card only to put one down, or to lower its deadwood.
"""

from msgspec.structs import replace

from rummy.game.view import View
from rummy.players.lay_down import fullest_lay_down
from rummy.rules.cards import Card, Cards, each, together
from rummy.rules.deadwood import best_layout, least_deadwood, value
from rummy.rules.moves import Discard, Draw, Knock, Move, Pass, Take
from rummy.rules.points import card_points, hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.state import Table


def choose(view: View) -> Move:
    gin = view.rules.preset == "gin"
    if view.table.phase == "play":
        return _gin_play(view) if gin else _play(view)
    legal = view.legal_moves()
    gain = (
        _deadwood_saved
        if gin
        else _points_gained
        if view.rules.preset == "rummy500"
        else _cards_gained
    )
    gains = {move: gain(view, move.card) for move in reversed(legal) if isinstance(move, Take)}
    if gains and max(gains.values()) > 0:
        return max(gains, key=gains.__getitem__)
    return Draw() if Draw() in legal else Pass()


def _cards_gained(view: View, card: Card) -> int:
    table = referee(view.rules).after_take(view.table, card)
    with_it = fullest_lay_down(table, view.cards | 1 << card)
    # A draw also brings a card, so with this one in hand the rest may all go down.
    if with_it.left >> card & 1:
        return 0
    return fullest_lay_down(table, view.cards).left.bit_count() + 1 - with_it.left.bit_count()


def _points_gained(view: View, card: Card) -> int:
    """What taking from the pile adds to table minus hand, over playing the hand as it is."""

    def worth(table: Table, cards: Cards) -> int:
        way = fullest_lay_down(table, cards)
        return table_points(way.table.melds, view.seat, view.rules) - hand_points(
            way.left, view.rules
        )

    pile = view.table.pile
    taken = together(pile[pile.index(card) :])
    table = referee(view.rules).after_take(view.table, card)
    return worth(table, view.cards | taken) - worth(replace(view.table, phase="play"), view.cards)


def _play(view: View) -> Move:
    if moves := fullest_lay_down(view.table, view.cards).moves:
        return moves[0]
    points = card_points(view.rules)
    return Discard(
        max(discards(view), key=lambda c: (not has_partner(c, view.cards), points[c], c.rank))
    )


def discards(view: View) -> list[Card]:
    return [card for card in each(view.cards) if not view.refusal(Discard(card))]


def has_partner(card: Card, cards: Cards) -> bool:
    return any(
        other.rank == card.rank or (other.suit == card.suit and abs(other - card) <= 2)
        for other in each(cards & ~(1 << card))
    )


def _deadwood_saved(view: View, card: Card) -> int:
    cards = view.cards | 1 << card
    if best_layout(cards).loose >> card & 1:
        return 0
    return least_deadwood(view.cards) - min(
        least_deadwood(cards ^ 1 << c) for c in each(view.cards)
    )


def _gin_play(view: View) -> Move:
    card = min(
        discards(view), key=lambda c: (least_deadwood(view.cards ^ 1 << c), -value(c), -c.rank)
    )
    for knock in (Knock(None), Knock(card)):
        if not view.refusal(knock):
            return referee(view.rules).in_full(view.cards, knock)
    return Discard(card)
