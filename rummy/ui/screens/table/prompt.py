"""The line that says what to do next, and which button is gold."""

from msgspec import Struct

from rummy.game.view import View
from rummy.rules.cards import Card, Cards
from rummy.rules.deadwood import least_deadwood
from rummy.rules.five_hundred import is_owed, way_down
from rummy.rules.melds import in_order
from rummy.rules.moves import Knock, LayOff, Meld, Take
from rummy.rules.points import table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS, RENEWALS
from rummy.ui.screens.table.intent import Intent, possible
from rummy.wording.events import ending, sentence
from rummy.wording.phrases import Names, chip, chips, counted, listed


class Prompt(Struct, frozen=True):
    text: str
    gold: str = ""  # the name of the button that does it
    warning: bool = False
    above: str = ""  # a line before it, where the layout has room for two


def prompt(intent: Intent, names: Names, pointed: Card | None = None) -> Prompt:
    """`pointed` is a card of a spread pile that the player is considering."""
    view = intent.view
    table = view.table
    if table.result:
        return Prompt(
            ending(table.result, names) + ("." if table.result.outcome == "blocked" else "!")
        )
    if not view.to_move:
        return _watching(view, names)
    if table.phase == "offer":
        return Prompt(f"Take the upcard {chip(table.pile[-1])}, or pass.")
    if table.phase == "draw":
        next_step = _drawing(intent) if pointed is None else _digging(intent, pointed)
    else:
        next_step = _gin_turn(intent) if view.rules.variant.knocking else _playing(intent)
    if (alarm := _alarm(view)) and pointed is None:
        return Prompt(f"{alarm} {next_step.text}", next_step.gold, warning=True)
    return next_step


def draws_to_go(view: View) -> int | None:
    """The draws left before the hand ends for want of a stock, once that is near."""
    table = view.table
    left = referee(view.rules).draws_left(table)
    if left is None and not RENEWALS[view.rules.stock_end]:
        left = table.stock
    return left if left is not None and left <= 2 * len(table.held) else None


def _alarm(view: View) -> str:
    table = view.table
    if table.idle_turns >= MOST_IDLE_TURNS - 2 * len(table.held):
        return "The hand ends soon unless someone draws."
    left = referee(view.rules).draws_left(table)
    if left is None:
        return "The stock’s last card!" if draws_to_go(view) == 1 and table.phase == "draw" else ""
    if left == 0:
        return "The hand ends with this turn."
    if left - (table.phase == "draw") < len(table.held):
        return "This may be your last turn."
    return ""


def _watching(view: View, names: Names) -> Prompt:
    last = view.events[-1] if view.events else None
    name = names.subject(view.table.to_move)
    if last and last.seat == view.table.to_move:
        return Prompt(sentence(last, names))
    return Prompt(f"It is {name}’s turn.")


def _drawing(intent: Intent) -> Prompt:
    view = intent.view
    table, top = view.table, chip(view.table.pile[-1])
    take = "take from the pile" if view.rules.variant.spread_pile else f"take {top}"
    if not possible(intent.draw()):
        return Prompt(
            f"The stock is empty. You may {take}, or pass, which ends the hand.", warning=True
        )
    if not table.stock:
        renews = (
            "shuffles the pile" if view.rules.stock_end == "reshuffle" else "turns the pile over"
        )
        return Prompt(f"The stock is empty. Draw {renews}, or you may {take}.", "Draw")
    if view.rules.variant.knocking and not table.turns:
        return Prompt("You both passed the upcard. Draw from the stock.", "Draw")
    return Prompt(f"Draw from the stock, or {take}.", "Draw")


def way_after_taking(view: View, card: Card) -> tuple[Meld | LayOff, ...]:
    pile = view.table.pile
    return way_down(view.table, view.cards + Cards.of(pile[pile.index(card) :]), card)


