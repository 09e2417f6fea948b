"""Expert: the turn that the network thinks best, with the score of the game in mind.

The network gives each turn's expected points and the odds of each size of result. Near the end of
a game some points matter more than others, and Expert weighs the odds accordingly.
"""

from functools import lru_cache

import numpy as np

from rummy.game.view import View
from rummy.players.candidates import candidates
from rummy.players.reading import GAMES
from rummy.players.reckoning.plans import OUT
from rummy.players.reckoning.search import FIELD, ODDS, SIZES, TYPICAL, Floats
from rummy.players.stakes import chance_after, loses_the_game
from rummy.rules.moves import Move
from rummy.rules.standings import Standings

# Each size of result stands for those up to its neighbours, and is sampled this finely.
SAMPLES = 3


def choose(view: View) -> Move:
    return best_turn(view)[0]


def best_turn(view: View) -> tuple[Move, ...]:
    """Expert's moves up to the end of the turn, or its draw or pass."""
    found = candidates(view)
    safe = [c for c in found if not (c.plan and loses_the_game(c.plan, c.position, view))]
    going_out = [c for c in safe if c.plan and c.plan.stage == OUT]
    choices = going_out or safe or found
    outputs = np.array([choice.outputs for choice in choices])
    odds = np.exp(outputs[:, ODDS:] - outputs[:, ODDS:].max())
    worth = outputs[:, FIELD] + odds @ _premiums(view.standings, view.seat) / odds.sum(1)
    return choices[int(worth.argmax())].moves(view)


@lru_cache(maxsize=16)
def _premiums(standings: Standings, seat: int) -> Floats:
    """For each size of result, what it is worth to the game beyond its points, in points."""
    sizes = np.array(SIZES) * TYPICAL[GAMES[standings.rules.preset]]
    places = np.linspace(0, len(sizes) - 1, SAMPLES * (len(sizes) - 1) + 1)
    results = np.interp(places, np.arange(len(sizes)), sizes)
    wins = np.array([chance_after(result, standings, seat) for result in results.tolist()])
    nearness = np.maximum(0, 1 - abs(places - np.arange(len(sizes))[:, None]))
    sizes, wins = nearness @ results / nearness.sum(1), nearness @ wins / nearness.sum(1)
    slope = np.polyfit(sizes, wins, 1, w=np.exp(-abs(np.array(SIZES))))[0]
    # Where the game is as good as decided, plain points are the best guide left.
    premiums: Floats = ((wins - wins.mean() - slope * sizes) / max(slope, 1e-5)).astype(np.float32)
    return premiums
