"""Before a knock: the melds to be shown, and the other ways to lay the hand out."""

from collections.abc import Callable
from functools import partial

from rummy.game.view import View
from rummy.rules.cards import Card
from rummy.rules.deadwood import Layout, ranked_layouts
from rummy.rules.moves import Knock
from rummy.ui.kit.blocks import Block, Column, Drawn, Text
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.groups import Group, draw_groups, loose_group, meld_group
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.wording.phrases import chips


def knock_layouts(view: View, discard: Card) -> list[Layout]:
    """The layouts within the limit, best first. With gin, only those that show gin."""
    layouts = ranked_layouts(view.cards - discard, discard)
    limit = view.table.knock_limit if layouts[0].deadwood else 0
    return [layout for layout in layouts if layout.deadwood <= limit]


class KnockDialog(Dialog):
    width = 920

    def __init__(
        self, app: Host, view: View, discard: Card, knock: Callable[[Knock], None]
    ) -> None:
        self._layouts, self._shown = knock_layouts(view, discard), 0
        super().__init__(app, "Knock?" if self._layouts[0].deadwood else "Go gin?")
        self._rules, self._discard, self._knock = view.rules, discard, knock

    def body(self, page: Page) -> Block:
        layout = self._layouts[self._shown]
        words, count = (
            f"You show these melds, with {layout.deadwood or 'no'} deadwood.",
            len(self._layouts),
        )
        if self._shown:
            words += f" This is layout {self._shown + 1} of {count}."
        elif count > 1:
            words += f" This is layout 1 of {count}, the one the game proposes."
        groups = [meld_group(meld, self._rules) for meld in layout.melds]
        groups += [loose_group(layout.loose, self._rules), Group((self._discard,), "Discard")]
        page.announce(
            " ".join([words, *(f"{g.caption}: {chips(g.cards)}." for g in groups if g.cards)])
        )
        page.shortcut(self._confirm, "k")
        return Column([Text(words), Drawn(partial(draw_groups, groups=groups), 168)])

    def answers(self) -> list[Answer]:
        another = [Answer("another-layout", "Another layout", partial(self._turn, 1), "a")] * (
            len(self._layouts) > 1
        )
        word = "Knock" if self._layouts[0].deadwood else "Go gin"
        return [
            *another,
            Answer("not-now", "Not now", self.close, "esc"),
            Answer("knock", word, self._confirm, "enter"),
        ]

    def _turn(self, way: int) -> None:
        self._shown = (self._shown + way) % len(self._layouts)

    def _confirm(self) -> None:
        self.close()
        self._knock(Knock(self._discard, self._layouts[self._shown].melds))
