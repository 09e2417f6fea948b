"""The end of a game of Gin: each player's points and bonuses, column by column."""

from pygame import FRect

from rummy.rules.standings import Standings
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import columns, rows, rule, well
from rummy.ui.paint import theme
from rummy.wording.phrases import signed


def bonus_lines(standings: Standings, seat: int) -> list[tuple[str, list[str]]]:
    """Each line's label, and its figure in each column."""
    rules, games = standings.rules, standings.columns
    bonuses = [column.bonus(seat, rules) for column in games]

    def added(points: list[int]) -> list[str]:
        return [signed(each) if each else "–" for each in points]

    boxes = "Boxes" if rules.hollywood else f"Boxes: {games[0].hands_won[seat]} × {rules.box_bonus}"
    lines = [
        ("Points", [str(column.scores[seat]) for column in games]),
        (boxes, added([bonus.boxes for bonus in bonuses])),
        ("Game bonus", added([bonus.game for bonus in bonuses])),
        ("Shutout", added([bonus.shutout for bonus in bonuses])),
    ]
    if not rules.hollywood:
        return lines
    numbers = ("Game", [str(n) for n in range(1, len(games) + 1)])
    return [numbers, *lines, ("Sum", [str(column.final(seat, rules)) for column in games])]


def draw_bonuses(page: Page, area: FRect, sitting: Sitting) -> None:
    standings = sitting.game.standings
    area.h = min(area.h, 560)
    for seat, rect in zip((sitting.seat, 1 - sitting.seat), columns(area, 2, 10), strict=True):
        _seat(page, rect, seat, standings, sitting)


def _seat(page: Page, rect: FRect, seat: int, standings: Standings, sitting: Sitting) -> None:
    three, final = standings.rules.hollywood, standings.final or ()
    colour = theme.GOLD if seat == standings.winner else theme.TEXT
    well(page, rect, seat == standings.winner)
    size = rect.h * (0.15 if three else 0.22)
    page.portrait(sitting.portraits[seat], rect.centerx - size / 2, rect.y + 14, size)
    name, y = sitting.names.by_seat[seat], rect.y + size + 36
    page.text(name, rect.centerx, y, 28, colour, "serif", "centre", rect.w - 24)
    lines, margin = bonus_lines(standings, seat), page.wide(12, 20) if three else 28
    said = (f"{label}: {', '.join(figures).replace('–', 'none')}." for label, figures in lines)
    page.describe(rect, f"{name}. {' '.join(said)} Final total: {final[seat]}.")
    table = FRect(rect.x + margin, y + 22, rect.w - 2 * margin, rect.bottom - 34 - y)
    total = FRect(table.x, table.bottom - 60, table.w, 60)
    table.h -= total.h
    labels, size = (96, 18) if three else (table.w - 80, 22)
    for n, ((label, figures), line) in enumerate(
        zip(lines, rows(table, len(lines), 0), strict=True)
    ):
        page.text(label, line.x, line.centery, size, theme.MUTED, width=labels)
        cells = columns(FRect(line.x + labels, line.y, line.w - labels, line.h), len(figures), 2)
        for words, cell in zip(figures, cells, strict=True):
            ink = theme.MUTED if three and n == 0 else theme.TEXT
            page.text(words, cell.right, line.centery, size + 2, ink, "bold", "right", cell.w - 4)
        if three and n in (1, len(lines) - 1):
            rule(page, line.x, line.y, line.w, 1, theme.MUTED)
    rule(page, total.x, total.y, total.w, 2, theme.MUTED)
    page.text("Final total", total.x, total.centery + 4, 24, weight="serif")
    page.text(str(final[seat]), total.right, total.centery + 4, 40, colour, "bold", "right")
