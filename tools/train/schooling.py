"""What a network is trained on: which rules, how many seats, and against whom."""

from random import Random

from msgspec.structs import replace

from rummy.players.hard import style_for
from rummy.players.reading import house_of
from rummy.players.reckoning.heuristic import Style
from rummy.players.reckoning.position import House
from rummy.players.reckoning.search import Network
from rummy.rules.options import OPTIONS, VARIANTS, Rules
from tools.train.simulator import GREEDY, HEURISTIC, LEARNER, Players

# The rest of the hands change each option with the second chance.
PLAIN_RULES, OPTION_CHANGED = 0.6, 0.3
TWO_SEATS, TRADITIONAL = 0.62, 0.3
# Self-play alone breeds a player who beats itself and no one else.
OPPONENTS = {"itself": 0.22, "greedy": 0.3, "hard": 0.2, "eccentric": 0.28}


def some_table(name: str, chance: Random) -> tuple[House, int]:
    """Rules for one hand of the game of that name, and the number of cards dealt."""
    if name == "rummy" and chance.random() < TRADITIONAL:
        name = "traditional"
    variant = VARIANTS[name]
    rules = variant.defaults
    if chance.random() > PLAIN_RULES:
        for option in variant.options:
            if chance.random() < OPTION_CHANGED:
                rules = _changed(rules, option, chance)
    seats = 2
    if len(variant.cards_dealt) > 1 and chance.random() > TWO_SEATS:
        seats = chance.choice(
            [more for more in (3, 3, 4, 4, 4, 5, 6) if more in variant.cards_dealt]
        )
    limit = chance.randint(0, 10) if rules.knock_limit == "oklahoma" else rules.knock_limit
    return house_of(rules, seats, limit if name == "gin" else 0), variant.cards_dealt[seats]


def _changed(rules: Rules, name: str, chance: Random) -> Rules:
    values = [*(choice.value for choice in OPTIONS[name].choices), *OPTIONS[name].numbers]
    changed = replace(rules, **{name: chance.choice(values)})
    return rules if changed.going_rummy != "off" and changed.melds_per_turn == "one" else changed


def some_players(house: House, network: Network, chance: Random) -> Players:
    (opponent,) = chance.choices(list(OPPONENTS), list(OPPONENTS.values()))
    style = style_for(house)
    styles = (style, style)
    if opponent == "eccentric":
        styles = (_eccentric(style, chance), _eccentric(style, chance))
    kinds = [{"itself": LEARNER, "greedy": GREEDY}.get(opponent, HEURISTIC)] * 6
    kinds[chance.randrange(house.seats)] = LEARNER
    # Hands against itself say what a position is worth between equals, so no one strays in them.
    return Players(tuple(kinds), styles, network, exploring=opponent != "itself")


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
