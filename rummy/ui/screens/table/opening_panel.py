"""How far the player is with Rommé's opening: what is down, what is selected, what is held."""

from msgspec import Struct
from pygame import FRect

from rummy.rules.moves import Meld
from rummy.rules.opening import has_opened, running_total, worth
from rummy.sitting.person import Person
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import panel
from rummy.ui.paint import theme
from rummy.ui.screens.table.intent import Intent


class Progress(Struct, frozen=True):
    needed: int
    down: int
    selected: int
    held: int | None  # the best that the hand could add, where it is sorted to show that

    @property
    def note(self) -> str:
        if self.selected:
            return f"+{self.selected} makes {self.down + self.selected}"
        if self.down:
            return f"{max(0, self.needed - self.down)} to go"
        return "" if self.held is None else f"Best in hand: {self.held}"

    @property
    def brief(self) -> str:
        if self.selected:
            return f"{self.note} of {self.needed}"
        if self.down:
            return f"Opening: {self.down} of {self.needed}"
        return "Not opened" if self.held is None else f"Best {self.held}, need {self.needed}"

    @property
    def spoken(self) -> str:
        held = "" if self.held is None else f" The melds in your hand are worth {self.held}."
        return f"Your opening has {self.down} of the {self.needed} that it needs.{held}"


def progress(person: Person, intent: Intent | None = None) -> Progress | None:
    """None once the player has opened, and in a game with no opening."""
    view, table = person.view, person.view.table
    if not view.rules.variant.must_open or has_opened(table, view.seat):
        return None
    ways = intent.melds_meant() if intent else []
    added = (sum(worth(m.cards) for m in way if isinstance(m, Meld)) for way in ways)
    return Progress(
        view.rules.opening,
        running_total(table) if view.to_move else 0,
        max(added, default=0),
        sum(map(worth, person.melds)) if person.in_melds and view.cards else None,
    )


def draw_opening(page: Page, rect: FRect, so_far: Progress | None) -> None:
    panel(page, rect)
    inside = rect.inflate(-28, -12)
    top, bottom = inside.y + inside.h * 0.2, inside.y + inside.h * 0.84
    if so_far is None:
        page.icon("tick", inside.x + 12, inside.centery - 15, theme.BETTER, 26)
        page.text("You have opened", inside.x + 32, inside.centery - 15, 22, weight="serif")
        words = "You may lay off and swap."
        page.text(words, inside.x, inside.centery + 18, 18, theme.MUTED, "regular", width=inside.w)
        return
    page.describe(rect, f"{so_far.spoken} {so_far.note * bool(so_far.selected)}")
    total = f"{so_far.down} of {so_far.needed}"
    page.text(total, inside.right, top, 28, theme.GOLD, "bold", "right")
    title = "Your opening" if inside.w > 250 else "Opening"
    page.text(title, inside.x, top, 21, weight="serif")
    bar = FRect(inside.x, inside.y + inside.h * 0.53 - 7, inside.w, 14)
    page.box(bar, 7, theme.SUNK, theme.BORDER)
    coming = so_far.selected or so_far.held or 0
    for points, fill in ((so_far.down + coming, theme.GOLD + "55"), (so_far.down, theme.GOLD)):
        if points:
            share = min(1, points / max(1, so_far.needed))
            page.box(FRect(bar.topleft, (max(bar.h, bar.w * share), bar.h)), 7, fill)
    if so_far.note:
        page.text(so_far.note, inside.right, bottom, 19, weight="bold", align="right")
    else:
        words = "Sort by melds to see your best."
        page.text(words, inside.x, bottom, 17, theme.MUTED, "regular", width=inside.w)
