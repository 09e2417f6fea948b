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
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.phrases import Names

if TYPE_CHECKING:
    from rummy.coach.hint import Hint, Shortlist


def ask_expert(view: View, instead: Move | None, names: Names) -> tuple["Hint", "Shortlist"]:
    # In the thinking thread, so that the window never waits for numpy to load.
    from rummy.coach.hint import best_few, hint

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


def draw_hint(page: Page, rect: FRect, hint: Prompt) -> None:
    """The advice, and beside it the reason in the largest letters that fit."""
    lead = page.measure(hint.text, 22, "bold") + 40
    for size, most in ((20, 2), (19, 2), (18, 2), (17, 2), (16, 3)):
        if len(lines := page.wrap(hint.why, rect.w - lead - 20, size)) <= most:
            break
    longest = max(page.measure(line, size, "regular") for line in lines)
    box = rect.inflate(lead + longest + 20 - rect.w, 0)
    page.box(box, 20, theme.BAR + "EB", theme.GOLD + "C0", 1.5)
    page.text(hint.text, box.x + 20, box.centery, 22, theme.GOLD, "bold")
    step = min(1.4 * size, (box.h - 3) / len(lines))
    for n, line in enumerate(lines):
        y = box.centery + (n - (len(lines) - 1) / 2) * step
        page.text(line, box.x + lead, y, size, weight="regular", spoken=False)
    page.describe(FRect(box.x + lead, box.y, longest, box.h), hint.why)
