"""The pieces that sentences are made of.

A card in a sentence is one private-use character. The window draws it as a chip and the terminal
spells it, and since `printable` removes such characters, no name can pass for a card.
"""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from rummy.rules.cards import EVERY_CARD, JOKER, NO_SUIT, Card

_FIRST_CHIP = 0xE000
_CHIPS = {chr(_FIRST_CHIP + card): card for card in EVERY_CARD}
CHIP = f"[{''.join(_CHIPS)}]"  # a pattern that matches any one
_JOINERS = "\u200c\u200d"  # Persian and Indic names are spelled with them
LONGEST_NAME = 24
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")


def chip(card: Card) -> str:
    return chr(_FIRST_CHIP + card)


def chips(cards: Iterable[Card]) -> str:
    return " ".join(map(chip, cards))


def meld_chips(meld: Sequence[Card], most: int = 5) -> str:
    """A long run is given by its ends."""
    return chips(meld) if len(meld) <= most else f"{chip(meld[0])} to {chip(meld[-1])}"


def chip_card(character: str) -> Card | None:
    return _CHIPS.get(character)


def card_name(card: Card) -> str:
    if card == JOKER:
        return "joker"
    rank = RANK_NAMES[card.rank]
    if card.suit == NO_SUIT:
        return f"joker, as an {rank}" if rank in ("ace", "eight") else f"joker, as a {rank}"
    suit = SUIT_NAMES[card.suit]
    return f"joker, as the {rank} of {suit}" if card.is_joker else f"{rank} of {suit}"


def plain(sentence: str) -> str:
    """For the terminal."""
    return re.sub(CHIP, lambda found: str(_CHIPS[found[0]]), sentence)


def spoken(sentence: str) -> str:
    """For a screen reader."""
    parted = re.sub(f"(?<={CHIP}) (?={CHIP})", ", ", sentence)
    return re.sub(CHIP, lambda found: card_name(_CHIPS[found[0]]), parted)


def printable(text: str) -> str:
    """Text from outside, with a space for whatever is not a letter, figure or sign."""
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in text)


def clean_name(name: str) -> str:
    """A name fit to show: one short line of printable characters."""
    shown = " ".join(printable(name[:200]).split())
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{figure(number)} {noun}" if abs(number) == 1 else f"{figure(number)} {noun}s"


def in_words(number: int) -> str:
    return RANK_NAMES[number - 1] if 2 <= number <= 10 else str(number)


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {joiner} {items[-1]}"


class Names(Struct, frozen=True):
    """Who is at the table, and which of them is being spoken to."""

    by_seat: tuple[str, ...]
    you: int | None = None

    def subject(self, seat: int) -> str:
        return "You" if seat == self.you else self.by_seat[seat]

    def say(self, seat: int, to_you: str, of_another: str) -> str:
        """One of two whole sentences. The second has {name} in it."""
        return to_you if seat == self.you else of_another.format(name=self.by_seat[seat])
