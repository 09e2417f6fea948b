"""Draws the stock and the pile, and what a pick-up from a spread pile would bring."""

from collections.abc import Collection, Sequence
from itertools import groupby

from pygame import FRect

from rummy.game.view import View
from rummy.rules.moves import Take
from rummy.rules.referee import referee
from rummy.sitting.pieces import Piece
from rummy.ui.kit.page import Page
from rummy.ui.kit.rows import Spot, card_shadow
from rummy.ui.kit.widgets import glow
from rummy.ui.paint import faces, theme
from rummy.ui.screens.table.intent import Intent, possible
from rummy.ui.screens.table.layout import Places
from rummy.ui.screens.table.motion import Motion
from rummy.ui.screens.table.plan import HEADING
from rummy.ui.screens.table.prompt import draws_to_go
from rummy.wording.phrases import counted


def draw_stock(page: Page, places: Places, view: View) -> None:
    stock, count, left = places.stock, view.table.stock, draws_to_go(view)
    _label(page, places, stock, "Stock", count, theme.WARNING if left else theme.TEXT)
    if not count:
        _empty_place(page, stock, "Empty")
    for depth in reversed(range(min(3, count))):
        if depth == min(2, count - 1):
            card_shadow(page, stock.move(2 * depth, 2 * depth))
        page.stretch(page.face(None, stock.size), stock.move(2 * depth, 2 * depth))


def draw_pile(
    page: Page,
    places: Places,
    view: View,
    motion: Motion,
    dragged: Collection[Piece],
    pointed: Take | None,
) -> None:
    pile, area, spread = view.table.pile, places.pile_area, view.rules.variant.spread_pile
    first = pointed.place(pile) if pointed else len(places.pile)
    lying = [s for s in places.pile if s.piece not in dragged and motion.landed(s)]
    if not lying:
        _empty_place(page, FRect(area.topleft, places.stock.size), "Discard")
    heading = _tray(page, places, view, pointed, places.pile[first:]) if pointed else None
    if heading is None or heading.x > area.x + 76:
        _label(page, places, area, "Pile", len(pile) if spread else None)
    for spot in lying:
        motion.draw(page, spot)


def _label(
    page: Page, places: Places, of: FRect, name: str, count: int | None, colour: str = theme.TEXT
) -> None:
    number, size = "" if count is None else str(count), 16 if places.large_print else 18
    if places.headed:
        y = of.y - HEADING / 2 - 1
        x = page.text(name, of.x, y, size, theme.MUTED)
        page.text(number, x + 6, y, size + 3, colour, "bold")
        return
    x, apart = of.x - (7 if places.large_print else 11) - size * 1.25, size * 0.75 * bool(number)
    page.text(name, x, of.centery - apart, size, theme.MUTED, align="centre", spoken=False)
    page.text(
        number, x, of.centery + apart * 0.9, size * 1.5, colour, "bold", "centre", None, False
    )


def _empty_place(page: Page, rect: FRect, words: str) -> None:
    page.box(rect, rect.w * faces.CORNER, theme.WELL, "#9FD8BE8C", 1.5, dashed=True)
    if page.measure(words, 16) <= rect.w - 6:
        page.text(words, *rect.center, 16, theme.MUTED, align="centre")


def _tray(
    page: Page, places: Places, view: View, take: Take, spots: Sequence[Spot]
) -> FRect | None:
    """Behind the cards that this take would bring. Returns the place of its heading, if any."""
    allowed = possible(Intent(view).take(take))
    colour, area = theme.GOLD if allowed else theme.WARNING, places.pile_area
    rows = [[s.rect for s in row] for _, row in groupby(spots, key=lambda spot: spot.rect.y)]
    for row in rows:
        tray = row[0].union(row[-1]).inflate(8, 8)
        glow(page, tray, 8, colour)
        page.box(tray, 8, colour)
    if not places.headed:
        return None
    verdict = "Must play" if referee(view.rules).is_owed(view.table, take) else "Take"
    verdict, taken = (verdict, counted(len(spots), "card")) if allowed else ("Can’t play", "")
    words = f"{verdict}  ·  {taken}" if taken else verdict
    width = max(page.measure(words, 17, "bold") + 20, rows[0][-1].right - rows[0][0].x + 8)
    heading = FRect(rows[0][0].x - 4, area.y - HEADING, width, HEADING - 1)
    heading.right = min(heading.right, area.right + 8)
    page.box(heading, 7, colour)
    page.text(words, heading.x + 10, heading.centery, 17, theme.ON_GOLD, "bold")
    return heading
