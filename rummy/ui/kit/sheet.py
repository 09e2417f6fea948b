"""A whole screen with a title, and a way back at its top right."""

from pygame import FRect

from rummy.ui.kit.field import FormScene
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import button


class Sheet(FormScene):
    def heading(self, page: Page, title: str, back: str = "Back") -> FRect:
        """Draw the title, and the way back unless `back` is empty. Returns the room below."""
        page.title = title
        margin, middle = page.wide(16, 40), page.tall(32, 48)
        height = min(page.height, 900)
        width = min(page.width - 2 * margin, 1320)
        left, top = (page.width - width) / 2, (page.height - height) / 2
        page.text(title, left, top + middle, page.tall(32, 36), weight="serif")
        if back:
            length = page.measure(back, 18, "bold") + 100
            button(
                page,
                "back",
                FRect(left + width - length, top + middle - 22, length, 44),
                back,
                self.close,
                "esc",
                size=18,
            )
        below = page.tall(62, 92)
        return FRect(left, top + below, width, height - below - page.tall(12, 36))
