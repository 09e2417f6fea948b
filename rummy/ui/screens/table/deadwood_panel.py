"""What Gin shows in place of melds: the deadwood against the knock limit, and the hand's groups."""

from itertools import groupby

from pygame import FRect

from rummy.rules.cards import NO_CARDS, Cards
from rummy.rules.deadwood import best_layout, count, least_deadwood
from rummy.rules.gin import WALL
from rummy.rules.melds import is_set
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import columns, pill, rule
from rummy.ui.paint import glyphs, theme
from rummy.ui.screens.table.intent import Intent, possible
from rummy.ui.screens.table.layout import Places
from rummy.wording.phrases import chip

_GAUGE = 60  # the deadwood at the gauge's far end


def draw_gin_panel(page: Page, well: FRect, intent: Intent) -> None:
    view = intent.view
    if not view.cards:  # they are face down
        return
    limit, now = view.table.knock_limit, least_deadwood(view.cards)
    after, when = None, "After a discard"
    if view.to_move and view.table.phase == "play":
        chosen = possible(intent.discard())
        discard = intent.cards[0] if chosen else intent.best_discard()
        after = least_deadwood(view.cards - discard)
        when = f"Without {chip(discard)}" if chosen else "After best discard"
    low = after is not None and after <= limit
    figures = (
        ("Your deadwood", str(now), theme.TEXT),
        (when, "–" if after is None else str(after), theme.BETTER if low else theme.TEXT),
        ("Knock with", f"{limit} or less" if limit else "Gin only", theme.GOLD),
        ("Draws left", str(view.table.stock - WALL), theme.TEXT),
    )
    height = min(160, well.h - 10)
    top, grown = well.centery - height / 2, height / 160
    for n, (place, (label, number, colour)) in enumerate(
        zip(columns(well.inflate(-24, 0), 4, 0), figures, strict=True)
    ):
        page.text(label, place.centerx, top + 12, 18, theme.MUTED, align="centre", width=place.w)
        page.text(
            number,
            place.centerx,
            top + 10 + 44 * grown,
            round((32 if n == 2 else 48) * grown),
            colour,
            "bold",
            "centre",
            place.w - 12,
        )
        if n:
            rule(page, place.x, top, 1, 84 * grown, theme.WELL_EDGE)
    gauge = FRect(well.x + 30, top + height - 38, well.w - 60, 12)
    _gauge(page, gauge, now if after is None else after, limit, view.table.doubled)


def _gauge(page: Page, rect: FRect, deadwood: int, limit: int, doubled: bool) -> None:
    def at(points: int) -> float:
        return rect.x + 7 + (rect.w - 14) * min(points, _GAUGE) / _GAUGE

    page.box(rect, 7, theme.SUNK, theme.BORDER)
    page.box(FRect(rect.x, rect.y, at(limit) + 7 - rect.x, rect.h), 7, theme.GOLD)
    colour = theme.BETTER if deadwood <= limit else theme.TEXT
    page.drawing(
        f'<path d="M0 0H20L10 14Z" fill="{colour}"/>', FRect(at(deadwood) - 10, rect.y - 16, 20, 14)
    )
    page.text("Gin", rect.x, rect.bottom + 16, 17, theme.GOLD, "bold")
    to_go = f"{deadwood - limit} too many to knock" if deadwood > limit else "Low enough to knock"
    x = min(max(at(deadwood), rect.x + 124), rect.right - 80)
    if doubled:
        words = "Spade upcard: double points"
        x = min(x, pill(page, words, rect.right, rect.bottom + 16, align="right").x - 92)
    page.text(to_go, x, rect.bottom + 16, 17, colour, align="centre")


def draw_gin_groups(page: Page, layout: Places, intent: Intent) -> None:
    melds = best_layout(intent.view.cards).melds
    groups = [next((m for m in melds if spot.card in m), NO_CARDS) for spot in layout.hand]
    y = (layout.hand_area.bottom + layout.dock.top) / 2
    for meld, run in groupby(zip(groups, layout.hand, strict=True), key=lambda pair: pair[0]):
        spots = [spot for _, spot in run]
        left, right = spots[0].rect.left + 3, spots[-1].strip.right - 3
        points = count(Cards.of(spot.card for spot in spots))
        label = ("Set" if is_set(meld) else "Run") if meld else f"Deadwood {points}"
        if page.measure(label, 17, "bold") > right - left - 16 and not meld:
            label = str(points)
        colour = theme.BETTER if meld else theme.MUTED
        page.text(label, (left + right) / 2, y, 17, colour, "bold", "centre")
        arm = max(2, (right - left - page.measure(label, 17, "bold")) / 2 - 8)
        width = round(right - left)
        arms = f"M1 1V9H{arm:.0f}M{width - 1} 1V9H{width - arm:.0f}"
        page.drawing(glyphs.line(arms, colour, 2), FRect(left, y - 9, width, 11))
