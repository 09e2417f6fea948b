"""A move that is being suggested, by a hint or a lesson, and how the table points at it."""

from typing import TYPE_CHECKING

from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, Swap, Take
from rummy.rules.state import Table
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme
from rummy.ui.screens.table.layout import Places

if TYPE_CHECKING:
    from rummy.coach.hint import Hint


def ask_expert(view: View) -> "Hint":
    # In the thinking thread, so that the window never waits for numpy to load.
    from rummy.coach.hint import hint

    return hint(view)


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
    """Its id."""
    return _BUTTONS[type(move)]


def cards_to_select(move: Move) -> list[Card]:
    match move:
        case Meld(cards):
            return [card.held for card in cards]
        case LayOff(card) | Swap(card) | Discard(card) | Knock(Card() as card):
            return [card.held]
    return []


def point_at(page: Page, placed: Places, table: Table, move: Move) -> None:
    """Outline where the move draws from or plays to. No card is covered."""
    match move:
        case Draw():
            target = placed.stock.union(placed.stock.move(6, 6))
        case Take():
            first, *rest = (spot.rect for spot in placed.pile[-len(table.taken_by(move)) :])
            target = first.unionall(rest) if rest else first
        case LayOff(_, meld) | Swap(_, meld) | Call(_, meld):
            target = placed.melds[meld].cards
        case _:
            return
    page.box(FRect(target).inflate(14, 14), 15, edge=theme.BETTER, edge_width=5)
