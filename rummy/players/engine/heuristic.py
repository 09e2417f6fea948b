"""Play by rules of thumb.

It keeps the hand with fewest loose cards and points and most live outs, and throws what the next
seat is least likely to want. It holds melds back, to give nothing away, until a rival is close to
going out or the hand has run long. It knocks early, but late in a hand only with little deadwood,
and it waits when gin is likely.
"""

from typing import NamedTuple

from rummy.players.engine.bits import partners, points, singly
from rummy.players.engine.danger import gifts, guess_at, run_risk, set_risk
from rummy.players.engine.laydowns import fullest
from rummy.players.engine.outlook import outlook
from rummy.players.engine.plans import (
    DISCARDED,
    KNOCKED,
    OUT,
    Plan,
    discards,
    endings,
    laydowns,
    sheddable,
    takes,
)
from rummy.players.engine.position import GIN, Position, after_turn

WINNING = 1e6
# More than any hand is worth keeping for: the discard would let the next seat go out.
FATAL = 1e3


class Style(NamedTuple):
    """What each thing is worth, in points, and when to stop waiting."""

    loose_card: float
    loose_point: float
    late_point: float  # added to `loose_point` over ten turns
    melded_point: float
    out: float
    freed_point: float
    finisher: float
    partner: float
    gift: float
    risk: float
    draw: float  # what a take must gain to be better than the stock
    alarm: float  # melds go down when a rival holds this few cards
    patience: float  # or after this many turns; in Gin, knocks grow cautious then
    gin_outs: float  # with this many outs for gin it does not knock


def appeal(style: Style, position: Position) -> float:
    """How good the hand is to hold."""
    house, live = position.house, position.rivals.live
    pack = house.pack
    prospects = outlook(position.hand, position.spots, live, pack, house.knock_limit)
    lateness = min(position.clock.turns, 30) / 10 + 2 * int(is_alarmed(style, position))
    return (
        style.melded_point * (position.me.laid + points(prospects.ready.cards, pack))
        - style.loose_card * prospects.loose.bit_count()
        - (style.loose_point + style.late_point * lateness) * points(prospects.loose, pack)
        + style.out * prospects.cards_freed
        + style.freed_point * prospects.points_freed
        + style.finisher * (prospects.finishers | prospects.knockers).bit_count()
        + style.partner * (partners(prospects.loose, pack.middles) & live).bit_count()
    )


def danger(style: Style, position: Position) -> float:
    """How bad it is to have thrown the top card."""
    rival, top = position.rivals.next, position.pile.top
    guess = guess_at(rival, position)
    if top & gifts(guess, position):
        return FATAL if rival.size == 1 and style.gift else style.gift
    return style.risk * (set_risk(top, guess) + run_risk(top, guess, position.house.pack.middles))


def is_alarmed(style: Style, position: Position) -> bool:
    house, clock = position.house, position.clock
    last_round = clock.renewed == house.renewals and clock.stock <= house.seats
    return house.game != GIN and (position.rivals.nearest.size <= style.alarm or last_round)


def shows_melds(style: Style, position: Position) -> bool:
    """Whether to put down all that can go, or as little as may."""
    house = position.house
    if is_alarmed(style, position) or position.clock.turns >= style.patience:
        return True
    # With one meld a turn, only the last can be kept for going out.
    return house.one_meld == 1 and (
        fullest(position.hand, position.spots, house.pack).trios.bit_count() > 3
    )


def should_knock(style: Style, position: Position) -> bool:
    """Whether to knock, given the position after the discard."""
    house, clock = position.house, position.clock
    if clock.stock <= 3:
        return True
    prospects = outlook(position.hand, position.spots, position.rivals.live, house.pack, 0)
    safe = house.knock_limit - max(0.0, clock.turns - style.patience) / 2
    deadwood = points(prospects.loose, house.pack)
    return deadwood <= max(safe, 2.0) and prospects.finishers.bit_count() < style.gin_outs


def plan_turn(style: Style, position: Position, may_go_out: bool) -> tuple[Plan, float]:
    """The rest of the turn, and how good it is."""
    options = laydowns(position, position.hand)
    wanted = sheddable(position)
    playing_on = [option for option in options if discards(position, option, wanted)]
    for ending in endings(position, options):
        if ending.stage == OUT and (may_go_out or not playing_on):
            return ending, WINNING
        after = after_turn(position, ending.laydown, ending.discard)
        if ending.stage == KNOCKED and should_knock(style, after):
            return ending, WINNING / 2
    laydown = playing_on[0 if shows_melds(style, position) else -1]
    best, most = 0, -WINNING
    for card in singly(discards(position, laydown, wanted)):
        after = after_turn(position, laydown, card)
        worth = appeal(style, after) - danger(style, after)
        if worth > most:
            best, most = card, worth
    return Plan(laydown, best, DISCARDED), most


def plan_take(style: Style, position: Position, pile: list[int]) -> int:
    """The cards to take from the pile; none, to draw or pass."""
    best, most = 0, appeal(style, position) + style.draw
    for taken in takes(position, pile):
        worth = plan_turn(style, taken, True)[1]
        if worth > most:
            best, most = taken.hand & ~position.hand, worth
    return best
