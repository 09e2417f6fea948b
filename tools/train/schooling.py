"""What a network is trained on: which rules, how many seats, and against whom."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from rummy.players.hard import style_for
from rummy.players.reading import house_of
from rummy.players.reckoning.heuristic import Style
from rummy.players.reckoning.position import FOR_POINTS, House
from rummy.players.reckoning.search import Network
from rummy.players.stakes import stakes_for
from rummy.rules.options import OPTIONS, VARIANTS, Rules
from rummy.rules.standings import Standings
from tools.train.simulator import GREEDY, HEURISTIC, Players

# The rest of the hands change each option with the second chance.
PLAIN_RULES, OPTION_CHANGED = 0.65, 0.3
TRADITIONAL = 0.25
SEATS = {
    "rummy": (2,),
    "rummy-many": (3, 3, 3, 4, 4, 4, 4, 5, 6),
    "rummy500": (2, 2, 2, 3, 4),
    "gin": (2,),
}
# Self-play alone breeds a player who beats itself and no one else.
OPPONENTS = {
    "itself for points": 0.14,
    "itself": 0.08,
    "greedy": 0.38,
    "hard": 0.16,
    "eccentric": 0.24,
}
# The share of the other hands played for points alone, and of the rest that open a game.
NOTHING_AT_STAKE, FIRST_HAND = 0.2, 0.25


class Sitting(NamedTuple):
    house: House
    size: int  # of each hand dealt
    players: Players
    between_equals: bool  # self-play for points, which alone teaches the second output


def some_sitting(name: str, network: Network, pupil: int, chance: Random) -> Sitting:
    """A table for training the network of that name. `pupil` is the kind that learns."""
    rules, seats = _some_rules(name, chance), chance.choice(SEATS[name])
    limit = chance.randint(0, 10) if rules.knock_limit == "oklahoma" else rules.knock_limit
    house = house_of(rules, seats, limit if name == "gin" else 0)
    (opponent,) = chance.choices(list(OPPONENTS), list(OPPONENTS.values()))
    between_equals = opponent == "itself for points"

    kinds = [pupil if "itself" in opponent else GREEDY if opponent == "greedy" else HEURISTIC] * 6
    kinds[chance.randrange(seats)] = pupil
    style = style_for(house)
    styles = (style, style)
    if opponent == "eccentric":
        styles = (_eccentric(style, chance), _eccentric(style, chance))
    stakes = (FOR_POINTS, FOR_POINTS)
    if not between_equals and chance.random() > NOTHING_AT_STAKE:
        standings = _some_standings(rules, seats, chance)
        stakes = (stakes_for(standings, 0), stakes_for(standings, 1))
    # Were a rival to stray, positions between equals would seem better than they are.
    players = Players(tuple(kinds), styles, stakes, network, exploring=not between_equals)
    return Sitting(house, VARIANTS[rules.preset].cards_dealt[seats], players, between_equals)


def _some_rules(name: str, chance: Random) -> Rules:
    if name not in ("rummy500", "gin"):
        name = "traditional" if chance.random() < TRADITIONAL else "rummy"
    rules = VARIANTS[name].defaults
    if chance.random() > PLAIN_RULES:
        for option in VARIANTS[name].options:
            if chance.random() < OPTION_CHANGED:
                rules = _changed(rules, option, chance)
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
