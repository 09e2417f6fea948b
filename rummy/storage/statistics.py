"""A person's record over a selection of their games."""

from collections.abc import Mapping, Sequence
from itertools import groupby, islice

from msgspec import Struct

from rummy.storage.summaries import Summary

CHARTED_HANDS = 100


class Record(Struct, frozen=True):
    games: int  # finished ones
    games_won: int
    won_unhelped: int
    streak: int  # of wins, up to the latest game
    best_streak: int
    hands: int
    hands_won: int
    net: float
    going_rummy: int
    openings: int
    gins: int
    undercuts: int


def latest_stages(games: Mapping[str, Summary]) -> dict[str, Summary]:
    """A game that was kept, played on and kept again counts once, as far as it got.

    The latest stage is the one with most hands and moves. File dates won't do: clocks can go back.
    """
    by_length = sorted(games, key=lambda name: (games[name].hands, games[name].moves))
    latest = {games[name].identity: name for name in by_length}
    return {name: game for name, game in games.items() if latest[game.identity] == name}


def chosen(games: Mapping[str, Summary], preset: str, level: str = "") -> dict[str, Summary]:
    """Those that count, oldest first. An empty `level` is any."""
    return {
        name: game
        for name, game in latest_stages(games).items()
        if game.preset == preset and level in ("", game.level) and not game.opened
    }


def record(games: Sequence[Summary]) -> Record:
    results = [game.won for game in games if game.won is not None]
    runs = [len(list(run)) * won for won, run in groupby(results)] or [0]
    return Record(
        games=len(results),
        games_won=sum(results),
        won_unhelped=sum(bool(game.won) and not game.helped for game in games),
        streak=runs[-1],
        best_streak=max(runs),
        hands=sum(game.hands for game in games),
        hands_won=sum(game.hands_won for game in games),
        net=sum(game.net for game in games),
        going_rummy=sum(game.going_rummy for game in games),
        openings=sum(game.openings for game in games),
        gins=sum(game.gins for game in games),
        undercuts=sum(game.undercuts for game in games),
    )


def charted(games: Mapping[str, Summary], helped_too: bool = False) -> list[tuple[str, int]]:
    """The hands that fill the chart, each by its game and its number. The latest is first."""
    hands = (
        (name, hand)
        for name in reversed(list(games))
        for hand in reversed(range(games[name].hands))
        if helped_too or hand not in games[name].helped
    )
    return list(islice(hands, CHARTED_HANDS))
