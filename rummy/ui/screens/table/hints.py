"""A move that is being suggested, by a hint or a lesson, and how the table points at it."""

from typing import TYPE_CHECKING

from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, Swap, Take
from rummy.rules.state import Table
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme
from rummy.ui.screens.table.intent import Intent, ways_of
from rummy.ui.screens.table.layout import Places
from rummy.wording.phrases import Names

if TYPE_CHECKING:
    from rummy.coach.phrasing import Hint
    from rummy.coach.shortlist import Shortlist


def ask_coach(view: View, instead: Move | None, names: Names) -> tuple["Hint", "Shortlist"]:
    # In the thinking thread, so that the window never waits for numpy to load.
    from rummy.coach.hint import hint
    from rummy.coach.shortlist import best_few

    return hint(view, instead, names), best_few(view, instead)


def in_mind(intent: Intent) -> Move | None:
    """What the player seems about to do with the cards that they have selected."""
    attempts = (intent.meld(), intent.lay_off(), intent.discard()) if intent.cards else ()
    return next((way[0] for attempt in attempts for way in ways_of(attempt)), None)


_BUTTONS: dict[type[Move], str] = {
    Draw: "draw",
    Take: "take",
    Pass: "pass",
    Meld: "meld",
    LayOff: "lay-off",
    Swap: "lay-off",
    Call: "call",
    Discard: "discard",
    Knock: "knock",
}


def button_for(move: Move) -> str:
    """The id of the button that makes this move."""
    return _BUTTONS[type(move)]


def cards_to_select(move: Move) -> list[Card]:
    match move:
        case Meld(cards):
            return [card.held for card in cards]
        case LayOff(card) | Swap(card) | Discard(card) | Knock(Card() as card):
            return [card.held]
    return []


def meld_of(move: Move | None) -> int | None:
    return move.meld if isinstance(move, LayOff | Swap | Call) else None


def point_at(page: Page, placed: Places, table: Table, move: Move) -> None:
    """Outline where the move draws from or plays to. No card is covered."""
    match move:
        case Draw():
            target = placed.stock.union(placed.stock.move(4, 4))
        case Take() if not table.rules.variant.spread_pile:
            target = placed.pile_area.union(placed.pile[0].rect)
        case LayOff(_, meld) | Swap(_, meld) | Call(_, meld):
            target = placed.melds[meld].cards
        case _:
            return
    page.box(FRect(target).inflate(10, 10), 10, edge=theme.BETTER, edge_width=4)
