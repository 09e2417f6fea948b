"""What a network is trained on: which rules, how many seats, and against whom."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rummy.players.reading import house_of
from rummy.players.reckoning.heuristic import Style
from rummy.players.reckoning.position import FOR_POINTS, House, Stakes
from rummy.players.reckoning.search import Network
from rummy.players.stakes import MOST_EDGE, habits, premiums
from rummy.players.styles import style_for
from rummy.rules.options import OPTIONS, VARIANTS, Rules
from rummy.rules.standings import Standings
from tools.train.simulator import GREEDY, HEURISTIC, LEARNER, Players

# The rest of the hands change each option with the second chance.
PLAIN_RULES, OPTION_CHANGED = 0.65, 0.3
TRADITIONAL = 0.25
SEATS = {
    "rummy": (2,),
    "rummy-many": (3, 3, 4, 4, 4, 4, 5, 5, 6),
    "rummy500": (2, 2, 2, 3, 4),
    "gin": (2,),
}
# Only these teach the second output, which the review reads. In a handover the other styles begin
# the hand and the network ends it, as the review supposes of a person's hand.
FOR_REVIEW = EQUALS, HANDOVER = "itself for points", "handover"
LATEST_HANDOVER = 9  # in rounds of the table
# Self-play alone breeds a player who beats itself and no one else.
OPPONENTS = {
    EQUALS: 0.05,
    HANDOVER: 0.17,
    "itself": 0.06,
    "greedy": 0.34,
    "hard": 0.16,
    "eccentric": 0.22,
}
# The share of the other hands played for points alone, and of the rest that open a game.
NOTHING_AT_STAKE, FIRST_HAND = 0.15, 0.2
WOBBLE, WHIM = 0.12, 0.015


class Sitting(NamedTuple):
    house: House
    size: int  # of each hand dealt
    players: Players
    opponent: str

    def players_after(self, melded: list[list[int]], chance: Random) -> Players:
        """For the next hand, given who melded promptly in the last few."""
        players, seats = self.players, self.house.seats
        if self.opponent == HANDOVER:
            return players._replace(handover=chance.randrange(1, LATEST_HANDOVER * seats))
        if self.opponent == EQUALS:
            return players
        stakes = [Stakes(players.stakes[s].premiums, *habits(melded, s)) for s in range(seats)]
        return players._replace(stakes=(*stakes, *players.stakes[seats:]))


def some_sitting(name: str, network: Network, pupil: int, chance: Random) -> Sitting:
    """A table for training the network of that name. `pupil` is the kind that learns."""
    seats = chance.choice(SEATS[name])
    rules = _some_rules(name, seats, chance)
    limit = chance.randint(0, 10) if rules.knock_limit == "oklahoma" else rules.knock_limit
    house = house_of(rules, seats, limit if name == "gin" else 0)
    (opponent,) = chance.choices(list(OPPONENTS), list(OPPONENTS.values()))
    if opponent == HANDOVER and pupil != LEARNER:
        opponent = EQUALS

    kinds = [pupil if "itself" in opponent else GREEDY if opponent == "greedy" else HEURISTIC] * 6
    kinds[chance.randrange(seats)] = pupil
    if opponent == HANDOVER:
        kinds = chance.choices((GREEDY, HEURISTIC), k=6)
    style = style_for(house)
    styles = (style, style)
    if opponent in ("eccentric", HANDOVER):
        styles = (_eccentric(style, chance), _eccentric(style, chance))
    players = Players(tuple(kinds), styles, (FOR_POINTS,) * 6, network)
    # Were a rival to stray, positions between equals would seem better than they are.
    if opponent not in FOR_REVIEW:
        players = players._replace(wobble=WOBBLE, whim=WHIM)
        if chance.random() > NOTHING_AT_STAKE:
            standings, edge = _some_standings(rules, seats, chance), chance.uniform(0, MOST_EDGE)
            pair = tuple(Stakes(premiums(standings, seat, edge), 0, 0) for seat in (0, 1))
            players = players._replace(stakes=pair * 3)
    return Sitting(house, VARIANTS[rules.preset].cards_dealt[seats], players, opponent)


def _some_rules(name: str, seats: int, chance: Random) -> Rules:
    if name not in ("rummy500", "gin"):
        name = "traditional" if chance.random() < TRADITIONAL else "rummy"
    rules = VARIANTS[name].defaults
    if chance.random() > PLAIN_RULES:
        for option in VARIANTS[name].options:
            if chance.random() < OPTION_CHANGED:
                rules = _changed(rules, option, chance)
    if (seats > 4 or rules.stock_end == "end_hand") and name in ("rummy", "traditional"):
        # As the setup proposes, so that it is how such tables mostly play.
        rules = replace(rules, blocked_hand=chance.choice(("lowest_wins", rules.blocked_hand)))
    return rules


def _some_standings(rules: Rules, seats: int, chance: Random) -> Standings:
    usual = VARIANTS[rules.preset].defaults.target
    target = chance.choice((usual, max(usual, 100), 2 * usual))
    rules = replace(rules, target=target, deals=rules.deals and chance.randint(1, 4))
    played = 0 if chance.random() < FIRST_HAND else chance.random() ** 0.3
    return Standings(rules, tuple(int(played * chance.randrange(target)) for _ in range(seats)))


def _changed(rules: Rules, name: str, chance: Random) -> Rules:
    values = [*(choice.value for choice in OPTIONS[name].choices), *OPTIONS[name].numbers]
    changed = replace(rules, **{name: chance.choice(values)})
    return rules if changed.going_rummy != "off" and changed.melds_per_turn == "one" else changed


def _eccentric(style: Style, chance: Random) -> Style:
    """Anything from melding at once to holding to the end, careful or careless."""
    care = chance.choice((0.0, 1.0, 1.0))
    varied = Style(*(weight * chance.lognormvariate(0, 0.4) for weight in style))
    return varied._replace(
        gift=care * varied.gift,
        risk=care * varied.risk,
        alarm=float(chance.choice((1, 2, 3, 4, 5, 20, 20))),
        patience=chance.uniform(4, 40),
        gin_outs=float(chance.choice((1, 2, 4, 6, 52, 52))),
    )
