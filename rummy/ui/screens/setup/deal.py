"""The Deal button, which says why when a table can't be dealt."""

from pygame import FRect

from rummy.ui.kit.blocks import Block, Drawn
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import button
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft
from rummy.ui.screens.setup.house_rules import HouseRules


def deal_button(app: Host, draft: Draft, height: float) -> Block:
    def deal() -> None:
        if words := draft.obstacle:
            mend = Answer(
                "house-rules", "House rules", lambda: app.open(HouseRules(app, draft)), "enter"
            )
            app.open(Notice(app, "This game can’t be dealt", words, mend, "Back"))
        else:
            draft.deal()
            app.go.game()

    def paint(page: Page, rect: FRect) -> None:
        if draft.obstacle:
            page.box(rect, 12, theme.SUNK)
        size = min(52, round(rect.h * 0.6))
        button(page, "deal", rect, "Deal", deal, "enter", "off" if draft.obstacle else "main", size)

    return Drawn(paint, height)
