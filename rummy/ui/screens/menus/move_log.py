"""Every move of the hand, a turn to a line."""

from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import Block, Column, Labelled, Text
from rummy.ui.kit.dialog import Dialog
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroll import Scroll
from rummy.ui.paint import theme
from rummy.wording.recap import turn_sentences


class MoveLog(Dialog):
    width = 860

    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app, f"The moves of hand {len(sitting.game.hands)}")
        dealt = f"{sitting.names.subject(sitting.person.view.table.dealer)} dealt."
        self._turns = [dealt, *turn_sentences(sitting.person.view.events, sitting.names)]
        self.scrolling = Scroll(at_end=True)

    def body(self, page: Page) -> Block:
        return Column(
            [
                Labelled(Text(str(n or ""), 18, theme.MUTED, align="right"), 32, Text(turn))
                for n, turn in enumerate(self._turns)
            ]
        )
