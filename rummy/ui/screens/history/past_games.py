"""The list of kept games, newest first. Any can be reviewed, and an unfinished one played on."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from rummy.game.file import load
from rummy.rules.options import VARIANTS
from rummy.sitting.sitting import Sitting
from rummy.storage.summaries import Summary
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroller import Scroller
from rummy.ui.kit.widgets import button, panel, rule
from rummy.ui.paint import theme
from rummy.wording.phrases import figure, listed, printable


class PastGames:
    def __init__(self, app: Host) -> None:
        self._app, self.scroller = app, Scroller()
        self.show({})

    def show(self, games: Mapping[str, Summary]) -> None:
        """By their paths within the data folder, oldest first."""
        self._games = list(games.items())[::-1]
        self._latest = {game.identity: name for name, game in games.items()}

    def draw(self, page: Page, rect: FRect) -> None:
        panel(page, rect)
        if not self._games:
            page.text(
                "The games you finish will be listed here.",
                *rect.center,
                20,
                theme.MUTED,
                "regular",
                "centre",
            )
        for row, place in self.scroller.place(page, rect.inflate(-40, -20), len(self._games), 62):
            if row > self.scroller.first:
                rule(page, place.x, place.y, place.w)
            name, game = self._games[row]
            latest = self._latest[game.identity] == name
            self._row(page, place, self._app.store.folder.root / name, game, latest)

    def _row(self, page: Page, rect: FRect, path: Path, game: Summary, latest: bool) -> None:
        name = printable(path.name)
        upper, lower = rect.centery - 12, rect.centery + 13
        page.text(VARIANTS[game.preset].name, rect.x, upper, 22, weight="serif")
        page.text(_day(name), rect.x, lower, 17, theme.MUTED, "regular", width=170)
        x, result = rect.x + 185, rect.right - 440
        against = f"Against {listed(game.opponents)}"
        if page.measure(against, 16) > result - x - 12 and len(game.opponents) > 1:
            against = f"Against {len(game.opponents)} players"
        page.text(against, x, upper, 18, width=result - x - 12)
        facts = [game.level.title(), *["Penalties"] * game.penalties]
        facts += ["Helped or replayed"] * game.apart
        page.text(
            "  ·  ".join(facts),
            x,
            lower,
            17,
            theme.MUTED,
            "regular",
        )
        word = {True: "Won", False: "Lost", None: "Unfinished"}[game.won]
        page.text(word, result, upper, 20, theme.GOLD if game.won else theme.TEXT, "bold")
        totals = " · ".join(map(figure, game.totals))
        page.text(totals, result, lower, 17, theme.MUTED, width=200 if game.won is None else 320)
        place = FRect(rect.right - 110, rect.centery - 22, 110, 44)
        which = f"{VARIANTS[game.preset].name}, {_day(name)}, {against}, {word}"
        if game.hands:
            review = partial(self._review, path, game.seat)
            button(
                page, f"review:{name}", place, "Review", review, size=18, spoken=f"Review: {which}"
            )
        if game.won is None:
            play_on = partial(self._app.go.file, path, latest)
            button(
                page,
                f"play:{name}",
                place.move(-118, 0),
                "Play on",
                play_on,
                size=18,
                spoken=f"Play on: {which}",
            )

    def _review(self, path: Path, seat: int) -> None:
        try:
            sitting = Sitting(load(path), alone=seat)
        except (ValueError, OSError) as error:
            words = f"{path.name}: {error}"
            self._app.open(Notice(self._app, "That game can’t be opened", words))
        else:
            self._app.go.review(sitting, None if sitting.game.over else 0)


def _day(name: str) -> str:
    """Kept games are named by date, but a player may have put any file among them."""
    try:
        day = date.fromisoformat(name[:10])
    except ValueError:
        return name
    return f"{day.day} {day:%B %Y}"
