"""A person's record as a row of large figures."""

from pygame import FRect

from rummy.rules.options import Variant
from rummy.storage.statistics import Record
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import columns, panel
from rummy.ui.paint import theme
from rummy.wording.phrases import counted


def draw_figures(page: Page, rect: FRect, kept: Record, variant: Variant) -> None:
    figures = _figures(kept, variant)
    for place, words in zip(columns(rect, len(figures), page.gap), figures, strict=True):
        _tile(page, place, *words)


def _figures(kept: Record, variant: Variant) -> list[tuple[str, str, str]]:
    def rate(label: str, times: int, out_of: int, noun: str = "hand") -> tuple[str, str, str]:
        share = f"{times / out_of:.0%}" if out_of else "–"
        return label, share, f"{times} of {counted(out_of, noun)}"

    net = f"{kept.net / kept.hands:+z.1f}".replace("-", "−") if kept.hands else "–"
    figures = [
        rate("Games won", kept.games_won, kept.games, "game"),
        ("Winning streak", str(kept.streak), f"Best: {kept.best_streak}"),
        rate("Hands won", kept.hands_won, kept.hands),
        ("Points a hand", net, "net of the others’"),
    ]
    if variant.knocking:
        gins = rate("Gin", kept.gins, kept.hands)
        return [*figures, gins, rate("Undercuts", kept.undercuts, kept.hands)]
    return [*figures, rate("Going rummy", kept.going_rummy, kept.hands)]


def _tile(page: Page, rect: FRect, label: str, figure: str, detail: str) -> None:
    panel(page, rect)
    page.describe(rect, f"{label}: {figure.replace('–', 'none yet')}, {detail}.")
    x, width = rect.centerx, rect.w - 12
    page.text(label, x, rect.y + rect.h * 0.19, 20, theme.TEXT, "serif", "centre", width)
    page.text(figure, x, rect.centery, 44, theme.GOLD, "bold", "centre", width)
    page.text(detail, x, rect.y + rect.h * 0.82, 18, theme.MUTED, align="centre", width=width)
