"""Trophies as blocks."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.storage.trophies import Trophy
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Panel, Row, Text, described
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import panel
from rummy.ui.paint import theme
from rummy.ui.paint.trophies import trophy


def trophy_picture(which: Trophy, size: float, won: bool = True) -> Drawn:
    def paint(page: Page, rect: FRect) -> None:
        place = FRect(rect.centerx - size / 2, rect.centery - size / 2, size, size)
        page.drawing(trophy(which.shape, won), place, size / 100)

    return Drawn(paint, size, size)


def new_trophy(page: Page, trophies: Sequence[Trophy], size: float) -> Block:
    """The first is shown, and any others are counted."""
    first = trophies[0]
    news = f"{len(trophies)} new trophies" if trophies[1:] else "New trophy"
    lines = [
        Text(news, 17, theme.NEW, "bold"),
        Text(first.name, page.tall(22, 26), theme.GOLD, "serif"),
        Text(first.task, page.tall(16, 18)),
    ]
    said = f"{news}: {first.name}. {first.task}."
    page.announce(said)
    row = Row([trophy_picture(first, size), Grow(Column(lines, -3, centred=True))], 8)
    return described(Panel(row, (10, 6), partial(panel, lit=True)), said)
