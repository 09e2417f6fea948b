"""The setup's row of seats."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rummy.game.game import LEVELS
from rummy.sitting.chairs import Chair
from rummy.ui.kit.field import Field, FormScene
from rummy.ui.kit.page import Control, Page
from rummy.ui.kit.widgets import button, choice, columns, panel
from rummy.ui.paint import theme
from rummy.ui.screens.setup.draft import Draft

_FEWEST_PLACES = 5


def draw_seats(
    page: Page,
    rect: FRect,
    form: FormScene,
    draft: Draft,
    names: dict[int, Field],
    change: Callable[[int], None],
) -> None:
    seats, chairs = draft.seats, draft.seats.as_dealt
    count = max(_FEWEST_PLACES, min(seats.most, len(chairs) + 1))
    for place, tile in enumerate(columns(rect, count, page.wide(8, 16))[: seats.most]):
        if place >= len(chairs):
            _empty_seat(page, tile, place, seats.add_computer)
            continue
        chair, pad = chairs[place], page.large(7, 12)
        panel(page, tile)
        lower = FRect(tile.x + pad, tile.bottom - pad - 93, tile.w - 2 * pad, 44)
        head = FRect(tile.x + 3, tile.y + 3, tile.w - 6, lower.y - tile.y - 6)
        if seats.can_remove(place):
            cross = FRect(tile.right - 36, tile.y + 2, 34, 44)
            head.w = cross.x - head.x
            remove = partial(seats.remove, place)
            page.control(Control(f"remove:{place}", f"Remove {chair.name}", cross, remove))
            page.icon("cross", *cross.center, theme.TEXT if page.hovers(cross) else theme.MUTED, 20)
        _head(page, head, place, chair, partial(change, place))
        if chair.human:
            form.draw_field(page, lower, names[place], chair.name)
            below = lower.move(0, 49)
            button(
                page,
                f"change:{place}",
                below,
                "Change",
                partial(change, place),
                size=18,
                spoken=f"Change this seat: {chair.name}",
            )
        else:
            _levels(page, lower, draft, place, chair)


def _head(page: Page, rect: FRect, place: int, chair: Chair, change: Callable[[], None]) -> None:
    label = f"Seat {place + 1}: {chair.name}. Change"
    page.control(Control(f"seat:{place}", label, rect, change, tab_stop=not chair.human))
    if page.hovers(rect):
        page.box(rect, 13, theme.BUTTON[1])
    size = min(rect.h - 10, rect.w * 0.38)
    page.portrait(chair.portrait, rect.x + 4, rect.centery - size / 2, size)
    x = rect.x + size + 11
    if chair.human:
        page.text("Person", x, rect.centery, 20, theme.MUTED, width=rect.right - x)
    else:
        page.text(chair.name, x, rect.centery, 24, weight="serif", width=rect.right - x)


def _levels(page: Page, row: FRect, draft: Draft, place: int, chair: Chair) -> None:
    for n, level in enumerate(LEVELS):
        cell = columns(row.move(0, n // 2 * 49), 2, 4)[n % 2]
        page.box(cell, 9, theme.SUNK, theme.BORDER)
        choose = partial(draft.seats.set_level, place, level)
        choice(
            page,
            cell,
            f"level:{place}:{level}",
            level.title(),
            level == chair.player,
            choose,
            chair.name,
        )


def _empty_seat(page: Page, rect: FRect, place: int, add: Callable[[], None]) -> None:
    page.control(Control(f"add:{place}", "Add a computer", rect, add))
    page.box(rect, 16, "#FFFFFF0F" if page.hovers(rect) else theme.WELL)
    page.box(rect, 16, edge="#9FD8BE8C", edge_width=1.5, dashed=True)
    ring = FRect(rect.centerx - 28, rect.centery - 48, 56, 56)
    page.box(ring, 28, edge=theme.MUTED, edge_width=2)
    page.icon("plus", *ring.center, size=28)
    page.text(
        "Add a computer", rect.centerx, rect.centery + 36, 20, align="centre", width=rect.w - 12
    )
