"""From a view to what the seat knows, and to the position that Hard and Expert work on."""

from functools import cache, lru_cache
from typing import NamedTuple

from rummy.game.view import Earlier, View
from rummy.players.engine.bags import Bag
from rummy.players.engine.bits import ACES, DECK, KINGS, Pack
from rummy.players.engine.memory import faces, habits_of, recall
from rummy.players.engine.nearest import LONGEST_PILE, as_rival, nearest_to, sized
from rummy.players.engine.position import (
    GIN,
    NO_BAGS,
    RUMMY,
    RUMMY_500,
    STRANGERS,
    Bags,
    Clock,
    Habits,
    History,
    House,
    Position,
    SoFar,
    pile_of,
    rivals_of,
)
from rummy.rules.cards import ACE, NO_CARDS, PACK, Card, Cards, together
from rummy.rules.dealing import whole_pack
from rummy.rules.events import Discarded
from rummy.rules.options import Rules
from rummy.rules.points import card_points
from rummy.rules.rummy import RENEWALS

GAMES = {"rummy": RUMMY, "traditional": RUMMY, "rummy500": RUMMY_500, "gin": GIN}
MIDDLES = {"low": DECK & ~ACES & ~KINGS, "high_or_low": DECK & ~ACES, "around": DECK}
# Rummy is won by going out, so there one card more outweighs any difference in points.
PER_CARD = {RUMMY: 20, RUMMY_500: 1, GIN: 0}


class Whereabouts(NamedTuple):
    """The cards that one seat cannot see."""

    known: tuple[Cards, ...]  # by seat: sure to be in that rival's hand
    unseen: Cards  # the rest
    live: Cards  # those of the rest that could be in the stock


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
        renewals=RENEWALS[rules.stock_end] if game == RUMMY else 0,
        lowest_wins=int(rules.blocked_hand == "lowest_wins"),
        penalty=int(rules.scoring == "penalty"),
        top_is_owed=int(rules.top_discard == "must_play"),
        low_ace_loss=worth[PACK[ACE]] - low_ace if game == RUMMY_500 else 0,
        knock_limit=knock_limit,
        gin_bonus=rules.gin_bonus,
        undercut_bonus=rules.undercut_bonus,
        big_gin=int(rules.big_gin),
        packs=rules.packs,
        jokers=int(rules.jokers),
    )


def house_in(view: View) -> House:
    return house_of(view.rules, len(view.table.held), view.table.knock_limit)


def is_plain(rules: Rules) -> bool:
    """One pack, and no jokers."""
    return rules.packs == 1 and not rules.jokers


def bag_of(cards: Cards) -> Bag:
    return Bag(cards.once, cards.twice, cards.jokers)


def pile_in(view: View) -> list[int]:
    return [0 if card.is_joker else 1 << card for card in view.table.pile]


def whereabouts(view: View) -> Whereabouts:
    table, memory = view.table, recall(view.events, house_in(view))
    known = [NO_CARDS if seat == view.seat else cards for seat, cards in enumerate(memory.known)]
    unseen = _hidden(view) - together(known)
    live = NO_CARDS if not table.stock else unseen & memory.stocked if memory.stocked else unseen
    if len(known) == 2:  # what cannot be in the stock is in the only other hand
        known[1 - view.seat], unseen = known[1 - view.seat] + (unseen - live), live
    return Whereabouts(tuple(known), unseen, live)


def histories_in(view: View) -> list[History]:
    memory = recall(view.events, house_in(view))
    return [
        sized(history, size, known.once)
        if seat == view.seat
        else as_rival(history, size, bag_of(known))
        for seat, (history, known, size) in enumerate(
            zip(memory.seats, memory.known, view.table.held, strict=True)
        )
    ]


def laid_before_this_turn(view: View) -> tuple[int, ...]:
    """By seat, the points put on the table up to the last discard."""
    events = view.events
    end = next((n for n in range(len(events), 0, -1) if isinstance(events[n - 1], Discarded)), 0)
    return tuple(seat.laid for seat in recall(events[:end], house_in(view)).seats)


@lru_cache(maxsize=32)
def position_in(view: View) -> Position:
    """With two packs or jokers, the nearest position that one plain pack allows."""
    table, house = view.table, house_in(view)
    memory, seats, hidden = recall(view.events, house), histories_in(view), _hidden(view)
    playing = table.phase == "play"
    clean = int(view.seat not in table.opened)
    so_far = SoFar(0, 0, 0, clean)
    if playing and view.to_move:
        so_far = SoFar(_alone(table.taken), _alone(table.owed), int(table.melded), clean)
    stocked = memory.stocked.once if memory.stocked else DECK
    position = Position(
        house,
        _habits(view.earlier, view.seat, house),
        view.cards.once,
        seats[view.seat],
        rivals_of(seats, view.seat, DECK & ~hidden.once, stocked),
        pile_of(pile_in(view)),
        memory.spots,
        Clock(table.turns + playing, table.stock, table.renewals),
        so_far,
        NO_BAGS,
    )
    if is_plain(view.rules):
        return position
    _, unseen, live = whereabouts(view)
    known = memory.known[(view.seat + 1) % house.seats]
    position = position._replace(
        pile=pile_of(pile_in(view)[-LONGEST_PILE:]),
        bags=Bags(*map(bag_of, (view.cards, known, Cards.of(table.pile), unseen))),
    )
    return nearest_to(position, live.once)


def _hidden(view: View) -> Cards:
    """In the other hands and the stock."""
    shown = [*view.table.pile, *(card for meld in view.table.melds for card in meld.row)]
    return _all_cards(view.rules) - Cards.of(shown) - view.cards


@cache
def _all_cards(rules: Rules) -> Cards:
    return Cards.of(whole_pack(rules))


@lru_cache(maxsize=16)
def _habits(earlier: Earlier, seat: int, house: House) -> Habits:
    if house.game == RUMMY_500:  # counting on a weak rival would swamp every value there
        return STRANGERS
    return habits_of([[s.prompt for s in recall(events, house).seats] for events in earlier], seat)


def _alone(card: Card | None) -> int:
    return 0 if card is None else faces((card,))
