"""Play by rules of thumb.

It keeps the hand with fewest loose cards and points and most live outs, and throws what the next
seat is least likely to want. It holds melds back, to give nothing away, until a rival is close to
going out or the hand has run long. It knocks early, but late in a hand only with little deadwood,
and it waits when gin is likely.
"""

from typing import NamedTuple

from rummy.players.engine.bags import points_in, size_of
from rummy.players.engine.bits import DECK, partners
from rummy.players.engine.danger import gifts, guess_at, run_risk, set_risk
from rummy.players.engine.house import GIN
from rummy.players.engine.laydowns import HASTY, laydowns
from rummy.players.engine.outlook import outlook
from rummy.players.engine.plans import (
    DISCARDED,
    KNOCKED,
    MOST_DISCARDS,
    OUT,
    Plan,
    discards,
    effort_for,
    endings,
    plainest_few,
    playing_on,
    sheddable,
    takes,
)
from rummy.players.engine.position import Laydown, Position, after_turn, is_called
from rummy.players.engine.ready import fullest
from rummy.players.engine.rows import Row
from rummy.players.engine.ways import Effort

WINNING = 1e6
# The penalty for a discard that lets the next seat go out. It outweighs any hand's value.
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
    pack, prospects = position.house.pack, outlook(position)
    loose = points_in(prospects.loose, pack)
    lateness = min(position.clock.turns, 30) / 10 + 2 * int(is_alarmed(style, position))
    hopes = prospects.finishers | prospects.knockers | prospects.openers
    partnered = partners(prospects.loose.once, pack.middles) & position.rivals.live
    return (
        style.melded_point * (position.me.laid + points_in(position.hand, pack) - loose)
        - style.loose_card * (size_of(prospects.loose) - prospects.idle_jokers)
        - (style.loose_point + style.late_point * lateness) * loose
        + style.out * prospects.cards_freed
        + style.freed_point * prospects.points_freed
        + style.finisher * hopes.bit_count()
        + style.partner * partnered.bit_count()
    )


def danger(style: Style, position: Position, card: int) -> float:
    """How bad it is to have thrown that card."""
    house, rival = position.house, position.rivals.next
    guess = guess_at(rival, position)
    if house.opening > 1 and not rival.opened:  # one card seldom makes an opening
        return 0.0
    if card & (gifts(guess, position) | ~DECK) or is_called(card, position.spots, house):
        return FATAL if rival.size == 1 and style.gift else style.gift
    return style.risk * (set_risk(card, guess) + run_risk(card, guess, house.pack.middles))


def is_alarmed(style: Style, position: Position) -> bool:
    house, clock = position.house, position.clock
    last_round = clock.renewed == house.renewals and clock.stock <= house.seats
    return house.game != GIN and (position.rivals.nearest.size <= style.alarm or last_round)


def chosen_laydown(style: Style, position: Position, options: list[Laydown]) -> Laydown:
    """The fullest laydown if it is time to meld, or else the smallest that keeps most jokers."""
    house = position.house
    if is_alarmed(style, position) or position.clock.turns >= style.patience:
        return options[0]
    # With one meld a turn, only one meld can be held back for going out.
    ready = fullest(position.hand.once, position.spots, house.pack)
    if house.one_meld and ready.trios.bit_count() > 3:
        return options[0]
    most = max([option.left.jokers for option in options])
    return [option for option in options if option.left.jokers == most][-1]


def should_knock(style: Style, position: Position) -> bool:
    """Whether to knock, given the position after the discard."""
    house, clock = position.house, position.clock
    if clock.stock <= 3:
        return True
    prospects = outlook(position)
    safe = house.knock_limit - max(0.0, clock.turns - style.patience) / 2
    deadwood = points_in(prospects.loose, house.pack)
    return deadwood <= max(safe, 2.0) and prospects.finishers.bit_count() < style.gin_outs


def plan_turn(
    style: Style, position: Position, table: list[Row], may_go_out: bool, effort: Effort
) -> tuple[list[Plan], float]:
    """The rest of the turn, and how good it is. There is none if what is owed cannot be paid."""
    options = laydowns(position, table, effort)
    found, on = endings(position, options), playing_on(options)
    for ending in found:
        if ending.stage == OUT and (may_go_out or not on):
            return found, WINNING
        after = after_turn(position, ending.laydown, ending.discard)
        if ending.stage == KNOCKED and should_knock(style, after):
            return found, WINNING / 2
    most = -WINNING
    if on:
        laydown = chosen_laydown(style, position, on)
        choices = discards(position, laydown, sheddable(position))
        for card in plainest_few(position, choices, 1 if effort == HASTY else MOST_DISCARDS):
            after = after_turn(position, laydown, card)
            worth = appeal(style, after) - danger(style, after, card)
            if worth > most:
                found, most = [Plan(laydown, card, DISCARDED)], worth
    return found, most


def plan_take(style: Style, position: Position, table: list[Row], pile: list[int]) -> int:
    """How many cards to take from the pile. 0 means draw or pass."""
    best, most = 0, appeal(style, position) + style.draw
    choices = takes(position, pile)
    for taken in choices:
        worth = plan_turn(style, taken, table, True, effort_for(len(choices)))[1]
        if worth > most:
            best, most = taken.me.size - position.me.size, worth
    return best
