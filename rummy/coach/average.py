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

_DEALS = 16


@lru_cache(maxsize=16)
def average_hands(rules: Rules, players: int) -> tuple[float, ...]:
    """Expected points by place at the table, from the first to play round to the dealer.

    Every place is given the same few hands. The places' values must sum to zero, so subtracting
    their mean removes the luck of those hands.
    """
    standings = Standings(rules, (0,) * players)
    deals = [shuffle.deal(rules, players, 0, 0, number) for number in range(_DEALS)]

    def worth(dealt: Deal, place: int) -> float:
        stop_if_cancelled()
        deal = Deal(players - 1 - place, dealt.cards, dealt.pile, dealt.stock)
        return prospects(Hand(deal, standings).view(0)).points

    places = [fmean(worth(dealt, place) for dealt in deals) for place in range(players)]
    return tuple(points - fmean(places) for points in places)
