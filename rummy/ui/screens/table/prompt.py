"""The line that says what to do next, and which button is gold."""

from itertools import takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy.game.view import View
from rummy.rules.deadwood import least_deadwood
from rummy.rules.melds import in_order, is_set
from rummy.rules.moves import Knock, LayOff, Meld, Move, PutDown, Swap, Take
from rummy.rules.opening import has_opened, is_opening, running_total, worth
from rummy.rules.points import table_points
from rummy.rules.referee import referee
from rummy.rules.rummy import MOST_IDLE_TURNS, RENEWALS
from rummy.ui.screens.table.intent import Choice, Intent, possible, ways_of
from rummy.ui.screens.table.plays import best_play, can_lay_off, can_meld, way_after_taking
from rummy.wording.events import moment
from rummy.wording.phrases import Names, chip, chips, counted, listed, meld_chips

_MOST_MELDS_NAMED = 4


class Prompt(Struct, frozen=True):
    text: str
    gold: str = ""  # the id of the button that does it
    warning: bool = False
    above: str = ""  # what a lesson teaches, before the headline
    why: str = ""  # what follows the headline, such as a hint's reason

    @property
    def whole(self) -> str:
        return " ".join(filter(None, (self.above, self.text, self.why)))


def prompt(intent: Intent, names: Names, pointed: Take | None, numbered: bool) -> Prompt:
    """`pointed` is the take from a spread pile that the player is considering.

    `numbered` is whether the melds show their numbers.
    """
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
    elif view.rules.variant.knocking:
        next_step = _gin_turn(intent)
    else:
        next_step = _playing(intent, _melding(intent) or _laying_off(intent, names, numbered))
    if (alarm := _alarm(view)) and pointed is None:
        return Prompt(alarm, next_step.gold, warning=True, why=next_step.whole)
    if (left := draws_to_go(view)) and table.phase == "draw" and pointed is None:
        return replace(next_step, why=f"{next_step.why} {counted(left, 'draw')} to go.".strip())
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
    table = view.table
    if table.phase == "call":
        return Prompt(f"{chip(table.pile[-1])} fits a meld. Will anyone call “Rummy!”?")
    return Prompt(f"It is {names.by_seat[table.to_move]}’s turn.")


def _calling(view: View, names: Names) -> Prompt:
    question = names.say(
        view.seat,
        "Call “Rummy!” to score it, or let it go.",
        "{name}, call “Rummy!” to score it, or let it go.",
    )
    return Prompt(f"The discard {chip(view.table.pile[-1])} fits a meld.", "call", why=question)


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
        return Prompt("The stock is empty.", warning=True, why=words)
    take = intent.take()
    if not table.stock:
        renews = "shuffles the pile" if rules.stock_end == "reshuffle" else "turns the pile over"
        instead = f", or you may take {top}" * possible(take)
        return Prompt("The stock is empty.", "draw", why=f"Draw {renews}{instead}.")
    if rules.variant.spread_pile:
        return Prompt("Draw from the stock, or take from the pile.", "draw")
    if isinstance(take, str):
        why = "You both passed the upcard." if rules.variant.knocking else take
        return Prompt("Draw from the stock.", "draw", why=why)
    why = ""
    if referee(rules).is_owed(table, Take(table.pile[-1])):
        why = f"If you take it, you must {'open with' if _unopened(view) else 'play'} it at once."
    return Prompt(f"Draw from the stock, or take {top}.", "draw", why=why)


def _unopened(view: View) -> bool:
    return view.rules.variant.must_open and not has_opened(view.table, view.seat)


def _digging(intent: Intent, take: Take) -> Prompt:
    view = intent.view
    table, attempt = view.table, intent.take(take)
    if isinstance(attempt, str):
        return Prompt(attempt, warning=True)
    if not referee(table.rules).is_owed(table, take):
        return Prompt(f"Take {chip(take.card)} alone. You may keep it in your hand.", "take")
    way, taken = way_after_taking(view, take), counted(len(table.taken_by(take)), "card")
    return Prompt(f"Take {taken} to score {_worth(view, way)}.", "take", why=_can(view, way))


