"""What each kept game came to. summaries.json is only a cache: it is rebuilt from games/."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy.game.file import load
from rummy.game.game import LEVELS, Game
from rummy.rules.standings import hand_winner
from rummy.sitting.sitting import human_seat
from rummy.storage.folder import Folder, identity

FORMAT = 4  # raise it with new weights, which change the points lost
BATCH = 40  # games read between one look at the screen and the next


class Summary(Struct, frozen=True):
    """One game, from the player's side."""

    identity: str
    preset: str
    level: str  # of the strongest opponent
    opponents: tuple[str, ...]
    apart: bool  # assisted, replayed or opened from a file
    won: bool | None  # None while unfinished
    totals: tuple[int, ...]  # the player's first
    hands: int
    hands_won: int
    going_rummy: int
    gins: int
    undercuts: int
    lost: tuple[float, ...] | None = None  # expected points, by hand, once it has been reviewed


class _Entry(Struct, frozen=True):
    stamp: tuple[int, int]  # the file's size and time, to notice a change
    summary: Summary | None  # None for a damaged file


class _Cache(Struct):
    format: int
    games: dict[str, _Entry]


def summarize(game: Game) -> Summary:
    seat = human_seat(game)
    others = [n for n in range(len(game.seats)) if n != seat]
    standings, names = game.standings, game.names().by_seat
    ended = [
        (hand.state.table, result) for hand, result in zip(game.hands, game.results, strict=False)
    ]
    own = [(table, result.outcome) for table, result in ended if result.seat == seat]
    return Summary(
        identity=identity(game),
        preset=game.rules.preset,
        level=max((game.seats[n].player for n in others), key=LEVELS.index),
        opponents=tuple(names[n] for n in others),
        apart=any(game.notes.get(mark) for mark in ("assisted", "replayed", "opened")),
        won=None if standings.winner is None else standings.winner == seat,
        totals=tuple(standings.totals[n] for n in (seat, *others)),
        hands=len(ended),
        hands_won=sum(hand_winner(result, game.rules) == seat for _, result in ended),
        going_rummy=sum(outcome in ("out", "rummy") and seat not in t.opened for t, outcome in own),
        gins=sum(outcome in ("gin", "big_gin") for _, outcome in own),
        undercuts=sum(r.outcome == "undercut" and r.seat != seat for _, r in ended),
    )


class Summaries:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._file = folder, folder.root / "summaries.json"
        try:
            cache = msgspec.json.decode(self._file.read_bytes(), type=_Cache)
        except (OSError, ValueError, msgspec.DecodeError, RecursionError):
            cache = _Cache(FORMAT, {})
        self._stamps = {path.name: _stamp(path) for path in folder.kept()}
        cached = cache.games if cache.format == FORMAT else {}
        self._entries = {n: e for n, e in cached.items() if e.stamp == self._stamps.get(n)}
        self._unsaved = False

    @property
    def games(self) -> dict[str, Summary]:
        """By file name, oldest first."""
        entries = ((name, self._entries.get(name)) for name in self._stamps)
        return {name: entry.summary for name, entry in entries if entry and entry.summary}

    @property
    def damaged(self) -> list[str]:
        return sorted(name for name, entry in self._entries.items() if entry.summary is None)

    @property
    def unread(self) -> int:
        return len(self._stamps) - len(self._entries)

    def next_work(self, to_review: list[str]) -> Callable[[], dict[str, _Entry]] | None:
        """Slow work for another thread, newest first: read every game, then review these."""
        if self.unread:
            names = [name for name in reversed(self._stamps) if name not in self._entries]
            return partial(self._read, names[:BATCH], review=False)
        games = self.games
        names = [name for name in reversed(to_review) if games[name].lost is None]
        return partial(self._read, names[:1], review=True) if names else None

    def _read(self, names: list[str], review: bool) -> dict[str, _Entry]:
        return {
            name: _Entry(self._stamps[name], _summary_of(self._folder.games / name, review))
            for name in names
        }

    def add(self, entries: dict[str, _Entry]) -> None:
        self._entries |= entries
        self._unsaved = True

    def save(self) -> None:
        if self._unsaved:
            self._folder.change(self._file, msgspec.json.encode(_Cache(FORMAT, self._entries)))
            self._unsaved = False


def _stamp(path: Path) -> tuple[int, int]:
    status = path.lstat()
    return status.st_size, status.st_mtime_ns


def _summary_of(path: Path, review: bool) -> Summary | None:
    try:
        game = load(path)
        summary = summarize(game)
    except (ValueError, OSError):
        return None
    if not review:
        return summary
    from rummy.coach.review import points_lost  # numpy, which only the chart needs

    finished = game.hands[: summary.hands]
    return replace(
        summary, lost=tuple(round(points_lost(hand, human_seat(game)), 2) for hand in finished)
    )
