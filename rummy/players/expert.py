"""Expert: the turn that the network thinks best, given what is at stake in the game."""

from rummy.game.view import View
from rummy.players.candidates import Candidate, candidates
from rummy.players.engine.bits import points
from rummy.players.engine.plans import OUT
from rummy.players.engine.position import Position
from rummy.players.engine.search import FIELD
from rummy.players.stakes import loses_the_game
from rummy.rules.moves import Move


def choose(view: View) -> Move:
    return best_turn(view)[0]


def best_turn(view: View) -> tuple[Move, ...]:
    """Expert's moves up to the end of the turn, or its draw or pass."""
    return favourite(view).moves(view)


def favourite(view: View) -> Candidate:
    found = candidates(view)
    safe = [c for c in found if not (c.plan and loses_the_game(c.plan, c.position, view))]
    going_out = [c for c in safe if c.plan and c.plan.stage == OUT]
    choices = going_out or safe or found
    if view.table.phase == "play" and _lowest_hand_is_about_to_win(choices[0].position):
        least = min(map(_points_kept, choices))
        choices = [choice for choice in choices if _points_kept(choice) == least]
    return max(choices, key=lambda choice: float(choice.outputs[FIELD]))


def _lowest_hand_is_about_to_win(position: Position) -> bool:
    """Too rare in training for the network to have learnt that only points now matter."""
    house, clock = position.house, position.clock
    return bool(house.lowest_wins) and clock.renewed == house.renewals and clock.stock < house.seats


def _points_kept(candidate: Candidate) -> int:
    position, plan = candidate.position, candidate.plan
    gone = plan.laydown.cards | plan.discard if plan else 0
    return points(position.hand & ~gone, position.house.pack)
