"""What a player would not expect of a hint: an odd discard, cards held back, or a gamble."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy.rules.cards import NO_CARDS, Card, Cards
from rummy.rules.melds import in_order
from rummy.rules.moves import Meld, PutDown
from rummy.rules.opening import has_opened
from rummy.rules.state import Table
from rummy.wording.phrases import chip, chips, counted, listed, meld_chips

KEEP_BACK = "Keep some cards back."
SPARE = "Discard your spare {}."
EITHER = "Discard {} or {}.", "There is little between them."
RISKS_GAME = "It is a gamble: being caught would lose the game.", "That risks the game."
LOW_STOCK = "The stock is low, so not for long."
LOST_ANYWAY = "If {who} goes out, you likely lose anyway."
_THOUGH = {
    "joker": ", though it is a joker",
    "melded": ", though it is in a meld",
    "with_joker": ", though your joker could meld it",
    "lays_off": ", though you could lay it off",
    "lets_out": ", though {who} can then go out",
    "gift": ", though {who} can use it",
    "partners": ", though it goes with {cards}",
    "took": ", though {who} took {cards}",
    "low": ", though you keep a higher card",
    "needed": ": its partner {cards} is needed in another meld",
}


class Surprise(NamedTuple):
    """Why a player would not expect a card to be thrown."""

    though: str  # a key of `_THOUGH`
    cards: Cards = NO_CARDS  # that the words name


def discard_though(card: Card, surprise: Surprise, who: str) -> str:
    """`who` plays next."""
    cards = listed([*map(chip, surprise.cards.distinct[:2])])
    return f"Discard {chip(card)}{_THOUGH[surprise.though].format(who=who, cards=cards)}."


def breaking(advice: str, meld: Cards) -> str:
    return f"{advice[:-1]}, though that breaks up {chips(meld)}."


def holding_back(held: Sequence[PutDown], more: bool, table: Table) -> str:
    """The start of a sentence. With `more`, other cards could go down too."""
    if table.rules.variant.must_open and not has_opened(table, table.to_move):
        return "Don’t open"
    if more or held[1:]:
        kinds = {"melds" if isinstance(move, Meld) else "lay-offs" for move in held}
        return f"Hold your {listed(sorted(kinds, reverse=True))} back"
    if isinstance(held[0], Meld):
        return f"Hold {meld_chips(in_order(held[0].cards, table.rules.aces), 4)} back"
    return f"Don’t lay off {chip(held[0].card.held)}"


def not_yet(knock: bool) -> str:
    return "Don’t knock" if knock else "Don’t go out yet"


def for_how_long(hold: str, who: str, cards: int | None) -> str:
    """Adds to the words of `holding_back`. `cards` are that player's, if there are plenty."""
    if cards is not None:
        return f"{hold} while {who} has {cards} cards"
    return f"{hold} for now" if hold.endswith("back") else f"{hold} yet"


def keeping(card: Card | None, who: str, cards: int) -> str:
    """The card is None if the hint has named it."""
    what = "It" if card is None else f"Keeping {chip(card)}"
    return f"{what} is a gamble: {who} has {counted(cards, 'card')}."


def risking(points: int | None, who: str, cards: int, told: bool) -> tuple[str, ...]:
    """Ways to warn, the fullest first. The points are None if the game is at stake.

    With `told`, the hint may have named the danger already, and then the stake is enough.
    """
    lost, brief = (
        "the game" if points is None else f"{points} more points",
        keeping(None, who, cards),
    )
    return *[f"You do risk {lost}."] * told, f"{brief[:-1]}, and you risk {lost}.", brief
