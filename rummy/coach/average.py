"""What a hand is worth before the deal. Importing this imports numpy."""

from functools import lru_cache
from statistics import fmean

from rummy.game import shuffle
from rummy.game.hand import Hand
from rummy.players.analysis import prospects
from rummy.rules.options import Rules
from rummy.rules.standings import Standings
from rummy.rules.state import Deal
from rummy.task import stop_if_cancelled

_DEALS, _DEALS_TO_THE_DEALER = 32, 300


@lru_cache(maxsize=16)
def average_hands(rules: Rules, players: int) -> tuple[float, ...]:
    """Expected points by place at the table, from the first to play round to the dealer.

    The analysis is surest of a seat that is to move, so the first place is taken at its word, and
    the others are shifted until all sum to zero. That place is also the slowest to judge. So a few
    deals give the same cards to every place, and many more show how good those few were.
    """
    standings = Standings(rules, (0,) * players)
    deals = [shuffle.deal(rules, players, 0, 0, number) for number in range(_DEALS_TO_THE_DEALER)]

    def worth(dealt: Deal, place: int) -> float:
        stop_if_cancelled()
        deal = Deal(players - 1 - place, dealt.cards, dealt.pile, dealt.stock)
        return prospects(Hand(deal, standings).view(0)).points

    first, *others = (fmean(worth(d, place) for d in deals[:_DEALS]) for place in range(players))
    first += fmean(worth(dealt, players - 1) for dealt in deals) - others[-1]
    excess = (first + sum(others)) / len(others)
    return first, *(other - excess for other in others)
