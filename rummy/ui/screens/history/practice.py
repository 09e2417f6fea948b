"""The way in to a person's puzzles: their own slips, and the starter set."""

from collections import Counter
from functools import partial
from itertools import groupby

from rummy.coach.puzzles import STARTER_SETS, starters
from rummy.rules.options import VARIANTS
from rummy.storage.practice import Pile
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Panel, Row, Text, fixed, heading
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.widgets import Kind
from rummy.ui.paint import theme

_BUTTON, _LABEL = 230, 100
_HOW = (
    "The worst slip of each hand comes back here with its suits changed, once a day, until "
    "you have solved it on two different days."
)


def practice(page: Page, app: Host, preset: str, person: str, pile: Pile, waiting: bool) -> Block:
    start = partial(app.go.slips, person, pile.due)
    slips = Button("slips", "Practise your slips", start, "enter", "main", least=_BUTTON)
    state = Text(_state(pile, waiting), 20, theme.GOLD, "semibold")
    top = Row([heading("Your own slips", 26), Grow(state), slips if pile.due else None], 18)
    own = Column([top, Text(_HOW, 18, theme.MUTED)], 4)
    parts = own, _starters(page, app, preset, person, gold=not pile.due)
    return Column([Panel(part, (20, page.tall(8, 20))) for part in parts], page.gap)


def _state(pile: Pile, waiting: bool) -> str:
    counts = ("To try today", len(pile.due)), ("For another day", pile.resting)
    if said := [f"{label}: {n}." for label, n in (*counts, ("Learnt", pile.learnt)) if n]:
        return "   ".join(said)
    return "Looking for your slips." if waiting else "You have none to practise yet."


def _starters(page: Page, app: Host, preset: str, person: str, gold: bool) -> Block:
    puzzles, solved = starters(preset), app.store.practice.of(person).starters
    left = [n for n, puzzle in enumerate(puzzles) if puzzle.id not in solved]
    start, onward = partial(app.go.starters, preset, person), None
    if left:
        kind: Kind = "main" if gold else "plain"
        label = "Start" if len(left) == len(puzzles) else "Next puzzle"
        first = partial(start, left[0])
        onward = Button("starters", label, first, "enter" * gold, kind, least=_BUTTON)
    title = heading(f"Starter puzzles for {VARIANTS[STARTER_SETS[preset]].name}", 26)
    count = Text(
        f"{len(puzzles) - len(left)} of {len(puzzles)} solved.", 20, theme.GOLD, "semibold"
    )
    lines = [Row([title, Grow(count), onward], 18)]
    across = max(Counter(puzzle.difficulty for puzzle in puzzles).values())
    for difficulty, numbers in groupby(range(len(puzzles)), lambda n: puzzles[n].difficulty):
        cells = []
        for n in numbers:
            name = f"Puzzle {n + 1}, {difficulty}, {'not solved yet' if n in left else 'solved'}"
            sign = "" if n in left else "tick"
            cell = Button(f"starter:{n}", str(n + 1), partial(start, n), icon=sign, spoken=name)
            cells.append(Grow(cell))
        margin = fixed(Text(difficulty.title(), 22, weight="serif", spoken=""), _LABEL)
        lines.append(Row([margin, *cells, *[Grow()] * (across - len(cells))], page.wide(8, 12)))
    return Column(lines, page.tall(6, 14))
