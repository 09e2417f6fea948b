"""The paper score sheet: each hand, the totals, and how far each player has to go."""

from pygame import FRect

from rummy.sitting.portraits import portraits
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import columns, rule
from rummy.ui.paint import theme
from rummy.wording.phrases import counted, figure
from rummy.wording.position import goal


def draw_score_sheet(page: Page, rect: FRect, sitting: Sitting) -> None:
    game, names = sitting.game, sitting.names.by_seat
    page.shadow(rect.move(0, 4), 14, 8, theme.SHADE + "82")
    page.box(rect, 14, theme.PAPER)
    inside = rect.inflate(-2 * page.wide(16, 24), -24)
    page.text("Score sheet", inside.x, inside.y + 22, 28, theme.INK, "serif")
    bar = 56 if len(names) <= 3 and rect.h > 600 else 44 if len(names) <= 4 else 26
    progress_top = inside.bottom - bar * len(names) - 36
    cells = columns(FRect(inside.x + 50, 0, inside.w - 50, 0), len(names), 2)
    size = 22 if len(names) <= 4 else 18

    y = inside.y + 64
    page.text("Hand", inside.x, y, 18, theme.FAINT_INK)
    for cell, name in zip(cells, names, strict=True):
        page.text(name, cell.centerx, y, 20, theme.INK, "bold", "centre", cell.w)
    y += 18
    rule(page, inside.x, y, inside.w, 2, theme.INK)
    height = page.tall(32, 40)
    lines = [(str(n), result.scores) for n, result in enumerate(game.results, 1)]
    room = max(2, int((progress_top - 58 - y) // height))
    if len(lines) > room:
        earlier = [scores for _, scores in lines[: 1 - room]]
        lines[: 1 - room] = [(f"1–{len(earlier)}", tuple(map(sum, zip(*earlier, strict=True))))]
    y += 4
    for line in lines:
        if line is lines[-1]:
            page.box(FRect(inside.x - 8, y + 1, inside.w + 16, height - 2), 8, theme.HIGHLIGHT)
        elif line is not lines[0]:
            rule(page, inside.x, y, inside.w, colour=theme.RULED)
        page.text(line[0], inside.x + 22, y + height / 2, 18, theme.FAINT_INK, align="centre")
        for cell, score in zip(cells, line[1], strict=True):
            colour = theme.INK if score else theme.FAINT_INK
            page.text(
                figure(score) if score else "–",
                cell.centerx,
                y + height / 2,
                size,
                colour,
                "bold" if score else "regular",
                "centre",
                cell.w,
            )
        y += height
    for blank in range(room - len(lines)):
        if blank:
            rule(page, inside.x, y, inside.w, colour=theme.RULED)
        y += height
    rule(page, inside.x, y + 4, inside.w, 2, theme.INK)
    page.text("Total", inside.x, y + 30, 20, theme.INK, "bold")
    for cell, total in zip(cells, game.standings.totals, strict=True):
        page.text(
            figure(total),
            cell.centerx,
            y + 30,
            size * 1.4 // 1,
            theme.INK,
            "bold",
            "centre",
            cell.w - 2,
        )
    _progress(
        page, FRect(inside.x, progress_top, inside.w, inside.bottom - progress_top), bar, sitting
    )


def _progress(page: Page, rect: FRect, height: float, sitting: Sitting) -> None:
    game = sitting.game
    rules, standings = game.rules, game.standings
    heading, end = goal(rules), rules.target
    if rules.deals is not None:
        heading, end = (
            f"{standings.hands_counted} of {counted(rules.deals, 'hand')} played",
            max(1, *standings.totals),
        )
    if standings.played_out and standings.winner is None:
        heading = "A tie, so play goes on"
    page.text(heading, rect.x, rect.y + 14, 24, theme.INK, "serif", width=rect.w)
    y = rect.y + 36
    for name, person, total in zip(
        sitting.names.by_seat, portraits(game), standings.totals, strict=True
    ):
        words = (
            figure(total) if rules.deals else f"{end - total} to go" if total < end else "Reached"
        )
        roomy = height > 30
        page.text(name, rect.x, y + 12, 18, theme.INK, "bold", width=rect.w - 100 if roomy else 76)
        page.text(words, rect.right, y + 12, 18 if roomy else 16, theme.FAINT_INK, align="right")
        track = (
            FRect(rect.x, y + 26, rect.w, 13)
            if roomy
            else FRect(rect.x + 80, y + 6, rect.w - 160, 13)
        )
        page.box(track, 6.5, "#E0D5B8")
        if total > 0:
            page.box(
                FRect(track.x, track.y, max(13, track.w * min(1, total / end)), 13),
                6.5,
                theme.PEOPLE[person][1],
            )
        y += height


def split_for_sheet(page: Page, players: int) -> tuple[FRect, FRect]:
    """The page's body in two: room for the cards, and the score sheet's place."""
    body = page.body
    width = page.wide(290, 388) if players <= 4 else page.wide(380, 430)
    sheet = FRect(body.right - width, body.y, width, body.h)
    return FRect(body.x, body.y, body.w - width - page.wide(12, 24), body.h), sheet
