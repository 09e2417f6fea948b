"""The words on the table: the last moves, the prompt, and the moment a hand ends."""

from pygame import FRect

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import glow
from rummy.ui.paint import theme
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.events import turn_sentences

_APART = "    ·    "


def draw_last_moves(page: Page, rect: FRect, sitting: Sitting) -> None:
    """The last round, or as much of its end as fits."""
    view, size = sitting.view, page.wide(16, 18)
    turns = turn_sentences(view.events[-60:], sitting.names, brief=True)[-len(view.table.held) :]
    if not turns:
        turns = [f"{sitting.names.subject(view.table.dealer)} dealt."]
    while len(turns) > 1 and page.measure(_APART.join(turns), size, "regular") > rect.w:
        del turns[0]
    page.text(_APART.join(turns), *rect.center, size, theme.TEXT, "regular", "centre", rect.w)


def draw_prompt(page: Page, rect: FRect, prompt: Prompt, your_turn: bool) -> None:
    size, sign = page.large(20, 22), 32 * prompt.warning
    length = page.measure(prompt.text, size) + sign
    pill = rect.inflate(
        min(0, max(length, page.measure(prompt.above, 20, "regular")) + 56 - rect.w), 0
    )
    edge = theme.WARNING if prompt.warning else theme.GOLD + "C0" if your_turn else theme.BORDER
    page.box(pill, min(22, pill.h / 2), theme.BAR + "EB", edge, 1.5)
    x, y, room = pill.centerx, pill.centery + 15 * bool(prompt.above), pill.w - 40
    page.text(prompt.above, x, y - 29, 20, theme.TEXT, "regular", "centre", room)
    if prompt.warning:
        page.icon("warning", x - min(length, room) / 2 + 10, y, theme.WARNING)
    colour = theme.GOLD if prompt.above else theme.TEXT
    page.text(prompt.text, x + sign / 2, y, size, colour, align="centre", width=room - sign)


def draw_moment(page: Page, rect: FRect, words: str) -> None:
    banner = FRect(0, rect.y - 2, page.measure(words, 36, "serif") + 96, rect.h + 24)
    banner.centerx = rect.centerx
    glow(page, banner, banner.h / 2)
    page.box(banner, banner.h / 2, theme.MAIN_BUTTON, "#FFEDB5", 2)
    page.text(words, *banner.center, 36, theme.ON_GOLD, "serif", "centre")
