"""A whole screen with a title, and a way back at its top right."""

from pygame import FRect

from rummy.ui.kit.blocks import Block, Button, Grow, Row, Text
from rummy.ui.kit.field import FormScene
from rummy.ui.kit.page import Page


class Sheet(FormScene):
    def heading(self, page: Page, title: str, back: str = "Back", *beside: Block | None) -> FRect:
        """Draw the title, and the way back unless `back` is empty. Returns the room below."""
        page.title = title
        margin, middle = page.wide(16, 40), page.tall(32, 48)
        height = min(page.height, 900)
        width = min(page.width - 2 * margin, 1320)
        left, top = (page.width - width) / 2, (page.height - height) / 2
        way_back = Button("back", back, self.close, "esc") if back else None
        words = Text(title, page.tall(32, 36), weight="serif", wrap=False)
        Row([Grow(words), *beside, way_back]).draw(page, FRect(left, top + middle - 22, width, 44))
        below = page.tall(62, 92)
        return FRect(left, top + below, width, height - below - page.tall(12, 36))
