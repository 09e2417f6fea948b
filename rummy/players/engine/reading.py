"""From a view to what the seat knows, and to the position that the engine works on."""

from functools import lru_cache
from typing import NamedTuple

from rummy.game.view import Earlier, View
from rummy.players.engine.bags import JOKER_CARD, Bag, without
from rummy.players.engine.bits import ACES, DECK, KINGS, Pack
from rummy.players.engine.house import GIN, RUMMY, RUMMY_500, House
from rummy.players.engine.memory import all_cards, bag_of, bit_of, habits_of, recall, row_of
from rummy.players.engine.position import (
    STRANGERS,
    Clock,
    Habits,
    Position,
    Seen,
    duties_of,
    holding,
    pile_of,
    rivals_of,
)
from rummy.players.engine.rows import Row, spots_of
from rummy.players.engine.ways import Duties
from rummy.rules import opening
from rummy.rules.cards import ACE, JOKER, NO_CARDS, PACK, Cards, together
from rummy.rules.events import Discarded
from rummy.rules.options import Rules
from rummy.rules.points import card_points
from rummy.rules.rummy import RENEWALS

TWOS = ACES << 1
MIDDLES = {
    "low": DECK & ~ACES & ~KINGS,
    "high": DECK & ~ACES & ~TWOS,
    "high_or_low": DECK & ~ACES,
    "around": DECK,
}
# `Pack.per_card` by game. Rummy is won by going out, so there cards count for more than points.
PER_CARD = {RUMMY: 20, RUMMY_500: 1, GIN: 0}


class Whereabouts(NamedTuple):
    """The cards that one seat cannot see."""

    known: tuple[Cards, ...]  # by seat: sure to be in that rival's hand
    unseen: Cards  # the rest
    live: Cards  # those of the rest that could be in the stock


def game_of(rules: Rules) -> int:
    return GIN if rules.variant.knocking else RUMMY_500 if rules.variant.table_scores else RUMMY


@lru_cache(maxsize=64)
def house_of(rules: Rules, seats: int, knock_limit: int) -> House:
    game, worth, must_open = game_of(rules), card_points(rules), rules.variant.must_open
    ones, twos, fours, eights = (
        sum(1 << card for card in PACK if worth[card] & digit) for digit in (1, 2, 4, 8)
    )
    low_ace = 5 if rules.card_values == "fives" else 1
    return House(
        game=game,
        seats=seats,
        pack=Pack(MIDDLES[rules.aces], ones, twos, fours, eights, worth[JOKER], PER_CARD[game]),
        packs=rules.packs,
        jokers=rules.jokers_in_pack,
        one_meld=int(rules.melds_per_turn == "one"),
        opening=max(1, rules.opening) if must_open else int(rules.layoff_needs_meld),
        must_discard_last=int(rules.must_discard_last),
        top_is_owed=int(rules.top_discard == "must_play"),
        top_is_owed_to_open=int(rules.top_discard == "to_open"),
        strict_debts=int(must_open),
        swaps=int(rules.joker_swap),
        swaps_last=int(rules.swap_from_set == "last"),
        joker_limit=int(rules.joker_limit),
        calls=int(rules.rummy_call),
        renewals=RENEWALS[rules.stock_end] if game == RUMMY else 0,
        rummy_doubles=int(rules.going_rummy == "double"),
        rummy_adds=int(rules.going_rummy == "plus_10"),
        lowest_wins=int(rules.blocked_hand == "lowest_wins"),
        penalty=int(rules.scoring == "penalty"),
        low_ace_loss=worth[PACK[ACE]] - low_ace if game == RUMMY_500 else 0,
        knock_limit=knock_limit,
        gin_bonus=rules.gin_bonus,
        undercut_bonus=rules.undercut_bonus,
        big_gin=int(rules.big_gin),
    )


def house_in(view: View) -> House:
    return house_of(view.rules, len(view.table.held), view.table.knock_limit)


def cards_of(bag: Bag) -> Cards:
    return Cards(bag.once | bag.twice << 52 | (1 << bag.jokers) - 1 << JOKER)


def pile_in(view: View) -> list[int]:
    return list(map(bit_of, view.table.pile))


def table_in(view: View) -> list[Row]:
    return [row_of(meld.row) for meld in view.table.melds]


@lru_cache(maxsize=32)
def whereabouts(view: View) -> Whereabouts:
    memory = recall(view.events, house_in(view))
    known = [cards_of(seat.known) for seat in memory.seats]
    known[view.seat] = NO_CARDS
    unseen = cards_of(_hidden(view)) - together(known)
    live = unseen & cards_of(memory.stocked) if view.table.stock else NO_CARDS
    if len(known) == 2:  # what cannot be in the stock is in the only other hand
        known[1 - view.seat], unseen = known[1 - view.seat] + (unseen - live), live
    return Whereabouts(tuple(known), unseen, live)


def seats_in(view: View) -> list[Seen]:
    seats = recall(view.events, house_in(view)).seats
    return [
        holding(seat, size, seat.known) for seat, size in zip(seats, view.table.held, strict=True)
    ]


def laid_before_this_turn(view: View) -> tuple[int, ...]:
    """By seat, the points put on the table up to the last discard."""
    events = view.events
    end = next((n for n in range(len(events), 0, -1) if isinstance(events[n - 1], Discarded)), 0)
    return tuple(seat.laid for seat in recall(events[:end], house_in(view)).seats)


@lru_cache(maxsize=32)
def position_in(view: View) -> Position:
    table, house, seats = view.table, house_in(view), seats_in(view)
    me, playing = seats[view.seat], table.phase == "play"
    duties, barred = duties_of(house, me.opened, 0), 0
    if playing and view.to_move:
        duties = _duties(view, duties)
        barred = bit_of(table.taken) if table.taken in _alone(view.cards) else 0
    return Position(
        house,
        _habits(view.earlier, view.seat, house),
        bag_of(view.cards),
        me,
        rivals_of(seats, view.seat, _hidden(view), recall(view.events, house).stocked),
        pile_of(pile_in(view)),
        spots_of(table_in(view), house),
        Clock(table.turns + playing, table.stock, table.renewals),
        duties,
        barred,
        int(view.seat not in table.opened),
    )


def _duties(view: View, at_first: Duties) -> Duties:
    """What the rules still ask of a turn that is under way."""
    table, rules = view.table, view.rules
    duties = at_first._replace(owed=bit_of(table.owed) | JOKER_CARD * table.joker_won)
    if rules.melds_per_turn == "one":
        duties = duties._replace(melds=1 - table.melded)
    if rules.variant.must_open and not opening.has_opened(table, view.seat):
        short = max(1, rules.opening - opening.running_total(table))
        in_meld = int(table.owed is not None)
        duties = duties._replace(opening=short, owed_in_meld=in_meld, begun=int(table.melded))
    return duties


def _alone(cards: Cards) -> Cards:
    """The cards of which there is only one copy here."""
    return Cards(cards.once ^ cards.twice | (cards.jokers == 1) << JOKER)


def _hidden(view: View) -> Bag:
    """The cards in the other hands and the stock."""
    shown = [*view.table.pile, *(card for meld in view.table.melds for card in meld.row)]
    return without(all_cards(house_in(view)), bag_of(Cards.of(shown) + view.cards))


@lru_cache(maxsize=16)
def _habits(earlier: Earlier, seat: int, house: House) -> Habits:
    if house.game == RUMMY_500:  # there, expecting a weak rival would swamp every other value
        return STRANGERS
    return habits_of([[s.prompt for s in recall(events, house).seats] for events in earlier], seat)
