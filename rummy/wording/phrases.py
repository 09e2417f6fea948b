"""The pieces that sentences are made of.

A card in a sentence is one private-use character. The window draws it as a chip and the terminal
spells it, and since `printable` removes such characters, no name can pass for a card.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rummy.rules.cards import PACK, Card

_FIRST_CHIP = 0xE000
LONGEST_NAME = 24
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)


def chip(card: Card) -> str:
    return chr(_FIRST_CHIP + card)


def chips(cards: Iterable[Card]) -> str:
    return " ".join(map(chip, cards))


def chip_card(character: str) -> Card | None:
    place = ord(character) - _FIRST_CHIP
    return PACK[place] if 0 <= place < len(PACK) else None


def plain(sentence: str) -> str:
    return sentence.translate({_FIRST_CHIP + card: str(card) for card in PACK})


def printable(text: str) -> str:
    """Text from outside, with a space for whatever is not a letter, figure or sign."""
    return "".join(character if character.isprintable() else " " for character in text)


def clean_name(name: str) -> str:
    """A name fit to show: one short line of printable characters."""
    shown = " ".join(printable(name[:200]).split())
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{figure(number)} {noun}" if abs(number) == 1 else f"{figure(number)} {noun}s"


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

    def does(self, seat: int, verb: str) -> str:
        """'You deal', or 'Mabel deals'."""
        return f"You {verb}" if seat == self.you else f"{self.by_seat[seat]} {verb}s"

    def whose(self, seat: int) -> str:
        return "Your" if seat == self.you else f"{self.by_seat[seat]}’s"
