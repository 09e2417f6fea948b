"""The chance that the next seat, taking a discard alone, could put it on the table in that turn.

In Gin it is the chance that the card makes a set or run with two of theirs. Imports numpy.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb, exp

from rummy.game.view import View
from rummy.players.engine import imagine
from rummy.players.engine.bags import JOKER_CARD, joined, plus
from rummy.players.engine.bits import partners
from rummy.players.engine.laydowns import could_use, nothing_down
from rummy.players.engine.memory import bag_of, bit_of
from rummy.players.engine.network import forward
from rummy.players.engine.pieces import playable
from rummy.players.engine.plans import DISCARDED
from rummy.players.engine.position import after_turn, may_not_take
from rummy.players.engine.reading import position_in, table_in, whereabouts
from rummy.players.engine.search import inputs
from rummy.players.estimates import belief_of
from rummy.players.showdown import is_last_turn
from rummy.players.weights import networks_for
from rummy.rules.cards import Card, Cards
from rummy.rules.moves import Discard, Move

# If the next seat has at most this many possible hands, all are tried to see whether they agree.
FEW_HANDS = 60
# A cap on the network's log-odds, so that a risk of 0 or 1 always means that it is proved.
SUREST = 6.0


def risk_of(view: View, moves: Sequence[Move]) -> float | None:
    """The risk of the discard that ends these moves, or None if they don't end in one."""
    *before, last = moves
    if not isinstance(last, Discard):
        return None
    for move in before:
        view = imagine.after(view, move)
    return 0.0 if _ends_hand(view) else risk(view, last.card)


def risks(view: View) -> dict[Card, float]:
    """For each card in the hand, were it thrown with nothing more put down."""
    return {card: 0.0 if _ends_hand(view) else risk(view, card) for card in view.cards.distinct}


def _ends_hand(view: View) -> bool:
    discarding = view.to_move and view.table.phase == "play"
    return discarding and (len(view.cards) == 1 or is_last_turn(view))


@lru_cache(maxsize=256)
def risk(view: View, card: Card) -> float:
    """The risk if that card of the hand or pile were offered to the next seat, at this table."""
    proved = _proved(view, card)
    if proved is not None:
        return float(proved)
    position = position_in(view)
    after = after_turn(position, nothing_down(position), bit_of(card))
    rows = inputs([after], [DISCARDED], [belief_of(position)])
    log_odds = float(forward(networks_for(position.house).risk, rows)[0, 0])
    return 1 / (1 + exp(-max(-SUREST, min(SUREST, log_odds))))


def _proved(view: View, card: Card) -> bool | None:
    """Whether the seat could use the card, if every hand that it may hold gives the same answer."""
    position, table, bit = position_in(view), table_in(view), bit_of(card)
    house, seat, (known, unseen, _) = position.house, position.rivals.next, whereabouts(view)
    sure = known[(view.seat + 1) % house.seats]
    hidden = seat.size - len(sure)
    if could_use(bit, bag_of(sure), seat, table, house):
        return True
    every = plus(joined(bag_of(sure), bag_of(unseen)), bit)
    usable = playable(every, position.spots, house.pack.middles)
    if not hidden or not bit & usable or may_not_take(house, seat):
        return False
    if comb(len(unseen), hidden) > FEW_HANDS:
        return None
    # The cards that could help come last, so that a hand with no use for it is soon met.
    helpful = partners(bit, house.pack.middles) | JOKER_CARD
    answers = set()
    for cards in combinations(sorted(unseen, key=lambda c: bit_of(c) & helpful != 0), hidden):
        answers.add(could_use(bit, bag_of(sure + Cards.of(cards)), seat, table, house))
        if len(answers) > 1:
            return None
    return answers.pop()
