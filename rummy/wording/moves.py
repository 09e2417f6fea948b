"""A move in words: as something to do, and as something done."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, assert_never

from rummy.rules.cards import Card
from rummy.rules.melds import in_order
from rummy.rules.moves import Call, Discard, Draw, Knock, LayOff, Meld, Move, Pass, Swap, Take
from rummy.rules.opening import has_opened
from rummy.rules.state import Table
from rummy.wording.phrases import chip, meld_chips

# Headings for a move whose cards are shown beside them: as played, and as the better move.
HEADINGS: dict[type[Move], tuple[str, str]] = {
    Draw: ("You drew", "Better: draw"),
    Pass: ("You passed", "Better: pass"),
    Take: ("You took", "Better: take"),
    Meld: ("You melded", "Better: meld"),
    LayOff: ("You laid off", "Better: lay off"),
    Swap: ("You swapped", "Better: swap"),
    Call: ("You called", "Better: call"),
    Discard: ("You discarded", "Better: discard"),
    Knock: ("You knocked", "Better: knock"),
}
# Why a player would not expect a card to be thrown. A card here is its partner.
Surprise: TypeAlias = Literal["joker", "melded", "lays_off"] | Card
_THOUGH = {
    "joker": "it is a joker",
    "melded": "it is in a meld",
    "lays_off": "you could lay it off",
}


def advice(move: Move, table: Table) -> str:
    return _sentences(move, table)[0]


def done(move: Move, table: Table) -> str:
    return _sentences(move, table)[1]


def discard_though(card: Card, surprise: Surprise) -> str:
    though = f"it goes with {chip(surprise)}" if isinstance(surprise, Card) else _THOUGH[surprise]
    return f"Discard {chip(card)}, though {though}."


def either_discard(card: Card, other: Card) -> tuple[str, str]:
    """Advice, and its reason."""
    return f"Discard {chip(card)} or {chip(other)}.", "There is little to choose between them."


def holding_back(moves: Sequence[Move], goes_out: bool, table: Table) -> str:
    """Advice not to play this turn."""
    if goes_out or isinstance(moves[-1], Knock):
        return "Don’t go out yet." if goes_out else "Don’t knock."
    if table.rules.variant.must_open and not has_opened(table, table.to_move):
        return "Don’t open yet."
    match moves:
        case [Meld(cards), Discard()]:
            return f"Don’t meld {meld_chips(in_order(cards, table.rules.aces), most=4)} yet."
        case [LayOff(card) | Swap(card), Discard()]:
            return f"Don’t lay off {chip(card)} yet."
    return "Put nothing more down yet." if table.put_down else "Put nothing down yet."


def _sentences(move: Move, table: Table) -> tuple[str, str]:
    match move:
        case Draw():
            return "Draw from the stock.", "You drew from the stock."
        case Pass():
            if table.phase == "call":
                return "Let it go.", "You let it go."
            return "Pass.", "You passed."
        case Take(card, nth):
            it = chip(card)
            if nth > 1:
                return (
                    f"Take the deeper {it} and those above.",
                    f"You took the deeper {it} and those above.",
                )
            if len(table.taken_by(move)) > 1:
                return f"Take {it} and those above.", f"You took {it} and those above."
            return f"Take {it}.", f"You took {it}."
        case Meld(cards):
            them = meld_chips(in_order(cards, table.rules.aces), most=4)
            return f"Meld {them}.", f"You melded {them}."
        case LayOff(card, meld):
            it, number = chip(card), meld + 1
            if sum(bool(other.ways_to_take(card)) for other in table.melds) > 1:
                return f"Lay off {it} on meld {number}.", f"You laid off {it} on meld {number}."
            return f"Lay off {it}.", f"You laid off {it}."
        case Swap(card):
            return f"Swap {chip(card)} for the joker.", f"You swapped {chip(card)} for the joker."
        case Call(card):
            return f"Call “Rummy!” on {chip(card)}.", f"You called “Rummy!” on {chip(card)}."
        case Discard(card):
            return f"Discard {chip(card)}.", f"You discarded {chip(card)}."
        case Knock(card):
            if card is None:
                return "Knock for big gin.", "You knocked for big gin."
            return f"Knock with {chip(card)}.", f"You knocked with {chip(card)}."
        case _:
            assert_never(move)
