"""Statistics by game and level, with a chart of the points lost in each hand."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from rummy.game.game import LEVELS
from rummy.rules.options import VARIANTS
from rummy.storage.statistics import CHARTED_HANDS, Record, charted, chosen, record
from rummy.storage.summaries import Summaries, Summary
from rummy.task import Task
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet
from rummy.ui.kit.widgets import columns, panel, rule, segments
from rummy.ui.paint import glyphs, theme
from rummy.ui.screens.history.past_games import PastGames
from rummy.wording.phrases import counted, printable

_TREND_HANDS = 10
_SAVE_EVERY = 5.0  # seconds


class Statistics(Sheet):
    def __init__(self, app: Host, preset: str) -> None:
        super().__init__(app)
        self._summaries, self._past = Summaries(app.store.folder), PastGames(app)
        self._preset, self._apart, self._listing = preset, False, False
        self._level: str | None = None
        self._saved_at = app.now
        self._take_stock()

    def _take_stock(self) -> None:
        self._all = self._summaries.games
        self._games = chosen(self._all, self._preset, self._level, self._apart)
        self._record = record(list(self._games.values()))
        work = self._summaries.next_work(charted(self._games))
        self._task = Task(work) if work else None

    def update(self) -> bool:
        if self._task and self._task.done:
            self._summaries.add(self._task.result())
            self._take_stock()
            if not self._task or self.app.now - self._saved_at > _SAVE_EVERY:
                self._saved_at = self.app.now
                self._summaries.save()
            return True
        return self._task is not None

    def close(self) -> None:
        self._summaries.save()
        super().close()

    def scroll(self, steps: int) -> None:
        self._past.scroller.scroll(steps)

    def _choose(self, what: str, value: object) -> None:
        setattr(self, what, value)
        self._take_stock()

    def compose(self, page: Page) -> None:
        body = self.heading(page, "Your games")
        tabs = FRect(body.centerx - 170, body.y - page.tall(55, 69), 340, 50)
        options = ((False, "Statistics"), (True, "Past games"))
        segments(page, tabs, "listing", options, self._listing, partial(self._choose, "_listing"))
        if remark := self._remark():
            page.text(remark, body.x, body.bottom - 11, 18, theme.TEXT, "regular", width=body.w)
            body.h -= 30
        if self._listing:
            self._past.draw(page, body, self._all)
            return
        line = FRect(body.x, body.y, body.w, 50)
        games = [(preset, variant.name) for preset, variant in VARIANTS.items()]
        segments(page, line, "game", games, self._preset, partial(self._choose, "_preset"))
        left, right = columns(line.move(0, 50 + page.gap / 2), 2, page.gap / 2)
        levels = [(None, "Any level"), *((level, level.title()) for level in LEVELS)]
        segments(page, left, "level", levels, self._level, partial(self._choose, "_level"))
        kinds = ((False, "Played straight"), (True, "Assisted or replayed"))
        segments(page, right, "apart", kinds, self._apart, partial(self._choose, "_apart"))
        tiles = FRect(body.x, left.bottom + page.gap, body.w, page.tall(120, 140))
        figures = _figures(self._record, self._preset)
        for rect, (label, figure, detail) in zip(
            columns(tiles, len(figures), page.gap), figures, strict=True
        ):
            panel(page, rect)
            page.text(
                label,
                rect.centerx,
                rect.y + rect.h * 0.19,
                20,
                weight="serif",
                align="centre",
                width=rect.w - 12,
            )
            page.text(figure, *rect.center, 44, theme.GOLD, "bold", "centre", rect.w - 12)
            page.text(
                detail,
                rect.centerx,
                rect.y + rect.h * 0.82,
                18,
                theme.MUTED,
                align="centre",
                width=rect.w - 12,
            )
        top = tiles.bottom + page.gap
        shown = [self._games[name] for name in charted(self._games)]
        _chart(page, FRect(body.x, top, body.w, body.bottom - top), shown)

    def _remark(self) -> str:
        if unread := self._summaries.unread:
            return f"Reading your games: {unread} to go."
        if damaged := self._summaries.damaged:
            more = f" and {len(damaged) - 1} more" if len(damaged) > 1 else ""
            return printable(f"Skipped because it is damaged: {damaged[0]}{more}.")
        return ""


def _figures(kept: Record, preset: str) -> list[tuple[str, str, str]]:
    def rate(label: str, times: int, out_of: int, noun: str = "hand") -> tuple[str, str, str]:
        return (
            label,
            f"{times / out_of:.0%}" if out_of else "–",
            f"{times} of {counted(out_of, noun)}",
        )

    points = f"{kept.points / kept.hands:.1f}".replace("-", "−") if kept.hands else "–"
    figures = [
        rate("Games won", kept.games_won, kept.games, "game"),
        ("Winning streak", str(kept.streak), f"Best: {kept.best_streak}"),
        rate("Hands won", kept.hands_won, kept.hands),
        ("Points a hand", points, "on average"),
    ]
    if preset == "gin":
        return [
            *figures,
            rate("Gin", kept.gins, kept.hands),
            rate("Undercuts", kept.undercuts, kept.hands),
        ]
    return [*figures, rate("Going rummy", kept.going_rummy, kept.hands)]


def _chart(page: Page, rect: FRect, games: Sequence[Summary]) -> None:
    panel(page, rect)
    x = page.text("Points lost in each hand", rect.x + 24, rect.y + 28, 22, weight="serif")
    lost = [points for game in games for points in game.lost or ()][-CHARTED_HANDS:]
    if not lost:
        words = (
            "Reviewing your hands."
            if games
            else "Finish a game, and your progress is charted here."
        )
        page.text(words, *rect.center, 20, theme.MUTED, "regular", "centre")
        return
    words = (
        f"Against Expert’s choices: lower is better. The line is the mean of {_TREND_HANDS} hands."
    )
    page.text(words, x + 18, rect.y + 30, 17, theme.MUTED, "regular", width=rect.right - x - 30)
    plot = FRect(rect.x + 64, rect.y + 62, rect.w - 92, rect.h - 100)
    top = max(10, math.ceil(max(lost) / 10) * 10)
    for share in (0, 0.5, 1):
        rule(page, plot.x, plot.bottom - plot.h * share, plot.w)
        page.text(
            f"{top * share:.0f}",
            plot.x - 10,
            plot.bottom - plot.h * share,
            17,
            theme.MUTED,
            align="right",
        )
    step = plot.w / max(len(lost), _TREND_HANDS)
    trend = []
    for n, points in enumerate(lost):
        height, recent = max(2, plot.h * points / top), lost[max(0, n + 1 - _TREND_HANDS) : n + 1]
        page.box(
            FRect(plot.x + (n + 0.15) * step, plot.bottom - height, step * 0.7, height),
            2,
            theme.BUTTON[0],
        )
        trend.append(
            f"{(n + 0.5) * step:.1f} {4 + plot.h * (1 - sum(recent) / len(recent) / top):.1f}"
        )
    page.drawing(
        glyphs.line("M" + "L".join([trend[0], *trend]), theme.BETTER, 3), plot.inflate(0, 8)
    )
    page.text(f"{counted(len(lost), 'hand')} ago", plot.x, plot.bottom + 20, 17, theme.MUTED)
    page.text(
        "Latest",
        plot.x + max(240, step * len(lost)),
        plot.bottom + 20,
        17,
        theme.MUTED,
        align="right",
    )
