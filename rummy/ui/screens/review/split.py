"""The result as a sum: an average hand, luck and play, each bar starting where the last ended."""

from itertools import accumulate

from pygame import FRect

from rummy.coach.findings import Split
from rummy.game.game import Game
from rummy.rules.standings import better
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import rows, rule
from rummy.ui.paint import theme
from rummy.wording.phrases import signed

_NOTE = 22
# By whether two play, and whether a higher score is better.
_POINTS = {
    (True, True): "Points here are your score less your opponent’s.",
    (True, False): "Points here are your opponent’s score less yours.",
    (False, True): "Points here are your score less the others’ average.",
    (False, False): "Points here are the others’ average score less yours.",
}


def draw_split(page: Page, rect: FRect, split: Split, game: Game) -> None:
    average, luck, play, result = split.rounded
    edges = [0, *accumulate((average, luck, play))]
    low, reach = min(edges), max(1, max(edges) - min(edges))
    lines = (
        ("Average cards", average, edges[0], theme.MUTED),
        ("Luck", luck, edges[1], theme.BETTER if luck >= 0 else theme.NEW),
        ("Your play", play, edges[2], theme.WARNING if play else theme.BETTER),
        ("Your result", result, 0, theme.GOLD),
    )
    places = rows(FRect(rect.x, rect.y, rect.w, min(240, rect.h - 3 * _NOTE - 6)), len(lines), 0)
    left, width = rect.x + 126, rect.w - 126 - 70
    rule(page, rect.x, places[-1].y, rect.w)
    for (label, points, start, colour), place in zip(lines, places, strict=True):
        y, thickness = place.centery + 3 * (place is places[-1]), min(22, place.h - 10)
        page.text(label, rect.x, y, weight="bold" if place is places[-1] else "semibold")
        x = left + width * (min(start, start + points) - low) / reach
        bar = FRect(x, y - thickness / 2, max(3, width * abs(points) / reach), thickness)
        page.box(bar, min(4, bar.w / 2), colour)
        page.text(signed(points), rect.right, y, page.tall(20, 24), colour, "bold", "right", 64)
    deal, draws = round(split.luck.deal), round(split.luck.draws)
    notes = (
        f"Luck: the deal {signed(deal)}, your draws {signed(draws)}, "
        f"the other side {signed(luck - deal - draws)}.",
        "A chance that comes again counts as luck, and as play if it is missed again.",
        _POINTS[len(game.seats) == 2, better(game.rules) > 0],
    )
    for n, note in enumerate(notes):
        y = rect.bottom - (2.5 - n) * _NOTE
        page.text(note, rect.x, y, 16, theme.MUTED, "regular", width=rect.w)
