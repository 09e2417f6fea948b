"""The result as a sum: average cards, luck, slips and small things, each a bar from a zero line."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.coach.findings import HandReview
from rummy.coach.story import summed
from rummy.game.game import Game
from rummy.rules.standings import better
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Row, Text, divider, fixed
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import rule
from rummy.ui.paint import theme
from rummy.wording.phrases import signed

# By whether two play, and whether a higher score is better.
_POINTS = {
    (True, True): "Points here are your score less your opponent’s.",
    (True, False): "Points here are your opponent’s score less yours.",
    (False, True): "Points here are your score less the others’ average.",
    (False, False): "Points here are the others’ average score less yours.",
}


def split_bars(page: Page, hands: Sequence[HandReview], game: Game) -> Block:
    split = summed(hands)
    average, luck, play, result = split.rounded
    slips = -round(sum(hand.decisions[place].cost for hand in hands for place in hand.slips))
    parts = [
        ("Average cards", average, theme.MUTED),
        ("Luck", luck, theme.BETTER if luck >= 0 else theme.NEW),
        ("Slips", slips, theme.WARNING if slips else theme.MUTED),
        ("Small things", play - slips, theme.MUTED),
        ("Your result", result, theme.GOLD),
    ]
    ends = [0, *(points for _, points, _ in parts)]
    lines: list[Block] = []
    for label, points, colour in parts:
        bar = Drawn(partial(_bar, points, colour, min(ends), max(ends)), page.tall(32, 52))
        figure = Text(signed(points), 20, colour, "bold", "right")
        lines.append(Row([fixed(Text(label, 18), 112), Grow(bar), fixed(figure, 56)], 8))
    lines.insert(-1, divider())
    deal, draws = round(split.luck.deal), round(split.luck.draws)
    notes = (
        f"Luck: the deal {signed(deal)}, your draws {signed(draws)}, "
        f"the other side {signed(luck - deal - draws)}.",
        _POINTS[len(game.seats) == 2, better(game.rules) > 0],
    )
    return Column([Column(lines, 0), Text(" ".join(notes), 17, theme.MUTED)])


def _bar(points: int, colour: str, low: int, high: int, page: Page, rect: FRect) -> None:
    unit = rect.w / max(1, high - low)
    zero = rect.x - low * unit
    if points:
        bar = FRect(zero + min(0, points) * unit, rect.centery - 10, abs(points) * unit, 20)
        page.box(bar, min(3, bar.w / 2), colour)
    rule(page, zero - 1, rect.y, 2, rect.h, theme.TEXT)
