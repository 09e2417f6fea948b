"""The games to choose from, side by side."""

from functools import partial

from pygame import FRect

from rummy.rules.cards import row
from rummy.rules.options import VARIANTS, Rules
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Panel, Row, Text
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.rows import draw_fan
from rummy.ui.kit.widgets import glow, panel
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft
from rummy.wording.table import motto

_LEAST_FAN = 56  # a lower one would not look like cards


def game_tiles(page: Page, draft: Draft, mottoes: bool) -> Block:
    """Each shows its cards, if it is given the height."""
    tiles = (_tile(page, draft, page.settings.rules_for(preset), mottoes) for preset in VARIANTS)
    return Row([Grow(tile) for tile in tiles], page.wide(8, 16))


def _tile(page: Page, draft: Draft, rules: Rules, mottoes: bool) -> Block:
    variant, chosen = rules.variant, rules.preset == draft.preset

    def ground(page: Page, rect: FRect) -> None:
        choose = partial(draft.choose_game, rules.preset)
        page.control(
            Control(
                f"game:{rules.preset}",
                variant.name,
                rect,
                choose,
                takes_enter=not chosen,
                role="choice",
                chosen=chosen,
            )
        )
        if chosen:
            glow(page, rect, 16)
            page.box(rect, 16, ("#1F7059", "#0F3F37"), theme.GOLD, 3)
            page.box(FRect(rect.right - 24, rect.y - 6, 28, 28), 14, theme.GOLD)
            page.icon("tick", rect.right - 10, rect.y + 8, theme.ON_GOLD, 18)
        else:
            panel(page, rect)
            if page.hovers(rect):
                page.box(rect, 16, "#FFFFFF0F", theme.MUTED)

    colours = (theme.GOLD, theme.TEXT) if chosen else (theme.TEXT, theme.MUTED)
    name = Text(variant.name, page.wide(24, 28), colours[0], "serif", "centre", wrap=False)
    saying = Text(motto(rules), page.wide(17, 19), colours[1], "semibold", "centre")
    # On a narrow page each has room for two lines, so that the names stand level.
    below = Drawn(Column([saying]).draw, (1.4 if page.width >= 1200 else 2.7) * saying.size)
    words = Column([name, below if mottoes else None], 0, centred=True)

    def paint(page: Page, rect: FRect) -> None:
        room = rect.h - words.height(page, rect.w)
        if room >= _LEAST_FAN:
            width = min(104, room / 1.62, rect.w / 2.4)
            draw_fan(
                page, row(variant.emblem), rect.centerx, rect.y + room / 2, width, width * 0.48, 11
            )
            rect = FRect(rect.x, rect.y + room, rect.w, rect.h - room)
        words.draw(page, rect)

    return Panel(Drawn(paint, words.height(page, page.width)), (8, page.tall(6, 12)), ground)