def _digging(intent: Intent, card: Card) -> Prompt:
    view = intent.view
    table, plan = view.table, intent.take(card)
    if isinstance(plan, str):
        return Prompt(plan, warning=True)
    if not is_owed(table, Take(card)):
        return Prompt(f"Take {chip(card)} alone. You may keep it in your hand.", "Take")
    way = way_after_taking(view, card)
    taken = counted(len(table.pile) - table.pile.index(card), "card")
    return Prompt(f"Take {taken} to {_spoken(view, way)}{_worth(view, way)}.", "Take")


def _spoken(view: View, way: tuple[Meld | LayOff, ...]) -> str:
    if isinstance(way[0], Meld):
        return f"meld {chips(in_order(way[0].cards, view.rules.aces))}"
    return f"lay off {chips(move.card for move in way if isinstance(move, LayOff))}"


def _worth(view: View, moves: tuple[object, ...] | str) -> str:
    if not view.rules.variant.spread_pile:
        return ""
    table = view.table
    for move in moves:
        if isinstance(move, Meld | LayOff):
            table = referee(view.rules).after_put_down(table, move)
    before, after = (table_points(t.melds, view.seat, view.rules) for t in (view.table, table))
    return f" for {counted(after - before, 'point')}"


def _playing(intent: Intent) -> Prompt:
    view, cards = intent.view, intent.cards
    table = view.table
    owed = "" if table.owed is None else f"You must play {chip(table.owed)} before you discard. "
    if possible(meld := intent.meld()):
        return Prompt(f"{owed}Meld these {len(cards)} cards{_worth(view, meld)}.", "Meld")
    if possible(intent.lay_off()):
        numbers = [str(n + 1) for n in intent.fitting()]
        where = f" on meld {listed(numbers, 'or')}" if numbers else ""
        what = chip(cards[0]) if len(cards) == 1 else f"these {len(cards)} cards"
        instead = ", or discard it to end your turn" if possible(intent.discard()) else ""
        return Prompt(f"{owed}Lay off {what}{where}{instead}.", "Lay off")
    if table.owed is not None:
        return Prompt(f"{owed}You can {_spoken(view, way_down(table, view.cards, table.owed))}.")
    if len(cards) == 1:
        if possible(intent.discard()):
            return Prompt(
                f"Discard {chip(cards[0])} to end your turn, or select more cards to meld.",
                "Discard",
            )
        return Prompt(
            f"You just took {chip(cards[0])}. Select more cards to meld, or another to discard."
        )
    if cards:
        return Prompt(
            "Select a third card to meld, or just one to discard." if len(cards) == 2 else str(meld)
        )
    open_moves = {type(move) for move in view.legal_moves()}
    can = [verb for kind, verb in ((Meld, "meld"), (LayOff, "lay off")) if kind in open_moves]
    if can:
        return Prompt(f"Select cards to {listed(can, 'or')}, or one card to discard.")
    return Prompt("Select a card to discard.")


def knock_word(intent: Intent) -> str:
    match intent.knock():
        case (Knock(None),):
            return "Big gin"
        case (Knock(Card() as card),) if not least_deadwood(intent.view.cards - card):
            return "Gin"
    return "Knock"


def _gin_turn(intent: Intent) -> Prompt:
    cards, word = intent.cards, knock_word(intent)
    if word == "Big gin":
        return Prompt("All 11 cards are melded. You can call big gin!", "Knock")
    offer = "go gin" if word == "Gin" else "knock"
    if not cards:
        if possible(intent.knock()):
            return Prompt(f"You can {offer}, or select a card to discard and play on.", "Knock")
        return Prompt("Select a card to discard.")
    discard = intent.discard()
    if isinstance(discard, str):
        return Prompt(discard)
    if possible(intent.knock()):
        return Prompt(f"You can {offer} with {chip(cards[0])}, or discard it and play on.", "Knock")
    return Prompt(f"Discard {chip(cards[0])} to end your turn.", "Discard")
