"""From a view to the position that Hard and Expert reckon with."""

from functools import lru_cache

from rummy.game.view import View
from rummy.players.engine import position as known
from rummy.players.engine.bits import ACES, DECK, KINGS, Pack
from rummy.players.engine.position import Clock, House, Position, Seat, SoFar, Stakes
from rummy.players.memory import recall
from rummy.rules.cards import ACE, PACK, Card
from rummy.rules.options import Rules
from rummy.rules.points import card_points
from rummy.rules.rummy import RENEWALS

GAMES = {
    "rummy": known.RUMMY,
    "traditional": known.RUMMY,
    "rummy500": known.RUMMY_500,
    "gin": known.GIN,
}
MIDDLES = {"low": DECK & ~ACES & ~KINGS, "high_or_low": DECK & ~ACES, "around": DECK}
# Rummy is won by going out, so there one card more outweighs any difference in points.
PER_CARD = {known.RUMMY: 20, known.RUMMY_500: 1, known.GIN: 0}


@lru_cache(maxsize=64)
def house_of(rules: Rules, seats: int, knock_limit: int) -> House:
    game, worth = GAMES[rules.preset], card_points(rules)
    digits = [sum(1 << card for card in PACK if worth[card] & digit) for digit in (1, 2, 4, 8)]
    low_ace = 5 if rules.card_values == "fives" else 1
    return House(
        game=game,
        seats=seats,
        pack=Pack(MIDDLES[rules.aces], digits[0], digits[1], digits[2], digits[3], PER_CARD[game]),
        one_meld=int(rules.melds_per_turn == "one"),
        layoff_needs_meld=int(rules.layoff_needs_meld),
        must_discard_last=int(rules.must_discard_last),
        rummy_doubles=int(rules.going_rummy == "double"),
        rummy_adds=int(rules.going_rummy == "plus_10"),
        renewals=RENEWALS[rules.stock_end] if game == known.RUMMY else 0,
        lowest_wins=int(rules.blocked_hand == "lowest_wins"),
        penalty=int(rules.scoring == "penalty"),
        top_is_owed=int(rules.top_discard == "must_play"),
        low_ace_loss=worth[PACK[ACE]] - low_ace if game == known.RUMMY_500 else 0,
        knock_limit=knock_limit,
        gin_bonus=rules.gin_bonus,
        undercut_bonus=rules.undercut_bonus,
        big_gin=int(rules.big_gin),
    )


def pile_in(view: View) -> list[int]:
    return [1 << card for card in view.table.pile]


def position_in(view: View, stakes: Stakes = known.FOR_POINTS) -> Position:
    table = view.table
    house = house_in(view)
    memory = recall(view.events, house)
    seats = memory.seats_holding(table.held)
    pile = known.pile_of(pile_in(view))
    seen = view.cards.once | pile.cards | sum(meld.cards.once for meld in table.melds)
    playing = table.phase == "play"
    clean = int(view.seat not in table.opened)
    so_far = SoFar(0, 0, 0, clean)
    if playing and view.to_move:
        so_far = SoFar(_alone(table.taken), _alone(table.owed), int(table.melded), clean)
    return Position(
        house,
        stakes,
        view.cards.once,
        seats[view.seat],
        known.rivals_of(seats, view.seat, seen, memory.stocked),
        pile,
        memory.spots,
        Clock(table.turns + playing, table.stock, table.renewals),
        so_far,
    )


def seats_in(view: View) -> list[Seat]:
    return recall(view.events, house_in(view)).seats_holding(view.table.held)


def house_in(view: View) -> House:
    return house_of(view.rules, len(view.table.held), view.table.knock_limit)


def _alone(card: Card | None) -> int:
    return 0 if card is None else 1 << card