def _can(view: View, way: tuple[PutDown, ...]) -> str:
    """A sentence that offers the first moves of `way`."""
    if isinstance(way[0], Swap):
        return f"You can win a joker with {chip(way[0].card)}."
    alike = list(takewhile(lambda move: isinstance(move, type(way[0])), way))
    if isinstance(way[0], LayOff):
        return f"You can lay off {chips(m.card for m in alike if isinstance(m, LayOff))}."
    melds = (in_order(m.cards, view.rules.aces) for m in alike if isinstance(m, Meld))
    return f"You can meld {listed(list(map(meld_chips, melds)))}."


def _worth(view: View, moves: tuple[Move, ...]) -> str:
    table = view.table
    for move in moves:
        if isinstance(move, PutDown):
            table = referee(view.rules).after_put_down(table, move)
    before, after = (table_points(t.melds, view.seat, view.rules) for t in (view.table, table))
    return counted(after - before, "point")


def _playing(intent: Intent, ready: Prompt | None) -> Prompt:
    """`ready` is what the selected cards can do."""
    view, table = intent.view, intent.view.table
    if table.debts:
        duty = f"You must play {listed(list(map(chip, table.debts)))} before you discard."
    elif is_opening(table) and not ready:
        duty = f"You need {view.rules.opening - running_total(table)} more to open."
        duty += " Or take your opening back."
    else:
        return ready or _choosing(intent)
    if not ready and len(intent.cards) >= 3 and intent.melds_meant():
        return Prompt(str(intent.meld()))
    ready = ready or Prompt(_can(view, best_play(table, view.cards)))
    return Prompt(ready.text, ready.gold, why=duty)


def _melding(intent: Intent) -> Prompt | None:
    view, attempt, count = intent.view, intent.meld(), len(intent.cards)
    if isinstance(attempt, str):
        return None
    if isinstance(attempt, Choice):
        return Prompt(f"Meld these {count} cards, and choose what the joker stands for.", "meld")
    them = f"these {count} cards"
    if len(attempt) == 1 and isinstance(meld := attempt[0], Meld):
        them = meld_chips(in_order(meld.cards, view.rules.aces))
    if view.rules.variant.table_scores:
        return Prompt(f"Meld {them} for {_worth(view, attempt)}.", "meld")
    if not _unopened(view):
        return Prompt(f"Meld {them}.", "meld")
    added = sum(worth(move.cards) for move in attempt if isinstance(move, Meld))
    total, needed = running_total(view.table) + added, view.rules.opening
    if total >= needed and view.table.owed in (None, *intent.cards):
        then = "Once you have opened, you may lay off and swap jokers."
        return Prompt(f"Meld {them} to open with {total}.", "meld", why=then)
    so_far = f"That makes {total} of the {needed} that you need to open."
    return Prompt(f"Meld {them} for {added}.", "meld", why=so_far)


def _laying_off(intent: Intent, names: Names, numbered: bool) -> Prompt | None:
    if not (ways := ways_of(intent.lay_off())):
        return None
    fitting, it, count = intent.fitting(), chip(intent.cards[0]), len(intent.cards)

    def where(numbers: list[int]) -> str:
        if numbered and len(numbers) <= _MOST_MELDS_NAMED:
            return f"meld {listed([str(n + 1) for n in numbers], 'or')}"
        if len(numbers) > 1:
            return "any meld that glows"
        meld = intent.view.table.melds[numbers[0]]
        whose = names.say(meld.owner, "your", "{name}’s")
        return f"{whose} {'set' if is_set(meld.row) else 'run'}"

    if isinstance(swap := ways[0][0], Swap):
        words = f"Lay off {it} on {where([swap.meld])} to win its joker."
    elif not fitting:
        words = f"Lay off these {count} cards."
    elif count > 1:
        words = f"Lay off these {count} cards on {where(fitting)}."
    elif possible(intent.discard()):
        words = f"Lay off {it} on {where(fitting)}, or discard it."
    else:
        words = f"Lay off {it} on {where(fitting)}."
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
    if _unopened(view):
        needed = view.rules.opening
        if can_meld(view):
            return Prompt("You can open.", why="Select cards to meld, or one card to discard.")
        short = f"Your melds don’t yet make the {needed} that you need to open."
        return Prompt("Select a card to discard.", why=short * bool(needed))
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
