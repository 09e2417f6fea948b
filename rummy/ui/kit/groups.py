"""Hands shown face up: groups of cards in a row, each with a caption or its sum."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from pygame import FRect

from rummy.rules.cards import Card, Cards
from rummy.rules.melds import in_order, is_set
from rummy.rules.options import Rules
from rummy.rules.points import card_points
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import draw_row, laid_out, span
from rummy.ui.kit.widgets import rows
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE

_CAPTION, _GAP = 26, 16


class Group(Struct, frozen=True):
    cards: Sequence[Card]
    caption: str
    points: Sequence[int] = ()  # written under the cards as a sum, where there is room
    colour: str = theme.MUTED


def meld_group(meld: Cards, rules: Rules) -> Group:
    return Group(in_order(meld, rules.aces), "Set" if is_set(meld) else "Run")


def loose_group(cards: Iterable[Card], rules: Rules) -> Group:
    points = card_points(rules)
    cards = sorted(cards, key=lambda card: (-points[card], -card.rank))
    caption = "Deadwood" if rules.variant.knocking else "In hand"
    return Group(cards, caption, [points[card] for card in cards], theme.TEXT)


def draw_groups(page: Page, rect: FRect, groups: Sequence[Group]) -> None:
    groups = [group for group in groups if group.cards]
    captions = _CAPTION if rect.h >= 66 else 0

    def lengths(width: float, visible: float) -> list[float]:
        return [
            max(span(len(g.cards), width, visible), page.measure(g.caption, 17) if captions else 0)
            for g in groups
        ]

    largest = int(min(126, (rect.h - captions) / SHAPE))
    cards = [(w, s) for w in range(largest, 47, -4) for s in (0.74, 0.58, 0.46) if w * s >= 27]
    tiles = [(w, 1.0) for w in range(min(largest, 47), 5, -1)]
    room = rect.w - _GAP * (len(groups) - 1)
    width, visible = next((way for way in cards + tiles if sum(lengths(*way)) <= room), tiles[-1])
    count = sum(len(group.cards) for group in groups)
    if rect.h >= 120 and count > 1 and width < min(56, (rect.h / 2 - _CAPTION) / SHAPE - 6):
        for half, place in zip(_halves(groups, (count + 1) // 2), rows(rect, 2, 0), strict=True):
            draw_groups(page, place, half)
        return
    x, y = rect.x, rect.centery - (width * SHAPE + captions) / 2
    for group, length in zip(groups, lengths(width, visible), strict=True):
        left = x + (length - span(len(group.cards), width, visible)) / 2
        spots = laid_out(group.cards, left, y, width, visible, "tile" if visible == 1 else None)
        draw_row(page, spots)
        step, under = width * visible, spots[0].rect.bottom + _CAPTION / 2 + 3
        if captions and group.points and (step >= 34 if len(spots) > 1 else len(groups) == 1):
            for n, (spot, points) in enumerate(zip(spots, group.points, strict=True)):
                page.text(
                    str(points),
                    spot.rect.x + (step if len(spots) > 1 else width) / 2,
                    under,
                    20 if step > 44 else 16,
                    weight="bold",
                    align="centre",
                )
                if n:
                    page.text("+", spot.rect.x, under, 16, theme.MUTED, align="centre")
        elif captions:
            page.text(group.caption, x + length / 2, under, 17, group.colour, align="centre")
        x += length + _GAP


def _halves(groups: Sequence[Group], count: int) -> tuple[list[Group], list[Group]]:
    """The first `count` cards, and the rest. Only a long group is cut in two."""
    upper: list[Group] = []
    lower: list[Group] = []
    for group in groups:
        if count <= 0:
            lower.append(group)
        elif len(group.cards) <= count + 2:
            upper.append(group)
        else:
            upper.append(Group(group.cards[:count], ""))
            lower.append(Group(group.cards[count:], group.caption, colour=group.colour))
        count -= len(group.cards)
    return upper, lower
