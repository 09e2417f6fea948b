"""A person's record as a row of large figures."""

from rummy.rules.options import Variant
from rummy.storage.statistics import Record
from rummy.ui.kit.blocks import Block, Column, Grow, Panel, Row, Text, described
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme
from rummy.wording.phrases import counted


def figures(page: Page, kept: Record, variant: Variant) -> Block:
    return Row([Grow(_tile(page, *words)) for words in _figures(kept, variant)], page.large(6, 16))


def _figures(kept: Record, variant: Variant) -> list[tuple[str, str, str]]:
    def rate(label: str, times: int, out_of: int, noun: str = "hand") -> tuple[str, str, str]:
        share = f"{times / out_of:.0%}" if out_of else "–"
        return label, share, f"{times} of {counted(out_of, noun)}"

    net = f"{kept.net / kept.hands:+z.1f}".replace("-", "−") if kept.hands else "–"
    every_game = [
        rate("Games won", kept.games_won, kept.games, "game"),
        ("Without help", str(kept.won_unhelped), f"of {counted(kept.games_won, 'win')}"),
        ("Win streak", str(kept.streak), f"Best: {kept.best_streak}"),
        rate("Hands won", kept.hands_won, kept.hands),
        ("Average lead", net, "points a hand"),
    ]
    if variant.knocking:
        gins = rate("Gin", kept.gins, kept.hands)
        return [*every_game, gins, rate("Undercuts", kept.undercuts, kept.hands)]
    if variant.must_open:
        every_game.append(rate("Opened", kept.openings, kept.hands))
    return [*every_game, rate("Going rummy", kept.going_rummy, kept.hands)]


def _tile(page: Page, label: str, figure: str, detail: str) -> Block:
    lines = [
        Text(label, 20, theme.TEXT, "serif", "centre", wrap=False),
        Text(figure, page.large(34, 44), theme.GOLD, "bold", "centre", wrap=False),
        Text(detail, page.wide(16, 18), theme.MUTED, "semibold", "centre"),
    ]
    tile = Panel(Column(lines, 0), (4, page.tall(6, 12)))
    return described(tile, f"{label}: {figure.replace('–', 'none yet')}, {detail}.")
