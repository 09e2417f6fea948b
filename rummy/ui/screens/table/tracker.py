"""The card tracker: where each of the 52 cards is, as far as the player could know."""

from pygame import FRect

from rummy.coach.tracker import track
from rummy.rules.cards import PACK
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.people import people
from rummy.ui.kit.widgets import columns, panel, rows
from rummy.ui.paint import glyphs, theme
from rummy.ui.paint.lettering import rank_name

_LEGEND = {
    "out": "Unseen, helps you",
    "unseen": "Unseen",
    "hand": "In your hand",
    "table": "On the table",
    "pile": "In the pile",
}


def draw_tracker(page: Page, rect: FRect, sitting: Sitting) -> None:
    tracked, persons = track(sitting.view), people(sitting.game.seats)
    places = {"out": tracked.outs, "unseen": tracked.unseen, "hand": tracked.hand}
    places |= {"table": tracked.table, "pile": tracked.pile}
    held = [(persons[seat], cards) for seat, cards in enumerate(tracked.known) if cards]
    legend = dict(_LEGEND)
    legend[next(person for person in persons if person != "you")] = "With an opponent"

    panel(page, rect)
    inside, line = rect.inflate(-20, -16), page.tall(22, 25)
    grid = FRect(inside.x, inside.y + 30, inside.w, min(520, inside.h - 36 - line * len(legend)))
    for suit, column in zip((0, 1, 3, 2), columns(grid, 4, 3), strict=True):
        head = FRect(column.x, inside.y + 2, column.w, 24)
        page.box(head, 12, theme.CARD)
        colour = page.suit_colours[suit]
        page.drawing(glyphs.pip(suit, head.w / 2, 12, 17, colour), head)
        for card, cell in zip(PACK[13 * suit :], rows(column, 13, 2), strict=False):
            place = next(place for place, cards in (*places.items(), *held) if card in cards)
            _cell(page, cell, place, rank_name(card), colour)
    for n, (place, words) in enumerate(legend.items()):
        sample = FRect(inside.x, grid.bottom + 8 + n * line, 40, line - 2)
        _cell(page, sample, place, "7", theme.BLACK)
        page.text(words, sample.right + 7, sample.centery, 16, theme.MUTED, "regular")


def _cell(page: Page, rect: FRect, place: str, rank: str, ink: str) -> None:
    if place == "out":
        page.box(rect, 5, theme.GOLD)
        page.text(f"{rank}+", *rect.center, 17, theme.ON_GOLD, "bold", "centre")
    elif place == "unseen":
        page.box(rect, 5, theme.CARD)
        page.text(rank, *rect.center, 17, ink, "bold", "centre")
    else:
        mine, mark = place == "hand", (rect.right - 10, rect.centery)
        page.box(rect, 5, theme.BUTTON[1] if mine else theme.SUNK, theme.NEW if mine else None, 2)
        page.text(
            rank,
            rect.centerx if mine else rect.x + 12,
            rect.centery,
            16,
            theme.TEXT if mine else theme.MUTED,
            align="centre",
        )
        if place in ("table", "pile"):
            page.icon(
                "tick" if place == "table" else "cross",
                *mark,
                theme.BETTER if place == "table" else theme.WARNING,
                16,
            )
        elif not mine:
            page.portrait(place, mark[0] - 10, mark[1] - 10, 20)
