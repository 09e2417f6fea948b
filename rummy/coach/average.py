"""What a hand is worth before the deal. Importing this imports numpy."""

from functools import lru_cache

from rummy.game import shuffle
from rummy.game.hand import Hand
from rummy.players.evaluator import expected_points
from rummy.rules.options import Rules
from rummy.rules.standings import Standings
from rummy.rules.state import Deal

_VIEWS = 192


@lru_cache(maxsize=16)
def average_hands(rules: Rules, players: int) -> tuple[float, ...]:
    """Expected points by place at the table, from the first to play round to the dealer.

    The places' averages sum to zero. So each sample gives the same cards to every place in turn
    and keeps only the differences, which leaves out nearly all the noise of good and bad cards.
    """
    deals = _VIEWS // players
    totals = [0.0] * players
    for number in range(deals):
        dealt = shuffle.deal(rules, players, 0, 0, number)
        for place in range(players):
            deal = Deal(players - 1 - place, dealt.cards, dealt.pile, dealt.stock)
            totals[place] += expected_points(Hand(deal, Standings(rules, (0,) * players)).view(0))
    return tuple((total - sum(totals) / players) / deals for total in totals)
