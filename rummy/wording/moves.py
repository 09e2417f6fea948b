"""A move in words: as something to do, and as something done."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, assert_never

from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.melds import in_order
from rummy.rules.moves import (
    Call,
    Discard,
    Draw,
    Knock,
    LayOff,
    Meld,
    Move,
    Pass,
    PutDown,
    Swap,
    Take,
)
from rummy.rules.opening import has_opened
from rummy.rules.state import Table
from rummy.wording.phrases import chip, chips, listed, meld_chips

Though: TypeAlias = Literal[
    "joker",
    "melded",
    "with_joker",
    "lays_off",
    "lets_out",
    "gift",
    "surplus",
    "partners",
    "took",
    "low",
]


class Surprise(NamedTuple):
    """Why a player would not expect a card to be thrown."""

    though: Though
    cards: Cards = NO_CARDS  # that the words name


KEEP_BACK = "Keep some cards back."
COSTS_MORE = "That is too costly to keep."
NOT_EVEN_FOR_A_JOKER = "Don’t open, even to win a joker"
_THOUGH = {
    "joker": "it is a joker",
    "melded": "it is in a meld",
    "with_joker": "your joker could meld it",
    "lays_off": "you could lay it off",
    "lets_out": "{who} can then go out",
    "gift": "{who} can use it",
    "partners": "it goes with {cards}",
    "took": "{who} took {cards}",
    "low": "you keep more points",
}


def advice(move: Move, table: Table) -> str:
    return _sentences(move, table)[0]


def done(move: Move, table: Table) -> str:
    return _sentences(move, table)[1]


def discard_though(card: Card, surprise: Surprise, who: str) -> str:
    """`who` plays next."""
    cards = listed([*map(chip, surprise.cards.distinct[:2])])
    if surprise.though == "surplus":  # it would meld, but only with these cards
        if len(surprise.cards) > 1:
            return f"Discard {chip(card)}: its partners {cards} are needed elsewhere."
        return f"Discard {chip(card)}: its partner {cards} is needed in another meld."
    return f"Discard {chip(card)}, though {_THOUGH[surprise.though].format(who=who, cards=cards)}."


def either_discard(card: Card, other: Card) -> str:
    return f"Discard {chip(card)} or {chip(other)}."


def for_how_long(hold: str, name: str, cards: int | None) -> str:
    """Adds to the words of `holding_back`. `cards` are that player's, if there are plenty."""
    if cards is not None:
        return f"{hold} while {name} has {cards} cards"
    return f"{hold} for now" if hold.endswith("back") else f"{hold} yet"


def blocking(hold: str, fitting: Cards) -> str:
    return f"{hold}, blocking {chip(fitting.distinct[0])}."


def holding_back(held: Sequence[PutDown], more: bool, table: Table) -> str:
    """The start of a sentence. With `more`, other cards could go down too."""
    if table.rules.variant.must_open and not has_opened(table, table.to_move):
        return "Don’t open"
    if more or held[1:]:
        kinds = {"melds" if isinstance(move, Meld) else "lay-offs" for move in held}
        them = f"your {listed(sorted(kinds, reverse=True))}"
    elif isinstance(held[0], Meld):
        them = meld_chips(in_order(held[0].cards, table.rules.aces), most=4)
    else:
        return f"Don’t lay off {chip(held[0].card.held)}"
    return f"Hold {them} back"


def holding_cards(cards: Cards) -> str:
    return f"Hold {chips(cards)} back"


def not_yet(knock: bool) -> str:
    return "Don’t knock" if knock else "Don’t go out yet"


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
            most = 8 if any(card.is_joker for card in cards) else 4  # a joker's place matters
            them = meld_chips(in_order(cards, table.rules.aces), most)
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
