"""Asks which of several melds the player means, by showing each as it would lie."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rummy.rules.cards import Card
from rummy.rules.moves import Call, LayOff, Meld, PutDown, Swap
from rummy.rules.opening import has_opened, worth
from rummy.rules.referee import referee
from rummy.rules.state import Table
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Row
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Answer, Control, Page
from rummy.ui.kit.rows import draw_row, fitted, laid_out, span
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import keycap, well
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
        self._opening = table.rules.variant.must_open and not has_opened(table, table.to_move)
        self._across = 2 if len(self._ways) in (2, 4) else 3

    def body(self, page: Page) -> Block:
        numbers = range(len(self._ways))
        for number in numbers:
            page.shortcut(partial(self._choose, self._ways[number]), str(number + 1))
        height = page.tall(140, 200)
        ways: list[Block] = [Grow(Drawn(partial(self._draw_way, n), height)) for n in numbers]
        ways += [Grow()] * (-len(ways) % self._across)
        return Column([Row(ways[n : n + self._across], 10) for n in numbers[:: self._across]], 10)

    def _draw_way(self, number: int, page: Page, place: FRect) -> None:
        way, meld, key = self._ways[number], self._melds[number], str(number + 1)
        caption = _caption(way)
        if self._opening:
            caption += f" for {worth(meld)}"
        label, y = f"{caption}: {chips(meld)}", place.y + _CAPTION / 2
        page.control(Control(f"way:{key}", label, place, partial(self._choose, way), key=key))
        well(page, place, lit=page.hovers(place))
        if page.keyboard:
            keycap(page, key, place.x + 12, y)
        page.text(caption, place.centerx, y, 20, theme.TEXT, align="centre")
        largest = int(min(110, (place.h - _CAPTION - 12) / SHAPE))
        width, visible = fitted(len(meld), place.w - 24, largest, 0.7)
        left = place.centerx - span(len(meld), width, visible) / 2
        draw_row(page, laid_out(meld, left, place.y + _CAPTION, width, visible))

    def answers(self) -> list[Answer]:
        return [Answer("cancel", "Cancel", self.close, "esc")]

    def _choose(self, way: Moves) -> None:
        self.close()
        self._play(way)
