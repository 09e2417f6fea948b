"""Words as placed sprites, with a chip for each card. Remembered from frame to frame."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias

from rummy.rules.cards import JOKER, NO_SUIT, RANKS, Card
from rummy.ui.paint import glyphs, placing, sprites, theme
from rummy.ui.paint.fonts import Weight, extent, font
from rummy.ui.paint.scripts import runs
from rummy.ui.paint.sprites import Placed
from rummy.wording.phrases import CHIP, chip_card

SMALLEST_TEXT = 16
_STAR = 0.75  # the room for one, as a share of the text's size
_CHIP = re.compile(f"({CHIP})")

Align: TypeAlias = Literal["left", "centre", "right"]
ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


def rank_name(card: Card) -> str:
    return "Joker" if card == JOKER else RANKS[card.rank].replace("T", "10")


def _starred(card: Card) -> bool:
    """A joker's chip has a star: in place of the suit, or after the one that it stands for."""
    return card.is_joker and card.suit != NO_SUIT


@lru_cache(maxsize=4096)
def length(text: str, size: float, weight: Weight, scale: float) -> float:
    total = 0.0
    for piece in filter(None, _CHIP.split(text)):
        if (card := chip_card(piece[0])) is None:
            pixels = placing.px(size, scale)
            total += sum(extent(*run, pixels)[0] for run in runs(piece, weight)) / scale
        else:
            total += length(rank_name(card), size, "bold", scale) + size * 1.3 + 2
            total += size * _STAR * _starred(card)
    return total


@lru_cache(maxsize=512)
def line(
    text: str,
    x: float,
    y: float,
    size: float,
    colour: str,
    weight: Weight,
    align: Align,
    width: float | None,
    scale: float,
    suit_colours: tuple[str, ...],
) -> tuple[tuple[Placed, ...], float]:
    """Its sprites, and its right edge."""
    if width is not None:
        while size > SMALLEST_TEXT and length(text, size, weight, scale) > width:
            size -= 1
        while len(text) > 1 and length(text, size, weight, scale) > width:
            text = text[:-2].rstrip() + "…"
    x -= length(text, size, weight, scale) * ACROSS[align]
    placed = []
    for piece in filter(None, _CHIP.split(text)):
        across = length(piece, size, weight, scale)
        if (card := chip_card(piece[0])) is not None:
            placed += _chip(card, x + 1, y, across - 2, size, suit_colours[card.suit], scale)
        else:
            placed += _labels(piece, x, y, size, colour, weight, scale)
        x += across
    return tuple(placed), x


def _labels(
    text: str, x: float, y: float, size: float, colour: str, weight: Weight, scale: float
) -> list[Placed]:
    pixels, placed = placing.px(size, scale), []
    for run, typeface in runs(text, weight):
        label = sprites.Label(*extent(run, typeface, pixels), run, typeface, pixels, colour)
        if label.width and not run.isspace():
            top = y + size * 0.33 - font(typeface, pixels).get_ascent() / scale
            placed.append(placing.put(label, x, top, scale))
        x += label.width / scale
    return placed


def _chip(
    card: Card, x: float, y: float, width: float, size: float, colour: str, scale: float
) -> list[Placed]:
    rank, suit = rank_name(card), glyphs.pip(card.suit, 0.5, 0.5, 0.74, colour)
    suit_at = x + size * 0.21 + length(rank, size, "bold", scale)
    if _starred(card):
        suit += glyphs.pip(NO_SUIT, 0.5 + _STAR, 0.5, 0.7, theme.PLUM)
    ground = theme.JOKER_CARD if card.is_joker else theme.CARD
    return [
        placing.box((x, y - size * 0.62, width, size * 1.24), scale, 5, ground),
        *_labels(rank, x + size * 0.24, y, size, colour, "bold", scale),
        placing.drawing(
            (suit_at, y - size / 2, size * (1 + _STAR * _starred(card)), size), scale, suit, size
        ),
    ]


@lru_cache(maxsize=512)
def wrapped(text: str, width: float, size: float, weight: Weight, scale: float) -> tuple[str, ...]:
    def fits(words: str) -> bool:
        return length(words, size, weight, scale) <= width

    lines = [""]
    for word in text.split(" "):
        if lines[-1] and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        if fits(word):
            lines[-1] = word
            continue
        for character in word:  # a long path has no spaces to break at
            if not fits(lines[-1] + character):
                lines.append("")
            lines[-1] += character
    return tuple(lines)
