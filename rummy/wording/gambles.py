"""Warnings, for advice that keeps points while another player may go out."""

from typing import NamedTuple

from rummy.rules.cards import Card
from rummy.wording.phrases import chip, counted


class Gamble(NamedTuple):
    ways: tuple[str, ...]  # to say it, the fullest first
    stake: str  # alone, for a hint that has named the danger already


_RISKS_GAME = "That risks the game."
THE_GAME = Gamble(("It is a gamble: being caught would lose the game.", _RISKS_GAME), _RISKS_GAME)
_BEFORE_THE_END = "The stock is low, so not for long."
THE_STOCK = Gamble((_BEFORE_THE_END,), _BEFORE_THE_END)


def nothing_to_lose(name: str) -> Gamble:
    words = f"If {name} goes out, you likely lose anyway."
    return Gamble((words,), words)


def keeping(card: Card | None, name: str, cards: int) -> str:
    """The card is None if the hint has named it."""
    what = "It" if card is None else f"Keeping {chip(card)}"
    return f"{what} is a gamble: {name} has {counted(cards, 'card')}."


def holding(points: int | None, name: str, cards: int) -> Gamble:
    """The points are None if the game is at stake."""
    lost = "the game" if points is None else f"{points} more points"
    brief = keeping(None, name, cards)
    return Gamble((f"{brief[:-1]}, and you risk {lost}.", brief), f"You do risk {lost}.")
