"""The paper score sheet: each hand, the totals, and how far each player has to go."""

from collections.abc import Sequence
from typing import TypeAlias

from pygame import FRect

from rummy.game.game import Game
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host, Scene
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.widgets import button, columns, rule
from rummy.ui.paint import theme
from rummy.wording.phrases import figure, listed
from rummy.wording.results import progress, race, scores_sentence, sheet_totals, totals_sentence

_Line: TypeAlias = tuple[str, tuple[int, ...]]  # a hand's number, and a score for each cell
_TRACK = "#E0D5B8"


class ScoreSheet(Scene):
    """The sheet on its own, with every hand."""

    overlay = True

    def __init__(self, app: Host, sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting, self._scroller = sitting, Scroller(at_end=True)

    def scroll(self, steps: int) -> None:
        self._scroller.scroll(steps)

    def compose(self, page: Page) -> None:
        page.veil()
        page.title = "Score sheet"
        page.announce(totals_sentence(self._sitting.game.standings, self._sitting.names))
        cells = len(sheet_totals(self._sitting.game.standings))
        rect = FRect(0, 0, max(520, 200 + 110 * cells), min(760, page.height - 24))
        rect.center = page.rect.center
        draw_score_sheet(page, rect, self._sitting, self._scroller)
        place = FRect(rect.right - 176, rect.y + 10, 160, 44)
        button(page, "close", place, "Close", self.close, "enter", "main")
        page.shortcut(self.close, "esc")


def split_for_sheet(page: Page, game: Game) -> tuple[FRect, FRect]:
    """The page's body in two: room for the cards, and the score sheet's place."""
    body = page.body
    width = page.wide(290, 388) if len(sheet_totals(game.standings)) <= 4 else page.wide(360, 430)
    sheet = FRect(body.right - width, body.y, width, body.h)
    return FRect(body.x, body.y, body.w - width - page.wide(12, 24), body.h), sheet


def _lines(game: Game) -> list[_Line]:
    lines = []
    for number, (hand, result) in enumerate(zip(game.hands, game.results, strict=False), 1):
        before, after = sheet_totals(hand.standings), sheet_totals(hand.standings.after(result))
        lines.append((str(number), tuple(b - a for a, b in zip(before, after, strict=True))))
    return lines


def draw_score_sheet(
    page: Page, rect: FRect, sitting: Sitting, scroller: Scroller | None = None
) -> None:
    """Without a scroller, the earliest hands are summed in one line if there are too many."""
    game, standings = sitting.game, sitting.game.standings
    page.shadow(rect.move(0, 4), 14, 8, theme.SHADE + "82")
    page.box(rect, 14, theme.PAPER)
    inside = rect.inflate(-2 * page.wide(16, 24), -24)
    title = "Penalties" if game.rules.scoring == "penalty" else "Score sheet"
    page.text(title, inside.x, inside.y + 20, 28, theme.INK, "serif")
    bars = len(standings.columns) if game.rules.hollywood else len(game.seats)
    bar = 56 if bars <= 3 and rect.h > 600 else 44 if bars <= 4 else 28
    foot = FRect(inside.x, inside.bottom - bar * bars - 36, inside.w, bar * bars + 36)
    top = inside.y + (108 if game.rules.hollywood else 82)
    listing = FRect(inside.x, top + 4, inside.w, foot.y - 58 - top)
    height, lines, totals = page.tall(32, 38), _lines(game), sheet_totals(standings)
    room = max(2, int(listing.h // height))
    width = Scroller.room(listing) if scroller and len(lines) > room else inside.w
    if not scroller and len(lines) > room:
        earlier = [scores for _, scores in lines[: 1 - room]]
        lines[: 1 - room] = [(f"1–{len(earlier)}", tuple(map(sum, zip(*earlier, strict=True))))]
    cells = columns(FRect(inside.x + 50, 0, width - 50, 0), len(totals), 2)
    _heads(page, FRect(inside.x, top - 36, width, 36), cells, sitting)
    shown = range(len(lines))
    if scroller and len(lines) > room:
        first = scroller.place(page, listing, len(lines), height)[0][0]
        shown = range(first, first + room)
    size = 22 if cells[0].w > 52 else 18
    for n in range(room):
        row = FRect(inside.x, listing.y + n * height, width, height)
        if n < len(shown) and shown[n] == len(lines) - 1:
            page.box(row.inflate(16, -2), 8, theme.HIGHLIGHT)
        elif n:
            rule(page, row.x, row.y, row.w, colour=theme.RULED)
        if n < len(shown):
            _line(page, row, cells, lines[shown[n]], size)
            number, scores = lines[shown[n]]
            page.describe(row, f"Hand {number}. {scores_sentence(scores, sitting.names)}")
    y = listing.y + room * height
    rule(page, inside.x, y + 4, width, 2, theme.INK)
    page.describe(
        FRect(inside.x, y + 8, width, 44), f"Total. {scores_sentence(totals, sitting.names)}"
    )
    page.text("Total", inside.x, y + 30, 20, theme.INK, "bold")
    for cell, total in zip(cells, totals, strict=True):
        large = size * 1.3 // 1
        page.text(
            figure(total), cell.centerx, y + 30, large, theme.INK, "bold", "centre", cell.w - 4
        )
    if game.rules.hollywood:
        for cell in cells[2::2]:
            rule(page, cell.x - 1, top - 58, 1, y + 104 - top, theme.FAINT_INK)
    page.text(race(standings), foot.x, foot.y + 14, 24, theme.INK, "serif", width=foot.w)
    for n in range(bars):
        row = FRect(foot.x, foot.y + 36 + n * bar, foot.w, bar)
        (_game_bars if game.rules.hollywood else _seat_bar)(page, row, n, sitting)


def _heads(page: Page, rect: FRect, cells: Sequence[FRect], sitting: Sitting) -> None:
    names = sitting.names.by_seat
    page.describe(rect.inflate(0, 12), f"The players: {listed(names)}.")
    page.text("Hand", rect.x, rect.centery, 18, theme.FAINT_INK)
    named = all(page.measure(name, 16, "bold") <= cells[0].w - 4 for name in names)
    for n, cell in enumerate(cells):
        seat = n % len(names)
        if named:
            name = names[seat]
            page.text(name, cell.centerx, rect.centery, 20, theme.INK, "bold", "centre", cell.w - 4)
        else:
            page.portrait(sitting.portraits[seat], cell.centerx - 16, rect.y, 32)
        if sitting.game.rules.hollywood and not seat:
            words = f"Game {n // 2 + 1}"
            page.text(
                words, cell.right, rect.y - 13, 18, theme.INK, "serif", "centre", spoken=False
            )
    rule(page, rect.x, rect.bottom, rect.w, 2, theme.INK)


def _line(page: Page, row: FRect, cells: Sequence[FRect], line: _Line, size: int) -> None:
    number, scores = line
    page.text(number, row.x + 22, row.centery, 18, theme.FAINT_INK, align="centre", width=52)
    for cell, score in zip(cells, scores, strict=True):
        if score:
            words = figure(score)
            page.text(words, cell.centerx, row.centery, size, theme.INK, "bold", "centre", cell.w)
        else:
            page.text("–", cell.centerx, row.centery, size, theme.FAINT_INK, "regular", "centre")


def _bar(page: Page, track: FRect, share: float, portrait: str) -> None:
    page.box(track, track.h / 2, _TRACK)
    if share > 0:
        filled = FRect(track.x, track.y, max(track.h, track.w * min(1, share)), track.h)
        page.box(filled, track.h / 2, theme.PEOPLE[portrait][1])


def _seat_bar(page: Page, row: FRect, seat: int, sitting: Sitting) -> None:
    names, portrait = sitting.names.by_seat, sitting.portraits[seat]
    share, words = progress(sitting.game.standings, seat)
    page.describe(row, f"{names[seat]}: {words}.")
    page.portrait(portrait, row.x, row.y, 24)
    if row.h > 30:
        room = row.w - 38 - page.measure(words)
        track = FRect(row.x, row.y + 27, row.w, 12)
    else:
        room = min(row.w - 170, max(page.measure(name, 18, "bold") for name in names))
        track = FRect(row.x + room + 38, row.y + 6, row.w - room - 138, 12)
    page.text(names[seat], row.x + 30, row.y + 12, 18, theme.INK, "bold", width=room)
    size = 18 if row.h > 30 else 16
    page.text(words, row.right, row.y + 12, size, theme.FAINT_INK, align="right")
    _bar(page, track, share, portrait)


def _game_bars(page: Page, row: FRect, number: int, sitting: Sitting) -> None:
    column, target = sitting.game.standings.columns[number], sitting.game.rules.target
    x = page.text(f"Game {number + 1}", row.x, row.y + 11, 18, theme.INK, "bold")
    words = "Open" if column.winner is None else f"{sitting.names.subject(column.winner)} won"
    page.text(
        words, row.right, row.y + 11, 18, theme.FAINT_INK, align="right", width=row.right - x - 8
    )
    for seat, place in enumerate(columns(FRect(row.x, row.y + 22, row.w, 18), 2, 12)):
        page.portrait(sitting.portraits[seat], place.x, place.y, 18)
        track = FRect(place.x + 22, place.y + 3, place.w - 22, 12)
        _bar(page, track, column.scores[seat] / target, sitting.portraits[seat])
