"""The list of kept games, newest first. Any can be reviewed, and an unfinished one played on."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from rummy.game.file import load
from rummy.rules.options import VARIANTS
from rummy.sitting.sitting import Sitting
from rummy.storage.statistics import latest_stages
from rummy.storage.summaries import Summary
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Panel, Row, Text, fixed
from rummy.ui.kit.dialog import Notice
from rummy.ui.kit.page import Page
from rummy.ui.kit.scene import Host
from rummy.ui.kit.scroll import Scroll
from rummy.ui.paint import theme
from rummy.wording.phrases import figure, listed, printable

_AT_ONCE = 25  # games; more would be measured in every frame


class PastGames:
    """`claim` is given the name of a game that counts for no one."""

    def __init__(self, app: Host, claim: Callable[[str], None]) -> None:
        self._app, self._claim = app, claim
        self._games: Sequence[tuple[str, Summary]] = ()
        self._latest: Mapping[str, Summary] = {}
        self.turn_to(0)

    def show(self, games: Mapping[str, Summary]) -> None:
        """By their paths within the data folder."""
        self._games, self._latest = (
            [(n, games[n]) for n in sorted(games)[::-1]],
            latest_stages(games),
        )

    def turn_to(self, first: int) -> None:
        self._first, self._scroll = first, Scroll()

    def block(self, page: Page) -> Block:
        if not self._games:
            words = "The games you finish will be listed here."
            return Panel(Text(words, 20, theme.MUTED, align="centre"))
        first, last = self._first, self._first + _AT_ONCE
        newer = Button("newer", "Newer games", partial(self.turn_to, first - _AT_ONCE), icon="up")
        older = Button("older", "Older games", partial(self.turn_to, last), icon="down")
        rows = [self._row(page, *game) for game in self._games[first:last]]
        lines = [newer if first else None, *rows, older if self._games[last:] else None]
        return self._scroll.of(Column(lines, 6))

    def _row(self, page: Page, name: str, game: Summary) -> Block:
        path = self._app.store.folder.root / name
        file, kind = printable(path.name), VARIANTS[game.preset].name
        owned = not game.opened and self._app.settings.owner(game.person)
        others = listed(game.opponents)
        if len(others) > 24 and len(game.opponents) > 1:
            others = f"{len(game.opponents)} players"
        against = f"Against {others}" if owned else f"{game.name} against {others}"
        facts = [game.level.title(), *["Helped"] * bool(game.helped)]
        facts = [*facts, *["Penalties"] * game.penalties] if owned else ["Counts for no one"]
        word = {True: "Won", False: "Lost", None: "Unfinished"}[game.won]
        acts: list[tuple[str, str, Callable[[], object]]] = []
        if not owned:
            acts.append(("claim", "Mine", partial(self._claim, name)))
        if game.won is None:
            acts.append(("play", "Play on", partial(self._app.go.file, path, name in self._latest)))
        if game.hands:
            acts.append(("review", "Review", partial(self._review, path, game.seat)))
        which = f"{kind}, {_day(file)}, {against}, {word}"
        buttons = [
            Button(f"{id_}:{file}", label, act, spoken=f"{label}: {which}")
            for id_, label, act in acts
        ]
        result = Text(word, 20, theme.GOLD if game.won else theme.TEXT, "bold")
        ending = Row([Grow(_cell(result, " · ".join(map(figure, game.totals)))), *buttons], 6)
        cells = [
            fixed(_cell(Text(kind, 22, weight="serif"), _day(file)), page.wide(150, 200)),
            Grow(_cell(Text(against, 18, weight="semibold", wrap=False), "  ·  ".join(facts))),
            fixed(ending, page.wide(380, 520)),
        ]
        return Panel(Row(cells, 8), (14, 4))

    def _review(self, path: Path, seat: int) -> None:
        try:
            sitting = Sitting(load(path), alone=seat)
        except (ValueError, OSError) as error:
            words = f"{path.name}: {error}"
            self._app.open(Notice(self._app, "That game can’t be opened", words))
        else:
            self._app.go.review(sitting, None if sitting.game.over else 0)


def _cell(upper: Text, lower: str) -> Block:
    return Column([upper, Text(lower, 17, theme.MUTED)], -2, centred=True)


def _day(name: str) -> str:
    """Kept games are named by date, but a player may have put any file among them."""
    try:
        day = date.fromisoformat(name[:10])
    except ValueError:
        return name
    return f"{day.day} {day:%B %Y}"
