"""A person's record over a choice of their games."""

from collections.abc import Mapping, Sequence
from itertools import groupby, islice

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
    net: float
    going_rummy: int
    gins: int
    undercuts: int


def chosen(
    games: Mapping[str, Summary], preset: str, level: str | None, apart: bool | None
) -> dict[str, Summary]:
    """Oldest first. A game that was kept, played on and kept again counts once, as it ended.

    None stands for any level, and for games set apart or not.
    """
    latest = {game.identity: name for name, game in games.items()}
    return {
        name: game
        for name, game in games.items()
        if game.preset == preset
        and apart in (None, game.apart)
        and level in (None, game.level)
        and latest[game.identity] == name
    }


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
        net=sum(game.net for game in games),
        going_rummy=sum(game.going_rummy for game in games),
        gins=sum(game.gins for game in games),
        undercuts=sum(game.undercuts for game in games),
    )


def charted(games: Mapping[str, Summary]) -> list[tuple[str, int]]:
    """The hands that fill the chart, each by its game and its number. The latest is first."""
    hands = (
        (name, hand)
        for name in reversed(list(games))
        for hand in reversed(range(games[name].hands))
    )
    return list(islice(hands, CHARTED_HANDS))
