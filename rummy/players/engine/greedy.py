"""Normal's play: the plain baseline that the other levels are measured against, and train against.

It takes the discard only if that puts more cards down in this turn, puts down all that can go, and
throws the highest card with no partner, else the highest. In Rummy 500 it digs in the pile when
that gains points. In Gin it takes the upcard only if it joins a meld, discards for the least
deadwood, and knocks as soon as that is allowed. In Rommé it opens as soon as it can.

It takes any joker, wins one back when it can, and never throws one. It spends one to put two real
cards down, and otherwise only when the hand is nearly over.
"""

from rummy.players.engine.bags import JOKER_CARD, copies, points_in, size_of
from rummy.players.engine.bits import DECK, costliest, partners, singly
from rummy.players.engine.house import GIN, RUMMY_500
from rummy.players.engine.laydowns import joker_cost, laydowns
from rummy.players.engine.plans import DISCARDED, Plan, discards, effort_for, endings, takes
from rummy.players.engine.position import Laydown, Position
from rummy.players.engine.ready import deadwood, fullest, ready_in
from rummy.players.engine.rows import NO_SPOTS, Row
from rummy.players.engine.ways import Effort

# With this few cards in any hand, or draws left for each seat, a joker is too costly to keep.
NEARLY_OVER = 2


def greedy_laydown(position: Position, table: list[Row], effort: Effort) -> list[Laydown]:
    """Normal's laydown as a list of one, or an empty list if what is owed cannot be paid."""
    options = laydowns(position, table, effort)
    if not options or size_of(options[0].left) <= 1:
        return options[:1]
    draws = position.clock.stock // position.house.seats
    if min(size_of(options[0].left), position.rivals.nearest.size, draws) <= NEARLY_OVER:
        return options[:1]
    if position.duties.opening > 1:
        options = [option for option in options if option.melded] or options
    costs = [joker_cost(option.left) for option in options]
    return [options[costs.index(min(costs))]]


def greedy_turn(position: Position, table: list[Row], effort: Effort) -> list[Plan]:
    """The rest of the turn, or nothing if what is owed cannot be paid."""
    options = greedy_laydown(position, table, effort)
    found = endings(position, options)
    if found or not options:
        return found
    pack, left = position.house.pack, options[0].left
    if position.house.game == GIN:
        allowed = singly(left.once & ~position.barred)
        after = [deadwood(left.once ^ card, NO_SPOTS, pack) for card in allowed]
        wanted = sum([card for n, card in enumerate(allowed) if after[n] == min(after)])
    else:
        # Before it has opened it holds melds, which it does not break. Of two twins one is spare.
        loose = ready_in(left, NO_SPOTS, pack)[1].once & ~position.barred
        wanted = loose & (left.twice | ~partners(left.once, pack.middles)) or loose
    return [Plan(options[0], costliest(discards(position, options[0], wanted), pack), DISCARDED)]


def greedy_take(position: Position, table: list[Row], pile: list[int]) -> int:
    """How many cards to take from the pile. 0 means draw or pass."""
    choices = takes(position, pile)
    if not choices:
        return 0
    if position.house.game == GIN or (position.duties.opening > 1 and not choices[0].duties.owed):
        return int(joins_a_meld(pile[-1], position, choices[0]))
    effort = effort_for(len(choices))
    best, most, joker = 0, worth_of(position, greedy_laydown(position, table, effort)[0]), 0
    for taken in choices:
        count = taken.me.size - position.me.size
        for laydown in greedy_laydown(taken, table, effort):
            joker |= int(count == 1 and pile[-1] == JOKER_CARD)
            went_down = copies(pile[-1], laydown.left) <= copies(pile[-1], position.hand)
            if worth_of(taken, laydown) > most and (went_down or position.house.game == RUMMY_500):
                best, most = count, worth_of(taken, laydown)
            elif count == 1 and went_down and worth_of(taken, laydown) == most and not best:
                best = int(position.house.game != RUMMY_500)  # a draw would bring one card more
    return best or joker


def worth_of(position: Position, laydown: Laydown) -> int:
    """In Rummy 500, table minus hand. Elsewhere, the fewer real cards are left the better."""
    left, pack = laydown.left, position.house.pack
    if position.house.game != RUMMY_500:
        return -copies(DECK, left)
    # A joker that is being kept will go down before the end.
    return laydown.points + 2 * left.jokers * pack.joker - points_in(left, pack)


def joins_a_meld(card: int, position: Position, taken: Position) -> bool:
    """Whether the card would be in a meld, and leave less outside the melds than there is now."""
    pack, hand = position.house.pack, position.hand.once
    if card == JOKER_CARD or card & hand or not card & fullest(hand | card, NO_SPOTS, pack).cards:
        return card == JOKER_CARD
    after = [deadwood(taken.hand.once ^ other, NO_SPOTS, pack) for other in singly(hand)]
    return min(after) < deadwood(hand, NO_SPOTS, pack)
