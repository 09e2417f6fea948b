"""The result as a sum: an average hand, luck and play, each bar starting where the last ended."""

from itertools import accumulate

from pygame import FRect

from rummy.coach.findings import HandReview
from rummy.coach.report import in_words, shares
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import rows, rule
from rummy.ui.paint import theme
from rummy.wording.phrases import signed

_NOTE = 22


def draw_split(page: Page, rect: FRect, reviewed: HandReview) -> None:
    average, luck, play, result = shares(reviewed)
    edges = [0, *accumulate((average, luck, play))]
    low, reach = min(edges), max(1, max(edges) - min(edges))
    lines = (
        ("Average hand", average, edges[0], theme.MUTED),
        ("Luck", luck, edges[1], theme.BETTER if luck >= 0 else theme.NEW),
        ("Your play", play, edges[2], theme.WARNING if play else theme.BETTER),
        ("Your result", result, 0, theme.GOLD),
    )
    places = rows(FRect(rect.x, rect.y, rect.w, min(240, rect.h - 2 * _NOTE - 6)), len(lines), 0)
    left, width = rect.x + 122, rect.w - 122 - 62
    rule(page, rect.x, places[-1].y, rect.w)
    for (label, points, start, colour), place in zip(lines, places, strict=True):
        y, thickness = place.centery + 3 * (place is places[-1]), min(22, place.h - 10)
        page.text(label, rect.x, y, weight="bold" if place is places[-1] else "semibold")
        x = left + width * (min(start, start + points) - low) / reach
        bar = FRect(x, y - thickness / 2, max(3, width * abs(points) / reach), thickness)
        page.box(bar, min(4, bar.w / 2), colour)
        page.text(signed(points), rect.right, y, page.tall(20, 24), colour, "bold", "right", 56)
    for n, note in enumerate((_luck_note(reviewed, luck), _play_note(reviewed))):
        page.text(note, rect.x, rect.bottom - (1.5 - n) * _NOTE, 16, theme.MUTED, width=rect.w)


def _luck_note(reviewed: HandReview, total: int) -> str:
    deal, draws = round(reviewed.luck.deal), round(reviewed.luck.draws)
    others = signed(total - deal - draws)
    return f"Deal {signed(deal)}, draws {signed(draws)}, others’ moves {others}."


def _play_note(reviewed: HandReview) -> str:
    mistakes = [reviewed.decisions[place].cost for place in reviewed.mistakes]
    rest = abs(reviewed.play + sum(mistakes))
    if not mistakes:
        return f"Close calls cost {rest:.1f} in all." if rest else "No move cost you anything."
    lost = sum(round(cost, 1) for cost in mistakes)
    if len(mistakes) == 1:
        return f"The slip cost {lost:.1f}, the rest {rest:.1f}."
    return f"The {in_words(len(mistakes))} slips cost {lost:.1f}, the rest {rest:.1f}."
