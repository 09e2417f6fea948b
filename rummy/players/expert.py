"""Expert: the turn that the network thinks best, given what is at stake in the game."""

from rummy.game.view import View
from rummy.players.candidates import Candidate, candidates
from rummy.players.reckoning.plans import OUT
from rummy.players.reckoning.search import FIELD
from rummy.players.stakes import loses_the_game, stakes_for
from rummy.rules.moves import Move


def choose(view: View) -> Move:
    return best_turn(view)[0]


def best_turn(view: View) -> tuple[Move, ...]:
    """Expert's moves up to the end of the turn, or its draw or pass."""
    return favourite(view).moves(view)


def favourite(view: View) -> Candidate:
    found = candidates(view, stakes_for(view.standings, view.seat))
    safe = [c for c in found if not (c.plan and loses_the_game(c.plan, c.position, view))]
    going_out = [c for c in safe if c.plan and c.plan.stage == OUT]
    return max(going_out or safe or found, key=lambda c: float(c.outputs[FIELD]))
