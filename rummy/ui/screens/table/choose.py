"""Asks which of several melds the player means, by showing each as it would lie."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rummy.rules.cards import Card
from rummy.rules.moves import Call, LayOff, Meld, PutDown, Swap
from rummy.rules.referee import referee
from rummy.rules.state import Table
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.rows import draw_row, fitted, laid_out, span
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import columns, keycap, rows, well
from rummy.ui.paint import theme
from rummy.ui.paint.faces import SHAPE
from rummy.ui.screens.table.intent import Choice, Moves
from rummy.wording.phrases import chips

_CAPTION = 40


def _outcome(way: Moves, table: Table) -> list[Card]:
    """The cards of the melds that these moves would make or change."""
    after = table
    for move in way:
        put_down = LayOff(move.card, move.meld) if isinstance(move, Call) else move
        assert isinstance(put_down, PutDown)
        after = referee(table.rules).after_put_down(after, put_down)
    changed = (m for n, m in enumerate(after.melds) if (m,) != table.melds[n : n + 1])
    return [card for meld in changed for card in meld.row]


def _caption(way: Moves) -> str:
    if isinstance(way[0], Swap):
        return "Win the joker"
    played = [move.card for move in way if isinstance(move, LayOff | Call)]
    played += [card for move in way if isinstance(move, Meld) for card in move.cards]
    jokers = [card for card in played if card.is_joker]
    return chips(jokers) if jokers else "Add to this meld"


class WhichMeld(Dialog):
    width = 940

    def __init__(
        self, app: Host, table: Table, choice: Choice, play: Callable[[Moves], None]
    ) -> None:
        first = choice.ways[0][0]
        joker = isinstance(first, Meld) or (
            isinstance(first, LayOff | Call) and first.card.is_joker
        )
        super().__init__(app, "What does the joker stand for?" if joker else "Which will you do?")
        self._ways, self._play = choice.ways, play
        self._melds = [_outcome(way, table) for way in choice.ways]
        self._across = 2 if len(self._ways) in (2, 4) else 3
        self._down = -(-len(self._ways) // self._across)

    def height(self, page: Page) -> float:
        return 210 * self._down

    def contents(self, page: Page, rect: FRect) -> None:
        places = [p for line in rows(rect, self._down, 10) for p in columns(line, self._across, 10)]
        for key, (way, meld, place) in enumerate(
            zip(self._ways, self._melds, places, strict=False), 1
        ):
            choose = partial(self._choose, way)
            page.control(Control(f"way:{key}", f"{_caption(way)}: {chips(meld)}", place, choose))
            page.shortcut(choose, str(key))
            well(page, place, lit=page.hovers(place))
            keycap(page, str(key), place.x + 12, place.y + _CAPTION / 2)
            page.text(
                _caption(way), place.centerx, place.y + _CAPTION / 2, 20, theme.TEXT, align="centre"
            )
            largest = int(min(110, (place.h - _CAPTION - 12) / SHAPE))
            width, visible = fitted(len(meld), place.w - 24, largest, 0.7)
            left = place.centerx - span(len(meld), width, visible) / 2
            draw_row(page, laid_out(meld, left, place.y + _CAPTION, width, visible))

    def answers(self) -> list[Answer]:
        return [Answer("cancel", "Cancel", self.close, "esc")]

    def _choose(self, way: Moves) -> None:
        self.close()
        self._play(way)
