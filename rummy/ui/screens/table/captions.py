"""The words on the table: the last moves, the prompt, and the moment a hand ends."""

from pygame import FRect

from rummy.rules.events import Took
from rummy.sitting.person import Person
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import glow
from rummy.ui.paint import theme
from rummy.ui.screens.table.layout import RECAP_LINE
from rummy.ui.screens.table.prompt import Prompt
from rummy.wording.phrases import Names
from rummy.wording.recap import last_round, short_turn, turn_text

_APART = "     "
_SHORT_NAME = 8


def draw_last_moves(page: Page, rect: FRect, person: Person) -> None:
    """Every turn since the player's last, in the fullest words that fit."""
    view, names = person.view, person.names
    turns, most = last_round(view.events, view.seat), max(1, int(rect.h // RECAP_LINE))
    others = turns[1:] if turns[1:] and turns[0][0].seat == view.seat else turns
    short = Names(tuple(name[:_SHORT_NAME].strip() for name in names.by_seat), names.you)
    tellings = (
        [turn_text(turn, names, brief=True) for turn in turns]
        or [f"{names.subject(view.table.dealer)} dealt."],
        [turn_text(turn, names, brief=True) for turn in others],
        [short_turn(turn, names) for turn in others],
        [short_turn(turn, short) for turn in others],
        [
            short_turn([e for e in turn if isinstance(e, Took) or e is turn[-1]], short)
            for turn in others
        ],
        [short_turn(turn[-1:], short) for turn in others],
    )
    size = page.wide(16, 18)
    for telling in tellings:
        lines = _lines(page, telling, rect.w, size)
        if len(lines) <= most and all(page.measure(x, size, "regular") <= rect.w for x in lines):
            break
        size = 16
    for n, line in enumerate(lines[-most:]):
        y = rect.centery + (n - (min(most, len(lines)) - 1) / 2) * RECAP_LINE
        page.text(line, rect.centerx, y, size, theme.TEXT, "regular", "centre", rect.w)


def _lines(page: Page, turns: list[str], width: float, size: float) -> list[str]:
    lines = turns[:1]
    for turn in turns[1:]:
        if page.measure(longer := lines[-1] + _APART + turn, size, "regular") <= width:
            lines[-1] = longer
        else:
            lines.append(turn)
    return lines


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
    banner = FRect(0, rect.y - 2, min(rect.w, page.measure(words, 36, "serif") + 96), rect.h + 24)
    banner.centerx = rect.centerx
    glow(page, banner, banner.h / 2)
    page.box(banner, banner.h / 2, theme.MAIN_BUTTON, "#FFEDB5", 2)
    page.text(words, *banner.center, 36, theme.ON_GOLD, "serif", "centre", banner.w - 64)
