"""A move in words: as something to do, and as something done."""

from typing import assert_never

from rummy.rules.melds import in_order
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, Take
from rummy.rules.state import Table
from rummy.wording.phrases import chip, chips

_MOST_CHIPS = 4
# Each kind of move's verb, and its past.
VERBS: dict[type[Move], tuple[str, str]] = {
    Draw: ("draw", "drew"),
    Pass: ("pass", "passed"),
    Take: ("take", "took"),
    Meld: ("meld", "melded"),
    LayOff: ("lay off", "laid off"),
    Discard: ("discard", "discarded"),
    Knock: ("knock", "knocked"),
}


def advice(move: Move, table: Table) -> str:
    return f"{VERBS[type(move)][0].capitalize()}{_rest(move, table)}."


def done(move: Move, table: Table) -> str:
    return f"You {VERBS[type(move)][1]}{_rest(move, table)}."


def _rest(move: Move, table: Table) -> str:
    match move:
        case Draw():
            return " from the stock"
        case Pass():
            return ""
        case Take(card):
            return f" {chip(card)}{' and those above' * (card != table.pile[-1])}"
        case Meld(cards):
            row = in_order(cards, table.rules.aces)
            long = len(row) > _MOST_CHIPS
            return f" {chip(row[0])} to {chip(row[-1])}" if long else f" {chips(row)}"
        case LayOff(card, number):
            choice = sum(meld.fits >> card & 1 for meld in table.melds) > 1
            return f" {chip(card)}{f' on meld {number + 1}' * choice}"
        case Discard(card):
            return f" {chip(card)}"
        case Knock(card):
            return " for big gin" if card is None else f" with {chip(card)}"
        case _:
            assert_never(move)
