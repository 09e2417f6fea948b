"""What a hand's result means for the game."""

from collections.abc import Sequence
from functools import lru_cache
from math import copysign, exp, sqrt
from operator import mul

from rummy.game.view import View
from rummy.players.engine.plans import OUT, Plan
from rummy.players.engine.position import (
    FOR_POINTS,
    GIN,
    RUMMY_500,
    Position,
    Stakes,
    table_points,
)
from rummy.players.engine.utility import BENDS, STEP, TYPICAL
from rummy.players.memory import recall
from rummy.players.reading import GAMES, house_in, seats_in
from rummy.rules.cards import Cards, each
from rummy.rules.points import card_points
from rummy.rules.referee import referee
from rummy.rules.standings import Standings, better
from rummy.rules.state import Outcome, Result

# By game: what a seat's total gains in a hand, and how far two seats' gains typically differ.
PACE = (13.0, 95.0, 15.0)
SPREAD = (32.0, 100.0, 32.0)
# The logistic curve that best matches the normal one.
STEEPNESS = 1.7
# Points keep this share of their worth even where they cannot change who wins.
PRIDE = 0.1
# The edge that Expert counts on, which makes it careful: most over rivals who meld at once.
LEAST_EDGE, MOST_EDGE = 0.1, 0.6


def loses_the_game(plan: Plan, position: Position, view: View) -> bool:
    """Whether the plan goes out and so hands the game to a rival, whatever the rivals hold."""
    house, rules = position.house, view.rules
    if plan.stage != OUT or house.game == GIN:
        return False
    outcome: Outcome = "rummy" if rules.going_rummy != "off" and position.so_far.clean else "out"
    cheapest_first = sorted(each(position.rivals.unseen), key=card_points(rules).__getitem__)
    seats = seats_in(view)
    seats[(view.seat + 1) % len(seats)] = position.rivals.next  # which adds what is deduced
    for order in (cheapest_first, cheapest_first[::-1]):
        cards = [Cards(s.known) + Cards.of(order[: s.size - s.known.bit_count()]) for s in seats]
        cards[view.seat] = Cards()
        scores = list(referee(rules).scores(view.table, cards, outcome))
        if house.game == RUMMY_500:
            scores[view.seat] += table_points(plan.laydown.cards, plan.laydown.low, house)
        result = Result(outcome, view.seat, tuple(scores), tuple(cards))
        if view.standings.after(result).winner in (None, view.seat):
            return False
    return True


def stakes_in(view: View) -> Stakes:
    house = house_in(view)
    hands = [[seat.prompt for seat in recall(events, house).seats] for events in view.earlier]
    prompt, slow = habits(hands, view.seat)
    edge = LEAST_EDGE + (MOST_EDGE - LEAST_EDGE) * prompt / max(1, prompt + slow)
    return Stakes(premiums(view.standings, view.seat, edge), prompt, slow)


def habits(hands: Sequence[Sequence[int]], seat: int) -> tuple[int, int]:
    """How often the seat's rivals melded promptly and how often not, in thirds of a hand.

    `hands` says, for each hand and each seat, whether it did.
    """
    prompt = round(3 * sum((sum(hand) - hand[seat]) / (len(hand) - 1) for hand in hands))
    return prompt, 3 * len(hands) - prompt


@lru_cache(maxsize=16)
def premiums(standings: Standings, seat: int, edge: float) -> tuple[int, ...]:
    """How results change the chance of winning, scaled so that on the whole a point is worth 1."""
    typical = TYPICAL[GAMES[standings.rules.preset]]
    now = chance_after(0, standings, seat, edge)
    gains = [chance_after(bend * typical, standings, seat, edge) - now for bend in BENDS]
    # Small results are the more common, so they count for more in the scale.
    weights = [copysign(abs(bend) ** -0.5, bend) for bend in BENDS]
    slope = sum(map(mul, weights, gains)) / sum(map(mul, weights, BENDS))
    if slope < 1e-9:
        return FOR_POINTS.premiums
    return tuple(
        round((1 - PRIDE) * (gain / slope - bend) / STEP)
        for gain, bend in zip(gains, BENDS, strict=True)
    )


def chance_after(points: float, standings: Standings, seat: int, edge: float) -> float:
    """Roughly the chance of winning the game, should this hand be worth that many points."""
    chances = [
        _chance(
            Standings(
                standings.rules,
                tuple(round(a + b) for a, b in zip(standings.totals, scores, strict=True)),
                standings.hands_counted + 1,
            ),
            seat,
            edge,
        )
        for scores in _likely_scores(points, standings, seat)
    ]
    return sum(chances) / len(chances)


def _likely_scores(points: float, standings: Standings, seat: int) -> list[list[float]]:
    """Equally likely scores by seat that come to these points."""
    rules, seats = standings.rules, range(len(standings.totals))
    rivals = [other for other in seats if other != seat]
    if GAMES[rules.preset] == RUMMY_500:
        gains = [share * PACE[RUMMY_500] * 2 / len(seats) for share in (0.4, 0.8, 1.2, 1.6)]
        return [[gain + points / (2 if s == seat else -2) for s in seats] for gain in gains]
    if points >= 0:
        return [[points * ((s == seat) == (better(rules) > 0)) for s in seats]]
    if better(rules) > 0:
        return [[-points * len(rivals) * (s == out) for s in seats] for out in rivals]
    # Under penalty scoring the other losers score too, and this seat that much more.
    usual = PACE[GAMES[rules.preset]]
    mine = usual * (len(rivals) - 1) / len(rivals) - points
    return [[mine if s == seat else usual * (s != out) for s in seats] for out in rivals]


def _chance(standings: Standings, seat: int, edge: float) -> float:
    """Treats the rest of the game as a race in which the leads wander at random.

    `edge` is what the seat expects to gain on its rivals in a hand, as a share of the pace.
    """
    if standings.winner is not None:
        return float(standings.winner == seat)
    rules = standings.rules
    game = GAMES[rules.preset]
    if rules.deals is None:
        leaders = sorted(standings.totals)[-2:]
        hands = max(0.0, rules.target - sum(leaders) / 2) / PACE[game] + 1
    else:
        hands = max(1, rules.deals - standings.hands_counted)
    mine = standings.merits[seat] + edge * PACE[game] * hands
    leads = [merit - mine for other, merit in enumerate(standings.merits) if other != seat]
    wander = SPREAD[game] * sqrt(hands) / STEEPNESS
    return 1 / (1 + sum(exp(min(50, lead / wander)) for lead in leads))
