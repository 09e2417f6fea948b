"""A move that is being suggested, by a hint or a lesson, and how the table points at it."""

from typing import TYPE_CHECKING

from pygame import FRect

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.moves import Discard, Draw, Knock, LayOff, Meld, Move, Take
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme
from rummy.ui.screens.table.layout import Places

if TYPE_CHECKING:
    from rummy.coach.hint import Hint


def ask_expert(view: View) -> "Hint":
    # In the thinking thread, so that the window never waits for numpy to load.
    from rummy.coach.hint import hint

    return hint(view)


def button_for(move: Move) -> str:
    return "Lay off" if isinstance(move, LayOff) else type(move).__name__


def cards_to_select(move: Move) -> list[Card]:
    match move:
        case Meld(cards):
            return list(cards)
        case LayOff(card) | Discard(card) | Knock(Card() as card):
            return [card]
    return []


def point_at(page: Page, placed: Places, move: Move) -> None:
    """Outline where the move draws from or plays to. No card is covered."""
    match move:
        case Draw():
            target = placed.stock.union(placed.stock.move(6, 6))
        case Take(card):
            first = next(spot.rect for spot in placed.pile if spot.card == card)
            target = first.union(placed.pile[-1].rect)
        case LayOff(_, meld):
            target = placed.melds[meld].cards
        case _:
            return
    page.box(FRect(target).inflate(14, 14), 15, edge=theme.BETTER, edge_width=5)
