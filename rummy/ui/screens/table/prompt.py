"""The line that says what to do next, and which button is gold."""

from typing import Literal

from msgspec import Struct

from rummy.game.view import View
from rummy.rules.cards import Cards
from rummy.rules.deadwood import least_deadwood
from rummy.rules.five_hundred import is_owed, way_down
from rummy.rules.melds import in_order
from rummy.rules.moves import Knock, LayOff, Meld, Move, PutDown, Swap, Take
from rummy.rules.points import table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS, RENEWALS
from rummy.ui.screens.table.intent import Choice, Intent, possible, ways_of
from rummy.ui.screens.table.openings import can_lay_off, can_meld
from rummy.wording.events import moment, sentence
from rummy.wording.phrases import Names, chip, chips, counted, listed

_MOST_MELDS_NAMED = 4


class Prompt(Struct, frozen=True):
    text: str
    gold: str = ""  # the id of the button that does it
    warning: bool = False
    above: str = ""  # a line before it, where the layout has room for two
    why: str = ""  # a hint's reason, which the layout makes room for


def prompt(intent: Intent, names: Names, pointed: Take | None = None) -> Prompt:
    """`pointed` is the take from a spread pile that the player is considering."""
    view = intent.view
    table = view.table
    if table.result:
        return Prompt(moment(table, view.standings, names))
    if not view.to_move:
        return _watching(view, names)
    if table.phase == "offer":
        return Prompt(f"Take the upcard {chip(table.pile[-1])}, or pass.")
    if table.phase == "call":
        return _calling(view, names)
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
    last, table = view.events[-1] if view.events else None, view.table
    if table.phase == "call":
        return Prompt(f"{chip(table.pile[-1])} fits a meld. Will anyone call “Rummy!”?")
    if last and last.seat == table.to_move:
        return Prompt(sentence(last, names))
    return Prompt(f"It is {names.by_seat[table.to_move]}’s turn.")


def _calling(view: View, names: Names) -> Prompt:
    question = names.say(
        view.seat,
        "Call “Rummy!” to score it, or let it go.",
        "{name}, call “Rummy!” to score it, or let it go.",
    )
    return Prompt(f"The discard {chip(view.table.pile[-1])} fits a meld. {question}", "call")


def _drawing(intent: Intent) -> Prompt:
    view = intent.view
    table, rules = view.table, view.rules
    if not table.pile:  # its only card was called
        if table.stock:
            return Prompt("The pile is empty. Draw from the stock.", "draw")
        return Prompt("The stock and the pile are empty. Pass to end the hand.", warning=True)
    top = chip(table.pile[-1])
    if not possible(intent.draw()):
        if rules.variant.spread_pile:
            words = "You may take from the pile, or pass, which ends the hand."
        else:
            words = f"You may take {top}, or pass, which ends the hand."
        return Prompt(f"The stock is empty. {words}", warning=True)
    if not table.stock:
        if rules.stock_end == "reshuffle":
            return Prompt(
                f"The stock is empty. Draw shuffles the pile, or you may take {top}.", "draw"
            )
        return Prompt(
            f"The stock is empty. Draw turns the pile over, or you may take {top}.", "draw"
        )
    if rules.variant.spread_pile:
        return Prompt("Draw from the stock, or take from the pile.", "draw")
    if not possible(intent.take()):
        return Prompt("You both passed the upcard. Draw from the stock.", "draw")
    return Prompt(f"Draw from the stock, or take {top}.", "draw")


def way_after_taking(view: View, take: Take) -> tuple[Meld | LayOff, ...]:
    return way_down(view.table, view.cards + Cards.of(view.table.taken_by(take)), take.card)


def _digging(intent: Intent, take: Take) -> Prompt:
    view = intent.view
    table, attempt = view.table, intent.take(take)
    if isinstance(attempt, str):
        return Prompt(attempt, warning=True)
    if not is_owed(table, take):
        return Prompt(f"Take {chip(take.card)} alone. You may keep it in your hand.", "take")
    way = way_after_taking(view, take)
    taken, cards, points = (
        counted(len(table.taken_by(take)), "card"),
        _shown(view, way),
        _worth(view, way),
    )
    if isinstance(way[0], Meld):
        return Prompt(f"Take {taken} to meld {cards} for {points}.", "take")
    return Prompt(f"Take {taken} to lay off {cards} for {points}.", "take")


