"""A person's level: its place among the computers', its trend, and their share of good moves."""

from functools import partial

from pygame import FRect

from rummy.coach.findings import Skill
from rummy.coach.level import FEWEST_HANDS, HIGHEST, LOWEST, Rating, Standing, Trend, level_at
from rummy.game.game import LEVELS
from rummy.rules.options import Variant
from rummy.ui.kit.blocks import Block, Column, Drawn, Grow, Panel, Row, Text, heading
from rummy.ui.kit.page import Page
from rummy.ui.kit.widgets import pill, rows, rule
from rummy.ui.paint import glyphs, theme
from rummy.wording.phrases import counted

_PAD = 20, 10
_BAND = theme.GOLD + "59"
_TRENDS: dict[Trend, str] = {
    "unknown": "It is too soon to see a trend.",
    "down": "Your latest hands are not as good as those before.",
    "steady": "Your latest hands are about as good as those before.",
    "up": "You are getting better.",
}


def level(page: Page, standing: Standing | None, variant: Variant, waiting: bool) -> Block:
    if standing is None:
        return _none_yet(variant, waiting)
    now = standing.now
    title = f"You play about as well as {level_at(now.value).title()}"
    words = f"{_praise(standing.good)}{_how_sure(now)}"
    if not waiting:
        page.announce(f"{title}. {words}")
    scale = Drawn(partial(_draw_scale, now=now), 84)
    upper = Column([heading(title, 28, theme.GOLD), Text(words, 19), scale], page.gap / 2)
    course = Drawn(partial(_draw_course, standing=standing), 140)
    trend = Column([heading("Your trend"), Text(_TRENDS[standing.trend], 18), Grow(course)], 2)
    lower = [Grow(Panel(trend, _PAD), 57), Grow(Panel(_skills(standing.good), _PAD), 43)]
    return Column([Panel(upper, _PAD), Grow(Row(lower, page.gap))], page.gap)


def _none_yet(variant: Variant, waiting: bool) -> Block:
    lines = (
        f"Play {FEWEST_HANDS} hands of {variant.name}, and your level is shown here.",
        "It comes from your choices, so bad cards can’t lower it.",
        "A hand in which you had help doesn’t count.",
    )
    texts = [
        Text(line, 20, theme.MUTED if n else theme.TEXT, align="centre")
        for n, line in enumerate(("Going over your hands.",) if waiting else lines)
    ]
    return Panel(Column(texts, centred=True))


def _how_sure(now: Rating) -> str:
    low, high = (level_at(value).title() for value in (now.low, now.high))
    basis = f"Your level comes from your last {now.hands} hands, whoever won them."
    if low == high:
        return f"{basis} It is a fairly sure guide."
    return f"{basis} It may be anywhere from {low} to {high}."


def _share(value: float) -> float:
    return (value - LOWEST) / (HIGHEST - LOWEST)


def _place_in_words(value: float) -> str:
    nearest = level_at(value)
    past = value - LEVELS.index(nearest)
    if abs(past) < 0.15:
        return f"level with {nearest.title()}"
    return f"a little above {nearest.title()}" if past > 0 else f"a little below {nearest.title()}"


def _draw_scale(page: Page, rect: FRect, now: Rating) -> None:
    low, value, high = map(_place_in_words, (now.low, now.value, now.high))
    said = f"On a scale of Easy, Normal, Hard and Expert, you are {value}."
    page.describe(rect, f"{said} At worst you are {low}, and at best {high}.")
    track = FRect(rect.x + 24, rect.y + 36, rect.w - 56, 12)

    def x_of(value: float) -> float:
        return track.x + track.w * _share(value)

    page.box(track, 6, theme.SUNK, theme.BORDER)
    band = FRect(x_of(now.low) - 10, track.y - 4, x_of(now.high) - x_of(now.low) + 20, 20)
    page.box(band, 10, _BAND, theme.GOLD)
    for number, name in enumerate(LEVELS):
        rule(page, x_of(number) - 1, track.y - 6, 2, 26, theme.MUTED)
        page.text(name.title(), x_of(number), track.bottom + 22, 20, align="centre")
    x = x_of(now.value)
    page.box(FRect(x - 10, track.centery - 10, 20, 20), 10, theme.GOLD, theme.PANEL, 2)
    pill(page, "You", x, track.y - 22, height=26)


def _draw_course(page: Page, rect: FRect, standing: Standing) -> None:
    course, earlier = standing.course, counted(len(standing.course) - 1, "hand")
    plot = FRect(rect.x + 66, rect.y + 14, rect.w - 72, rect.h - 44)
    first, last = (_place_in_words(course[end].value) for end in (0, -1))
    said = f"Now you are {last}."
    if course[1:]:
        said = f"Your level hand by hand: {earlier} before, you were {first}. {said}"
    page.describe(rect, said)
    for number, name in enumerate(LEVELS):
        y = plot.bottom - plot.h * _share(number)
        rule(page, plot.x, y, plot.w)
        page.text(name.title(), plot.x - 10, y, 17, theme.MUTED, align="right")
    page.text("Now", plot.right, plot.bottom + 18, 17, theme.MUTED, align="right")
    step = plot.w / max(len(course) - 1, 10)
    xs = [plot.w - step * n for n in reversed(range(len(course)))]

    def points(values: list[float]) -> list[str]:
        return [
            f"{x:.1f} {4 + plot.h * (1 - _share(v)):.1f}" for x, v in zip(xs, values, strict=True)
        ]

    if course[1:]:
        edge = points([r.high for r in course]) + points([r.low for r in course])[::-1]
        band = f'<path d="M{"L".join(edge)}Z" fill="{theme.GOLD}" fill-opacity="0.2"/>'
        line = glyphs.line("M" + "L".join(points([r.value for r in course])), theme.GOLD, 3)
        page.drawing(band + line, plot.inflate(0, 8))
        x = plot.x + min(xs[0], plot.w - 170)
        page.text(f"{earlier} before", x, plot.bottom + 18, 17, theme.MUTED)
    y = plot.bottom - plot.h * _share(course[-1].value)
    page.box(FRect(plot.right - 6, y - 6, 12, 12), 6, theme.GOLD)


def _praise(good: dict[Skill, float]) -> str:
    if not good:
        return ""
    best = max(good, key=good.__getitem__)
    return f"You are best at {best}, where {good[best]:.0%} of your moves are good. "


def _skills(good: dict[Skill, float]) -> Block:
    skills = sorted(good, key=good.__getitem__, reverse=True)

    def bars(page: Page, rect: FRect) -> None:
        area = FRect(rect.topleft, (rect.w, min(180, rect.h)))
        for skill, row in zip(skills, rows(area, max(1, len(skills)), 0), strict=False):
            page.describe(row, f"{skill.title()}: {good[skill]:.0%} of your moves are good.")
            page.text(skill.title(), row.x, row.centery, 18)
            length = max(3, (row.w - 170) * good[skill])
            colour = theme.BETTER if skill == skills[0] else theme.DISABLED
            page.box(FRect(row.x + 104, row.centery - 10, length, 20), min(4, length / 2), colour)
            figure = f"{good[skill]:.0%}"
            page.text(figure, row.right, row.centery, 20, weight="bold", align="right")

    words = "How often you choose as well as Expert."
    if skills[1:] and good[skills[-1]] < good[skills[0]]:
        words += f" You have most to gain in {skills[-1]}."
    return Column([heading("Your good moves"), Text(words, 18), Grow(Drawn(bars, 96))], 2)
