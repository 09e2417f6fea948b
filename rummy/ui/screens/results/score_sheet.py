"""The paper score sheet: each hand, the totals, and how far each player has to go."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from pygame import FRect

from rummy.game.game import Game
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import (
    Block,
    Button,
    Column,
    Drawn,
    Grow,
    Panel,
    Row,
    Text,
    described,
    divider,
    fixed,
    heading,
    portrait,
)
from rummy.ui.kit.page import Action, Control, Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.scroll import BAR_ROOM, Scroll
from rummy.ui.paint import theme
from rummy.wording.phrases import figure, listed
from rummy.wording.results import progress, race, scores_sentence, sheet_totals, totals_sentence

_Line: TypeAlias = tuple[str, tuple[int, ...]]  # a hand's number, and a score for each cell
_TRACK = "#E0D5B8"
_MARGIN, _LINE, _RACE = 48, 34, 250


class ScoreSheet(Scene):
    """The sheet on its own, with every hand."""

    overlay = True

    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting, self.scrolling = sitting, Scroll(at_end=True)

    def compose(self, page: Page) -> None:
        sitting, game = self._sitting, self._sitting.game
        page.veil()
        page.title = "Score sheet"
        page.announce(totals_sentence(game.standings, sitting.names))
        lines, cells = _lines(game), len(sheet_totals(game.standings))
        width = _MARGIN + min(110 * cells, page.width - _RACE - _MARGIN - BAR_ROOM - 80)
        hands = Grow(self.scrolling.of(_hands(sitting, lines, width)))
        close = Button("close", "Close", self.close, "enter", "main")
        left = Column([_title(game), Grow(_columns(page, sitting, hands, width))])
        right = Column([Grow(_race(sitting)), close])
        rect = FRect(0, 0, width + BAR_ROOM + _RACE + 64, max(440, 220 + _LINE * len(lines)))
        rect.h = min(rect.h, page.height - 16)
        rect.center = page.rect.center
        Panel(Row([Grow(left), fixed(right, _RACE)], 24), (20, 14), _paper).draw(page, rect)
        page.shortcut(self.close, "esc")


def sheet_width(page: Page, game: Game) -> float:
    return page.wide(290, 388) if len(sheet_totals(game.standings)) <= 4 else page.wide(360, 430)


def sheet_beside(sitting: Sitting) -> Block:
    """With no scrolling: the earliest hands are summed in one line if there are too many."""

    def draw_hands(page: Page, rect: FRect) -> None:
        lines, room = _lines(sitting.game), max(2, int(rect.h // _LINE))
        if len(lines) > room:
            earlier = [scores for _, scores in lines[: 1 - room]]
            summed = tuple(map(sum, zip(*earlier, strict=True)))
            lines[: 1 - room] = [(f"1–{len(earlier)}", summed)]
        _hands(sitting, lines, rect.w).draw(page, rect)

    def draw_columns(page: Page, rect: FRect) -> None:
        _columns(page, sitting, Grow(Drawn(draw_hands)), rect.w).draw(page, rect)

    parts = [_title(sitting.game), Grow(Drawn(draw_columns)), _race(sitting)]
    return Panel(Column(parts, 4), (18, 12), _paper)


def totals_strip(sitting: Sitting, open_sheet: Action) -> Block:
    """Stands for the sheet where there is no room for it."""
    standings, count = sitting.game.standings, len(sitting.game.seats)
    totals = sheet_totals(standings)
    parts: list[Block] = [_ink("Total")]
    for seat in ((sitting.seat + n) % count for n in range(count)):
        theirs = " · ".join(map(figure, totals[seat::count]))  # three games', in Hollywood
        parts.append(Row([portrait(sitting.portraits[seat], 30), _ink(theirs)], 3))

    def ground(page: Page, rect: FRect) -> None:
        page.control(Control("score-sheet", "Score sheet", rect, open_sheet))
        page.describe(rect, totals_sentence(standings, sitting.names))
        page.box(rect, 10, theme.HIGHLIGHT if page.hovers(rect) else theme.PAPER)

    return Panel(Row(parts, 9), (10, 5), ground)


def _paper(page: Page, rect: FRect) -> None:
    page.shadow(rect.move(0, 4), 14, 8, theme.SHADE + "82")
    page.box(rect, 14, theme.PAPER)


def _ink(text: str, size: float = 20) -> Text:
    return Text(text, size, theme.INK, "bold", "centre", wrap=False)


def _faint(text: str) -> Text:
    return Text(text, 18, theme.FAINT_INK, "semibold", "centre", wrap=False)


def _title(game: Game) -> Block:
    return heading("Penalties" if game.rules.scoring == "penalty" else "Score sheet", 28, theme.INK)


def _lines(game: Game) -> list[_Line]:
    lines = []
    for number, (hand, result) in enumerate(zip(game.hands, game.results, strict=False), 1):
        before, after = sheet_totals(hand.standings), sheet_totals(hand.standings.after(result))
        lines.append((str(number), tuple(b - a for a, b in zip(before, after, strict=True))))
    return lines


def _line(label: Block, cells: Sequence[Block], width: float, said: str) -> Block:
    each = (width - _MARGIN) // len(cells)
    row = [Drawn(label.draw, _LINE, _MARGIN), *(fixed(Panel(c, (2, 0), None), each) for c in cells)]
    return described(Row(row, 0), said)


def _hands(sitting: Sitting, lines: Sequence[_Line], width: float) -> Block:
    def ground(page: Page, rect: FRect, latest: bool) -> None:
        if latest:
            page.box(FRect(rect.x - 6, rect.y + 1, width + 12, rect.h - 1), 8, theme.HIGHLIGHT)
        else:
            page.box(FRect(rect.x, rect.bottom - 1, width, 1), fill=theme.RULED)

    rows = []
    for number, scores in lines:
        cells = [_ink(figure(score), 22) if score else _faint("–") for score in scores]
        said = f"Hand {number}. {scores_sentence(scores, sitting.names)}"
        lit = partial(ground, latest=number == lines[-1][0])
        rows.append(Panel(_line(_faint(number), cells, width, said), (0, 0), lit))
    return Column(rows, 0)


def _columns(page: Page, sitting: Sitting, hands: Block, width: float) -> Block:
    """The hands, between the players' names and their totals."""
    names, totals = sitting.names.by_seat, sheet_totals(sitting.game.standings)
    heads: list[Block] = [_ink(name) for name in names]
    if any(page.measure(name, 16, "bold") > (width - _MARGIN) / len(totals) - 6 for name in names):
        heads = [portrait(face, 32) for face in sitting.portraits]
    games = [_ink(f"Game {n + 1}", 18) for n in range(len(totals) // len(names))]
    rule = Row([fixed(divider(theme.INK), width)])
    sums = [_ink(figure(total), 28 if len(totals) < 4 else 22) for total in totals]
    parts = [
        _line(Block(), games, width, "Three games.") if len(games) > 1 else None,
        _line(_faint("Hand"), heads * len(games), width, f"The players: {listed(names)}."),
        rule,
        hands,
        rule,
        _line(_ink("Total"), sums, width, f"Total. {scores_sentence(totals, sitting.names)}"),
    ]
    return Column(parts, 3)


def _race(sitting: Sitting) -> Block:
    standings, names = sitting.game.standings, sitting.names
    parts: list[Block] = [Text(race(standings), 22, theme.INK, "serif")]

    def entry(name: str, words: str, bars: Sequence[tuple[int, float]]) -> Block:
        title = Text(name, 18, theme.INK, "bold", wrap=False)
        tracks = [Grow(Drawn(partial(_bar, sitting.portraits[n], done), 20)) for n, done in bars]
        note = Text(words, 18, theme.FAINT_INK, "semibold", "right", wrap=False)
        lines = [Row([Grow(title), fixed(note, 120)], 4), Row(tracks)]
        return described(Column(lines, -2), f"{name}: {words}.")

    if standings.rules.hollywood:
        for number, column in enumerate(standings.columns, 1):
            words = "Open" if column.winner is None else f"{names.subject(column.winner)} won"
            shares = [score / standings.rules.target for score in column.scores]
            parts.append(entry(f"Game {number}", words, list(enumerate(shares))))
    else:
        for seat, name in enumerate(names.by_seat):
            share, words = progress(standings, seat)
            parts.append(entry(name, words, [(seat, share)]))
    return Column(parts, 4)


def _bar(face: str, share: float, page: Page, rect: FRect) -> None:
    page.portrait(face, rect.x, rect.y, rect.h)
    track = FRect(rect.x + rect.h + 4, rect.centery - 6, rect.w - rect.h - 4, 12)
    page.box(track, 6, _TRACK)
    if share > 0:
        track.w = max(track.h, track.w * min(1, share))
        page.box(track, 6, theme.PEOPLE[face][1])
