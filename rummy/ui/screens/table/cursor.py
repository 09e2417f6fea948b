"""The keyboard's way round the table. A focus is a control's name: its row, a colon, its place."""

from rummy.sitting.order import moved
from rummy.ui.kit.page import Page
from rummy.ui.screens.table.play import Play


class Cursor:
    def __init__(self) -> None:
        self.place = 0  # in the hand; it stays when its card is played

    def kept(self, page: Page, play: Play, focus: str | None) -> str | None:
        """When what had the focus is played or taken, the cursor returns to the hand."""
        names = [f"hand:{piece}" for piece in play.turns.person.order]
        row = (focus or "").partition(":")[0]
        if row in ("hand", "pile", "meld"):
            control = page.find(focus)
            if not control or (row == "meld" and not control.tab_stop):
                return names[min(self.place, len(names) - 1)] if names else None
        if focus in names:
            self.place = names.index(focus)
        return focus

    def along(self, play: Play, focus: str | None, way: int, carry: bool) -> str | None:
        """Move along the focus's row, or carry its card along the hand."""
        person, row = play.turns.person, (focus or "").partition(":")[0]
        if row == "pile":
            names = [f"pile:{piece}" for piece in person.pieces.pile]
        elif row == "meld":
            names = [f"meld:{number}" for number in play.intent.fitting()]
        else:
            names = [f"hand:{piece}" for piece in person.order]
        if focus not in names:
            return names[0 if way == 1 or way < -1 else -1] if names else focus
        place = names.index(focus)
        wraps = abs(way) == 1 and not carry
        to = (place + way) % len(names) if wraps else min(max(place + way, 0), len(names) - 1)
        if carry and row == "hand":
            person.arrange(moved(person.order, [person.order[place]], to))
            return focus
        return names[to]

    @staticmethod
    def across(page: Page, focus: str | None, up: bool) -> str | None:
        """Up reaches the spread pile or the melds that glow; Down returns to the hand."""
        rows = ("pile:", "meld:") if up else ("hand:",)
        return next((c.id for c in page.controls if c.tab_stop and c.id.startswith(rows)), focus)
