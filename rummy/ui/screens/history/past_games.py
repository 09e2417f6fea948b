"""The list of kept games, newest first. Any can be reviewed, and an unfinished one played on."""

from collections.abc import Mapping
from datetime import date
from functools import partial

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

    def draw(self, page: Page, rect: FRect, games: Mapping[str, Summary]) -> None:
        panel(page, rect)
        if not games:
            page.text(
                "The games you finish will be listed here.",
                *rect.center,
                20,
                theme.MUTED,
                "regular",
                "centre",
            )
        names = list(games)[::-1]
        latest = {game.identity: name for name, game in games.items()}
        for row, place in self.scroller.place(page, rect.inflate(-40, -20), len(names), 62):
            if row > self.scroller.first:
                rule(page, place.x, place.y, place.w)
            game = games[names[row]]
            self._row(page, place, names[row], game, latest[game.identity] == names[row])

    def _row(self, page: Page, rect: FRect, name: str, game: Summary, latest: bool) -> None:
        upper, lower = rect.centery - 12, rect.centery + 13
        page.text(VARIANTS[game.preset].name, rect.x, upper, 22, weight="serif")
        page.text(_day(name), rect.x, lower, 17, theme.MUTED, "regular", width=170)
        x, result = rect.x + 185, rect.right - 440
        page.text(f"Against {listed(game.opponents)}", x, upper, 18, width=result - x - 12)
        page.text(
            game.level.title() + ", assisted or replayed" * game.apart,
            x,
            lower,
            17,
            theme.MUTED,
            "regular",
        )
        word = {True: "Won", False: "Lost", None: "Unfinished"}[game.won]
        page.text(word, result, upper, 20, theme.GOLD if game.won else theme.TEXT, "bold")
        page.text(" · ".join(map(figure, game.totals)), result, lower, 17, theme.MUTED, width=200)
        place = FRect(rect.right - 110, rect.centery - 22, 110, 44)
        if game.hands:
            button(page, f"review:{name}", place, "Review", partial(self._review, name), size=18)
        if game.won is None:
            play_on = partial(self._app.go.file, self._app.store.folder.games / name, latest)
            button(page, f"play:{name}", place.move(-118, 0), "Play on", play_on, size=18)

    def _review(self, name: str) -> None:
        try:
            sitting = Sitting(load(self._app.store.folder.games / name))
        except (ValueError, OSError) as error:
            self._app.open(Notice(self._app, "That game can’t be opened", f"{name}: {error}"))
        else:
            self._app.go.review(sitting, 0)


def _day(name: str) -> str:
    """Kept games are named by date, but a player may have put any file among them."""
    try:
        day = date.fromisoformat(name[:10])
    except ValueError:
        return printable(name)
    return f"{day.day} {day:%B %Y}"
