"""Normal: the plain baseline that the other levels are measured against.

Rummy: take the discard only if that puts more cards down this turn, put down all that can go, and
discard the highest card with no partner, else the highest. Rummy 500: the same, but dig in the
pile when that gains points. Gin: take the upcard only if it joins a meld, discard for the least
deadwood, and knock as soon as that is allowed.

It takes any joker, wins one back when it can, and never throws one. It spends one to make a meld of
two real cards, and otherwise only when the hand is nearly over. It calls "Rummy!" whenever it may.

It cannot swap discards for ever: it takes a card only to put one down, or to lower its deadwood.
"""

from functools import lru_cache

from msgspec.structs import replace

from rummy.game.view import View
from rummy.players.lay_down import MOST_POSITIONS, LayDown, fullest_lay_down
from rummy.rules.cards import JOKER, Card, Cards
from rummy.rules.deadwood import best_layout, least_deadwood, value
from rummy.rules.moves import Discard, Draw, Knock, Move, Pass, Take
from rummy.rules.points import card_points, hand_points, table_points
from rummy.rules.referee import referee
from rummy.rules.state import Table

# With this few cards in any hand, or draws left for each seat, a joker is too dear to hold.
NEARLY_OVER = 2
_LARGE_HAND = 20


def choose(view: View) -> Move:
    variant = view.rules.variant
    if view.table.phase == "play":
        return _gin_play(view) if variant.knocking else _play(view)
    legal = view.legal_moves()
    if view.table.phase == "call":
        return legal[0]
    gain = _points_gained if variant.table_scores else _cards_gained
    gain = _deadwood_saved if variant.knocking else gain
    gains = {move: gain(view, move) for move in reversed(legal) if isinstance(move, Take)}
    if gains and max(gains.values()) > 0:
        return max(gains, key=gains.__getitem__)
    if Take(JOKER) in gains and view.table.pile[-1] == JOKER:
        return Take(JOKER)
    return Draw() if Draw() in legal else Pass()


@lru_cache(maxsize=4)  # the hand as it is, against which every take is weighed
def _lay_down(table: Table, cards: Cards) -> LayDown:
    # A deep pile has many takes to weigh, and each makes a hand too rich to search in full.
    most = MOST_POSITIONS if len(cards) <= _LARGE_HAND else MOST_POSITIONS // 20
    fullest = fullest_lay_down(table, cards, most=most)
    if not table.rules.jokers:
        return fullest
    nearly_over = min(len(fullest.left), *table.held, table.stock // len(table.held)) <= NEARLY_OVER
    return fullest if nearly_over else fullest_lay_down(table, cards, True, most)


def _cards_gained(view: View, take: Take) -> int:
    table = referee(view.rules).after_take(view.table, take)
    with_it, without = (
        _lay_down(table, view.cards + take.card).left,
        _lay_down(table, view.cards).left,
    )
    # A draw also brings a card, so with this one in hand the rest may all go down.
    if with_it.count(take.card) > view.cards.count(take.card):
        return 0
    return len(without.real) + 1 - len(with_it.real) if with_it != without + take.card else 0


def _points_gained(view: View, take: Take) -> int:
    """What taking from the pile adds to table minus hand, over playing the hand as it is."""

    def worth(table: Table, cards: Cards) -> int:
        way = _lay_down(table, cards)
        down = table_points(way.table.melds, view.seat, view.rules)
        # A joker that is being kept will go down before the end.
        kept = way.left.jokers * card_points(view.rules)[JOKER]
        return down + kept - hand_points(way.left.real, view.rules)

    cards = view.cards + Cards.of(view.table.taken_by(take))
    table = referee(view.rules).after_take(view.table, take)
    return worth(table, cards) - worth(replace(view.table, phase="play"), view.cards)


def _play(view: View) -> Move:
    if moves := _lay_down(view.table, view.cards).moves:
        return moves[0]
    points = card_points(view.rules)

    def unwanted(card: Card) -> tuple[bool, bool, int, int]:
        return card != JOKER, not has_partner(card, view.cards), points[card], card.rank

    return Discard(max(discards(view), key=unwanted))


def discards(view: View) -> list[Card]:
    return [card for card in view.cards.distinct if not view.refusal(Discard(card))]


def has_partner(card: Card, cards: Cards) -> bool:
    """Of two twins, one is spare."""
    return cards.count(card) == 1 and any(
        other.rank == card.rank or (other.suit == card.suit and abs(other - card) <= 2)
        for other in cards - card
    )


def _deadwood_saved(view: View, take: Take) -> int:
    card = take.card
    cards = view.cards + card
    if card in best_layout(cards).loose:
        return 0
    return least_deadwood(view.cards) - min(least_deadwood(cards - c) for c in view.cards)


def _gin_play(view: View) -> Move:
    card = min(discards(view), key=lambda c: (least_deadwood(view.cards - c), -value(c), -c.rank))
    for knock in (Knock(None), Knock(card)):
        if not view.refusal(knock):
            return referee(view.rules).in_full(view.table, view.cards, knock)
    return Discard(card)
