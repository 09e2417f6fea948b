"""A person's record against each regular, worked out from their games for two."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from rummy.players.regulars import REGULARS
from rummy.storage.summaries import Summary


class Rung(Struct, frozen=True):
    won: int
    lost: int
    starred: bool  # by a win with no help


def ladder(games: Iterable[Summary]) -> dict[str, Rung]:
    """From the lowest rung up."""
    finished = [game for game in games if game.won is not None]
    return {name: _rung([g for g in finished if g.regular == name]) for name in REGULARS}


def _rung(games: list[Summary]) -> Rung:
    wins = [game for game in games if game.won]
    return Rung(len(wins), len(games) - len(wins), any(not game.helped for game in wins))


def proposed(rungs: Mapping[str, Rung]) -> str:
    """The regular above the highest one beaten. Past the top, the highest one not yet beaten."""
    names = list(rungs)
    above = max((n + 1 for n, name in enumerate(names) if rungs[name].won), default=0)
    return next((name for name in names[above:] + names[::-1] if not rungs[name].won), names[-1])