def _shown(view: View, way: tuple[Meld | LayOff, ...]) -> str:
    if isinstance(way[0], Meld):
        return chips(in_order(way[0].cards, view.rules.aces))
    return chips(move.card for move in way if isinstance(move, LayOff))


def _worth(view: View, moves: tuple[Move, ...]) -> str:
    table = view.table
    for move in moves:
        if isinstance(move, PutDown):
            table = referee(view.rules).after_put_down(table, move)
    before, after = (table_points(t.melds, view.seat, view.rules) for t in (view.table, table))
    return counted(after - before, "point")


def _playing(intent: Intent) -> Prompt:
    view = intent.view
    ready, owed = _melding(intent) or _laying_off(intent), view.table.owed
    if owed is None:
        return ready or _choosing(intent)
    if not ready:
        way = way_down(view.table, view.cards, owed)
        cards = _shown(view, way)
        ready = Prompt(
            f"You can meld {cards}." if isinstance(way[0], Meld) else f"You can lay off {cards}."
        )
    return Prompt(f"You must play {chip(owed)} before you discard. {ready.text}", ready.gold)


def _melding(intent: Intent) -> Prompt | None:
    attempt, count = intent.meld(), len(intent.cards)
    if isinstance(attempt, str):
        return None
    if isinstance(attempt, Choice):
        return Prompt(f"Meld these {count} cards, and choose what the joker stands for.", "meld")
    if intent.view.rules.variant.table_scores:
        return Prompt(f"Meld these {count} cards for {_worth(intent.view, attempt)}.", "meld")
    return Prompt(f"Meld these {count} cards.", "meld")


def _laying_off(intent: Intent) -> Prompt | None:
    if not (ways := ways_of(intent.lay_off())):
        return None
    fitting, it, count = intent.fitting(), chip(intent.cards[0]), len(intent.cards)
    where = listed([str(n + 1) for n in fitting], "or")
    if isinstance(swap := ways[0][0], Swap):
        words = f"Lay off {it} on meld {swap.meld + 1} to win its joker."
    elif not 0 < len(fitting) <= _MOST_MELDS_NAMED:
        words = (
            f"Lay off these {count} cards."
            if count > 1
            else f"Lay off {it} on any meld that glows."
        )
    elif count > 1:
        words = f"Lay off these {count} cards on meld {where}."
    elif possible(intent.discard()):
        words = f"Lay off {it} on meld {where}, or discard it to end your turn."
    else:
        words = f"Lay off {it} on meld {where}."
    return Prompt(words, "lay-off")


def _choosing(intent: Intent) -> Prompt:
    view, cards = intent.view, intent.cards
    if len(cards) == 1:
        it = chip(cards[0])
        if possible(intent.discard()):
            return Prompt(
                f"Discard {it} to end your turn, or select more cards to meld.", "discard"
            )
        return Prompt(f"You just took {it}. Select more cards to meld, or another to discard.")
    if len(cards) == 2:
        return Prompt("Select a third card to meld, or just one to discard.")
    if cards:
        return Prompt(str(intent.meld()))
    return Prompt(
        {
            (True, True): "Select cards to meld or lay off, or one card to discard.",
            (True, False): "Select cards to meld, or one card to discard.",
            (False, True): "Select cards to lay off, or one card to discard.",
            (False, False): "Select a card to discard.",
        }[can_meld(view), bool(can_lay_off(view))]
    )


def knock_kind(intent: Intent) -> Literal["knock", "gin", "big_gin"]:
    match intent.knock():
        case (Knock(card),) if card is None:
            return "big_gin"
        case (Knock(card),) if card is not None and not least_deadwood(intent.view.cards - card):
            return "gin"
    return "knock"


def _gin_turn(intent: Intent) -> Prompt:
    cards, kind = intent.cards, knock_kind(intent)
    if kind == "big_gin":
        return Prompt("All 11 cards are melded. You can call big gin!", "knock")
    if not cards:
        if kind == "gin":
            return Prompt("You can go gin, or select a card to discard and play on.", "knock")
        if possible(intent.knock()):
            return Prompt("You can knock, or select a card to discard and play on.", "knock")
        return Prompt("Select a card to discard.")
    discard, it = intent.discard(), chip(cards[0])
    if isinstance(discard, str):
        return Prompt(discard)
    if kind == "gin":
        return Prompt(f"You can go gin with {it}, or discard it and play on.", "knock")
    if possible(intent.knock()):
        return Prompt(f"You can knock with {it}, or discard it and play on.", "knock")
    return Prompt(f"Discard {it} to end your turn.", "discard")
