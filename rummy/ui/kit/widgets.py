"""The parts that every screen shares: panels, pills, buttons and choices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias, TypeVar

from pygame import FRect

from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.paint import theme
from rummy.ui.paint.lettering import ACROSS, SMALLEST_TEXT, Align

Kind: TypeAlias = Literal["main", "plain", "off"]
Value = TypeVar("Value")


def panel(page: Page, rect: FRect, radius: float = 16, lit: bool = False) -> None:
    page.shadow(rect.move(0, 4), radius)
    page.box(rect, radius, theme.PANEL, theme.GOLD if lit else theme.BORDER, 2 if lit else 1)


def well(page: Page, rect: FRect, lit: bool = False) -> None:
    page.box(rect, 16, theme.WELL, theme.GOLD if lit else theme.WELL_EDGE, 2 if lit else 1)


def glow(page: Page, rect: FRect, radius: float, colour: str = theme.GOLD) -> None:
    page.shadow(rect, radius, 9, colour + "B4")


def rule(
    page: Page, x: float, y: float, width: float, height: float = 1, colour: str = theme.BORDER
) -> None:
    page.box(FRect(x, y, width, height), fill=colour)


def pill(
    page: Page,
    text: str,
    x: float,
    y: float,
    fill: str = theme.GOLD,
    align: Align = "centre",
    height: float = 24,
    spoken: bool = True,
) -> FRect:
    size = max(SMALLEST_TEXT, height - 8)
    width = max(height, page.measure(text, size, "bold") + (16 if len(text) > 2 else 6))
    rect = FRect(x - width * ACROSS[align], y - height / 2, width, height)
    page.box(rect, height / 2, fill)
    page.text(text, *rect.center, size, theme.ON_GOLD, "bold", "centre", spoken=spoken)
    return rect


def keycap_width(page: Page, key: str) -> float:
    return 26 if len(key) == 1 else page.measure(key.capitalize(), 16, "bold") + 16


def keycap(page: Page, key: str, x: float, y: float, colour: str = theme.TEXT) -> None:
    rect = FRect(x, y - 13, keycap_width(page, key), 26)
    page.box(rect, 6, "#00000014" if colour == theme.ON_GOLD else "#00000033", colour + "80")
    page.text(key.capitalize(), *rect.center, 16, colour, "bold", "centre", spoken=False)


def label_width(page: Page, label: str, key: str = "", icon: str = "", size: float = 20) -> float:
    """The width of a button's label, key cap and icon together."""
    extras = (keycap_width(page, key) + 9 if key else 0) + (28 if label else 20) * bool(icon)
    return page.measure(label, size, "bold") + extras


def button(
    page: Page,
    id_: str,
    rect: FRect,
    label: str,
    action: Action,
    key: str = "",
    kind: Kind = "plain",
    size: float = 20,
    icon: str = "",
    repeats: bool = False,
    spoken: str = "",
) -> None:
    """A button that is off still acts when pressed, so that it can say why it is off.

    `key` is named as in `shell/keys.py`. Enter presses a gold one, whatever other key does.
    `spoken` is its name for a screen reader, where the label alone would not do.
    """
    off, key = kind == "off", key.lower()
    page.control(Control(id_, spoken or label, rect, action, repeats=repeats, off=off, key=key))
    if key:
        page.shortcut(action, key)
    if kind == "main" and key != "enter":
        page.shortcut(action, "enter")
    if not page.keyboard:
        key = ""
    focused = page.find(page.focus)
    if key == "enter" and page.focus not in (None, id_) and (not focused or focused.takes_enter):
        key = ""  # Enter now presses whatever has the focus
    colour = {"main": theme.ON_GOLD, "plain": theme.TEXT, "off": theme.DISABLED}[kind]
    if off:
        page.box(rect, 12, edge="#2F5A52")
    else:
        page.shadow(rect.move(0, 3), 12, 4, theme.SHADE + "78")
        fill, edge = (theme.MAIN_BUTTON, "#FFEDB5") if kind == "main" else (theme.BUTTON, "#6FA999")
        page.box(rect, 12, fill, edge)
        if page.hovers(rect):
            page.box(rect, 12, "#FFFFFF14", theme.TEXT)
    while size > SMALLEST_TEXT and label_width(page, label, key, icon, size) > rect.w - 16:
        size -= 1
    x = rect.centerx - label_width(page, label, key, icon, size) / 2
    if icon:
        page.icon(icon, x + 10, rect.centery, colour, 20)
        x += 28
    x = page.text(label, x, rect.centery, size, colour, "semibold" if off else "bold", spoken=False)
    if key:
        keycap(page, key, x + 9, rect.centery, colour)


def choice(
    page: Page, rect: FRect, id_: str, label: str, chosen: bool, action: Action, about: str = ""
) -> None:
    """`about` tells a screen reader what is being chosen."""
    name = f"{about}: {label}" if about else label
    page.control(
        Control(id_, name, rect, action, takes_enter=not chosen, role="choice", chosen=chosen)
    )
    if chosen:
        page.box(rect, 8, theme.TEXT)
    elif page.hovers(rect):
        page.box(rect, 8, theme.BUTTON[1])
    colour = theme.BAR if chosen else theme.MUTED
    page.text(
        label,
        *rect.center,
        20,
        colour,
        "bold" if chosen else "semibold",
        "centre",
        rect.w - 10,
        spoken=False,
    )


def segments(
    page: Page,
    rect: FRect,
    id_: str,
    options: Sequence[tuple[Value, str]],
    chosen: Value,
    choose: Callable[[Value], object],
    about: str = "",
) -> None:
    """A row of choices, of which one is in force."""
    page.box(rect, 11, theme.SUNK, theme.BORDER)
    widths = [page.measure(label, 20, "bold") for _, label in options]
    spare = (rect.w - 6 - sum(widths)) / len(options)
    x = rect.x + 3
    for (value, label), width in zip(options, widths, strict=True):
        place = FRect(x, rect.y + 3, width + spare, rect.h - 6)
        choice(page, place, f"{id_}:{value}", label, value == chosen, partial(choose, value), about)
        x = place.right


def stepper(
    page: Page, rect: FRect, id_: str, step: Callable[[int], object], about: str = ""
) -> FRect:
    """Minus and plus at the ends of `rect`. Returns the space between them."""
    ends = (-1, "minus", "Less", rect.x), (1, "plus", "More", rect.right - rect.h)
    for way, icon, word, x in ends:
        name = f"{about}: {word}" if about else word
        place = FRect(x, rect.y, rect.h, rect.h)
        button(
            page,
            f"{id_}:{icon}",
            place,
            "",
            partial(step, way),
            icon=icon,
            repeats=True,
            spoken=name,
        )
    return rect.inflate(-2 * rect.h - 12, 0)


def columns(rect: FRect, count: int, gap: float = 16) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + n * (width + gap), rect.y, width, rect.h) for n in range(count)]


def rows(rect: FRect, count: int, gap: float = 16) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + n * (height + gap), rect.w, height) for n in range(count)]
