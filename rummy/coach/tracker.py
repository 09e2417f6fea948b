"""Where each card is, as far as one seat can tell."""

from functools import lru_cache

from msgspec import Struct

from rummy.game.view import View
from rummy.players.engine.outs import outs
from rummy.players.engine.reading import whereabouts
from rummy.rules.cards import Cards, together


class Tracked(Struct, frozen=True):
    """Together the first five fields hold the whole pack, twins and jokers too."""

    hand: Cards
    table: Cards
    pile: Cards
    known: tuple[Cards, ...]  # by seat: sure to be in that opponent's hand
    unseen: Cards
    live: Cards  # unseen cards that may be in the stock
    outs: Cards  # those of them that would go into a meld


@lru_cache(maxsize=8)
def track(view: View) -> Tracked:
    known, unseen, live = whereabouts(view)
    table = together(meld.cards for meld in view.table.melds)
    return Tracked(
        view.cards, table, Cards.of(view.table.pile), known, unseen, live, outs(view, view.cards)
    )


def known_cards(view: View) -> tuple[Cards, ...]:
    """As `track` gives them, without its search for outs, which is slow with a large hand."""
    return whereabouts(view).known
