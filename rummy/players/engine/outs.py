"""What a hand could put down as the table lies, and the cards to come that would add to it."""

from functools import lru_cache

from rummy.game.view import View
from rummy.players.engine.bags import JOKER_CARD, Bag, distinct, plus, size_of
from rummy.players.engine.bits import singly
from rummy.players.engine.house import House
from rummy.players.engine.laydowns import burden, joker_cost
from rummy.players.engine.memory import bag_of, row_of
from rummy.players.engine.moves import card_of
from rummy.players.engine.pieces import LARGE_HAND, playable
from rummy.players.engine.reading import cards_of, house_of, whereabouts
from rummy.players.engine.ready import ready_in
from rummy.players.engine.rows import Row, spots_of
from rummy.players.engine.ways import NO_DUTIES, Effort, ways
from rummy.rules.cards import Cards
from rummy.rules.opening import has_opened
from rummy.rules.state import Table

# These are asked for dozens of hands at a time, so each gets less work than a turn does.
BRISK = Effort(600, 12, 0)


def loose_in(table: Table, seat: int, cards: Cards) -> Cards:
    """The real cards that are in no meld and fit none. A joker is used only to meld two or more."""

    def cost(left: Bag) -> tuple[int, int]:
        return joker_cost(left), burden(left, _house(table).pack)

    return cards_of(min(_in_time(table, seat, bag_of(cards)), key=cost)).real


def outs(view: View, hand: Cards) -> Cards:
    """The live cards with which more of this hand could be melded or laid off than can be now."""
    table, live, bag = view.table, whereabouts(view).live, bag_of(hand)
    house = _house(table)
    spots = spots_of(list(_rows(table)), house)
    swaps = spots.swaps if _has_opened(table, view.seat) or not house.opening else 0
    now = min(map(size_of, _in_time(table, view.seat, bag)))

    def helps(card: int) -> bool:
        more = plus(bag, card)
        if not card & playable(more, spots, house.pack.middles):
            return False
        if card & (swaps | JOKER_CARD) and size_of(bag) > LARGE_HAND:
            return True
        return card & swaps != 0 or min(map(size_of, _in_time(table, view.seat, more))) <= now

    useful = [card_of(card) for card in singly(distinct(bag_of(live))) if helps(card)]
    return Cards.of(card for card in live if card in useful)


def _in_time(table: Table, seat: int, hand: Bag) -> list[Bag]:
    """What could be left of the hand, were there no limit on melds and no points to reach."""
    house = _house(table)
    opening = 0 if _has_opened(table, seat) else house.opening
    return _left(hand, () if opening > 1 else _rows(table), min(1, opening), house)


@lru_cache(maxsize=256)
def _left(hand: Bag, table: tuple[Row, ...], opening: int, house: House) -> list[Bag]:
    if size_of(hand) > LARGE_HAND:  # too slow for `ways`, so use `ready_in`, which ignores jokers
        real = ready_in(hand, spots_of(list(table), house), house.pack)[1]
        return [real._replace(jokers=hand.jokers)]
    duties = NO_DUTIES._replace(opening=opening)
    return [way.left for way in ways(hand, list(table), duties, house, BRISK).found]


def _has_opened(table: Table, seat: int) -> bool:
    if table.rules.variant.must_open:
        return has_opened(table, seat)
    return any(meld.owner == seat for meld in table.melds)


def _house(table: Table) -> House:
    return house_of(table.rules, len(table.held), table.knock_limit)


def _rows(table: Table) -> tuple[Row, ...]:
    return tuple(row_of(meld.row) for meld in table.melds)
