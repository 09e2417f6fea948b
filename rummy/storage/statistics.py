"""The player's record over a choice of kept games."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from rummy.storage.summaries import Summary

CHARTED_HANDS = 100


class Record(Struct, frozen=True):
    games: int  # finished ones
    games_won: int
    streak: int  # of wins, up to the latest game
    best_streak: int
    hands: int
    hands_won: int
    points: int
    going_rummy: int
    gins: int
    undercuts: int


def chosen(
    games: Mapping[str, Summary], preset: str, level: str | None, apart: bool
) -> dict[str, Summary]:
    """Oldest first. A game that was kept, played on and kept again counts once."""
    latest = {
        game.identity if not apart else name: name
        for name, game in games.items()
        if (game.preset, game.apart) == (preset, apart) and level in (None, game.level)
    }
    return {name: games[name] for name in sorted(latest.values())}


def record(games: Sequence[Summary]) -> Record:
    results = [game.won for game in games if game.won is not None]
    runs = [len(list(run)) * won for won, run in groupby(results)] or [0]
    return Record(
        games=len(results),
        games_won=sum(results),
        streak=runs[-1],
        best_streak=max(runs),
        hands=sum(game.hands for game in games),
        hands_won=sum(game.hands_won for game in games),
        points=sum(game.totals[0] for game in games),
        going_rummy=sum(game.going_rummy for game in games),
        gins=sum(game.gins for game in games),
        undercuts=sum(game.undercuts for game in games),
    )


def charted(games: Mapping[str, Summary]) -> list[str]:
    """The latest games that between them fill the chart, oldest first."""
    names, hands = [], 0
    for name, game in reversed(list(games.items())):
        if hands < CHARTED_HANDS and game.hands:
            names.append(name)
            hands += game.hands
    return names[::-1]
