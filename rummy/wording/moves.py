"""A move as something to do."""

from typing import assert_never

from rummy.rules.melds import in_order
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Pass, Take
from rummy.rules.state import Table
from rummy.wording.phrases import chip, chips

_MOST_CHIPS = 4


def advice(move: Move, table: Table) -> str:
    match move:
        case Draw():
            return "Draw from the stock."
        case Pass():
            return "Pass."
        case Take(card):
            deep = card != table.pile[-1]
            return f"Take down to {chip(card)}." if deep else f"Take {chip(card)}."
        case Meld(cards):
            row = in_order(cards, table.rules.aces)
            if len(row) > _MOST_CHIPS:
                return f"Meld {chip(row[0])} to {chip(row[-1])}."
            return f"Meld {chips(row)}."
        case LayOff(card, number):
            choice = sum(meld.fits >> card & 1 for meld in table.melds) > 1
            return f"Lay off {chip(card)}{f' on meld {number + 1}' * choice}."
        case Discard(card):
            return f"Discard {chip(card)}."
        case Knock(card):
            return "Call big gin." if card is None else f"Knock with {chip(card)}."
        case _:
            assert_never(move)
