"""A greedy sparring partner in the manner of Normal, which is too slow to train against."""

from rummy.players.engine.bits import costliest, partners, points
from rummy.players.engine.laydowns import fullest
from rummy.players.engine.plans import DISCARDED, Plan, discards, endings, laydowns, takes
from rummy.players.engine.position import GIN, RUMMY_500, Position


def greedy_take(position: Position, pile: list[int]) -> int:
    pack = position.house.pack
    best, most = 0, worth_now(position)
    for taken in takes(position, pile):
        cards = taken.hand & ~position.hand
        if position.house.game != RUMMY_500:
            return cards & fullest(taken.hand, taken.spots, pack).cards
        if worth_now(taken) > most:
            best, most = cards, worth_now(taken)
    return best


def worth_now(position: Position) -> int:
    """Table minus hand, were everything put down."""
    pack = position.house.pack
    down = fullest(position.hand, position.spots, pack).cards
    return points(down, pack) - points(position.hand & ~down, pack)


def greedy_turn(position: Position) -> Plan:
    pack = position.house.pack
    options = laydowns(position, position.hand)
    for ending in endings(position, options):
        return ending
    laydown = [option for option in options if discards(position, option, 0)][0]  # noqa: RUF015
    left = position.hand & ~laydown.cards
    if position.house.game == GIN:
        wanted = left & ~fullest(left, position.spots, pack).cards
    else:
        wanted = left & ~partners(left, pack.middles)
    return Plan(laydown, costliest(discards(position, laydown, wanted), pack), DISCARDED)
