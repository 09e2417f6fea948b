"""A finished game's figures: each player's place, or Gin's points and bonuses."""

from rummy.rules.standings import Standings
from rummy.sitting.sitting import Sitting
from rummy.ui.kit.blocks import (
    Block,
    Column,
    Grow,
    Panel,
    Row,
    Text,
    described,
    divider,
    fixed,
    portrait,
)
from rummy.ui.kit.page import Page
from rummy.ui.paint import theme
from rummy.wording.phrases import figure, signed
from rummy.wording.results import times_out

_ORDINALS = "1st", "2nd", "3rd", "4th", "5th", "6th"


def bonus_lines(standings: Standings, seat: int) -> list[tuple[str, list[str]]]:
    """Each line's label, and its figure in each column."""
    rules, games = standings.rules, standings.columns
    bonuses = [column.bonus(seat, rules) for column in games]

    def added(points: list[int]) -> list[str]:
        return [signed(each) if each else "–" for each in points]

    lines = [
        ("Points", [str(column.scores[seat]) for column in games]),
        (f"Boxes, at {rules.box_bonus}", added([bonus.boxes for bonus in bonuses])),
        ("Game bonus", added([bonus.game for bonus in bonuses])),
        ("Shutout", added([bonus.shutout for bonus in bonuses])),
    ]
    if not rules.hollywood:
        return lines
    numbers = ("Game", [str(n) for n in range(1, len(games) + 1)])
    return [numbers, *lines, ("Sum", [str(column.final(seat, rules)) for column in games])]


def bonuses(sitting: Sitting) -> Block:
    standings, seats = sitting.game.standings, (sitting.seat, 1 - sitting.seat)
    names, final = sitting.names.by_seat, standings.final or ()
    cell = 72 if len(standings.columns) == 1 else 54

    def line(label: str, cells: list[str], colour: str = theme.TEXT) -> Block:
        each = 2 * len(standings.columns) * cell / len(cells)
        figures = (fixed(Text(c, 18, colour, "bold", "centre", wrap=False), each) for c in cells)
        return Row([Grow(Text(label, 18, theme.MUTED), least=110), *figures], 0)

    mine, theirs = sides = [bonus_lines(standings, seat) for seat in seats]
    lines = [
        line("", [names[seat] for seat in seats]),
        *(
            line(label, one + other)
            for (label, one), (_, other) in zip(mine, theirs, strict=True)
            if set(one + other) != {"–"}
        ),
        divider(theme.MUTED),
        line("Final total", [str(final[seat]) for seat in seats], theme.GOLD),
    ]
    said = []
    for seat, side in zip(seats, sides, strict=True):
        parts = (f"{label}: {', '.join(cells).replace('–', 'none')}." for label, cells in side)
        said += [f"{names[seat]}.", *parts, f"Final total: {final[seat]}."]
    table = described(Panel(Column(lines, 0, centred=True), (14, 8)), " ".join(said))
    return Grow(table, 1, 140 + 2 * len(standings.columns) * cell)


def places(page: Page, sitting: Sitting) -> Block:
    game, standings = sitting.game, sitting.game.standings
    merits, settlement = standings.merits, standings.settlement
    unit = "against" if standings.rules.scoring == "penalty" else "points"
    cells: list[Block] = []
    for seat in sorted(range(len(merits)), key=lambda seat: -merits[seat]):
        place, name = sum(merit > merits[seat] for merit in merits), sitting.names.by_seat[seat]
        colour = theme.TEXT if place else theme.GOLD
        figures = [f"{figure(standings.totals[seat])} {unit}"]
        figures += [f"{signed(settlement[seat])} chips"] if settlement else []
        face = portrait(sitting.portraits[seat], page.tall(40, 60))
        lines = [
            Row([Text(_ORDINALS[place], 18, colour, "bold"), face], 6, "centre"),
            Text(name, 20, colour, "serif", "centre"),
            *(Text(words, 18, weight="semibold", align="centre", wrap=False) for words in figures),
        ]
        outs = sum(r.outcome != "blocked" and r.seat == seat for r in game.results)
        said = f"Place {place + 1}: {name}, {', '.join(figures)}. {times_out(outs)}."
        cells.append(Grow(described(Column(lines, 0, centred=True), said), least=104))
    panel = Panel(Row(cells, 8), (12, 8))
    return Grow(panel, 2, panel.width(page))
