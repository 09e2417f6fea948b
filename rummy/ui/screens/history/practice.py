"""The way in to a person's puzzles: their own slips, and the starter set."""

from functools import partial
from itertools import groupby

from pygame import FRect

from rummy.coach.puzzles import STARTER_SETS, starters
from rummy.rules.options import VARIANTS
from rummy.storage.practice import Pile
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import Kind, button, columns, panel, rows
from rummy.ui.paint import theme

_PAD, _BUTTON, _LABEL, _ACROSS = 24, 260, 110, 7
_HOW = (
    "The worst clear slip of each hand comes back here with its suits changed, once a day, until "
    "you have solved it on two different days."
)


def draw_practice(
    page: Page, rect: FRect, app: Host, preset: str, person: str, pile: Pile, waiting: bool
) -> None:
    upper = FRect(rect.topleft, (rect.w, page.tall(156, 180)))
    lower = FRect(rect.x, upper.bottom + page.gap, rect.w, rect.h - upper.h - page.gap)
    panel(page, upper)
    panel(page, lower)
    room = upper.inflate(-2 * _PAD, -page.tall(0, 24))
    page.text("Your own slips", room.x, room.y + 30, 26, weight="serif")
    width = room.w - _BUTTON - _PAD
    page.text(_state(pile, waiting), room.x, room.y + 64, 20, theme.GOLD, width=width)
    page.paragraph(_HOW, room.x, room.y + 84, width, 18, theme.MUTED)
    if pile.due:
        place = FRect(room.right - _BUTTON, upper.centery - 25, _BUTTON, 50)
        start = partial(app.go.slips, person, pile.due)
        button(page, "slips", place, "Practise your slips", start, "enter", "main")
    _draw_starters(page, lower.inflate(-2 * _PAD, 0), app, preset, person, gold=not pile.due)


def _state(pile: Pile, waiting: bool) -> str:
    counts = ("To try today", len(pile.due)), ("For another day", pile.resting)
    if said := [f"{label}: {n}." for label, n in (*counts, ("Learnt", pile.learnt)) if n]:
        return "   ".join(said)
    return "Looking for your slips." if waiting else "You have none to practise yet."


def _draw_starters(
    page: Page, rect: FRect, app: Host, preset: str, person: str, gold: bool
) -> None:
    puzzles, solved = starters(preset), app.store.practice.of(person).starters
    left = [n for n, puzzle in enumerate(puzzles) if puzzle.id not in solved]
    title, y = f"Starter puzzles for {VARIANTS[STARTER_SETS[preset]].name}", rect.y + 41
    x = page.text(title, rect.x, y, 26, weight="serif")
    count = f"{len(puzzles) - len(left)} of {len(puzzles)} solved."
    page.text(count, x + 18, y + 2, 20, theme.GOLD)
    start = partial(app.go.starters, preset, person)
    if left:
        kind: Kind = "main" if gold else "plain"
        label = "Start" if len(left) == len(puzzles) else "Next puzzle"
        place = FRect(rect.right - _BUTTON, y - 25, _BUTTON, 50)
        button(page, "starters", place, label, partial(start, left[0]), "enter" * gold, kind)
    groups = [list(g) for _, g in groupby(range(len(puzzles)), lambda n: puzzles[n].difficulty)]
    area = FRect(rect.x, rect.y + 84, rect.w, min(260, rect.h - 84 - _PAD))
    for numbers, row in zip(groups, rows(area, len(groups), 12), strict=True):
        difficulty = puzzles[numbers[0]].difficulty
        page.text(difficulty.title(), row.x, row.centery, 22, weight="serif", spoken=False)
        places = columns(FRect(row.x + _LABEL, row.y, row.w - _LABEL, row.h), _ACROSS, 12)
        for n, place in zip(numbers, places, strict=False):
            done = n not in left
            name = f"Puzzle {n + 1}, {difficulty}, {'solved' if done else 'not solved yet'}"
            open_, icon = partial(start, n), "tick" * done
            button(page, f"starter:{n}", place, str(n + 1), open_, size=24, icon=icon, spoken=name)
