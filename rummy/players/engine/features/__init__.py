"""A position as the whole numbers that the network reads.

They describe the position alone, never the move that led to it, so a turn is worth exactly what
the position after it is worth. Changing any of them means training again, though one added at the
end can start from the old weights.
"""

from rummy.players.engine.belief import Belief
from rummy.players.engine.danger import guess_at
from rummy.players.engine.features import common, games, jokers
from rummy.players.engine.house import GIN, RUMMY_500
from rummy.players.engine.network import Inputs
from rummy.players.engine.outlook import outlook
from rummy.players.engine.position import Position

# This many of a game's own features come before the belief's features, and the rest after.
SHARED = 16


def features(position: Position, stage: int, belief: Belief) -> Inputs:
    house = position.house
    prospects = outlook(position)
    guess = guess_at(position.rivals.next, position)
    if house.game == GIN:
        particular = games.of_gin(position, prospects, guess, belief, stage)
    elif house.game == RUMMY_500:
        particular = games.of_rummy_500(position, prospects, belief)
    else:
        particular = games.of_rummy(position, prospects, belief, stage)
    return (
        common.of_the_moment(position, stage)
        + common.of_the_hand(position, prospects, guess)
        + common.of_the_outs(position, prospects, guess)
        + common.of_a_rival(position, position.rivals.next)
        + common.of_the_field(position)
        + common.of_the_discard(position, guess, stage)
        + common.of_the_end(position, prospects)
        + particular[:SHARED]
        + (position.habits.prompt, position.habits.slow)
        + common.of_the_belief(position, prospects, belief, stage)
        + particular[SHARED:]
        + jokers.of_twins_and_jokers(position, prospects)
        + jokers.of_the_other_cards(position, stage)
        + jokers.of_swaps_and_openings(position, prospects, belief, stage)
        + jokers.of_the_digs(position)
    )
